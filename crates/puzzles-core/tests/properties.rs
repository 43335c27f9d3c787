//! Seeded properties of the rules.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use puzzles_core::game::Puzzle;
use puzzles_core::mastermind::{Hint, Rule, Setup};
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_core::{fifteen, number};

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values
}

/// The board game's way: cross off the right slots, then one secret peg for each other match.
fn crossed_off(secret: &[u32], guess: &[u32]) -> usize {
    let (mut secret, guess): (Vec<u32>, Vec<u32>) =
        secret.iter().zip(guess).filter(|(a, b)| a != b).unzip();
    let mut cross_off =
        |value: &u32| secret.iter().position(|other| other == value).map(|at| secret.remove(at));
    guess.iter().filter_map(&mut cross_off).count()
}

/// Random text is never a board, so this makes every slip of one character in real ones.
#[test]
fn whatever_reads_as_a_board_is_one() {
    for text in ["N = 3 : 12 0 7", "N = 3\n   #\n # #\n-------\n A B C\n", " #\n # #\n-----\n A B"]
    {
        let start = Board::from_picture_or_numbers(text).unwrap();
        let (mut changed, mut refused) = (0, 0);
        for at in 0..text.len() {
            for slip in "| |#|\n|\t|-|,|:|=|N|A|D|0|2|9|\u{a0}|é".split('|') {
                for replaced in [0, 1] {
                    let text = [&text[..at], slip, &text[at + replaced..]].concat();
                    let Ok(board) = Board::from_picture_or_numbers(&text) else {
                        refused += 1;
                        continue;
                    };
                    changed += usize::from(board != start);
                    assert_eq!(board.values(), naively_read(&text), "{text:?}");
                    assert_eq!(Board::from_numbers(&board.to_string()), Ok(board));
                }
            }
        }
        assert!(changed > 0 && refused > 0, "{changed} changed and {refused} refused: {text:?}");
    }
}

/// The numbers after the colon, or else the count of `#` over each letter of the last line.
fn naively_read(text: &str) -> Vec<u64> {
    if !text.contains('#') {
        let numbers = text.split_once(':').unwrap().1.split(|c: char| !c.is_ascii_digit());
        return numbers.filter_map(|number| number.parse().ok()).collect();
    }
    let letters = text.trim_end().lines().last().unwrap().chars().enumerate();
    let height = |place| text.lines().filter(|line| line.chars().nth(place) == Some('#')).count();
    letters.filter(|(_, c)| c.is_alphabetic()).map(|(place, _)| height(place) as u64).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_slide_undone_restores_the_board(size in "[2-9]x[2-9]", seed: u64) {
        let start = fifteen::Board::shuffled(size.parse().unwrap(), seed);
        for slide in (0..120).filter_map(|cell| start.slide_from(cell)) {
            let mut board = start.clone();
            board.apply(slide);
            prop_assert_ne!(&board, &start);
            prop_assert_eq!(board.tiles()[board.gap()], 0);
            board.take_back(slide);
            prop_assert_eq!(&board, &start);
        }
    }

    #[test]
    fn moves_keep_the_values(values in vec(0..9_u64, 1..=26), columns: [Index; 2], k in "[0-9]{1,30}") {
        let [x, y] = columns.map(|column| char::from(b'A' + column.index(values.len()) as u8).to_string());
        let (first, last) = ((&x).min(&y), &(&x).max(&y).to_lowercase());
        let start = Board::new(values).unwrap();
        for (command, operands) in Command::ALL.iter().zip([&[&x, &y][..], &[first, last], &[&k]]) {
            let step = start.read_move(*command, operands)?;
            let mut board = start.clone();
            board.apply(step);
            prop_assert_eq!(sorted(board.values()), sorted(start.values()));
            board.take_back(step);
            prop_assert_eq!(&board, &start);
        }
    }

    #[test]
    fn a_drawn_board_reads_back_the_same(values in vec(0..12_u64, 1..=26)) {
        let board = Board::new(values).unwrap();
        let picture = Drawing::Bars.of(&board).to_string();
        let stripped: String = picture.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
        for text in [format!("N = {}\n{picture}", board.values().len()), picture, stripped, board.to_string()] {
            prop_assert_eq!(&Board::from_picture_or_numbers(&text)?, &board);
        }
    }

    #[test]
    fn the_hint_agrees_with_a_naive_count(slots in vec((1..5_u32, 1..5_u32), 1..8)) {
        let (secret, guess): (Vec<u32>, Vec<u32>) = slots.iter().copied().unzip();
        let (mut right, mut present) = (0, 0);
        for (wanted, guessed) in &slots {
            right += usize::from(wanted == guessed);
            present += usize::from(slots.iter().any(|(other, _)| other == guessed));
        }
        prop_assert_eq!(Rule::Handout.hint(&secret, &guess), Hint { right, present });
        prop_assert_eq!(Rule::Classic.hint(&secret, &guess), Hint { right, present: crossed_off(&secret, &guess) });
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes: Vec<u8>) {
        let text = String::from_utf8_lossy(&bytes);
        let messages = [
            Board::from_picture_or_numbers(&format!(" #\n{text}")).err().map(|error| error.to_string()),
            fifteen::Board::parse(fifteen::Size::STANDARD, &text).err().map(|error| error.to_string()),
            Setup::new(3, 4, Rule::Handout)?.read_code(&text).err().map(|error| error.to_string()),
            number::parse(&text, 0..=9).err().map(|error| error.to_string()),
        ];
        prop_assert!(messages.iter().flatten().all(|message| !message.contains(char::is_control)));
    }
}
