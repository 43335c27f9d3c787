//! `solve`, and the games played by what it prints.

use std::fs;

use predicates::str::contains;
use puzzles_core::fifteen::Size;
use puzzles_core::mastermind::{Rule, Setup};
use puzzles_testkit::{Program, fixture};
use serde_json::{Value, json};

const TWO_MOVES: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 _ 14 15";
const HANDOUT: &str = "1 10 15 4 13 6 3 8 2 9 12 7 14 5 0 11";
/// The solved board turned half way round, which takes 78 moves.
const HARD: &str = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1";

fn hasty(args: &str) -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("solve")).args(args)
}

/// With time enough for a busy machine.
fn solve(args: &str) -> Program {
    hasty(args).args("--time-limit 100")
}

fn lines(output: &[u8]) -> Vec<Value> {
    output
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| serde_json::from_slice(line).unwrap())
        .collect()
}

fn results(solve: Program, input: &str) -> Vec<Value> {
    lines(solve.arg("--json").output(input).as_bytes())
}

#[test]
fn completions_and_a_manual_cover_every_game() {
    for args in ["--completions bash", "--completions powershell", "--manual"] {
        let text = hasty(args).output("");
        assert!(["goal", "basic", "played"].iter().all(|it| text.contains(it)), "{text}");
    }
}

#[test]
fn conventions() {
    solve("putinorder").keeps_the_conventions("N = 2 : 2 1");
}

#[test]
fn the_games_accept_its_transcripts() {
    let game = |name| solve("").sibling(name);
    assert!(game("fifteen").output(solve("fifteen").output("")).ends_with("in 35 moves!\n"));
    let board = "N = 8 : 2 8 1 8 6 8 2 4";
    assert!(game("graphic").output(solve("putinorder").output(board)).contains("\n7 points! ("));
    assert!(
        game("basic").output(solve("putinorder --basic").output(board)).contains("\n8 points! (")
    );
    let mastermind = game("mastermind");
    for args in ["--secret 4,2,3", "--slots 8 --values 9 --rule classic --secret 99182736"] {
        let guesses = solve("mastermind").args(args).feed("").success().get_output().stdout.clone();
        assert!(mastermind.clone().args(args).output(guesses).contains("Correct!"));
    }
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_solves_the_handouts_board() {
    solve("fifteen").on_terminal().exits(0).shows("35 moves, proved optimal");
}

#[cfg(unix)]
#[test]
fn long_work_shows_progress() {
    let values: String =
        (0..26).map(|column| format!(" {}", column * column * column % 29)).collect();
    solve("putinorder").arg(format!("N = 26 :{values}")).on_terminal().shows(" 0/1 ");
}

#[test]
fn a_board_comes_as_arguments_a_file_or_input() {
    let expected = "{\"board\":[1,2,3,4,5,6,7,8,9,10,11,12,13,0,14,15],\"moves\":[14,15],\"cost\":2,\"optimal\":true,\"lower_bound\":2}\n";
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "\u{feff}1,2,3,4\r\n5,6,7,8\r\n\r\n9,10,11,12\r\n13,0,14,15").unwrap();
    let solve = solve("fifteen --json");
    for solve in [
        solve.clone().args(TWO_MOVES),
        solve.clone().arg(TWO_MOVES),
        solve.clone().arg(file.path()),
    ] {
        assert_eq!(solve.output(""), expected);
    }
    assert_eq!(solve.output(format!("{TWO_MOVES} {TWO_MOVES}")), expected.repeat(2));
    solve.arg("absent.txt").refuses("", "\"absent.txt\": ");
}

#[test]
fn a_bad_board_does_not_stop_the_others() {
    let input = format!(
        "{HANDOUT}\n\n1 2 3\n{}\n{}\n{TWO_MOVES}\n",
        TWO_MOVES.replace("14 15", "15 14"),
        TWO_MOVES.replace('_', "x")
    );
    let run = solve("fifteen --json --threads 3").feed(input).code(1);
    let costs: Vec<Value> =
        lines(&run.get_output().stdout).iter().map(|line| line["cost"].clone()).collect();
    assert_eq!(costs, [35, 2]);
    run.stderr(contains("line 3: a 4x4 board takes 16 numbers"))
        .stderr(contains("line 4: this board is unsolvable"))
        .stderr(contains("line 5: \"x\""));
}

/// The cells of each board that is solved, and what standard error says.
fn sizes(args: &str, input: &str) -> (Vec<usize>, String) {
    let run = solve("fifteen --json").args(args).feed(input);
    let cells = |line: &Value| line["board"].as_array().unwrap().len();
    let cells = lines(&run.get_output().stdout).iter().map(cells).collect();
    (cells, String::from_utf8_lossy(&run.get_output().stderr).into())
}

/// The tiles from `first` on in order and round again, in lines of so many.
fn in_lines(cells: usize, first: usize, per_line: usize) -> String {
    let end = |place: usize| if (place + 1).is_multiple_of(per_line) { '\n' } else { ' ' };
    (0..cells).map(|place| format!("{}{}", (first + place) % cells, end(place))).collect()
}

#[test]
fn a_square_is_recognised_on_one_line_or_in_rows() {
    let sides = [3, 2, 2, 10, 4, 8, 3, 5, 9, 6, 7, 2];
    let cells = sides.map(|side| side * side);
    for (goal, first) in [("--goal gap-last", 1), ("--goal gap-first", 0)] {
        let both = |side: usize| {
            in_lines(side * side, first, side * side) + &in_lines(side * side, first, side)
        };
        let expected: Vec<usize> = cells.iter().flat_map(|&cells| [cells, cells]).collect();
        assert_eq!(sizes(goal, &sides.map(both).concat()), (expected, String::new()));
    }
}

#[test]
fn what_could_be_4x4_boards_still_is() {
    let starts_like_2x2 = "1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n";
    let starts_like_3x3 = "1 2 3 4 5 6 7 0 8\n9 10 11 12 13 14 15\n";
    let four_on_a_line = format!("{TWO_MOVES} ").repeat(4);
    let input = [
        starts_like_2x2,
        starts_like_3x3,
        &in_lines(16, 1, 8),
        &in_lines(16, 1, 1),
        &four_on_a_line,
    ];
    assert_eq!(sizes("", &input.concat()), (vec![16; 8], String::new()));
}

#[test]
fn a_faulty_square_gets_the_message_for_its_size() {
    let input = ["1 2 3\n4 5 5\n7 8 0\n", &in_lines(25, 1, 25).replace("24", "x"), "1 2 3 4 5 0\n"];
    let (cells, errors) = sizes("", &(input.concat() + TWO_MOVES));
    assert_eq!(cells, [16]);
    let errors: Vec<&str> = errors.lines().collect();
    assert_eq!(errors[0], "solve: line 1: tile 5 is repeated, and tile 6 is missing");
    assert_eq!(errors[1], "solve: line 4: \"x\" is not a whole number");
    assert!(errors[2].starts_with("solve: line 5: ") && errors[2].ends_with("needs --size)"));
    assert_eq!(errors.len(), 3);
}

#[test]
fn the_game_accepts_a_play_of_any_size() {
    let game = solve("").sibling("fifteen");
    for size in ["2", "5x3", "2x9", "10"] {
        let game = game.clone().args("--seed 1 --size").arg(size);
        let drawing = game.output("");
        let cell = |cell: &[u8]| {
            if cell == b"   " { " 0".into() } else { String::from_utf8_lossy(cell).into_owned() }
        };
        let rows = drawing.lines().take_while(|row| !row.is_empty());
        let board: String = rows.flat_map(|row| row.as_bytes().chunks(3).map(cell)).collect();
        let run = hasty("fifteen --time-limit 0.05 --size").arg(size).feed(board).success();
        assert!(game.output(&run.get_output().stdout).contains("You solved the puzzle"));
    }
    solve("fifteen --size 3").refuses("", "the board is missing");
}

#[test]
fn the_gap_may_belong_first() {
    // The ninth of Korf's boards (1985), which takes 46 moves.
    let mut tiles = [3, 14, 9, 11, 5, 4, 8, 2, 13, 12, 6, 7, 10, 1, 15, 0];
    let board = format!("{tiles:?}");
    let result = results(solve("fifteen --goal gap-first"), &board).remove(0);
    assert_eq!((&result["board"], &result["cost"]), (&json!(tiles), &json!(46)));
    for tile in result["moves"].as_array().unwrap() {
        let cell_of = |tile: &Value| tiles.iter().position(|other| tile == other).unwrap();
        let (cell, gap) = (cell_of(tile), cell_of(&json!(0)));
        assert_eq!(Size::STANDARD.distance(cell, gap), 1);
        tiles.swap(cell, gap);
    }
    assert!(tiles.is_sorted());
    solve("fifteen").refuses(&board, "with the gap last; --goal gap-first would solve it");
    solve("fifteen --goal gap-first")
        .refuses("0 2 1 3 4 5 6 7 8", "0 1 2 ..., with the gap first\n");
}

#[test]
fn a_board_is_answered_before_the_next_is_sent() {
    for (args, board, answer) in [
        ("putinorder", "N = 2 : 2 1", "cycleleft 1\n"),
        ("fifteen", TWO_MOVES, "14 15\n"),
        ("fifteen --size 3", "1 2 3\r\n4 5 6\r\n7 _ 8\r", "8\n"),
    ] {
        let mut solver = solve(args).over_pipes();
        for _ in 0..2 {
            solver.say(board);
            assert!(solver.until(&[answer]).lines().count() <= 2);
        }
    }
}

#[test]
fn input_may_be_utf_16_with_any_line_ends() {
    let text = "\u{feff}N = 2 : 2 1\r\n\rN = 1 : x\rN = 1 : 5";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = solve("putinorder").feed(bytes).code(1);
    run.stdout("N = 2 : 2 1\ncycleleft 1\nN = 1 : 5\n").stderr(contains("line 3: "));
}

#[test]
fn putinorder_takes_bare_values() {
    let expected = solve("putinorder").output("N = 6 : 8 7 2 4 2 8");
    assert_eq!(solve("putinorder 8 7 2 4 2 8").output(""), expected);
    assert_eq!(solve("putinorder").output("[8, 7, 2, 4, 2, 8]\n8,7,2,4,2,8"), expected.repeat(2));
    assert_eq!(solve("putinorder 2 1").output(""), "N = 2 : 2 1\ncycleleft 1\n");
    solve("putinorder 5 1,000").refuses("", "could be one number or several");
    solve("putinorder").refuses("N = 2 : 1 2\n3", "line 2: a board looks like");
}

#[test]
fn putinorder_reads_whatever_gena_prints() {
    let input = format!(
        "N = 3 : 1\n{}N = 2 :\n2 1\n # #\n #\n-----\n A B\nN=1:5",
        fixture("readgraphic/z.8.12.122")
    );
    let run = solve("putinorder --json").feed(input).code(1);
    let solved = lines(&run.get_output().stdout);
    assert_eq!(solved[0]["board"], json!([3, 11, 12, 1, 8, 4, 4, 2]));
    assert_eq!(
        solved[1],
        json!({"board": [2, 1], "moves": ["cycleleft 1"], "cost": 1, "optimal": true, "lower_bound": 1})
    );
    assert_eq!(solved[2]["moves"], json!([]));
    run.stderr(contains("line 1: too few"))
        .stderr(contains("line 19: the # in column B has a hole"));
    solve("putinorder").refuses("", "missing");
    solve("putinorder").refuses(" ".repeat(17 << 20), "16 MiB");
}

#[test]
fn out_of_time_is_marked_as_not_proved() {
    let result = results(hasty("fifteen --time-limit 0.01"), HARD).remove(0);
    assert!(result["optimal"] == false && result["lower_bound"].as_u64() < result["cost"].as_u64());
    hasty("fifteen --time-limit 0.01").feed(HARD).success().stderr(contains("not proved optimal"));
    assert!(
        hasty("mastermind --slots 4 --values 7 --time-limit 0.01")
            .output("")
            .contains("not proved optimal")
    );
}

/// The classic totals agree with the published ones; 5,625 is Koyama and Lai's (1993).
#[test]
fn mastermind_totals_are_proved() {
    for (size, handout, classic) in [
        ("", 202, 206),
        ("--values 5", 438, 451),
        ("--slots 4", 902, 905),
        ("--slots 4 --values 6", 5_480, 5_625),
    ] {
        for (rule, total) in [("handout", handout), ("classic", classic)] {
            let result =
                results(solve("mastermind").args("--rule").arg(rule).args(size), "").remove(0);
            assert_eq!((&result["total"], &result["optimal"]), (&json!(total), &json!(true)));
            let lengths = result["games"]
                .as_array()
                .unwrap()
                .iter()
                .map(|game| game["guesses"].as_array().unwrap().len());
            assert_eq!(
                (lengths.clone().sum(), json!(lengths.max())),
                (total, result["worst"].clone())
            );
        }
    }
    assert!(
        solve("mastermind")
            .output("")
            .starts_with("secrets: 64\ntotal: 202 (proved optimal)\nmean: 3.156\nworst: ")
    );
}

#[test]
fn it_helps_with_a_game_played_elsewhere() {
    let played = "--played 1122=1,1 --played 1134=0,1";
    let fits = |code: &&Vec<u32>| {
        let hint = |guess: [u32; 4]| Rule::Classic.hint(code, &guess);
        [hint([1, 1, 2, 2]), hint([1, 1, 3, 4])].map(|hint| (hint.right, hint.present))
            == [(1, 1), (0, 1)]
    };
    let fitting =
        Setup::new(4, 6, Rule::Classic).unwrap().codes(9_999).unwrap().iter().filter(fits).count();
    for game in ["", "--slots 4 --values 6 --rule classic"] {
        let advice = results(solve("mastermind").args(game).args(played), "").remove(0);
        assert_eq!((&advice["fitting"], &advice["exact"]), (&json!(fitting), &json!(true)));
        assert_eq!(advice["guess"].as_array().unwrap().len(), 4);
    }
    let last = solve("mastermind --played 111=0,0 --played 222=0,0 --played 333=0,0");
    assert_eq!(last.output(""), "guess: 4 4 4\nfitting: 1\n");
}

#[test]
fn hints_that_no_code_fits_name_their_turn() {
    for (args, turn) in [
        ("--played 1122=3,1 --played 1134=0,1", "turn 1 (1,1,2,2=3,1)"),
        ("--played 123=4,4", "turn 1 "),
        ("--played 123=1,1 --played 123=1,2", "turn 2 "),
        ("--played 111=0,0 --played 222=0,0 --played 122=1,1 --played 333=0,0", "turn 3 "),
        ("--values 9 --played 111111=0,0 --played 111112=2,6", "turn 2 "),
    ] {
        solve("mastermind").args(args).refuses("", turn);
    }
}

#[cfg(unix)]
#[test]
fn it_assists_turn_by_turn() {
    let mut terminal = solve("mastermind --assist").on_terminal();
    terminal.shows("(64 codes fit). Hint:").press("one\r").shows("a hint is two numbers");
    terminal.press("111=0 0\r").shows("(27 codes fit)").press("222=3,3\r").exits(0);
    terminal.shows("Found in 2 guesses.");

    let assist = solve("mastermind --assist --played 111=0,0 --played 222=0,0");
    assert!(
        assist
            .output("333=1,3\nundo\n333=0,0\n3 3\n")
            .ends_with("try 4 4 4 (1 code fits). Hint: Found in 4 guesses.\n")
    );
    let run = assist.feed("123=3,3\n").code(1).stderr(contains("turn 3 "));
    run.stdout(contains("--played 1,1,1=0,0 --played 2,2,2=0,0 --played 1,2,3=3,3\n"));
}

#[test]
fn the_large_tables_are_cached_and_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let large = solve("fifteen --tables large").env("XDG_CACHE_HOME", folder.path());
    let cache = folder.path().join("puzzles/fifteen-7-8.tables");
    fs::create_dir(cache.parent().unwrap()).unwrap();
    fs::write(&cache, "cut short").unwrap();
    std::thread::scope(|both| {
        for _ in 0..2 {
            both.spawn(|| assert_eq!(large.output(TWO_MOVES), "14 15\n"));
        }
    });
    assert_eq!(fs::read_dir(cache.parent().unwrap()).unwrap().count(), 1);

    let written = || cache.metadata().unwrap().modified().unwrap();
    let (before, boards) =
        (written(), format!("{HANDOUT}\n2 1 4 3 6 5 8 7 10 9 12 11 15 13 14 0\n"));
    let costs =
        |solve| results(solve, &boards).iter().map(|line| line["cost"].clone()).collect::<Vec<_>>();
    assert_eq!(costs(large.clone()), costs(solve("fifteen")));
    assert_eq!(results(large.clone(), HARD)[0]["cost"], 78);
    assert_eq!(written(), before);

    let unwritable = large.env("XDG_CACHE_HOME", &cache).feed(TWO_MOVES);
    unwritable.success().stdout("14 15\n").stderr(contains("warning: cannot cache"));
}

#[test]
fn misuse() {
    for (args, cause) in [
        ("", "Usage"),
        ("fifteen --threads 0", "--threads"),
        ("fifteen --time-limit x", "seconds"),
        ("fifteen --tables huge", "large"),
        ("fifteen --size 11", "2 to 10"),
        ("mastermind --played 123", "GUESS=HINT"),
        ("mastermind --played 123=1", "two numbers"),
        ("mastermind --played 129=1,1", "--values 4"),
        ("mastermind --played 123=1,1 --secret 123", "cannot be used with"),
        ("mastermind --secret 9,9,9", "\"9\""),
        ("mastermind --slots 10 --values 10", "10,000 codes"),
    ] {
        hasty(args).is_misuse(cause);
    }
}
