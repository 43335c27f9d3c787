//! PutInOrder. Beams find a cheap play, and two-way searches raise a lower bound to meet it.

mod beam;
mod links;
mod proof;
mod row;

use std::time::Instant;

use puzzles_core::game::Puzzle;
use puzzles_core::putinorder::{Board, Command, Move};
use row::{Row, Rules};

use crate::plan::{Plan, cost};

/// The beam stops widening here, to bound its memory.
const WIDEST: usize = 1 << 15;

/// The cheapest play, or the cheapest found by `deadline`. `commands` is [`Command::BASIC`] or
/// [`Command::ALL`]: only whether it has `cycleleft` matters.
pub fn solve(board: &Board, commands: &[Command], deadline: Instant) -> Plan<Board> {
    let start = Row::ranked(board);
    let rules = Rules::new(&start, commands.contains(&Command::CycleLeft));
    let mut best = by_swaps(board);
    let mut lower_bound = links::Links::between(&start, &rules.goal, rules.cycles).lower_bound();
    // Neither search knows how long the other will need, so they share the time. The proof gets
    // more when it is close, and none once it has run out of memory.
    let (mut width, mut beam_time, mut proof_time, mut can_prove) = (8, 0.0, 0.0, true);
    while lower_bound < cost::<Board>(&best) && (width == 8 || Instant::now() < deadline) {
        let began = Instant::now();
        let proof_share = if cost::<Board>(&best) - lower_bound <= 4 { 8.0 } else { 0.02 };
        if width <= WIDEST && (!can_prove || beam_time * proof_share <= proof_time) {
            best = beam::cheaper(
                &start,
                &rules,
                cost::<Board>(&best),
                width,
                (width > 8).then_some(deadline),
            )
            .unwrap_or(best);
            width *= 2;
            beam_time += began.elapsed().as_secs_f64();
        } else if can_prove {
            match proof::within(&start, &rules, lower_bound, deadline) {
                Ok(Some(moves)) => best = moves,
                Ok(None) => lower_bound += 1,
                Err(proof::GaveUp) => can_prove = false,
            }
            proof_time += began.elapsed().as_secs_f64();
        } else {
            break;
        }
    }
    Plan::new(board, best, lower_bound)
}

fn by_swaps(board: &Board) -> Vec<Move> {
    let mut board = board.clone();
    std::iter::from_fn(|| board.sorting_swap().inspect(|&swap| board.apply(swap))).collect()
}
