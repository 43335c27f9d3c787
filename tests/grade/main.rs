//! `grade`, on our own programs and on the submissions in `fixtures/submissions/`.

#![cfg(unix)]

mod cases;
mod class;
mod downloads;
mod exports;
mod reference;
mod reports;
mod runner;
mod sandbox;
mod submissions;
mod verdicts;

use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use puzzles_testkit::{Program, repository};
use serde_json::Value;
use tempfile::TempDir;

/// With time enough for a busy machine.
fn grade() -> Program {
    hasty().args("--timeout 30")
}

fn hasty() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("grade"))
}

fn submission(name: &str) -> PathBuf {
    Path::new("fixtures/submissions").join(name)
}

fn stdout(grade: &Program) -> String {
    String::from_utf8(grade.feed("").get_output().stdout.clone()).unwrap()
}

fn results(grade: Program) -> Vec<Value> {
    stdout(&grade.args("--format json"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn result(program: &str, name: &str) -> Value {
    results(grade().arg(program).arg(submission(name))).remove(0)
}

fn case<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["cases"].as_array().unwrap().iter().find(|case| case["name"] == name).unwrap()
}

fn script(path: PathBuf, body: &str) -> PathBuf {
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

/// A fixture's text, with the headers that it shares written out.
fn source(name: &str) -> String {
    let text = fs::read_to_string(repository().join(submission(name))).unwrap();
    let line =
        |line: &str| match line.strip_prefix("#include \"").and_then(|it| it.strip_suffix('"')) {
            Some(header)
                if repository().join(submission(header.trim_start_matches("../"))).exists() =>
            {
                source(header.trim_start_matches("../"))
            }
            _ => format!("{line}\n"),
        };
    text.lines().map(line).collect()
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| put(folder.path().join(name), text));
    folder
}

fn put(path: PathBuf, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The verdicts of `grade ARGS`, run in `folder`.
fn verdicts(folder: &TempDir, args: &str) -> Vec<String> {
    let results = results(grade().within(folder).args(args));
    results.iter().map(|result| result["verdict"].as_str().unwrap().into()).collect()
}

/// A test that goes without something says so, and CI allows no such test.
fn unless_skipped(is_there: bool, what: &str) -> bool {
    if !is_there {
        assert!(std::env::var_os("NO_SKIPS").is_none(), "{what} is missing");
        // The test runner would swallow `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: what needs {what}");
    }
    is_there
}

fn has(tool: &str) -> bool {
    unless_skipped(std::process::Command::new(tool).arg("--version").output().is_ok(), tool)
}

/// Some systems ship the compiler's sanitizers separately.
fn has_sanitizers() -> bool {
    static ARE_THERE: OnceLock<bool> = OnceLock::new();
    *ARE_THERE.get_or_init(|| {
        let folder = folder_of(&[("a.c", "int main(void) {}"), ("cases/a.out", "")]);
        let run = grade().within(&folder).args("--cases cases a.c").feed("");
        let lacks = String::from_utf8_lossy(&run.get_output().stderr).contains("is not checked");
        unless_skipped(!lacks, "the sanitizers")
    })
}

#[test]
fn conventions() {
    // Without them it has a notice for standard error.
    if has_sanitizers() {
        grade().arg("perfect").arg(submission("perfect/correct-plain.c")).keeps_the_conventions("");
    }
}

#[test]
fn completions_and_a_manual_cover_every_command() {
    for args in ["--completions bash", "--completions=zsh", "--completions fish", "--manual"] {
        let text = hasty().args(args).output("");
        assert!(["reference", "gradebook", "settle"].iter().all(|it| text.contains(it)), "{text}");
    }
    hasty().args("--completions cmd").is_misuse("bash");
    hasty().args("evens x.c --manual").is_misuse("cannot be used with");
}

#[test]
fn misuse() {
    for (args, cause) in [
        ("evens", "no SUBMISSION"),
        ("gena x.c", "not one of"),
        ("evens x.c --format pdf", "formats"),
        ("evens x.c y.c --format gradescope", "one submission"),
        ("evens x.c --timeout 0", "seconds"),
        ("evens x.c --points nan", "points"),
        ("evens x.c --jobs 0", "--jobs"),
        ("evens x.c --with nowhere", "--with"),
        ("evens x.c --cflags '-O", "not closed"),
        ("--cases docs x.c", "no cases"),
    ] {
        hasty().args(args).is_misuse(cause);
    }
    grade().args("evens x.py --run").arg("sh -c 'python3 {}'").is_misuse("quoted together");
}
