//! A built program, with its arguments.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;

/// A command line that can be run again and again.
#[derive(Clone)]
pub struct Program {
    pub(crate) path: PathBuf,
    pub(crate) args: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) folder: PathBuf,
}

impl Program {
    /// The binary that `cargo_bin_cmd!` found.
    pub fn new(command: Command) -> Self {
        Self {
            path: command.get_program().into(),
            args: vec![],
            variables: vec![],
            folder: crate::repository(),
        }
    }

    /// Adds one argument.
    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().into());
        self
    }

    /// Adds each word as an argument.
    pub fn args(self, words: &str) -> Self {
        words.split_whitespace().fold(self, Self::arg)
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.variables.push((name, value.as_ref().into()));
        self
    }

    /// Sets the working directory.
    pub fn within(self, folder: impl AsRef<Path>) -> Self {
        Self { folder: folder.as_ref().into(), ..self }
    }

    /// Runs it to its end.
    pub fn feed(&self, input: impl AsRef<[u8]>) -> Assert {
        Command::from_std(self.command())
            .write_stdin(input.as_ref())
            .timeout(crate::PATIENCE)
            .assert()
    }

    /// What it prints, given that it succeeds with nothing on standard error.
    #[track_caller]
    pub fn output(&self, input: impl AsRef<[u8]>) -> String {
        let run = self.feed(input).success().stderr("");
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// What it prints, given that it succeeds and notes that the input from `word` on was left out.
    #[track_caller]
    pub fn leaves_out(&self, input: impl AsRef<[u8]>, word: &str) -> String {
        let note = format!("the input from {word:?} on was not needed, and was left out");
        let run = self.feed(input).success().stderr(format!("{}: {note}\n", self.name()));
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    /// Checks for exit status 1 and one line on standard error, `program: ` and then the cause.
    #[track_caller]
    pub fn refuses(&self, input: impl AsRef<[u8]>, cause: &str) {
        let run = self.feed(input).code(1).stderr(contains(cause));
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.starts_with(&format!("{}: ", self.name())), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }

    /// Checks for exit status 2, with the cause on standard error and no output.
    #[track_caller]
    pub fn is_misuse(&self, cause: &str) {
        self.feed("").code(2).stdout("").stderr(contains(cause));
    }

    /// The command line, for a test that needs its own plumbing.
    pub fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(&self.path);
        command.args(&self.args).envs(self.variables.clone()).current_dir(&self.folder);
        command
    }

    pub(crate) fn name(&self) -> &str {
        self.path.file_stem().and_then(OsStr::to_str).unwrap()
    }

    /// Another program of the workspace, built first so that it is never stale.
    pub fn sibling(&self, name: &str) -> Self {
        let mut build = std::process::Command::new(env!("CARGO"));
        // Asked for as `cargo test` asks, since `--package` would choose other features and so
        // compile the libraries again. Each program has a test of its own name.
        build
            .args(["test", "--no-run", "--quiet", "--workspace", "--test", name])
            .args((!cfg!(debug_assertions)).then_some("--release"));
        assert!(build.current_dir(crate::repository()).status().unwrap().success());
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        Self::new(Command::new(self.path.with_file_name(file)))
    }

    /// Where the binary is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
