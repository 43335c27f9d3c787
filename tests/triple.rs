//! `triple`, driven as its users drive it.

use predicates::str::contains;
use puzzles_testkit::Program;

fn triple() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("triple"))
}

#[test]
fn transcripts() {
    triple().matches_its_transcripts();
}

#[test]
fn conventions() {
    triple().keeps_the_conventions("1 2 0");
}

#[test]
fn only_the_first_run_of_neighbours_goes() {
    for (input, result) in [
        ("1 2 3 0", "run found\n"),
        ("1 2 3 4 0", "run found\n4\n"),
        ("1 2 3 5 6 7 0", "run found\n5\n6\n7\n"),
        ("2 -3 -2 -1 2 0", "run found\n2\n2\n"),
        ("9 9 9 9 9 9 9 1 2 3", "run found\n9\n9\n9\n9\n9\n9\n9\n"),
        ("-2 -1 0", "no run\n"),
        ("3 2 1 0", "no run\n"),
        ("1 2 9 3 0", "no run\n"),
        ("0", "no run\n"),
        ("9223372036854775806 9223372036854775807 -9223372036854775808", "no run\n"),
    ] {
        assert_eq!(triple().output(input), format!("Enter some numbers:\n{result}"), "{input}");
    }
}

#[test]
fn a_bad_word_is_skipped() {
    triple().feed("1 2 x 3 0").code(1).stdout(contains("run found")).stderr(contains("\"x\""));
}

#[test]
fn a_zero_ends_the_list_even_inside_a_run() {
    assert_eq!(triple().leaves_out("-1 0 1", "1"), "Enter some numbers:\nno run\n");
}

#[test]
fn an_eleventh_number_completes_no_run() {
    triple()
        .feed("9 9 9 9 9 9 9 9 1 2 3")
        .success()
        .stdout(contains("no run"))
        .stderr(contains("left out"));
}
