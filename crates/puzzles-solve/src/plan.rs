//! A way to win, and hints that keep to one.

use std::time::Instant;

use puzzles_core::game::Puzzle;

use crate::HINT_TIME;

/// Moves that solve a board.
#[derive(Debug, Clone)]
pub struct Plan<P: Puzzle> {
    start: P,
    moves: Vec<P::Move>,
    lower_bound: u32,
}

impl<P: Puzzle> Plan<P> {
    pub(crate) fn new(start: &P, moves: Vec<P::Move>, lower_bound: u32) -> Self {
        Self { start: start.clone(), moves, lower_bound }
    }

    /// Each move, with the board that it is made on.
    pub fn steps(&self) -> impl Iterator<Item = (P, P::Move)> {
        self.moves.iter().scan(self.start.clone(), |board, &step| {
            let before = board.clone();
            board.apply(step);
            Some((before, step))
        })
    }

    /// What the moves cost in all.
    pub fn cost(&self) -> u32 {
        cost::<P>(&self.moves)
    }

    /// A cost that no solution is below.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// Whether it is proved that no solution costs less.
    pub fn is_optimal(&self) -> bool {
        self.cost() == self.lower_bound
    }
}

pub(crate) fn cost<P: Puzzle>(moves: &[P::Move]) -> u32 {
    moves.iter().copied().map(P::cost).sum()
}

/// Gives hints. It keeps its plan until it finds a cheaper one, so following it always wins.
#[derive(Debug)]
pub struct Guide<P: Puzzle> {
    plan: Option<Plan<P>>,
}

impl<P: Puzzle> Default for Guide<P> {
    fn default() -> Self {
        Self { plan: None }
    }
}

impl<P: Puzzle + PartialEq> Guide<P> {
    /// The best plan known from `board`. Calls `solve`, with a deadline, unless that is proved.
    pub fn plan(&mut self, board: &P, solve: impl FnOnce(Instant) -> Plan<P>) -> &Plan<P> {
        let rest = self.plan.take().and_then(|old| {
            let done = old.steps().position(|(before, _)| before == *board)?;
            let spent = cost::<P>(&old.moves[..done]);
            Some(Plan::new(board, old.moves[done..].into(), old.lower_bound.saturating_sub(spent)))
        });
        self.plan.insert(match rest {
            Some(rest) if rest.is_optimal() => rest,
            rest => {
                let fresh = solve(Instant::now() + HINT_TIME);
                let lower_bound =
                    rest.iter().map(Plan::lower_bound).fold(fresh.lower_bound, u32::max);
                Plan {
                    lower_bound,
                    ..rest.filter(|rest| rest.cost() <= fresh.cost()).unwrap_or(fresh)
                }
            }
        })
    }
}
