//! The shape of the workspace: every test runs, and a small program is a small build.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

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
fn the_graders_copies_of_transcripts_are_the_same() {
    let shown = repository().join("crates/puzzles-grade/shown");
    let programs = fs::read_dir(&shown).unwrap().map(|entry| entry.unwrap().path());
    let copies: Vec<_> =
        programs.flat_map(|it| fs::read_dir(it).unwrap()).map(|it| it.unwrap().path()).collect();
    assert!(!copies.is_empty());
    for copy in copies {
        let original = repository().join("fixtures").join(copy.strip_prefix(&shown).unwrap());
        assert_eq!(fs::read(&copy).unwrap(), fs::read(original).unwrap(), "{copy:?}");
    }
}

#[test]
#[should_panic(expected = "no cases")]
fn a_folder_with_no_cases_fails() {
    let empty = tempfile::tempdir().unwrap();
    Program::new(assert_cmd::Command::new("unused")).matches_transcripts_in(empty.path());
}

/// The crates that `cargo build -p program` compiles on this system.
fn crates(program: &str) -> BTreeSet<String> {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--edges=no-dev", "--prefix=none", "--package", program])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let lines = String::from_utf8(tree.stdout).unwrap();
    lines.lines().map(|line| line.split(' ').next().unwrap().into()).collect()
}

#[test]
fn triple_compiles_at_most_35_crates() {
    let crates = crates("triple");
    assert!(crates.contains("puzzles-core") && crates.len() <= 35, "{crates:?}");
}

#[test]
fn warmup_adds_only_its_reader() {
    let added = &crates("warmup") - &crates("triple");
    assert_eq!(Vec::from_iter(added), ["puzzles-putinorder", "warmup"]);
}
