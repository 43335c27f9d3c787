//! A puzzle in play: its score, and the history behind undo, redo and restart.

use std::collections::VecDeque;
use std::fmt::Debug;

/// How many moves can be taken back. Older ones are forgotten, so memory stays bounded.
pub const UNDO_LIMIT: usize = 100_000;

/// A board whose moves can be taken back.
pub trait Puzzle: Clone {
    /// A move that the board has already checked.
    type Move: Copy + Debug;

    /// Makes a move that was made for the board as it stands. Any other may panic.
    fn apply(&mut self, step: Self::Move);
    /// Takes back `step`, the last move applied.
    fn take_back(&mut self, step: Self::Move);
    /// What `step` adds to the score.
    fn cost(step: Self::Move) -> u32;
    /// Whether the game is won.
    fn is_solved(&self) -> bool;
}

/// A board and the moves that led to it.
#[derive(Debug, Clone)]
pub struct Game<P: Puzzle> {
    start: P,
    board: P,
    moves: u64,
    cost: u64,
    history: VecDeque<P::Move>,
    /// How much of `history` is played. The rest can be redone.
    played: usize,
}

impl<P: Puzzle> Game<P> {
    /// A game with no moves made.
    pub fn new(start: P) -> Self {
        Self { board: start.clone(), start, moves: 0, cost: 0, history: VecDeque::new(), played: 0 }
    }

    /// The board that the game began with.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The board as it stands.
    pub fn board(&self) -> &P {
        &self.board
    }

    /// How many moves stand, not counting those taken back.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// What those moves cost in all.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Makes a move, and forgets those that could have been redone.
    pub fn play(&mut self, step: P::Move) {
        self.history.truncate(self.played);
        if self.played == UNDO_LIMIT {
            self.history.pop_front();
            self.played -= 1;
        }
        self.history.push_back(step);
        self.redo();
    }

    /// Takes back the last move with its cost, and returns it.
    pub fn undo(&mut self) -> Option<P::Move> {
        self.played = self.played.checked_sub(1)?;
        let step = self.history[self.played];
        self.board.take_back(step);
        self.moves -= 1;
        self.cost -= u64::from(P::cost(step));
        Some(step)
    }

    /// Makes the move last taken back, and returns it.
    pub fn redo(&mut self) -> Option<P::Move> {
        let step = *self.history.get(self.played)?;
        self.played += 1;
        self.board.apply(step);
        self.moves += 1;
        self.cost += u64::from(P::cost(step));
        Some(step)
    }

    /// Goes back to the first board, with no score and no history.
    pub fn restart(&mut self) {
        *self = Self::new(self.start.clone());
    }
}
