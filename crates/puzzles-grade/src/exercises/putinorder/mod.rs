//! The cases of `basic`, `graphic` and `readgraphic`. Every game that counts is played to its end.

mod play;

use play::Play;
use puzzles_core::dice::Dice;
use puzzles_core::putinorder::{Command, Drawing, MAX_COLUMNS, Move};

use super::warmup::{board, digits};
use crate::case::Basis::{Handout, Implied, Unspecified};
use crate::case::Case;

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

pub fn basic(dice: &mut Dice) -> Vec<Case> {
    let play: Kind = with_numbers;
    let mut cases = vec![
        shown!(
            "basic",
            "handout-three-swaps",
            play(&[8, 7, 2, 4, 2, 8], "swap A E, swap B C, swap C D")
        ),
        shown!("basic", "handout-unknown-move", play(&[2, 5, 3, 5, 2], "swip, swap B E")),
        shown!("basic", "handout-one-swap", play(&[1, 3, 3, 1, 4, 4], "swap B D")),
        shown!(
            "basic",
            "handout-reverse",
            play(&[9, 2, 8, 8, 6, 5, 8, 1], "reverse C F, swap A H")
        ),
    ];
    cases.extend(common(play, Command::BASIC, dice));
    cases
}

pub fn graphic(dice: &mut Dice) -> Vec<Case> {
    let play: Kind = with_bars;
    let mut cases = vec![
        shown!("graphic", "handout-swap-reverse", play(&[4, 3, 2, 4, 3], "swap A E, reverse A C")),
        shown!("graphic", "handout-cycle-1", play(&[8, 1, 4, 8, 5, 4], "cycleleft 1, swap C E")),
        shown!("graphic", "handout-cycle-3", play(&[6, 2, 8, 1, 7, 3], "cycleleft 3, swap B E")),
        shown!("graphic", "handout-cycle-6", play(&[3, 4, 5, 6, 7, 8, 1, 2], "cycleleft 6")),
        shown!(
            "graphic",
            "handout-file-99",
            play(&[3, 2, 7, 1], "cycleleft 3, reverse B C").in_file("z.4.7.99")
        ),
        shown!(
            "graphic",
            "handout-file-112",
            play(&[8, 1, 6, 6, 2, 4], "swap C E, cycleleft 1, reverse C E").in_file("z.6.8.112")
        ),
    ];
    cases.extend(common(play, Command::ALL, dice));
    cases
}

pub fn readgraphic(dice: &mut Dice) -> Vec<Case> {
    let picture = from_picture(&[3, 11, 12, 1, 8, 4, 4, 2], "");
    let mut cases = vec![
        Case::named("handout-picture", Handout, picture.clone()),
        Case::named("picture-in-a-file", Implied, picture.in_file("z.8.12.122")),
    ];
    cases.extend(common(from_picture, Command::ALL, dice));
    cases
}

fn common(play: Kind, commands: &[Command], dice: &mut Dice) -> Vec<Case> {
    // The one high value moves along, so that each pair in turn is the only one out of order.
    let mut lone = [1; MAX_COLUMNS];
    lone[0] = 2;
    let along: Vec<String> =
        (1..MAX_COLUMNS as u8).map(|column| Move::Swap(column - 1, column).to_string()).collect();
    let mut cases = vec![
        Case::named("one-swap", Implied, play(&[2, 1], "swap A B")),
        Case::named("swap-right-to-left", Implied, play(&[3, 2, 1], "swap C A")),
        Case::named("reverse-even-length", Implied, play(&[4, 3, 2, 1], "reverse A D")),
        Case::named("reverse-odd-length", Implied, play(&[1, 6, 5, 4, 3, 2, 7], "reverse B F")),
        Case::named("ties-are-in-order", Implied, play(&[2, 2, 1, 1], "reverse A D")),
        Case::named(
            "unknown-move-in-mid-game",
            Implied,
            play(&[2, 3, 4, 5, 6, 1], "swap A F, swap B F, jump"),
        ),
        Case::named("each-pair-out-of-order", Implied, play(&lone, &along.join(", "))),
        Case::named("already-in-order", Unspecified, play(&[1, 2, 3], "")),
        Case::named("swap-with-itself", Unspecified, play(&[2, 1], "swap A A")),
        Case::named(
            "end-of-input",
            Unspecified,
            Play { is_finished: false, ..play(&[3, 1, 2], "swap A B") },
        ),
    ];
    if commands.contains(&Command::CycleLeft) {
        cases.push(Case::named("cycleleft-past-n", Implied, play(&[2, 1], "cycleleft 3")));
        cases.push(Case::named(
            "cycleleft-by-n-and-more",
            Implied,
            play(&[3, 1, 2], "cycleleft 3, cycleleft 7"),
        ));
    }
    cases.extend(Case::generated(15, || {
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
