//! From what a student handed in to a program that can be run.

use std::path::{self, Path};

use crate::compile::{Sources, builds_alone};
use crate::names::folder_of;
use crate::runner::private_folder;
use crate::source;
use crate::{Error, Files, Program, Recipe, Refusal, Result, Runner, is_source, is_zip};

/// What a student handed in.
#[derive(Debug, Clone, Copy)]
pub enum Submission<'a> {
    /// A source file, an executable, a folder or a zip.
    Path(&'a Path),
    /// Files that have been read already.
    Files(&'a Files),
}

/// Why a submission gives no program, in words for its student.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoProgram {
    /// The exercise's file is not there.
    #[error("{0}")]
    Missing(String),
    /// A person must look: there are two candidates, or the upload was not opened.
    #[error("{0}")]
    Undecided(String),
    /// It does not build.
    #[error("{0}")]
    Broken(String),
}

impl From<Refusal> for NoProgram {
    fn from(refusal: Refusal) -> Self {
        Self::Undecided(format!("The upload was refused: {refusal}."))
    }
}

/// Lets `?` carry both kinds of failure, until [`Runner::build`] sets them apart again.
pub enum Failure {
    Ours(Error),
    Theirs(NoProgram),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Ours(error)
    }
}

impl<T: Into<NoProgram>> From<T> for Failure {
    fn from(reason: T) -> Self {
        Self::Theirs(reason.into())
    }
}

pub type Built<'a> = std::result::Result<Program<'a>, Failure>;

impl Runner<'_> {
    /// Makes the program. The outer error is ours, and the inner one the student's.
    pub fn build(
        &self,
        submission: Submission,
        recipe: &Recipe,
    ) -> Result<std::result::Result<Program<'_>, NoProgram>> {
        let built = match submission {
            Submission::Path(path) => self.build_path(path, recipe),
            Submission::Files(files) => self.build_files(files, recipe),
        };
        match built {
            Ok(program) => Ok(Ok(program)),
            Err(Failure::Theirs(reason)) => Ok(Err(reason)),
            Err(Failure::Ours(error)) => Err(error),
        }
    }

    fn build_path(&self, path: &Path, recipe: &Recipe) -> Built<'_> {
        let absolute = path.metadata().and_then(|_| path::absolute(path));
        let path =
            &absolute.map_err(|why| NoProgram::Broken(format!("It cannot be read: {why}.")))?;
        let is_bundle = path.is_dir() || is_zip(path);
        if let Some(template) = recipe.run.as_ref().filter(|_| recipe.build.is_none()) {
            // A command may well take a whole folder or zip, as Python does one with this file.
            let files = is_bundle.then(|| Files::open(path).ok()).flatten();
            let files = files.filter(|it| it.names().all(|name| !name.ends_with("__main__.py")));
            return match files.filter(|files| recipe.script(files).is_some()) {
                Some(files) => self.build_files(&files, recipe),
                None => Ok(Program::by_template(self, template, path, None)),
            };
        }
        if is_bundle || recipe.build.is_some() {
            return self.build_files(&Files::open(path)?, recipe);
        }
        if !is_source(path) {
            return Ok(Program::ready_made(self, path, None));
        }
        let (files, main) = source::with_own_files(path)?;
        let neighbours = path.parent().filter(|_| self.sandbox.is_none());
        self.compile((&files, &main), neighbours, recipe)
    }

    fn build_files(&self, files: &Files, recipe: &Recipe) -> Built<'_> {
        if let Some(command) = &recipe.build {
            return self.build_by_command(command, files, recipe);
        }
        let Some(template) = &recipe.run else {
            return self.compile((files, recipe.choose(files)?), None, recipe);
        };
        let work = private_folder()?;
        files.write_into(work.path())?;
        let name = if template.ends_in_the_path() { recipe.choose(files)? } else { top(files) };
        Ok(Program::by_template(self, template, &work.path().join(name), Some(work)))
    }

    fn compile(
        &self,
        own: (&Files, &str),
        neighbours: Option<&Path>,
        recipe: &Recipe,
    ) -> Built<'_> {
        let work = private_folder()?;
        let mut sources = Sources::lay_out(own, neighbours, recipe, work.path(), self)?;
        if !source::has_main(own.0, own.1) {
            for name in recipe.with.names().filter(|name| source::has_main(&recipe.with, name)) {
                if !builds_alone(name, recipe, self)? {
                    sources.add_driver(name, recipe.with.get(name).unwrap_or_default())?;
                }
            }
        }
        let binary = sources.build()??;
        Ok(Program::compiled(self, binary, sources, work).with_data(data_files(own.0, own.1)))
    }
}

/// The folder that holds everything, since students wrap their work in one.
pub fn top(files: &Files) -> &str {
    let mut folder = files.names().next().map_or("", folder_of);
    while !folder.is_empty() && !files.names().all(|name| Path::new(name).starts_with(folder)) {
        folder = folder_of(folder);
    }
    folder
}

/// The files beside `main` that the sources name in quotes, and so may open.
pub fn data_files(files: &Files, main: &str) -> Vec<(String, Vec<u8>)> {
    let code = source::all_code(files);
    let home = if main.is_empty() { top(files) } else { folder_of(main) };
    let data = |name: &str| {
        let relative = Path::new(name).strip_prefix(home).ok()?.to_str()?;
        let is_named = !source::is_code(name) && code.contains(&format!("{relative}\""));
        Some((relative.into(), files.get(name).filter(|_| is_named)?.into()))
    };
    files.names().filter_map(data).collect()
}
