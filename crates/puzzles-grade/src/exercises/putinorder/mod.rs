//! The cases of `basic`, `graphic` and `readgraphic`. Every game that counts is played to its end.

mod play;

pub use play::Play;
use puzzles_core::dice::Dice;
use puzzles_core::putinorder::{Command, Drawing, MAX_COLUMNS, Move};

use super::warmup::{board, digits};
use crate::case::Case;
use crate::criteria::Criterion;

/// Makes a program's kind of game from a board, and moves with commas between them.
type Kind = fn(&[u64], &str) -> Play;

fn with_numbers(values: &[u64], moves: &str) -> Play {
    let opening = moves.split_terminator(", ").map(String::from).collect();
    Play {
        board: board(values),
        opening,
        is_finished: true,
        drawing: Drawing::Numbers,
        is_given_as_picture: false,
        file: None,
    }
}

fn with_bars(values: &[u64], moves: &str) -> Play {
    Play { drawing: Drawing::Bars, ..with_numbers(values, moves) }
}

fn from_picture(values: &[u64], moves: &str) -> Play {
    Play { is_given_as_picture: true, ..with_bars(values, moves) }
}

/// What all three have, with the weights of `swap`, `score`, `win`, `refusals`, `alignment`,
/// `reverse` and `price`.
fn game_criteria(
    [swap, score, win, refusals, alignment, reverse, price]: [u32; 7],
) -> Vec<Criterion> {
    vec![
        Criterion::new("swap", swap, "draws the board, and swaps two columns"),
        Criterion::new("win", win, "ends when the board is in order, and no sooner")
            .needing("swap"),
        Criterion::new("score", score, "counts the moves, and 3 points for a swap").needing("swap"),
        Criterion::new("refusals", refusals, "refuses an unknown move, at no cost").needing("swap"),
        Criterion::new("alignment", alignment, "lines the columns up with their letters")
            .needing("swap"),
        Criterion::new("reverse", reverse, "reverses a stretch of columns"),
        Criterion::new("price", price, "charges each other move its own price").needing("reverse"),
    ]
}

pub fn basic_criteria() -> Vec<Criterion> {
    game_criteria([25, 10, 10, 5, 5, 25, 10])
}

pub fn graphic_criteria() -> Vec<Criterion> {
    with_bars_criteria(Criterion::new("bars", 20, "draws each value as a bar of that height"))
}

pub fn readgraphic_criteria() -> Vec<Criterion> {
    with_bars_criteria(Criterion::new("picture", 20, "reads a board from its picture"))
}

fn with_bars_criteria(first: Criterion) -> Vec<Criterion> {
    let mut criteria = vec![first];
    criteria.extend(game_criteria([5, 5, 5, 5, 5, 5, 5]));
    criteria.push(Criterion::new("cycleleft", 20, "cycles the columns to the left"));
    criteria.push(Criterion::new("file", 15, "reads the board from a file that is named"));
    criteria
}

pub fn basic(dice: &mut Dice) -> Vec<Case<Play>> {
    let play: Kind = with_numbers;
    let three_swaps = play(&[8, 7, 2, 4, 2, 8], "swap A E, swap B C, swap C D");
    let reverse = play(&[9, 2, 8, 8, 6, 5, 8, 1], "reverse C F, swap A H");
    let mut cases = vec![
        shown!("basic", "handout-three-swaps", "win", three_swaps),
        shown!(
            "basic",
            "handout-unknown-move",
            "refusals",
            play(&[2, 5, 3, 5, 2], "swip, swap B E")
        )
        .mixed(),
        shown!("basic", "handout-one-swap", "win", play(&[1, 3, 3, 1, 4, 4], "swap B D")),
        shown!("basic", "handout-reverse", "reverse", reverse).mixed(),
    ];
    cases.extend(common(play, Command::BASIC, dice));
    cases
}

pub fn graphic(dice: &mut Dice) -> Vec<Case<Play>> {
    let play: Kind = with_bars;
    let file_99 = play(&[3, 2, 7, 1], "cycleleft 3, reverse B C").in_file("z.4.7.99");
    let file_112 =
        play(&[8, 1, 6, 6, 2, 4], "swap C E, cycleleft 1, reverse C E").in_file("z.6.8.112");
    let handout = [
        shown!(
            "graphic",
            "handout-swap-reverse",
            "reverse",
            play(&[4, 3, 2, 4, 3], "swap A E, reverse A C")
        ),
        shown!(
            "graphic",
            "handout-cycle-1",
            "cycleleft",
            play(&[8, 1, 4, 8, 5, 4], "cycleleft 1, swap C E")
        ),
        shown!(
            "graphic",
            "handout-cycle-3",
            "cycleleft",
            play(&[6, 2, 8, 1, 7, 3], "cycleleft 3, swap B E")
        ),
        shown!(
            "graphic",
            "handout-cycle-6",
            "cycleleft",
            play(&[3, 4, 5, 6, 7, 8, 1, 2], "cycleleft 6")
        ),
        shown!("graphic", "handout-file-99", "file", file_99),
        shown!("graphic", "handout-file-112", "file", file_112),
    ];
    let mut cases = Vec::from(handout.map(Case::mixed));
    cases.extend(of_bars(play, "bars"));
    cases.extend(common(play, Command::ALL, dice));
    cases
}

pub fn readgraphic(dice: &mut Dice) -> Vec<Case<Play>> {
    let picture = from_picture(&[3, 11, 12, 1, 8, 4, 4, 2], "");
    let mut cases = vec![
        Case::new("handout-picture", "picture", picture.clone()).in_handout().mixed(),
        Case::new("picture-in-a-file", "file", picture.in_file("z.8.12.122")).mixed(),
        Case::new(
            "taller-than-nine",
            "picture",
            from_picture(&[12, 10, 11, 1], "swap B C, swap A D"),
        ),
    ];
    cases.extend(of_bars(from_picture, "picture"));
    cases.extend(common(from_picture, Command::ALL, dice));
    cases
}

/// The cases of the two programs that draw bars.
fn of_bars(play: Kind, criterion: &str) -> [Case<Play>; 8] {
    [
        Case::new("no-short-bar", criterion, play(&[7, 4, 3], "swap A C")),
        Case::new(
            "tallest-in-each-place",
            criterion,
            play(&[5, 9, 3, 2], "swap B C, swap C D, swap A D, swap A D, swap A C"),
        ),
        Case::new("board-in-a-file", "file", play(&[5, 3, 2], "swap A C").in_file("z.3.5.7")),
        Case::new(
            "file-of-any-name",
            "file",
            play(&[6, 4, 3, 1], "swap B C, swap A D").in_file("board.txt"),
        ),
        Case::new("cycleleft-by-one", "cycleleft", play(&[4, 1, 2, 3], "cycleleft 1")),
        Case::new(
            "cycleleft-twice",
            "cycleleft",
            play(&[3, 5, 6, 8, 9, 1, 2], "cycleleft 2, cycleleft 3"),
        ),
        Case::new("cycleleft-past-n", "cycleleft", play(&[2, 1], "cycleleft 3")).mixed(),
        Case::new(
            "cycleleft-by-n-and-more",
            "cycleleft",
            play(&[3, 1, 2], "cycleleft 3, cycleleft 7"),
        ),
    ]
}

/// Outside the cases of `win`, the values differ and a board is far from order until its last move.
/// So a game that ends too early or too late costs no other criterion.
fn common(play: Kind, commands: &[Command], dice: &mut Dice) -> Vec<Case<Play>> {
    // The one high value moves along, so that each pair in turn is the only one out of order.
    let mut lone = [1; MAX_COLUMNS];
    lone[0] = 2;
    let along: Vec<String> =
        (1..MAX_COLUMNS as u8).map(|column| Move::Swap(column - 1, column).to_string()).collect();
    let mut cases = vec![
        Case::new("one-swap", "win", play(&[2, 1], "swap A B")),
        Case::new("swap-right-to-left", "swap", play(&[3, 2, 1], "swap C A")),
        Case::new("three-swaps", "swap", play(&[9, 5, 7, 3, 2], "swap B D, swap C D, swap A E")),
        Case::new(
            "four-swaps",
            "score",
            play(&[8, 3, 4, 6, 7, 1], "swap B E, swap C D, swap E B, swap D C, swap A F"),
        ),
        Case::new("many-columns", "alignment", play(&[9, 2, 3, 4, 5, 6, 7, 8, 1], "swap A I")),
        Case::new("reverse-even-length", "reverse", play(&[4, 3, 2, 1], "reverse A D")),
        Case::new("reverse-odd-length", "reverse", play(&[1, 6, 5, 4, 3, 2, 7], "reverse B F"))
            .mixed(),
        Case::new(
            "reverse-in-the-middle",
            "reverse",
            play(&[9, 8, 2, 4, 5, 6, 7, 1], "reverse C G, reverse A H"),
        ),
        Case::new(
            "reverse-neighbours",
            "reverse",
            play(&[7, 5, 2, 3, 1], "reverse C D, reverse A E"),
        ),
        Case::new(
            "three-reverses",
            "price",
            play(&[8, 6, 4, 3], "reverse B C, reverse B C, reverse A D"),
        ),
        Case::new("ties-are-in-order", "win", play(&[2, 2, 1, 1], "reverse A D")).mixed(),
        Case::new("ties-after-a-swap", "win", play(&[2, 1, 2, 1], "swap A D")),
        Case::new(
            "unknown-move-in-mid-game",
            "refusals",
            play(&[2, 3, 4, 5, 6, 1], "swap A F, swap B F, jump"),
        )
        .mixed(),
        Case::new(
            "two-unknown-moves",
            "refusals",
            play(&[7, 5, 4, 2], "swap B C, flip, swip, swap A D"),
        ),
        Case::new("each-pair-out-of-order", "win", play(&lone, &along.join(", "))),
        Case::unspecified("already-in-order", play(&[1, 2, 3], "")),
        Case::unspecified("swap-with-itself", play(&[2, 1], "swap A A")),
        Case::unspecified(
            "end-of-input",
            Play { is_finished: false, ..play(&[3, 1, 2], "swap A B") },
        ),
    ];
    let hardest = commands.last().map_or("swap", |command| command.name());
    cases.extend(Case::generated(15, hardest, || {
        let mut values = digits(dice, 3);
        while values.is_sorted() {
            values = digits(dice, 3);
        }
        let moves: Vec<String> =
            (0..1 + dice.below(6)).map(|_| random_move(commands, values.len(), dice)).collect();
        play(&values, &moves.join(", "))
    }));
    cases
}

fn random_move(commands: &[Command], columns: usize, dice: &mut Dice) -> String {
    let x = dice.below(columns - 1);
    let (x, y) = (x as u8, (x + 1 + dice.below(columns - 1 - x)) as u8);
    let step = match commands[dice.below(commands.len())] {
        Command::Swap => Move::Swap(x, y),
        Command::Reverse => Move::Reverse(x, y),
        Command::CycleLeft => Move::CycleLeft(1 + dice.below(2 * columns) as u8),
    };
    step.to_string()
}
