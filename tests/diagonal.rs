//! `diagonal`, driven as its users drive it.

use puzzles_testkit::Program;

fn diagonal() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("diagonal"))
}

#[test]
fn transcripts() {
    diagonal().matches_its_transcripts();
}

#[test]
fn conventions() {
    diagonal().keeps_the_conventions("hi");
}

#[test]
fn spaces_count_and_only_one_line_is_read() {
    let output = diagonal().leaves_out(" a, \nb\n", "b");
    assert_eq!(output, "Please enter a string: \n \n a\n  ,\n    \n");
}

#[test]
fn a_character_is_what_a_reader_sees() {
    assert_eq!(diagonal().arg("e\u{301}👍🏽x").output(""), "e\u{301}\n 👍🏽\n  x\n");
}

#[test]
fn a_pipe_gets_control_characters_as_they_are() {
    assert_eq!(diagonal().arg("\x1bc\t").output(""), "\x1b\n c\n  \t\n");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_control_characters_spelled_out() {
    let mut terminal = diagonal().arg("\x1bc\t\u{9b}é").on_terminal();
    assert_eq!(terminal.exits(0).text(), "\\u{1b}\n c\n  \\t\n   \\u{9b}\n    é");

    let mut terminal = diagonal().arg("--echo").on_terminal();
    terminal.shows("string:").press("a\x07b\n").exits(0).shows("a\\u{7}b\n\na\n \\u{7}\n  b");
}

#[test]
fn arguments_are_joined() {
    assert_eq!(diagonal().args("a b").output(""), "a\n  \n  b\n");
}

#[test]
fn an_empty_line_is_a_string_but_no_input_is_not() {
    assert_eq!(diagonal().output("\n"), "Please enter a string: \n");
    diagonal().refuses("", "no string");
}

#[test]
fn the_line_has_a_limit() {
    assert_eq!(diagonal().output("e\u{301}".repeat(10_000)).lines().count(), 10_001);
    diagonal().refuses("x".repeat(10_001), "10,000 characters");
    diagonal().refuses("x".repeat(3_000_000), "10,000 characters");
    diagonal().refuses("\u{301}".repeat(600_000), "1 MiB");
}
