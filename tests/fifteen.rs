//! `fifteen`, driven as its users drive it.

use puzzles_testkit::{Program, fixture};

const PROMPT: &str = "Enter the tile you would like to move: ";

fn fifteen() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("fifteen"))
}

#[test]
fn transcripts() {
    fifteen().matches_its_transcripts();
}

#[test]
fn conventions() {
    fifteen().keeps_the_conventions("12 9");
}

fn solution() -> String {
    fixture("fifteen/handout-solution.in")
}

#[test]
fn a_driver_may_wait_for_each_prompt() {
    let mut game = fifteen().over_pipes();
    let mut seen = String::new();
    for tile in solution().split_whitespace() {
        seen += &game.until(&[PROMPT]);
        game.say(tile);
    }
    seen += &game.until(&["moves!\n"]);
    assert_eq!(seen, fixture("fifteen/handout-solution.out"));
    game.ends();
}

#[test]
fn rows_do_not_wrap() {
    let output = fifteen().output("12 9 2 8");
    let refusal =
        "I can't move that tile.\n\n  1 10 15  4\n 13  6  3  8\n     2  9  7\n 14  5 12 11\n";
    assert!(output.ends_with(&format!("{refusal}\n{PROMPT}\n")), "{output}");
}

#[test]
fn a_word_that_is_no_tile_is_invalid() {
    for word in ["0", "16", "-12", "x", "12abc", "12.0", "268", "4294967308", "1,000"] {
        assert_eq!(fifteen().output(word), fifteen().output("18"), "{word}");
    }
}

#[test]
fn refusals_are_not_counted_and_the_win_reads_no_further() {
    let output = fifteen().output(format!("x 4 {} {}", solution(), "x".repeat(9_000)));
    assert!(output.ends_with("\nYou solved the puzzle in 35 moves!\n"));
}

#[test]
fn leaving_prints_a_newline() {
    for input in ["12", "12 quit 12", "12\nQUIT\n"] {
        let output = fifteen().output(input);
        assert!(output.ends_with(&format!("{PROMPT}\n")));
        assert_eq!(output.matches(PROMPT).count(), 2);
    }
}

#[test]
fn one_long_line_plays_like_many() {
    let play =
        |separator| fifteen().output(format!("+012{separator}").repeat(30_000) + &solution());
    let output = play("\r\n");
    assert!(output.ends_with("in 30035 moves!\n"));
    assert!(play(",") == output && play("\u{a0}") == output);
}
