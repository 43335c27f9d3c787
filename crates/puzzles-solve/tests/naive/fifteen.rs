use std::collections::{HashSet, VecDeque};
use std::sync::LazyLock;
use std::time::Instant;

use puzzles_core::dice::Dice;
use puzzles_core::fifteen::{Board, Size};
use puzzles_core::game::Puzzle;
use puzzles_solve::fifteen::{Solver, TableSize};
use puzzles_solve::{Guide, Plan};

use crate::no_hurry;

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(TableSize::Small).unwrap());
/// The solved board turned half way round, which takes 78 moves.
const HARD: &str = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1";

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

/// Plays the plan as a player would, by the number of each tile.
fn wins(start: &Board, plan: &Plan<Board>) -> bool {
    let mut board = start.clone();
    for (before, slide) in plan.steps() {
        board.apply(board.slide_of(before.tile_of(slide)).unwrap());
    }
    board.is_solved()
}

/// The tiles that touch the gap.
fn movable(board: &Board) -> Vec<u8> {
    board.size().beside(board.gap()).into_iter().flatten().map(|cell| board.tiles()[cell]).collect()
}

/// The solved board after so many random moves.
fn scrambled(size: Size, moves: usize, dice: &mut Dice) -> Board {
    let mut board = Board::solved(size);
    for _ in 0..moves {
        let tiles = movable(&board);
        board.apply(board.slide_of(tiles[dice.below(tiles.len())]).unwrap());
    }
    board
}

/// Every board of a size with its fewest moves, by a breadth-first search from the goal.
fn every_board(size: Size) -> Vec<(Board, u32)> {
    let goal = Board::solved(size);
    let (mut seen, mut open, mut all) =
        (HashSet::from([goal.clone()]), VecDeque::from([(goal, 0)]), Vec::new());
    while let Some((board, moves)) = open.pop_front() {
        for tile in movable(&board) {
            let mut next = board.clone();
            next.apply(board.slide_of(tile).unwrap());
            open.extend(seen.insert(next.clone()).then_some((next, moves + 1)));
        }
        all.push((board, moves));
    }
    all
}

fn manhattan(board: &Board) -> usize {
    let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != 0);
    tiles.map(|(cell, &tile)| board.size().distance(cell, usize::from(tile) - 1)).sum()
}

/// Whether so many moves can solve the board: IDA*'s inner search, with the Manhattan distance.
fn solvable_in(board: &mut Board, moves: usize, last: u8) -> bool {
    let distance = manhattan(board);
    distance == 0
        || distance <= moves
            && movable(board).into_iter().filter(|&tile| tile != last).any(|tile| {
                let slide = board.slide_of(tile).unwrap();
                board.apply(slide);
                let found = solvable_in(board, moves - 1, tile);
                board.take_back(slide);
                found
            })
}

#[test]
fn small_sizes_agree_with_a_full_search() {
    for (name, count, stride) in [
        ("2", 12, 1),
        ("2x3", 360, 1),
        ("3x2", 360, 1),
        ("2x4", 20_160, 11),
        ("4x2", 20_160, 13),
        ("3", 181_440, 101),
    ] {
        let boards = every_board(size(name));
        assert_eq!(boards.len(), count);
        // From the far end, so that the hardest is among them.
        for (board, moves) in boards.iter().rev().step_by(stride) {
            let plan = SOLVER.solve(board, no_hurry());
            assert_eq!((plan.cost(), plan.lower_bound()), (*moves, *moves), "{board}");
            assert!(wins(board, &plan));
        }
    }
}

#[test]
fn larger_sizes_agree_with_a_naive_search() {
    let mut dice = Dice::new(1);
    for (name, longest) in
        [("4", 70), ("5x3", 50), ("2x8", 50), ("5", 45), ("2x9", 50), ("10x7", 25)]
    {
        for length in 0..longest {
            let mut board = scrambled(size(name), length, &mut dice);
            let plan = SOLVER.solve(&board, no_hurry());
            assert!(plan.is_optimal() && wins(&board, &plan));
            let fewest = (0..).find(|&moves| solvable_in(&mut board, moves, 0));
            assert_eq!(fewest, Some(plan.cost() as usize), "{board}");
        }
    }
}

#[test]
fn random_boards_of_up_to_15_cells_are_proved() {
    for name in ["2x5", "6x2", "2x7", "7x2", "3x4", "4x3", "3x5", "5x3"] {
        let board = Board::shuffled(size(name), 1);
        let plan = SOLVER.solve(&board, no_hurry());
        assert!(plan.is_optimal() && wins(&board, &plan), "{board}");
    }
}

#[test]
fn a_play_may_be_longer_than_a_search_node_remembers() {
    let board = Board::parse(size("2x8"), "13 10 5 15 14 12 0 2 9 3 4 11 8 1 7 6").unwrap();
    let plan = SOLVER.solve(&board, no_hurry());
    assert!(plan.is_optimal() && plan.cost() > 96 && wins(&board, &plan));
}

#[test]
fn every_size_is_won_with_no_time_at_all() {
    for (width, height) in (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height))) {
        let board = Board::shuffled(Size::new(width, height).unwrap(), 1);
        let plan = SOLVER.solve(&board, Instant::now());
        assert!(wins(&board, &plan), "{board}");
        assert!((manhattan(&board) as u32..=plan.cost()).contains(&plan.lower_bound()), "{board}");
    }
}

#[test]
fn out_of_time_it_still_wins_and_claims_no_proof() {
    let board = Board::parse(Size::STANDARD, HARD).unwrap();
    let hasty = SOLVER.solve(&board, Instant::now());
    assert!(wins(&board, &hasty) && !hasty.is_optimal());
    assert!(hasty.lower_bound() < 78 && 78 <= hasty.cost());

    for seed in 0..10 {
        let board = Board::shuffled(Size::STANDARD, seed);
        let (hasty, best) =
            (SOLVER.solve(&board, Instant::now()), SOLVER.solve(&board, no_hurry()));
        assert!(wins(&board, &hasty) && best.is_optimal());
        assert!((hasty.lower_bound()..=hasty.cost()).contains(&best.cost()));
    }
}

#[test]
fn threads_that_share_a_board_find_the_same_length() {
    let board = Board::shuffled(Size::STANDARD, 3);
    let cost = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let plan = pool.install(|| SOLVER.solve(&board, no_hurry()));
        assert!(plan.is_optimal() && wins(&board, &plan));
        plan.cost()
    };
    assert_eq!(cost(1), cost(40));
}

#[test]
fn a_guide_that_never_has_time_still_leads_home() {
    for mut board in [Board::parse(Size::STANDARD, HARD).unwrap(), Board::shuffled(size("5x4"), 1)]
    {
        let (mut guide, mut left) = (Guide::default(), u32::MAX);
        while !board.is_solved() {
            let plan = guide.plan(&board, |_| SOLVER.solve(&board, Instant::now()));
            assert!(std::mem::replace(&mut left, plan.cost()) > plan.cost());
            let (_, slide) = plan.steps().next().unwrap();
            board.apply(slide);
        }
    }
}

#[test]
fn saved_tables_load_only_when_whole() {
    let mut file = Vec::new();
    SOLVER.save(&mut file).unwrap();
    let loaded = Solver::load(TableSize::Small, &file[..]).unwrap();
    assert_eq!(loaded.solve(&Board::handout(), no_hurry()).cost(), 35);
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
