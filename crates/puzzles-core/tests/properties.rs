//! Seeded properties of the rules.

use proptest::collection::vec;
use proptest::prelude::*;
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
    fn moves_keep_the_values(values in vec(0..9_u64, 1..=26), x in "[A-Z]", y in "[a-z]", k in "[0-9]{1,30}") {
        let start = Board::new(values).unwrap();
        for (command, operands) in Command::ALL.iter().zip([&[&x, &y][..], &[&x, &y], &[&k]]) {
            let Ok(step) = start.read_move(*command, operands) else { continue };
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
    fn whatever_reads_as_a_board_is_one(text in "(N = [0-3]:?)?([ #\n]|---|\n A B|[-0-9,:=N\t\u{a0}é]|\\PC){0,40}") {
        if let Ok(board) = Board::from_picture_or_numbers(&text) {
            prop_assert_eq!(Board::from_numbers(&board.to_string())?, board);
        }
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
