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
    let output =
        fifteen().leaves_out(format!("x 4 {} {}", solution(), "x".repeat(9_000)), &"x".repeat(40));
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

const THREE_MOVES: &str = "1 2 3 4 5 6 7 8 9 10 11 12 _ 13 14 15";

fn from(board: &str) -> Program {
    fifteen().arg("--board").arg(board)
}

#[test]
fn hints_are_free_and_lead_home() {
    let (hints, end) = fifteen().over_pipes().follow_hints(PROMPT, "moves!\n");
    assert!(end.ends_with("in 35 moves!\n"));
    assert_eq!((&*hints[0], &*hints[34]), ("move 12 (35 moves to go).", "move 12 (1 move to go)."));
}

#[test]
fn hints_lead_home_from_a_very_hard_board() {
    let (hints, _) =
        from("0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1").over_pipes().follow_hints(PROMPT, "moves!\n");
    let promised: usize = hints[0].rsplit([' ', '(']).nth(3).unwrap().parse().unwrap();
    assert!((78..=promised).contains(&hints.len()));
    assert!(promised == 78 || hints[0].contains("(at most "), "{}", hints[0]);
}

#[test]
fn hints_lead_home_at_other_sizes() {
    let five = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 _ 16 17 18 19 21 22 23 24 20";
    // The 3x3 board is one of the two that take the most moves.
    for (size, board, moves) in
        [("3", "8 6 7 2 5 4 3 _ 1", 31), ("3x2", "4 1 3 _ 2 5", 4), ("5", five, 5)]
    {
        let (hints, end) =
            from(board).arg("--size").arg(size).over_pipes().follow_hints(PROMPT, "moves!\n");
        assert!(hints[0].ends_with(&format!(" ({moves} moves to go).")), "{}", hints[0]);
        assert!(end.ends_with(&format!("in {moves} moves!\n")));
    }
    assert!(fifteen().args("--size 10 --seed 1").output("hint").contains(" (at most "));
}

#[test]
fn undo_redo_and_restart_keep_the_count() {
    for detour in ["12 undo", "12 7 11 UNDO undo undo", "12 9 restart", "12 undo redo undo", "help"]
    {
        assert!(
            fifteen().output(format!("{detour} {}", solution())).ends_with("in 35 moves!\n"),
            "{detour}"
        );
    }
    assert!(fifteen().output("undo").contains(": Nothing to undo.\n"));
    for moves in ["redo", "12 undo 5 redo", "12 undo restart redo"] {
        assert!(fifteen().output(moves).contains(": Nothing to redo.\n"), "{moves}");
    }
}

#[test]
fn help_lists_the_commands() {
    let help = fifteen().output("help");
    assert!(
        ["hint", "undo", "redo", "restart", "quit"]
            .iter()
            .all(|word| help.contains(&format!("\n  {word} ")))
    );
}

#[test]
fn a_board_may_have_another_size() {
    let output = from("1,2,3, 4,_,5").args("--size 3x2").output("6 1 5");
    assert!(
        output.starts_with("  1  2  3\n  4     5\n")
            && output.contains("Invalid tile.")
            && output.contains("I can't")
    );
    assert!(output.ends_with("You solved the puzzle in 1 move!\n"));
    assert_eq!(
        from("1 2 3 0").args("--size 2").output(""),
        "  1  2\n  3   \n\nYou solved the puzzle in 0 moves!\n"
    );
    assert_eq!(
        fifteen()
            .args("--size 10 --seed 1")
            .output("")
            .lines()
            .filter(|line| line.len() == 30)
            .count(),
        10
    );
}

#[test]
fn a_seed_always_names_the_same_board() {
    assert!(
        fifteen()
            .args("--seed 1")
            .output("")
            .starts_with("  7    10 14\n  6 13  2  4\n  9 15  5 11\n  1  8 12  3\n")
    );
}

#[test]
fn a_shuffle_says_how_to_replay_it() {
    for args in ["--shuffle", "--size 5x4"] {
        let run = fifteen().args(args).feed("").success();
        let note = String::from_utf8_lossy(&run.get_output().stderr);
        let replay = fifteen().args(note.split_once(" with ").unwrap().1).output("");
        assert_eq!(replay.as_bytes(), run.get_output().stdout);
        assert_ne!(replay, fifteen().output(""));
    }
}

#[test]
fn each_bad_board_has_its_own_message() {
    for (board, cause) in [
        ("1 2 3", "takes 4 numbers, with 0 or _ for the gap, but this has 3"),
        ("1 1 3 0", "tile 1 is repeated, and tile 2 is missing"),
        ("1 _ 3 0", "the gap is repeated"),
        ("1 2 9 0", "tile 3 is missing, and 9 is no tile"),
        ("1 2 3 4", "the gap is missing"),
        ("1 2 x 0", "\"x\""),
        ("2 1 3 0", "unsolvable: it has the wrong parity"),
    ] {
        from(board).args("--size 2").is_misuse(cause);
    }
    for size in ["1", "11", "4x", "3x11"] {
        fifteen().arg("--size").arg(size).is_misuse("2 to 10");
    }
    from(THREE_MOVES).args("--seed 1").is_misuse("cannot be used with");
}

#[cfg(unix)]
#[test]
fn a_terminal_mentions_help_and_colours_the_tiles_that_are_home() {
    for (no_color, coloured, dim) in [("", "1468", "Typehelpforthecommands."), ("1", "", "")] {
        let mut terminal = fifteen().env("NO_COLOR", no_color).on_terminal();
        terminal.shows("Type help").shows("move:");
        assert_eq!((&*terminal.coloured(), &*terminal.picked(|cell| cell.dim())), (coloured, dim));
    }
}

#[cfg(unix)]
mod keys {
    use puzzles_testkit::Terminal;

    use super::*;

    const UP: &str = "\x1b[A";
    const DOWN: &str = "\x1b[B";
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";

    fn open(game: Program) -> Terminal {
        let mut terminal = game.arg("--keys").on_terminal();
        assert!(!terminal.shows("Moves: 0").is_restored());
        terminal
    }

    #[test]
    fn arrows_win_a_game() {
        let mut terminal = open(from(THREE_MOVES));
        terminal
            .press(RIGHT)
            .press(UP)
            .press(DOWN)
            .shows("│    │ 10 │ 11 │ 12 │")
            .shows("Moves: 1");
        terminal
            .press(UP)
            .press(LEFT)
            .shows("│ 13 │    │ 14 │ 15 │")
            .press(LEFT)
            .press(LEFT)
            .exits(0);
        assert!(
            terminal
                .shows("You solved the puzzle in 5 moves!\nThe fewest possible is 3.")
                .is_restored()
        );
    }

    #[test]
    fn a_click_slides_a_line_and_undo_takes_it_back() {
        let mut terminal = open(fifteen());
        terminal.click("13").click("15").shows("│  1 │ 10 │    │  4 │").shows("Moves: 3");
        terminal
            .press("u")
            .shows("Moves: 0")
            .shows("│ 14 │  5 │    │ 11 │")
            .press("u")
            .shows("Nothing to undo.");
        terminal
            .press("r")
            .shows("Moves: 3")
            .click(" 1 ")
            .shows("│    │  1 │ 10 │  4 │")
            .shows("Moves: 5");
        assert!(open(from(THREE_MOVES)).click("15").exits(0).shows("in 3 moves!").is_restored());
    }

    #[test]
    fn the_hinted_tile_is_marked_even_without_colour() {
        let mut terminal = open(fifteen().env("NO_COLOR", "1"));
        assert_eq!(terminal.press("?").shows("[12]").shows("(35 moves to go)").coloured(), "");
        assert!(!terminal.press(DOWN).shows("Moves: 1").text().contains('['));
        open(from("4 1 3 _ 2 5").args("--size 3x2")).press("?").shows("[ 4]").shows("(4 moves");
    }

    #[test]
    fn it_survives_a_resize() {
        let mut terminal = open(fifteen());
        terminal.press(DOWN).shows("Moves: 1").resize(20, 11).shows("too small");
        terminal.resize(21, 11).shows("│  2 │  9 │    │  7 │").shows("Moves: 1");
        assert!(terminal.resize(1, 1).press("q").exits(0).is_restored());
    }

    #[test]
    fn every_way_out_gives_the_terminal_back() {
        for (key, status) in [("q", 0), ("\x04", 0), ("\x03", 130)] {
            assert!(open(fifteen()).press(key).exits(status).is_restored());
        }
        for signal in ["TERM", "INT", "HUP"] {
            assert!(open(fifteen()).signal(signal).exits(1).is_restored());
        }
    }

    #[test]
    fn it_needs_a_terminal() {
        fifteen().arg("--keys").is_misuse("needs a terminal");
    }
}
