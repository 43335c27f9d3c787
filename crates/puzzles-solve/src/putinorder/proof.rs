//! Decides whether a play of some cost exists: Dijkstra's search from both ends at once, without
//! the rows whose lower bound shows them to be on no such play.

use std::time::Instant;

use puzzles_core::game::Puzzle;
use puzzles_core::putinorder::{Board, Move};
use rustc_hash::FxHashMap;

use super::links::{Links, rough_bound};
use super::row::{Key, Row, Rules};

/// The most rows that one side stores. A few more would double its table.
const MAX_ROWS: usize = 3_600_000;

/// Time or memory ran out.
pub struct GaveUp;

/// The search from one end.
struct Side {
    origin: Row,
    costs: FxHashMap<Key, u8>,
    /// By cost, the rows to expand.
    open: Vec<Vec<Key>>,
    /// Every row that costs less has been expanded.
    next: u32,
}

/// A play that costs at most `budget`, given that none costs less and the row is not in order.
pub fn within(
    start: &Row,
    rules: &Rules,
    budget: u32,
    deadline: Instant,
) -> Result<Option<Vec<Move>>, GaveUp> {
    let (mut forward, mut backward) = (Side::new(start, budget), Side::new(&rules.goal, budget));
    while forward.next + backward.next < budget {
        let meeting = match forward.waiting() <= backward.waiting() {
            true => forward.expand(&backward, rules, budget, deadline)?,
            false => backward.expand(&forward, rules, budget, deadline)?,
        };
        if let Some(row) = meeting {
            let columns = row.ranks().len();
            let there =
                forward.way_back(row, rules).into_iter().rev().map(|step| step.inverse(columns));
            return Ok(Some(there.chain(backward.way_back(row, rules)).collect()));
        }
    }
    Ok(None)
}

impl Side {
    fn new(origin: &Row, budget: u32) -> Self {
        let mut open = vec![Vec::new(); budget as usize + 1];
        open[0].push(origin.key());
        Self { origin: *origin, costs: FxHashMap::from_iter([(origin.key(), 0)]), open, next: 0 }
    }

    fn waiting(&self) -> usize {
        self.open[self.next as usize].len()
    }

    /// Expands the cheapest rows. Returns one that both sides reach within the budget, if any.
    fn expand(
        &mut self,
        other: &Self,
        rules: &Rules,
        budget: u32,
        deadline: Instant,
    ) -> Result<Option<Row>, GaveUp> {
        let spent = self.next;
        self.next += 1;
        for (count, key) in std::mem::take(&mut self.open[spent as usize]).into_iter().enumerate() {
            if count % 256 == 255 && Instant::now() > deadline || self.costs.len() > MAX_ROWS {
                return Err(GaveUp);
            }
            if u32::from(self.costs[&key]) < spent {
                continue;
            }
            let row = self.origin.with_key(key);
            let mut links = Links::between(&row, &other.origin, rules.cycles);
            let mut flat = rules.cycles.then(|| Links::between(&row, &other.origin, false));
            for step in rules.moves(&row) {
                let Some(left) = (budget - spent).checked_sub(Board::cost(step)) else { break };
                if rough_bound(links.least_wrong_after(step)) > left {
                    continue;
                }
                let bound = links.after(step, Links::lower_bound);
                // With no point to spare for a `cycleleft`, the ends of the row count too.
                if bound > left
                    || bound == left
                        && flat
                            .as_mut()
                            .is_some_and(|flat| flat.after(step, Links::lower_bound) > left)
                {
                    continue;
                }
                let (next, cost) = (row.after(step), (budget - left) as u8);
                let key = next.key();
                let meets = other.costs.get(&key).is_some_and(|&rest| u32::from(rest) <= left);
                // The other side already has every row that costs it no more than its `next`.
                if (meets || left > other.next)
                    && self.costs.get(&key).is_none_or(|&known| cost < known)
                {
                    self.costs.insert(key, cost);
                    self.open[usize::from(cost)].push(key);
                }
                if meets {
                    return Ok(Some(next));
                }
            }
        }
        Ok(None)
    }

    /// The moves from a row that was reached to this side's origin.
    fn way_back(&self, mut row: Row, rules: &Rules) -> Vec<Move> {
        let cost = |row: Row| self.costs.get(&row.key()).map(|&cost| u32::from(cost));
        let back = || {
            let is_back = |&step: &Move| {
                cost(row.after(step))
                    .is_some_and(|before| Some(before + Board::cost(step)) <= cost(row))
            };
            let step = rules.moves(&row).find(is_back)?;
            row = row.after(step);
            Some(step)
        };
        std::iter::from_fn(back).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use puzzles_core::putinorder::Command;

    use super::*;

    /// The beam usually finds the best play first, which would hide a proof that overlooks it.
    #[test]
    fn the_best_play_is_found_without_the_beam() {
        let deadline = Instant::now() + Duration::from_secs(600);
        for seed in 1..600 {
            let max = [3, 6, 1_000][seed % 3].try_into().unwrap();
            let board = Board::generated(4 + seed % 7, max, seed as u32).unwrap();
            for commands in
                [Command::BASIC, Command::ALL].into_iter().filter(|_| !board.is_ordered())
            {
                let best = crate::putinorder::solve(&board, commands, deadline).cost();
                let start = Row::ranked(&board);
                let rules = Rules::new(&start, commands == Command::ALL);
                let Ok(Some(moves)) = within(&start, &rules, best, deadline) else {
                    panic!("{board}")
                };
                assert_eq!(crate::plan::cost::<Board>(&moves), best);
                assert!(moves.into_iter().fold(start, Row::after) == rules.goal);
            }
        }
    }
}
