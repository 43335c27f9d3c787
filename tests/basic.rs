//! `basic`, driven as its users drive it.

use puzzles_testkit::{Program, fixture};

fn basic() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("basic"))
}

#[test]
fn transcripts() {
    basic().matches_its_transcripts();
}

#[test]
fn conventions() {
    basic().keeps_the_conventions("N = 2 : 2 1");
}

const BOARD: &str = " 2 1 3 4 5 6\n-------------\n A B C D E F\n";

/// What follows the first `command: `.
fn play(moves: &str) -> String {
    basic()
        .output(format!("N = 6 : 2 1 3 4 5 6\n{moves}"))
        .split_once("command: ")
        .unwrap()
        .1
        .into()
}

#[test]
fn a_game_on_one_line_plays_like_one_on_many() {
    let input = fixture("basic/handout-reverse.in");
    for input in [
        input.replace('\n', " "),
        input.replace(' ', "\n"),
        input.to_uppercase(),
        input.to_lowercase(),
    ] {
        assert_eq!(basic().output(input), fixture("basic/handout-reverse.out"));
    }
}

#[test]
fn an_ordered_board_ends_at_once() {
    let output = basic().output("N = 2 : 0 10");
    assert_eq!(
        output,
        "Welcome to PutInOrder!\nboard:   0 10\n-------\n  A  B\n0 points! (0 moves)\n"
    );
}

#[test]
fn input_after_the_win_earns_a_note() {
    for (game, more, word) in
        [("N = 3 : 1 2 3", "0", "0"), ("N = 2 : 2 1 swap A B", "undo", "undo")]
    {
        assert_eq!(basic().leaves_out(format!("{game} {more}"), word), basic().output(game));
    }
}

#[test]
fn an_unknown_command_is_reported_once() {
    for moves in ["swip A B\nswap A B", "swip A B swap A B"] {
        assert_eq!(
            play(moves),
            format!("Unkown move \"swip\"\n{BOARD}command: {}", play("swap A B"))
        );
    }
    assert!(
        play("cycleleft 1\n")
            .starts_with(&format!("Unkown move \"cycleleft\"\n{BOARD}command: \n"))
    );
    assert!(play("a\x1bb").starts_with(r#"Unkown move "a\u{1b}b""#));
}

#[test]
fn a_bad_move_gets_one_line_and_costs_nothing() {
    for (bad, cause) in [
        ("swap A Z", "No column \"Z\": the columns are A to F."),
        ("swap G A", "No column \"G\": the columns are A to F."),
        ("swap 1 2", "No column \"1\": the columns are A to F."),
        ("swap AB C", "No column \"AB\": the columns are A to F."),
        (
            "reverse F C",
            "Can't reverse from F to C: the first column must not come after the second.",
        ),
        ("swap A", "Incomplete move: it goes swap X Y."),
    ] {
        assert_eq!(
            play(&format!("{bad}\nswap A B")),
            format!("{cause}\n{BOARD}command: {}", play("swap A B"))
        );
    }
}

#[test]
fn a_move_that_changes_nothing_still_costs() {
    assert!(play("swap A A reverse C C swap B A").ends_with("8 points! (3 moves)\n"));
}

#[test]
fn leaving_prints_a_newline() {
    for moves in ["", "quit\nswap A B", "swap", "swap A"] {
        assert_eq!(play(moves), "\n");
    }
}

#[test]
fn an_argument_answers_the_first_question() {
    let expected = "Welcome to PutInOrder!\n 3 2 7 1\n---------\n A B C D\ncommand: \n";
    assert_eq!(basic().arg("fixtures/graphic/z.4.7.99").output(""), expected);
    assert_eq!(basic().arg("N = 4 : 3 2 7 1").output(""), expected);
}

/// The values are those of a C program's `rand() % 9 + 1`, with the GNU C library.
#[test]
fn a_seed_names_a_board_that_is_not_in_order() {
    for (args, board) in [
        ("--size 3 --seed 1", "N = 3 : 2 8 1"),
        // Seed 1 gives 2 8, so this is the board of seed 2.
        ("--size 2 --seed 1", "N = 2 : 7 2"),
    ] {
        assert_eq!(basic().args(args).output(""), basic().arg(board).output(""), "{args}");
    }
}

#[test]
fn a_size_alone_gives_a_fresh_board_that_can_be_replayed() {
    let fresh = || {
        let run = basic().args("--size 26").feed("").success().get_output().clone();
        let note = String::from_utf8(run.stderr).unwrap();
        let args = note.strip_prefix("basic: replay this board with ").unwrap();
        assert_eq!(basic().args(args).output("").as_bytes(), run.stdout);
        run.stdout
    };
    assert_ne!(fresh(), fresh());
}

#[test]
fn a_random_board_has_limits() {
    for (args, cause) in [
        ("--size 1", "2 to 26"),
        ("--size 27", "2 to 26"),
        ("--seed 4294967296", "0 to 4294967295"),
        ("--seed 1 z.6.8.1", "cannot be used with"),
    ] {
        basic().args(args).is_misuse(cause);
    }
}

#[test]
fn a_missing_board_or_a_picture_is_refused() {
    basic().refuses("", "missing");
    basic().refuses("N = 3 : 2 1\nswap A B", "value 3 of the board: \"swap\"");
    basic().refuses(" #\n---\n A\n", "readgraphic");
}

#[test]
fn hints_and_help_keep_to_its_two_moves() {
    let (hints, end) =
        basic().arg("N = 4 : 2 3 4 1").over_pipes().follow_hints("command: ", "moves)\n");
    assert!(hints[0].starts_with("reverse ") && hints[0].ends_with(" (4 points to go)."));
    assert!(end.ends_with("4 points! (2 moves)\n"));
    let help = play("help");
    assert!(
        help.contains("(3 points)") && help.contains("(2 points)") && !help.contains("cycleleft")
    );
}

#[cfg(unix)]
#[test]
fn a_terminal_colours_columns_and_shows_par() {
    let mut terminal = basic().arg("N = 4 : 1 4 2 3").on_terminal();
    assert_eq!(terminal.shows("type help").shows("command:").coloured(), "1A");
    terminal.press("swap B C\n").shows(" 1 2 4 3\n---------\n A B C D\ncommand:");
    assert_eq!(
        (&*terminal.coloured(), &*terminal.picked(|cell| cell.bold())),
        ("1A124ABC", "24BC")
    );
    terminal
        .press("swap C D\n")
        .exits(0)
        .shows("6 points! (2 moves)\nThe par for this board is 4 points.");
}
