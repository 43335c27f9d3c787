//! What every program promises, whatever its job.

use std::io::{Seek, Write};
use std::process::Stdio;

use predicates::prelude::*;
use predicates::str::contains;

use crate::Program;

impl Program {
    /// Checks `--help`, `--version`, a wrong flag and failing output. On `input` it must succeed.
    pub fn keeps_the_conventions(&self, input: &str) {
        let name = self.name();
        let bare = Self { args: vec![], ..self.clone() };
        bare.clone()
            .arg("--help")
            .feed("")
            .success()
            .stdout(contains("Usage:").and(contains("Example")));
        assert_eq!(
            bare.clone().arg("--version").output(""),
            format!("{name} {}\n", env!("CARGO_PKG_VERSION"))
        );
        bare.clone().arg("--no-such-flag").is_misuse("--no-such-flag");
        bare.clone().arg("--bell\x07").is_misuse(r"--bell\u{7}");
        assert!(!self.output(input).contains('\x1b'), "colour in a pipe");

        for program in [self, &bare.arg("--help")] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            assert_eq!(program.writing_to(writer, input), (Some(0), String::new()));

            if cfg!(target_os = "linux") {
                let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
                let (status, message) = program.writing_to(full, input);
                assert_eq!(status, Some(1));
                assert!(message.starts_with(&format!("{name}: cannot write")), "{message}");
            }
        }
    }

    fn writing_to(&self, stdout: impl Into<Stdio>, input: &str) -> (Option<i32>, String) {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let run = self.command().stdin(stdin).stdout(stdout).output().unwrap();
        (run.status.code(), String::from_utf8_lossy(&run.stderr).into())
    }
}
