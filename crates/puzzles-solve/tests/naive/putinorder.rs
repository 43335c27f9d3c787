use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use puzzles_core::game::Puzzle;
use puzzles_core::putinorder::{Board, Command, Move};
use puzzles_solve::putinorder::solve;

use crate::{no_hurry, wins};

/// The lowest score of every arrangement of `sorted`, by Dijkstra's search from it.
fn scores(sorted: &[u64], commands: &[Command]) -> BTreeMap<Vec<u64>, u32> {
    let columns = sorted.len() as u8;
    let pairs = (0..columns).flat_map(|y| {
        (0..y).flat_map(move |x| [Move::Swap(x, y), Move::Reverse(x, y), Move::CycleLeft(y)])
    });
    let moves: Vec<Move> = pairs.filter(|step| commands.contains(&step.command())).collect();
    let (mut scores, mut open) = (BTreeMap::new(), BTreeSet::from([(0, sorted.to_vec())]));
    while let Some((score, row)) = open.pop_first() {
        if *scores.entry(row.clone()).or_insert(score) == score {
            for step in &moves {
                let mut next = row.clone();
                step.rearrange(&mut next);
                open.extend(
                    (!scores.contains_key(&next)).then(|| (score + step.command().cost(), next)),
                );
            }
        }
    }
    scores
}

#[test]
fn it_takes_the_fewest_points_on_every_small_board() {
    for sorted in [
        &[7][..],
        &[1, 2],
        &[1, 2, 3],
        &[1, 1, 2, 3],
        &[1, 2, 3, 4, 5, 6, 7],
        &[0, 0, 0, 2, 2, 5, 5, 9],
        &[1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
    ] {
        for commands in [Command::BASIC, Command::ALL] {
            for (values, score) in scores(sorted, commands) {
                let board = Board::new(values).unwrap();
                let plan = solve(&board, commands, no_hurry());
                assert_eq!((plan.cost(), plan.lower_bound()), (score, score), "{board}");
                assert!(
                    wins(&board, &plan)
                        && plan.steps().all(|(_, step)| commands.contains(&step.command()))
                );
            }
        }
    }
}

#[test]
fn it_copes_with_26_columns() {
    let mut board = Board::new((1..=26).collect()).unwrap();
    [Move::Swap(0, 25), Move::Reverse(3, 17), Move::CycleLeft(5), Move::Swap(2, 9)]
        .into_iter()
        .for_each(|step| board.apply(step));
    let plan = solve(&board, Command::ALL, no_hurry());
    assert!(wins(&board, &plan) && plan.is_optimal() && plan.cost() <= 9);

    let board = Board::generated(26, 1_000.try_into().unwrap(), 1).unwrap();
    let plan = solve(&board, Command::ALL, Instant::now());
    assert!(wins(&board, &plan) && !plan.is_optimal() && plan.cost() < 45);
}
