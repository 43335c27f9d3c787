//! `gena`, driven as its users drive it.

use std::fs;

use predicates::str::contains;
use puzzles_testkit::Program;

fn gena() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("gena"))
}

/// The `glibc-*` cases are the output of a C program that calls the GNU C library's `rand`.
#[test]
fn transcripts() {
    gena().matches_its_transcripts();
}

#[test]
fn conventions() {
    let folder = tempfile::tempdir().unwrap();
    gena().args("6 8 1").within(&folder).keeps_the_conventions("");
}

#[test]
fn the_file_has_the_same_bytes_and_is_the_only_one() {
    let folder = tempfile::tempdir().unwrap();
    for args in ["-g 6 1000 0", "+6 01000 0"] {
        let output = gena().args(args).within(&folder).output("");
        assert_eq!(fs::read_to_string(folder.path().join("z.6.1000.0")).unwrap(), output);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn seed_0_is_seed_1() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(gena().args("6 8 0").within(&folder).output(""), "N = 6 : 8 7 2 4 2 8\n");
}

#[test]
fn a_file_that_cannot_be_written_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("z.6.8.1")).unwrap();
    let run = gena().args("6 8 1").within(&folder).feed("");
    run.code(1).stdout("N = 6 : 8 7 2 4 2 8\n").stderr(contains("gena: cannot write z.6.8.1"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("board", folder.path().join("z.6.8.1")).unwrap();
    let output = gena().args("6 8 1").within(&folder).output("");
    assert_eq!(fs::read_to_string(folder.path().join("board")).unwrap(), output);
}

#[test]
fn arguments_have_limits() {
    for (args, cause) in [
        ("0 8 1", "1 to 26"),
        ("27 8 1", "1 to 26"),
        ("6 0 1", "1 to 2147483647"),
        ("6 2147483648 1", "1 to 2147483647"),
        ("-g 6 1001 1", "1,000"),
        ("6 8 -1", "0 to 4294967295"),
        ("6 8 4294967296", "0 to 4294967295"),
        ("6 8x 1", "\"8x\""),
        ("6 8", "SEED"),
        ("--echo 6 8 1", "--echo"),
    ] {
        gena().args(args).is_misuse(cause);
    }
}
