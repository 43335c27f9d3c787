//! Guards against tests that silently never run.

use std::fs;

use puzzles_testkit::{Program, repository};

#[test]
fn every_file_in_tests_is_registered() {
    let paths = |folder| {
        fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path())
    };
    let manifests: String =
        paths("bins").map(|bin| fs::read_to_string(bin.join("Cargo.toml")).unwrap()).collect();
    for test in paths("tests").filter(|path| path.extension().is_some_and(|end| end == "rs")) {
        let line = format!("path = \"../../tests/{}\"", test.file_name().unwrap().display());
        assert!(manifests.contains(&line), "no manifest has {line}");
    }
}

#[test]
#[should_panic(expected = "no cases")]
fn a_folder_with_no_cases_fails() {
    let empty = tempfile::tempdir().unwrap();
    Program::new(assert_cmd::Command::new("unused")).matches_transcripts_in(empty.path());
}
