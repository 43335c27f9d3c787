//! One program that each student hands in, and how it is marked.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use puzzles_grade::workspace::{Exercise, Marker, Options, OwnExercise, Record, Verdict};
use puzzles_grade::{Suite, programs};
use puzzles_run::{
    Files, NoProgram, Recipe, Result, Runner, Submission, command_from, split_words,
};
use walkdir::WalkDir;

use crate::assignment::Keys;
use crate::fingerprint::Fingerprint;

pub struct Task {
    pub keys: Keys,
    pub exercise: Exercise,
    pub recipe: Recipe,
    timeout: Duration,
    /// The teacher's files and folders that it uses, as the assignment names them.
    pub paths: Vec<PathBuf>,
    /// Of everything, apart from the student's files, that could change a record.
    fingerprint: Fingerprint,
}

impl Task {
    pub fn new(
        keys: Keys,
        name: &str,
        home: &Path,
        seed: u64,
    ) -> std::result::Result<Self, String> {
        let from_home = |path: &Option<PathBuf>| path.as_ref().map(|path| home.join(path));
        let command =
            |text: &Option<String>| text.as_ref().map(|it| command_from(home, it)).transpose();
        let options = Options {
            cases: from_home(&keys.cases),
            reference: from_home(&keys.reference),
            generate: keys.generate,
            generator: command(&keys.generator)?,
            compare: keys.compare,
            tolerance: keys.tolerance,
        };
        let exercise = match (&keys.exercise, options == Options::default()) {
            (Some(exercise), true) => {
                Exercise::BuiltIn(Suite::built_in(exercise, seed).ok_or_else(|| {
                    format!("{exercise:?} is not one of: {}", programs().join(", "))
                })?)
            }
            (None, false) => Exercise::Own(
                OwnExercise::open(name, options, seed).map_err(|why| why.to_string())?,
            ),
            (Some(_), false) => {
                return Err(
                    "a built-in exercise has its own cases, and its own way to compare".into()
                );
            }
            (None, true) => return Err("it needs one of exercise, cases and by_hand".into()),
        };
        let template = |words: Vec<String>| {
            let command = shlex::try_join(words.iter().map(String::as_str));
            command.map_err(|why| why.to_string())?.parse().map_err(String::from)
        };
        let compiling = Recipe::compiling(keys.cflags.as_deref(), from_home(&keys.with).as_deref());
        let recipe = Recipe {
            file: keys.file.clone(),
            run: command(&keys.run)?.map(template).transpose()?,
            build: keys.build.clone(),
            ..compiling.map_err(|why| why.to_string())?
        };
        let words = [&keys.run, &keys.generator]
            .into_iter()
            .flatten()
            .flat_map(|it| split_words(it))
            .flatten();
        let named =
            words.map(PathBuf::from).filter(|word| word.is_relative() && home.join(word).is_file());
        let paths = [&keys.cases, &keys.reference, &keys.with].into_iter().flatten().cloned();
        let paths: Vec<PathBuf> = paths.chain(named).collect();
        let timeout = puzzles_console::seconds(&keys.timeout.unwrap_or(2.0).to_string())?;

        // Another build of `grade` may judge more fairly.
        let ourselves =
            env::current_exe().and_then(fs::metadata).map(|it| (it.len(), it.modified().ok()));
        let mut fingerprint = Fingerprint::default();
        fingerprint.add(format!(
            "{keys:?} {seed} {:?} {:?}",
            ourselves.ok(),
            ["CC", "CXX"].map(env::var_os)
        ));
        for file in paths.iter().flat_map(|path| files_under(&home.join(path))) {
            fingerprint.add(file.strip_prefix(home).unwrap_or(&file).display().to_string());
            fingerprint.add(fs::read(&file).map_err(|why| format!("{file:?}: {why}"))?);
        }
        Ok(Self { keys, exercise, recipe, timeout, paths, fingerprint })
    }

    /// Gets ready to mark, which may run the teacher's reference.
    pub fn marker<'a>(&self, runner: &'a Runner) -> Result<Marker<'a>> {
        self.exercise.marker(self.recipe.clone(), self.timeout, runner)
    }

    /// A name for the record that `files` get. It changes whenever the record could.
    pub fn record_name(&self, files: &Files, runner: &Runner) -> String {
        let mut fingerprint = self.fingerprint.clone();
        fingerprint.add([u8::from(runner.is_sandboxed())]);
        let files = self.recipe.files_that_matter(files);
        fingerprint.add(files.listing());
        fingerprint.add_files(&files);
        fingerprint.finish()
    }

    pub fn mark(&self, marker: &Marker, files: &Files, runner: &Runner) -> Result<Record> {
        let record = marker.mark(Submission::Files(files), runner)?;
        // The teacher's command does not know which file it lacked.
        Ok(match self.recipe.choose(files) {
            Err(missing @ NoProgram::Missing(_)) if record.verdict == Verdict::Broken => {
                marker.without_program(&missing)
            }
            _ => record,
        })
    }
}

/// The files in a teacher's folder, in order, or else the one file. Hidden ones are left out.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown);
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}
