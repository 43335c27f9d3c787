//! Compiles one student's C or C++, in whichever dialect it is written.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::compiler::{Compiler, Support};
use crate::names::{base_name, folder_of};
use crate::process::Job;
use crate::runner::{check_room, private_folder};
use crate::source::{self, Language};
use crate::{Context, Ending, Error, Files, NoProgram, Recipe, Result, Run, Runner, diagnosis};

/// What newer compilers refuse in old C, and what differs between machines.
const TOLERANT: &str = "-fpermissive -fsigned-char -fno-stack-protector -Wno-implicit-int \
    -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-return-type -Wno-return-mismatch -Wno-narrowing";

/// Each is tried in turn. `-fcommon` comes late, since it hides globals from the sanitizers.
const C_DIALECTS: [&str; 3] = [
    "-std=gnu17",
    // C23's words, which compilers learnt at different times.
    "-std=gnu2x -fcommon -include stdbool.h -Dnullptr=((void*)0)",
    // Without POSIX, whose `getline` or `random` the student has written too.
    "-std=c17 -fcommon -DM_PI=3.14159265358979323846",
];
const CPP_DIALECTS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"];

const SANITIZED: &str = "-g1 -fsanitize=address,bounds,null,integer-divide-by-zero \
    -fsanitize-recover=address";
const OVERFLOW: &str = "-fsanitize=signed-integer-overflow,shift,float-cast-overflow";
const PATTERNED: &str = "-ftrivial-auto-var-init=pattern";
/// clang's sanitizers bring a `time` of their own, which would win over ours.
const KEEP_OUR_TIME: &str = if cfg!(target_os = "linux") { "-Wl,--wrap=time" } else { "" };
/// More sources than this are no first-year program, and would take too long.
const MAX_HELPERS: usize = 40;

/// A student's files, laid out in a work folder and ready for the compiler.
pub struct Sources<'a> {
    runner: &'a Runner<'a>,
    compiler: &'a Compiler,
    support: &'a Support,
    work: PathBuf,
    language: Language,
    main: PathBuf,
    /// Other sources, the student's before the teacher's. The linker takes those that it needs.
    helpers: Vec<PathBuf>,
    flags: Vec<OsString>,
    dialect: usize,
    finds_overflow: bool,
    /// The names of the student's sources and headers.
    pub own: Vec<String>,
}

impl<'a> Sources<'a> {
    /// `neighbours` is a folder whose files may be included as well.
    pub fn lay_out(
        (files, main): (&Files, &str),
        neighbours: Option<&Path>,
        recipe: &Recipe,
        work: &Path,
        runner: &'a Runner,
    ) -> Result<Self> {
        let (own_folder, aliases) = (work.join("own"), work.join("aliases"));
        let teachers = recipe.parts_of_the_teacher();
        files.write_into(&own_folder)?;
        teachers.write_into(&work.join("with"))?;
        write_aliases(files, &own_folder, &aliases)?;

        let mut helpers = helpers_of(files, main);
        helpers.extend(second_half(files, main));
        let mut helpers: Vec<PathBuf> = helpers.iter().map(|name| own_folder.join(name)).collect();
        let sources = teachers.names().filter(|name| Language::of(name).is_some());
        helpers.extend(sources.map(|name| work.join("with").join(name)));

        let language = Language::of(main).unwrap_or(Language::C);
        let compiler = runner.compiler(language)?;
        let support = runner.support(compiler)?;
        let mut flags: Vec<OsString> = vec!["-iquote".into(), aliases.into()];
        flags.extend(neighbours.into_iter().flat_map(|folder| ["-iquote".into(), folder.into()]));
        let headers = teachers.names().filter(|name| source::is_header(name)).map(folder_of);
        let folders = [""].into_iter().chain(headers).map(|folder| work.join("with").join(folder));
        flags.extend(folders.chain([support.headers()]).flat_map(|to| ["-I".into(), to.into()]));
        flags.extend(["-idirafter".into(), own_folder.join(folder_of(main)).into()]);
        flags.extend(recipe.cflags.iter().map(Into::into));

        let own = files.names().filter(|name| source::is_code(name)).map(String::from).collect();
        let (work, main) = (work.into(), own_folder.join(main));
        Ok(Self {
            runner,
            compiler,
            support,
            work,
            language,
            main,
            helpers,
            flags,
            dialect: 0,
            finds_overflow: recipe.finds_overflow,
            own,
        })
    }

    pub fn compiler_folders(&self) -> &[PathBuf] {
        &self.compiler.folders
    }

    /// Adds a source that calls the student's functions.
    pub fn add_driver(&mut self, name: &str, text: &[u8]) -> Result<()> {
        let path = self.work.join("with").join(format!("driver-{}", base_name(name)));
        fs::create_dir_all(self.work.join("with"))
            .and_then(|()| fs::write(&path, text))
            .context("a temporary file cannot be written")?;
        self.helpers.push(path);
        Ok(())
    }

    /// Builds the program that is marked, in the first dialect that takes it.
    pub fn build(&mut self) -> Result<std::result::Result<PathBuf, NoProgram>> {
        let (binary, mut failures) = (self.work.join("program"), Vec::new());
        for dialect in 0..C_DIALECTS.len() {
            self.dialect = dialect;
            let run = self.link(self.compiler.zeroing, &binary)?;
            match run.ending {
                Ending::Exit(0) => return Ok(Ok(binary)),
                Ending::Hang => {
                    return Ok(Err(NoProgram::Broken("It does not compile within 30 s.".into())));
                }
                _ => failures.push(String::from_utf8_lossy(&run.stderr).into_owned()),
            }
        }
        self.check_the_set_up()?;
        let nearest = failures.into_iter().min_by_key(|errors| errors.matches("error").count());
        let errors = self.without_our_folders(&nearest.unwrap_or_default());
        // gcc remarks on those of our flags that are meant for another version.
        let errors = errors.split("cc1: note: unrecognized").next().unwrap_or_default();
        let errors = errors.trim_end_matches("At top level:\n");
        Ok(Err(NoProgram::Broken(format!("It does not compile:\n{errors}"))))
    }

    /// Builds it again with the sanitizers on, if they are installed.
    pub fn build_sanitized(&self) -> Result<Option<PathBuf>> {
        let pattern = if self.compiler.zeroing.is_empty() { "" } else { PATTERNED };
        let binary = self.work.join("sanitized");
        let overflow = if self.finds_overflow { OVERFLOW } else { "" };
        let run =
            self.link(&format!("{SANITIZED} {overflow} {pattern} {KEEP_OUR_TIME}"), &binary)?;
        check_room(&self.work)?;
        Ok((run.ending == Ending::Exit(0)).then_some(binary))
    }

    /// What the compiler suspects. Only with the optimiser does gcc see an unset variable.
    pub fn warnings(&self) -> Result<Vec<String>> {
        let flags = "-O1 -Wall -Wempty-body -Wreturn-type -Wint-conversion -S -o /dev/null";
        let stderr = self.compile(flags, &self.main, &[])?.stderr;
        Ok(diagnosis::telling_warnings(&String::from_utf8_lossy(&stderr), &self.own))
    }

    /// An archive gives the linker only what it lacks, so an old copy of a helper does no harm.
    fn link(&self, flags: &str, binary: &Path) -> Result<Run> {
        let (mut objects, mut complaints) = (Vec::<OsString>::new(), Vec::new());
        for (index, helper) in self.helpers.iter().enumerate() {
            let object = self.work.join(format!("{index}.o"));
            let output = ["-o".into(), object.clone().into()];
            match self.compile(&format!("-w -c {flags}"), helper, &output)? {
                Run { ending: Ending::Exit(0), .. } => objects.push(object.into()),
                Run { ending: Ending::Hang, .. } => break,
                failure => complaints.extend(failure.stderr),
            }
        }
        let mut rest: Vec<OsString> = Vec::new();
        if !objects.is_empty() {
            let archive = binary.with_extension(format!("{}.a", self.dialect));
            let mut job = Job::new(&["ar", "rcs"], &self.work);
            job.command.arg(&archive).args(objects);
            let run = job.run(self.runner)?;
            if run.ending != Ending::Exit(0) {
                return Err(String::from_utf8_lossy(&run.stderr)).context("`ar` does not work");
            }
            rest.push(archive.into());
        }
        rest.extend([self.support.object().into(), "-o".into(), binary.into(), "-lm".into()]);
        let mut run = self.compile(&format!("-w {flags}"), &self.main, &rest)?;
        // Where a helper is missed because it does not compile, that is the cause.
        if String::from_utf8_lossy(&run.stderr).to_lowercase().contains("undefined") {
            run.stderr.splice(..0, complaints);
        }
        Ok(run)
    }

    fn compile(&self, flags: &str, source: &Path, rest: &[OsString]) -> Result<Run> {
        let language = Language::of(&source.to_string_lossy()).unwrap_or(self.language);
        let readable = [&self.compiler.folders[..], &[self.support.path().into()]].concat();
        let mut job = Job { readable: Some(&readable), ..self.compiler.job(&self.work) };
        let command = &mut job.command;
        let (name, dialects) = match language {
            Language::C => ("c", C_DIALECTS),
            Language::Cpp => {
                command.args(["-include", "visual-studio.h"]);
                ("c++", CPP_DIALECTS)
            }
        };
        let words = [dialects[self.dialect], TOLERANT, self.compiler.leniency, flags];
        command.args(words.iter().flat_map(|flags| flags.split_whitespace()));
        // The teacher's flags come last: to win over ours, and since `-l` must follow the source.
        command.args(["-x", name]).arg(source).args(["-x", "none"]).args(rest).args(&self.flags);
        job.run(self.runner)
    }

    /// Fails if not even a program of ours builds like this, or one of the teacher's sources.
    fn check_the_set_up(&self) -> Result<()> {
        let trial =
            self.work.join(if self.language == Language::C { "trial.c" } else { "trial.cc" });
        let header = if self.language == Language::C { "stdio.h" } else { "iostream" };
        fs::write(&trial, format!("#include <{header}>\nint main(void) {{ return 0; }}\n"))
            .context("a temporary file cannot be written")?;
        let rest = [self.support.object().into(), "-o".into(), "trial".into(), "-lm".into()];
        self.compiler.blame(self.compile("-w", &trial, &rest)?, "any program", &self.work)?;
        // With a header of the student's in play, the fault may be there.
        if !self.own.iter().any(|name| source::is_header(name)) {
            for helper in self.helpers.iter().filter(|at| at.starts_with(self.work.join("with"))) {
                let run = self.compile("-w -fsyntax-only", helper, &[])?;
                let blamed = self.compiler.blame(run, "the teacher's sources", &self.work);
                blamed.map_err(|why| Error::Setup(self.without_our_folders(&why.to_string())))?;
            }
        }
        check_room(&self.work)
    }

    fn without_our_folders(&self, message: &str) -> String {
        let folders = [
            self.work.join("own"),
            self.work.join("with"),
            self.work.clone(),
            self.support.headers(),
        ];
        let without =
            |text: String, folder: &PathBuf| text.replace(&format!("{}/", folder.display()), "");
        folders.iter().fold(message.into(), without)
    }
}

/// The student's sources that are no whole program, those beside `main` first.
fn helpers_of<'a>(files: &'a Files, main: &str) -> Vec<&'a str> {
    let is_helper = |name: &&str| {
        *name != main && Language::of(name).is_some() && !source::has_main(files, name)
    };
    let mut helpers: Vec<&str> = files.names().filter(is_helper).collect();
    helpers.sort_by_key(|name| (folder_of(name) != folder_of(main), name.len()));
    helpers.truncate(MAX_HELPERS);
    helpers
}

/// The `main.c` beside a `fifteen.c` that has only the functions.
fn second_half<'a>(files: &'a Files, main: &str) -> Option<&'a str> {
    let is_it = |name: &&str| {
        folder_of(name) == folder_of(main) && base_name(name).to_lowercase().starts_with("main.")
    };
    let has_none = !source::has_main(files, main);
    files.names().filter(is_it).find(|name| has_none && source::has_main(files, name))
}

/// Leads `#include "board.h"` to `Board.h`, to `include/board.h` or to Canvas's `board-1.h`.
fn write_aliases(files: &Files, own_folder: &Path, aliases: &Path) -> Result<()> {
    let mut written = Files::default();
    for name in files.names().filter(|name| source::is_code(name)) {
        for wanted in source::includes(&source::text(files, name)) {
            let is_there = own_folder.join(name).with_file_name(wanted).exists();
            if let Some(found) = files.find(wanted).ok().filter(|_| !is_there) {
                let line = format!("#include \"{}\"\n", own_folder.join(found).display());
                let _ = written.add(wanted, line.as_bytes()); // a name with `..` gets no alias
            }
        }
    }
    written.write_into(aliases)
}

/// Whether the teacher's program `name` builds with no help, and so is a solution and no driver.
pub fn builds_alone(name: &str, recipe: &Recipe, runner: &Runner) -> Result<bool> {
    let (work, files) = (private_folder()?, recipe.with.only(|other| other == name));
    Ok(Sources::lay_out((&files, name), None, recipe, work.path(), runner)?.build()?.is_ok())
}
