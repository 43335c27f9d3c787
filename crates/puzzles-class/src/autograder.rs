//! The zip from which Gradescope builds an autograder.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use puzzles_run::{Context, Error, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::Assignment;
use crate::task::files_under;

/// Without its `.` and `..`, and without following a link.
fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part != Component::ParentDir || !tidy.pop() {
            tidy.push(part);
        }
    }
    tidy
}

impl Assignment {
    /// Its two scripts, this very program, the assignment, and the files that the assignment names.
    pub fn autograder(&self) -> Result<Vec<u8>> {
        if !cfg!(target_os = "linux") {
            return Err(Error::Setup(
                "an autograder holds this program, so make it on Linux".into(),
            ));
        }
        let home = tidied(self.home.as_deref().unwrap_or(Path::new("/")));
        let named = self.tasks.iter().flat_map(|task| &task.paths);
        if let Some(path) = named.clone().find(|path| path.is_absolute()) {
            return Err(Error::Setup(format!(
                "{path:?} would not be there on Gradescope. Make it relative"
            )));
        }
        let files: BTreeSet<PathBuf> =
            named.flat_map(|path| files_under(&tidied(&home.join(path)))).collect();
        let root = home
            .ancestors()
            .find(|root| files.iter().all(|it| it.starts_with(root)))
            .unwrap_or(&home);
        let name_of = |path: &Path| {
            Path::new("assignment")
                .join(path.strip_prefix(root).unwrap_or(path))
                .display()
                .to_string()
        };
        let assignment = name_of(&home.join("graded.toml"));
        let quoted = shlex::try_quote(&assignment).context("the assignment's folder")?;
        let run = include_str!("../autograder/run_autograder").replace("@ASSIGNMENT@", &quoted);

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8], mode: u32| {
            let options =
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            zip.start_file(name, options.unix_permissions(mode)).context(name)?;
            zip.write_all(bytes).context(name)
        };
        add("setup.sh", include_bytes!("../autograder/setup.sh"), 0o755)?;
        add("run_autograder", run.as_bytes(), 0o755)?;
        add(
            "grade",
            &env::current_exe().and_then(fs::read).context("grade cannot read itself")?,
            0o755,
        )?;
        add(&assignment, self.text.as_bytes(), 0o644)?;
        for file in &files {
            let mode = file.metadata().map_or(0o644, |it| it.permissions().mode());
            add(&name_of(file), &fs::read(file).context(format!("{file:?}"))?, mode)?;
        }
        Ok(zip.finish().context("the autograder")?.into_inner())
    }
}
