//! Each solver against a separate, naive one that shares only the rules.

mod fifteen;
mod mastermind;
mod putinorder;

use std::time::{Duration, Instant};

use puzzles_core::game::Puzzle;
use puzzles_solve::Plan;

fn no_hurry() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

fn wins<P: Puzzle>(start: &P, plan: &Plan<P>) -> bool {
    let mut board = start.clone();
    plan.steps().for_each(|(_, step)| board.apply(step));
    board.is_solved()
}
