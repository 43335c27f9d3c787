//! `mastermind`, driven as its users drive it.

use puzzles_testkit::Program;

fn mastermind() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("mastermind"))
}

#[test]
fn transcripts() {
    mastermind().matches_its_transcripts();
}

#[test]
fn conventions() {
    mastermind().args("--seed 1").keeps_the_conventions("1 1 1");
}

/// The answer to each guess.
fn play(args: &str, guesses: &str) -> Vec<String> {
    let output = mastermind().args(args).output(guesses);
    output.split("Your guess: ").skip(1).map(|answer| answer.trim_end().into()).collect()
}

const WON_IN_1: &str = "Correct! It took you 1 guess.";
const WON_IN_2: &str = "Correct! It took you 2 guesses.";
const NOTHING: &str = "WRONG: 0 in the right slot, 0 somewhere in my choice.";

#[test]
fn a_guess_has_many_spellings() {
    for guess in ["4 2 3", "423", "(4,2,3)", "4\n2\n\n3", "+4 02 003", "Yellow green BLUE"] {
        assert_eq!(play("--secret 4,2,3", guess), [WON_IN_1], "{guess:?}");
    }
}

#[test]
fn a_line_may_hold_several_guesses() {
    for guesses in ["1 1 1 4 2 3", "111 423", "111,423", "1\n1 1 4 2 3"] {
        assert_eq!(play("--secret 423", guesses), [NOTHING, WON_IN_2], "{guesses:?}");
    }
}

#[test]
fn values_left_over_are_refused() {
    let refusal = "Not a guess: 1 value is left over on the line, and a guess takes 3.";
    assert_eq!(play("--secret 423", "1 1 1 4\n4 2 3"), [NOTHING, refusal, WON_IN_2]);
}

#[test]
fn input_after_the_win_earns_a_note() {
    for (guesses, word) in [("4 2 3 1", "1"), ("423\n111", "111"), ("423,111", "111")] {
        assert!(mastermind().args("--secret 423").leaves_out(guesses, word).contains(WON_IN_1));
    }
}

#[test]
fn a_refused_guess_gets_one_line_and_is_not_counted() {
    for (guess, word) in [
        ("1 5 1", "5"),
        ("1\n5\n1", "5"),
        ("1\nx\n1", "x"),
        ("0 1 1", "0"),
        ("151", "5"),
        ("1 2 10", "10"),
        ("42", "42"),
        ("4231", "4231"),
        ("what", "what"),
        ("1 2.5 1", "2.5"),
        ("cyan 1 1", "cyan"),
    ] {
        let answers = play("--secret 423", &format!("{guess}\n4 2 3"));
        assert!(
            answers[0].starts_with(&format!("Not a guess: \"{word}\" is not a")),
            "{answers:?}"
        );
        assert_eq!(answers[1..], [WON_IN_1], "{guess:?}");
    }
}

#[test]
fn past_nine_values_digits_stay_together() {
    assert_eq!(play("--values 500 --secret 412,100,200", "412\n100,200"), [WON_IN_1]);
}

#[test]
fn the_classic_rule_uses_each_value_once() {
    let answers = play("--rule classic --secret 123", "2 2 2\n1 3 4");
    assert_eq!(answers[0], "WRONG: 1 in the right slot, 0 in the wrong slot.");
    assert_eq!(answers[1], "WRONG: 1 in the right slot, 1 in the wrong slot.");
}

#[test]
fn a_seed_always_names_the_same_secret() {
    // The first words of ChaCha20's published stream for the zero key, each modulo 1,000, plus 1.
    let words: [u64; 3] = [0x903d_f1a0_ade0_b876, 0x28bd_8653_e56a_5d40, 0x1aed_8da0_b819_d2bd];
    let secret = words.map(|word| (word % 1_000 + 1).to_string()).join(" ");
    assert_eq!(play("--values 1000 --seed 0", &secret), [WON_IN_1]);
    assert_ne!(play("--values 1000 --seed 1", &secret), [WON_IN_1]);
}

#[test]
fn without_a_seed_the_secret_varies() {
    let hints = || {
        play(
            "--slots 1000",
            &["1 ", "2 ", "3 ", "1 2 ", "3 1 "].map(|part| part.repeat(1_000)).concat(),
        )
    };
    assert_ne!(hints(), hints());
}

#[test]
fn leaving_prints_a_newline() {
    for input in ["", "quit\n1 1 1", "1 1", "1 quit"] {
        assert_eq!(
            mastermind().output(input),
            "I picked 3 numbers, each from 1 to 4.\nYour guess: \n"
        );
    }
}

#[test]
fn the_game_has_limits() {
    assert!(
        play("--slots 1000 --values 1000000", &"1000000 ".repeat(1_000))[0].starts_with("WRONG")
    );
    for (args, cause) in [
        ("--slots 1001", "1,000 slots"),
        ("--slots 0", "1,000 slots"),
        ("--values 1000001", "1,000,000 values"),
        ("--secret 1,2", "3 values, not 2"),
        ("--secret 1,2,5", "\"5\""),
        ("--secret 123 --seed 1", "--seed"),
        ("--rule other", "handout and classic"),
    ] {
        mastermind().args(args).is_misuse(cause);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_pegs() {
    for (no_color, coloured) in [("", "●1●1●2●4●2●3●4●2●3"), ("1", "")] {
        let mut terminal =
            mastermind().args("--secret 423").env("NO_COLOR", no_color).on_terminal();
        terminal.shows("Your guess:").press("112\n").shows("WRONG").press("423\n").exits(0);
        assert_eq!(terminal.shows("My secret: ● 4  ● 2  ● 3").coloured(), coloured);
    }
}

#[test]
fn a_hint_is_free_and_does_not_depend_on_the_secret() {
    for secret in ["111", "423"] {
        assert_eq!(
            play(&format!("--secret {secret}"), &format!("hint {secret}")),
            ["Hint: try 1 1 2 (64 codes fit so far).", WON_IN_1]
        );
    }
    assert_eq!(play("--secret 423", "1 1 1 hint")[1], play("--secret 334", "1 1 1 hint")[1]);
    assert_eq!(play("--secret 423", "4 2 hint 423")[0], "Not a guess: it takes 3 values, not 2.");
}

#[test]
fn hints_lead_to_the_secret_at_any_size() {
    for args in [
        "",
        "--slots 4 --values 6",
        "--slots 10 --values 10",
        "--slots 10 --values 10 --rule classic",
    ] {
        let (hints, _) = mastermind()
            .args("--seed 1")
            .args(args)
            .over_pipes()
            .follow_hints("guess: ", "guesses.\n");
        assert!((2..30).contains(&hints.len()), "{hints:?}");
    }
    let answers = play("--slots 1000 --values 1000000 --seed 1", "hint");
    assert!(answers[0].starts_with("Hint: try 1 2 3 4 ") && answers[0].contains("(at least "));
}

#[test]
fn help_lists_the_commands_and_undo_is_not_one() {
    let answers = play("--secret 423", "help undo 423");
    assert!(
        answers[0].contains("\n  hint ")
            && answers[0].contains("yellow")
            && !answers[0].contains("undo")
    );
    assert_eq!(answers[1..], ["Not a guess: what is guessed cannot be taken back.", WON_IN_1]);
}
