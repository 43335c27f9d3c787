//! One program that each student hands in, and how it is marked.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use puzzles_grade::workspace::{Marker, Record, Verdict};
use puzzles_grade::{Suite, programs};
use puzzles_run::{Files, NoProgram, Recipe, Result, Runner, Submission};
use walkdir::WalkDir;

use crate::assignment::Keys;
use crate::fingerprint::Fingerprint;

pub struct Task {
    pub keys: Keys,
    pub suite: Suite,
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
        let mut paths: Vec<PathBuf> = keys.cases.iter().chain(&keys.with).cloned().collect();
        let suite = match (&keys.exercise, &keys.cases) {
            (Some(exercise), None) => Suite::built_in(exercise, seed)
                .ok_or_else(|| format!("{exercise:?} is not one of: {}", programs().join(", ")))?,
            (None, Some(cases)) => Suite::from_folder(name, &home.join(cases))
                .map_err(|why| format!("{cases:?}: {why}"))?,
            _ => return Err("it needs one of exercise, cases and by_hand".into()),
        };
        let words =
            |text: &str| shlex::split(text).ok_or(format!("a quote is not closed in {text:?}"));
        // A command runs in another folder, so the teacher's files need their whole paths.
        let mut from_home = |command: &String| {
            let mut words = words(command)?;
            for word in words
                .iter_mut()
                .filter(|word| Path::new(word).is_relative() && home.join(&**word).is_file())
            {
                paths.push(word.clone().into());
                *word = home.join(&*word).display().to_string();
            }
            let command =
                shlex::try_join(words.iter().map(String::as_str)).map_err(|why| why.to_string())?;
            command.parse().map_err(String::from)
        };
        let open = |with: &PathBuf| {
            Files::open(&home.join(with)).map_err(|why| format!("{with:?}: {why}"))
        };
        let recipe = Recipe {
            file: keys.file.clone(),
            run: keys.run.as_ref().map(&mut from_home).transpose()?,
            build: keys.build.clone(),
            cflags: words(keys.cflags.as_deref().unwrap_or_default())?,
            with: keys.with.as_ref().map(open).transpose()?.unwrap_or_default(),
        };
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
        Ok(Self { keys, suite, recipe, timeout, paths, fingerprint })
    }

    fn marker(&self) -> Marker<'_> {
        Marker::new(&self.suite, self.recipe.clone(), self.timeout)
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

    pub fn mark(&self, files: &Files, runner: &Runner) -> Result<Record> {
        let record = self.marker().mark(Submission::Files(files), runner)?;
        // The teacher's command does not know which file it lacked.
        Ok(match self.recipe.choose(files) {
            Err(missing @ NoProgram::Missing(_)) if record.verdict == Verdict::Broken => {
                self.without_program(&missing)
            }
            _ => record,
        })
    }

    pub fn without_program(&self, why: &NoProgram) -> Record {
        self.marker().without_program(why)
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
