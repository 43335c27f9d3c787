//! A board as the searches hold it, and the moves worth trying on it.

use puzzles_core::putinorder::{Board, MAX_COLUMNS, Move};

/// A board's values, replaced by their ranks from 1. Equal values share a rank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row {
    ranks: [u8; MAX_COLUMNS],
    columns: u8,
}

/// A row in 16 bytes: five bits for each rank but the first, which the others imply.
pub type Key = [u64; 2];

pub struct Rules {
    pub goal: Row,
    pub cycles: bool,
    moves: Vec<Move>,
}

impl Row {
    pub fn ranked(board: &Board) -> Self {
        let mut distinct = board.values().to_vec();
        distinct.sort_unstable();
        distinct.dedup();
        let mut ranks = [0; MAX_COLUMNS];
        for (rank, value) in ranks.iter_mut().zip(board.values()) {
            *rank = distinct.partition_point(|other| other <= value) as u8;
        }
        Self { ranks, columns: board.values().len() as u8 }
    }

    pub fn ranks(&self) -> &[u8] {
        &self.ranks[..self.columns.into()]
    }

    pub fn after(mut self, step: Move) -> Self {
        step.rearrange(&mut self.ranks[..self.columns.into()]);
        self
    }

    pub fn key(&self) -> Key {
        let bits = self.ranks()[1..].iter().fold(0, |bits, &rank| bits << 5 | u128::from(rank));
        [bits as u64, (bits >> 64) as u64]
    }

    /// The rearrangement of this row that has `key`.
    pub fn with_key(mut self, [low, high]: Key) -> Self {
        let (mut bits, mut implied) = (u128::from(high) << 64 | u128::from(low), 0);
        for rank in self.ranks[1..self.columns.into()].iter_mut().rev() {
            implied ^= *rank ^ bits as u8 & 31;
            (*rank, bits) = (bits as u8 & 31, bits >> 5);
        }
        self.ranks[0] ^= implied;
        self
    }
}

impl Rules {
    pub fn new(start: &Row, cycles: bool) -> Self {
        let mut goal = *start;
        goal.ranks[..start.columns.into()].sort_unstable();
        let pairs = || (0..start.columns).flat_map(|y| (0..y).map(move |x| (x, y)));
        let turns = (1..start.columns).filter(|_| cycles).map(Move::CycleLeft);
        // A swap of closer columns is a dearer way to reverse them.
        let swaps = pairs().filter(|(x, y)| y - x > 2).map(|(x, y)| Move::Swap(x, y));
        Self {
            goal,
            cycles,
            moves: turns.chain(pairs().map(|(x, y)| Move::Reverse(x, y))).chain(swaps).collect(),
        }
    }

    /// The cheapest first. With equal values at its ends a swap does nothing, and a reversal does
    /// what a shorter one does.
    pub fn moves(&self, row: &Row) -> impl Iterator<Item = Move> {
        self.moves.iter().copied().filter(|&step| match step {
            Move::Swap(x, y) | Move::Reverse(x, y) => {
                row.ranks[usize::from(x)] != row.ranks[usize::from(y)]
            }
            Move::CycleLeft(_) => true,
        })
    }
}
