//! Builds a copy of a submission with the teacher's own command.

use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use crate::build::{Built, Failure, data_files, top};
use crate::compiler::{installed_with, locate};
use crate::names::stem_and_extension;
use crate::process::Job;
use crate::runner::{check_room, private_folder};
use crate::source::{self, Language};
use crate::{Context, Ending, Error, Files, NoProgram, Program, Recipe, Run, Runner};

impl Runner<'_> {
    pub(crate) fn build_by_command(
        &self,
        command: &str,
        files: &Files,
        recipe: &Recipe,
    ) -> Built<'_> {
        let work = private_folder()?;
        let folder = work.path().join(top(files));
        recipe.with.only(|name| !source::has_main(&recipe.with, name)).write_into(&folder)?;
        files.write_into(work.path())?;
        fs::create_dir_all(&folder).context("a temporary folder cannot be made")?;
        remove_old_products(&folder);
        let old = executables(&folder);

        let language = files.names().filter_map(Language::of).max_by_key(|&kind| kind as usize);
        let compiler = language.map(|language| self.compiler(language)).transpose()?;
        let support = compiler.map(|compiler| self.support(compiler)).transpose()?;
        let tool = shlex::split(command).and_then(|words| locate(Path::new(words.first()?)));
        let mut readable = installed_with(tool.filter(|_| !command.starts_with('.')));
        readable.extend(compiler.iter().flat_map(|compiler| compiler.folders.clone()));
        readable.extend(support.map(|support| support.path().into()));

        let mut job = Job::new(&["/bin/sh", "-c", command], work.path());
        job.time = Duration::from_secs(60);
        // With `--run` the tools may be anywhere, as the interpreter may.
        job.readable = recipe.run.is_none().then_some(&readable);
        let compilers =
            ["CC", "CXX"].into_iter().filter_map(|name| Some((name, env::var(name).ok()?)));
        job.command.current_dir(&folder).envs(compilers).env("CCACHE_DISABLE", "1");
        if let Some(support) = support {
            let libraries = format!("{} -lm", support.object().display());
            job.command.env("CPATH", support.headers()).env("LDLIBS", libraries);
            job.command.envs(["CFLAGS", "CXXFLAGS"].map(|name| (name, recipe.cflags.join(" "))));
        }
        let run = job.run(self)?;
        if run.ending != Ending::Exit(0) {
            check_room(work.path())?;
            return Err(failure(run));
        }
        if let Some(template) = &recipe.run {
            let script = recipe.script(files).map(|name| work.path().join(name));
            return Ok(Program::by_template(self, template, &script.unwrap_or(folder), Some(work)));
        }
        let binary = product(&folder, &old, recipe)?;
        let library = compiler.zip(support).map(|(by, support)| support.shared_library(by, self));
        let program = Program::ready_made(self, &binary, Some(work));
        Ok(program.confined(readable, library.transpose()?).with_data(data_files(files, "")))
    }
}

fn failure(run: Run) -> Failure {
    let said = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
    // Our own shell lacks a command. One that starts with `./` would be the student's.
    let is_ours = |line: &&str| {
        line.starts_with("/bin/sh:") && line.ends_with("not found") && !line.contains("./")
    };
    match (run.ending, said.lines().find(is_ours)) {
        (Ending::Exit(127), Some(line)) => {
            Error::Setup(format!("the build command fails: {line}")).into()
        }
        (Ending::Hang, _) => NoProgram::Broken("It does not build within 60 s.".into()).into(),
        _ => NoProgram::Broken(format!("It does not build:\n{said}")).into(),
    }
}

/// An executable that was handed in would look up to date, and may be another system's.
fn remove_old_products(folder: &Path) {
    for path in executables(folder).iter().filter(|path| is_product(path)) {
        if fs::read(path).is_ok_and(|file| !file.starts_with(b"#!")) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Whether a file has the name of a program, with no extension or that of `a.out`.
fn is_product(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    matches!(stem_and_extension(&name).1, "" | "out" | "exe") && !name.ends_with("makefile")
}

/// The executable files in `folder` and in the folders directly in it. Links are not followed.
fn executables(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let inner = entries(folder).filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    let all = entries(folder).chain(inner.flat_map(|entry| entries(&entry.path())));
    let is_executable =
        |file: fs::Metadata| file.is_file() && file.permissions().mode() & 0o100 != 0;
    all.filter(|entry| entry.metadata().is_ok_and(is_executable))
        .map(|entry| entry.path())
        .collect()
}

/// The executable with the exercise's name, or else the only one that the build has made.
fn product(
    folder: &Path,
    old: &BTreeSet<PathBuf>,
    recipe: &Recipe,
) -> std::result::Result<PathBuf, NoProgram> {
    let (all, stem) = (executables(folder), recipe.file.as_deref().map(stem_and_extension));
    let named = all
        .iter()
        .find(|path| is_product(path) && path.file_stem() == stem.map(|name| name.0.as_ref()));
    match (named, &all.difference(old).collect::<Vec<_>>()[..]) {
        (Some(binary), _) | (None, &[binary]) => Ok(binary.clone()),
        (None, []) => Err(NoProgram::Broken("The build made no executable.".into())),
        (None, _) => Err(NoProgram::Undecided("The build made several executables.".into())),
    }
}
