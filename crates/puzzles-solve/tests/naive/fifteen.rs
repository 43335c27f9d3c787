use std::sync::LazyLock;
use std::time::Instant;

use puzzles_core::dice::Dice;
use puzzles_core::fifteen;
use puzzles_core::game::Puzzle;
use puzzles_solve::Guide;
use puzzles_solve::fifteen::{Solver, TableSize};

use crate::{no_hurry, wins};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSize::Small).unwrap());

/// Whether so many moves can solve the board: IDA*'s inner search, with the Manhattan distance.
fn solvable_in(board: &mut fifteen::Board, moves: usize, last: u8) -> bool {
    let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    let distance: usize =
        tiles.map(|(cell, &tile)| board.size().distance(cell, usize::from(tile) - 1)).sum();
    distance == 0
        || distance <= moves
            && (1..16).filter(|&tile| tile != last).any(|tile| {
                let Ok(slide) = board.slide_of(tile) else { return false };
                board.apply(slide);
                let found = solvable_in(board, moves - 1, tile);
                board.take_back(slide);
                found
            })
}

#[test]
fn fifteen_takes_the_fewest_moves() {
    let mut dice = Dice::new(1);
    for length in 0..150 {
        let mut board =
            fifteen::Board::parse(fifteen::Size::STANDARD, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0")
                .unwrap();
        for _ in 0..2 * length {
            board
                .slide_of(1 + dice.below(15) as u8)
                .into_iter()
                .for_each(|slide| board.apply(slide));
        }
        let plan = SOLVER.solve(&board, no_hurry());
        assert!(plan.is_optimal() && wins(&board, &plan));
        assert_eq!(
            (0..).find(|&moves| solvable_in(&mut board, moves, 0)),
            Some(plan.cost() as usize)
        );
    }
}

#[test]
fn fifteen_out_of_time_still_wins_and_claims_no_proof() {
    for seed in 0..10 {
        let board = fifteen::Board::shuffled(fifteen::Size::STANDARD, seed);
        let (hasty, best) =
            (SOLVER.solve(&board, Instant::now()), SOLVER.solve(&board, no_hurry()));
        assert!(
            wins(&board, &hasty)
                && hasty.lower_bound() <= best.cost()
                && best.cost() <= hasty.cost()
        );
    }
}

#[test]
fn a_guide_that_never_has_time_still_leads_home() {
    let mut board =
        fifteen::Board::parse(fifteen::Size::STANDARD, "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1")
            .unwrap();
    let (mut guide, mut left) = (Guide::default(), u32::MAX);
    while !board.is_solved() {
        let plan = guide.plan(&board, |_| SOLVER.solve(&board, Instant::now()));
        assert!(std::mem::replace(&mut left, plan.cost()) > plan.cost());
        let (_, slide) = plan.steps().next().unwrap();
        board.apply(slide);
    }
}

#[test]
fn saved_tables_load_only_when_whole() {
    let mut file = Vec::new();
    SOLVER.save(&mut file).unwrap();
    let loaded = Solver::load(TableSize::Small, &file[..]).unwrap();
    assert_eq!(loaded.solve(&fifteen::Board::handout(), no_hurry()).cost(), 35);
    let flipped = |at: usize| [&file[..at], &[file[at] ^ 4], &file[at + 1..]].concat();
    for damaged in [
        vec![],
        file[..file.len() - 1].into(),
        [&file[..], &[0]].concat(),
        flipped(14),
        flipped(17),
        flipped(99_999),
    ] {
        assert!(Solver::load(TableSize::Small, &damaged[..]).is_err());
    }
}
