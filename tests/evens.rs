//! `evens`, driven as its users drive it.

use predicates::str::contains;
use puzzles_testkit::Program;

fn evens() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("evens"))
}

#[test]
fn transcripts() {
    evens().matches_its_transcripts();
}

#[test]
fn conventions() {
    evens().keeps_the_conventions("1 2 0");
}

#[track_caller]
fn check(input: &str, expected: &str) {
    assert_eq!(evens().output(input), listing(expected), "{input:?}");
}

fn listing(numbers: &str) -> String {
    numbers
        .split_whitespace()
        .fold("Enter some numbers:\n".into(), |text, number| text + number + "\n")
}

#[test]
fn negative_odd_numbers_are_odd() {
    check("-3 -2 5 -1 0", "-2 -3 5 -1");
}

#[test]
fn reading_stops_at_zero_ten_numbers_or_the_end() {
    check("1 2 0", "2 1");
    check("1 2", "2 1");
    check("", "");
    check("1 3 5 7 9 11 13 15 17 19", "1 3 5 7 9 11 13 15 17 19");
    check("1 3 5 7 9 11 13 15 17 20 0", "20 1 3 5 7 9 11 13 15 17");
}

#[test]
fn numbers_after_the_closing_zero_earn_a_note() {
    assert_eq!(evens().leaves_out("1 2 0 4", "4"), listing("2 1"));
    assert_eq!(
        evens().leaves_out("1 3 5 7 9 11 13 15 17 20 0 8", "8"),
        listing("20 1 3 5 7 9 11 13 15 17")
    );
}

#[test]
fn an_eleventh_word_earns_a_note() {
    for more in ["11", "x", &"7".repeat(5_000)] {
        let run = evens().feed(format!("1 2 3 4 5 6 7 8 9 10 {more}")).success();
        run.stdout(listing("2 4 6 8 10 1 3 5 7 9")).stderr(contains("left out"));
    }
}

#[test]
fn the_result_does_not_wait_for_an_eleventh_word() {
    let mut pipes = evens().over_pipes();
    pipes.say("1 2 3 4 5 6 7 8 9 10");
    pipes.until(&["7\n9\n"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_is_not_asked_for_an_eleventh_word() {
    for (more, is_noted) in [("", false), (" 0", false), (" 11", true)] {
        let mut terminal = evens().on_terminal();
        terminal.shows("numbers:").press(&format!("1 2 3 4 5 6 7 8 9 10{more}\n")).exits(0);
        assert_eq!(terminal.shows("7\n9").text().contains("first ten"), is_noted);
    }
}

#[test]
fn numbers_have_64_bits() {
    check("9223372036854775807 -9223372036854775808", "-9223372036854775808 9223372036854775807");
    evens().refuses("9223372036854775808", "\"9223372036854775808\" is not a number from");
}

#[test]
fn spelling_and_punctuation_change_nothing() {
    for input in
        ["5, 2, 3", "(5,2,3)", "[5; 2; 3]", "+5\t002\u{a0}3  \n\n-00", "\u{feff}5 \u{feff}2 3,0"]
    {
        check(input, "2 5 3");
    }
    check("\u{2212}4 5,2,100,200 100, 300", "-4 2 100 200 100 300 5");
}

#[test]
fn a_bad_word_is_reported_and_skipped() {
    for word in ["x", "3.5", "12abc", "--1", "1e3", "0x10", "+"] {
        let message = format!("evens: \"{word}\" is not a whole number\n");
        evens().feed(format!("1 {word} 2 0")).code(1).stdout(listing("2 1")).stderr(message);
    }
    evens().refuses("a\x1b\x07", r#""a\u{1b}\u{7}""#);
}

#[test]
fn bytes_that_are_not_text_make_a_bad_word() {
    evens().feed(b"1 \xff7 2").code(1).stdout(listing("2 1"));
}

#[test]
fn thousands_are_ambiguous() {
    for word in ["1,000", "-12,345,678", "1,000.5", "1,000,5"] {
        let run = evens().feed(format!("1, {word}, 2")).code(1).stdout(listing("2 1"));
        run.stderr(contains(format!("\"{word}\" could be one number or several")));
    }
}

#[test]
fn a_word_has_a_limit() {
    check(&format!("{:0>4096}", 7), "7");
    evens().refuses(format!("{:0>4097}", 7), "4,096 bytes");
}
