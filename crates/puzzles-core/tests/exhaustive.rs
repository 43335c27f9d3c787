//! Rules that are checked over everything that a small size allows.

use std::collections::{HashMap, HashSet};

use puzzles_core::fifteen::{Board, BoardError, Size};
use puzzles_core::game::{Game, Puzzle, Rewind, RewindError, UNDO_LIMIT};
use puzzles_core::putinorder::{self, Move};

/// Every arrangement that slides can reach from the solved one, found without the rules' help.
fn reachable(width: usize, height: usize) -> HashSet<Vec<u8>> {
    let solved: Vec<u8> = (1..(width * height) as u8).chain([0]).collect();
    let (mut seen, mut open) = (HashSet::from([solved.clone()]), vec![solved]);
    while let Some(tiles) = open.pop() {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let touches = |cell: &usize| {
            (cell / width).abs_diff(gap / width) + (cell % width).abs_diff(gap % width) == 1
        };
        for cell in (0..tiles.len()).filter(touches) {
            let mut next = tiles.clone();
            next.swap(gap, cell);
            open.extend(seen.insert(next.clone()).then_some(next));
        }
    }
    seen
}

fn permutations(tiles: &mut [u8], fixed: usize, visit: &mut impl FnMut(&[u8])) {
    if fixed == tiles.len() {
        visit(tiles);
    }
    for other in fixed..tiles.len() {
        tiles.swap(fixed, other);
        permutations(tiles, fixed + 1, visit);
        tiles.swap(fixed, other);
    }
}

#[test]
fn solvability_agrees_with_a_full_search() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let (size, reachable) =
            (format!("{width}x{height}").parse().unwrap(), reachable(width, height));
        permutations(&mut Vec::from_iter(0..(width * height) as u8), 0, &mut |tiles| {
            let refusal = (!reachable.contains(tiles)).then_some(BoardError::Unsolvable);
            assert_eq!(
                Board::parse(size, &format!("{tiles:?}")).err(),
                refusal,
                "{size}: {tiles:?}"
            );
        });
    }
}

#[test]
fn shuffles_are_uniform_over_the_solvable_boards_but_the_solved_one() {
    let (size, reachable): (Size, _) = ("3x2".parse().unwrap(), reachable(3, 2));
    let mut counts = HashMap::<Board, f64>::new();
    for seed in 0..359 * 200 {
        *counts.entry(Board::shuffled(size, seed)).or_default() += 1.0;
    }
    assert!(
        counts.len() == 359
            && counts.keys().all(|board| reachable.contains(board.tiles()) && !board.is_solved())
    );
    // With 358 degrees of freedom, chance passes 447 once in a thousand.
    assert!(counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>() < 447.0);
}

#[test]
fn the_last_100_000_moves_can_be_undone() {
    let mut game = Game::new(Board::handout());
    for _ in 0..UNDO_LIMIT + 3 {
        game.play(game.board().slide_of(12).unwrap());
    }
    assert_eq!(std::iter::from_fn(|| game.rewind(Rewind::Undo).ok()).count(), 100_000);
    assert_eq!(
        (game.rewind(Rewind::Undo), game.cost(), game.board().gap()),
        (Err(RewindError::Forgotten), 3, 10)
    );
    game.rewind(Rewind::Restart).unwrap();
    assert_eq!((game.board(), game.cost()), (&Board::handout(), 0));
}

#[test]
fn a_hand_made_move_is_played_if_it_fits_and_else_changes_nothing() {
    let start = putinorder::Board::new(vec![3, 1, 4, 5, 9, 2]).unwrap();
    for (x, y) in (0..=u8::MAX).flat_map(|x| (0..=u8::MAX).map(move |y| (x, y))) {
        for (step, played) in [
            (Move::Swap(x, y), (x < 6 && y < 6).then_some(Move::Swap(x, y))),
            (Move::Reverse(x, y), (x <= y && y < 6).then_some(Move::Reverse(x, y))),
            (Move::CycleLeft(x), Some(Move::CycleLeft(x % 6))),
        ] {
            let mut game = Game::new(start.clone());
            assert_eq!(game.try_play(step).is_ok(), played.is_some(), "{step:?}");
            assert_eq!(game.last_change(), played);
        }
    }
    let refusal = Game::new(start).try_play(Move::Swap(0, 9)).unwrap_err();
    assert_eq!(refusal.to_string(), "No column \"J\": the columns are A to F.");
}

#[cfg(feature = "perfect")]
#[test]
fn perfect_numbers_agree_with_trial_division() {
    for number in 1..=9_000_u64 {
        let factors: Vec<u64> = (1..=number / 2).filter(|factor| number % factor == 0).collect();
        let integer: puzzles_core::perfect::Integer = number.to_string().parse().unwrap();
        assert_eq!(integer.is_perfect(), factors.iter().sum::<u64>() == number);
        assert_eq!(integer.factors(), Some(factors));
    }
}
