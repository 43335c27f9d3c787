//! Transcripts as tests: every `CASE.in` in a program's folder under `fixtures/`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Program;

/// The top of the workspace.
pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// The text of a file under `fixtures/`.
pub fn fixture(name: &str) -> String {
    fs::read_to_string(repository().join("fixtures").join(name)).unwrap()
}

impl Program {
    /// Plays each of its transcripts: plain against `.out`, and with `--echo` against `.screen`.
    /// The input is also given as other editors and shells would have saved it.
    pub fn matches_its_transcripts(&self) {
        self.matches_transcripts_in(&repository().join("fixtures").join(self.name()));
    }

    /// The same for any folder, which must hold a case.
    pub fn matches_transcripts_in(&self, folder: &Path) {
        let files: Vec<PathBuf> =
            fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        let cases: Vec<_> =
            files.iter().filter(|file| file.extension().is_some_and(|end| end == "in")).collect();
        assert!(!cases.is_empty(), "no cases in {folder:?}");
        // A copy, because `gena` writes where it runs.
        let scratch = tempfile::tempdir().unwrap();
        for file in &files {
            fs::copy(file, scratch.path().join(file.file_name().unwrap())).unwrap();
        }
        for case in cases {
            let part = |extension| fs::read_to_string(case.with_extension(extension));
            let program = self.clone().within(&scratch).args(&part("args").unwrap_or_default());
            let expected = part("out").unwrap_or_else(|_| panic!("{case:?} has no .out file"));
            for (form, input) in saved_forms(&part("in").unwrap()) {
                let context = format!("{case:?}, {form}");
                program
                    .feed(&input)
                    .append_context("case", context.clone())
                    .success()
                    .stderr("")
                    .stdout(expected.clone());
                if let Ok(screen) = part("screen") {
                    program
                        .clone()
                        .arg("--echo")
                        .feed(&input)
                        .append_context("echo", context)
                        .success()
                        .stdout(screen);
                }
            }
        }
    }
}

fn saved_forms(text: &str) -> [(&str, Vec<u8>); 7] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("as it is", text.into()),
        ("no final newline", text.trim_end_matches('\n').into()),
        ("a blank line first", format!("\n{text}").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("byte-order mark and CRLF", windows.into()),
    ]
}
