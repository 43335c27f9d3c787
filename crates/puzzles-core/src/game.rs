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

/// A way through a game's history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rewind {
    /// Takes back the last move, with its cost.
    Undo,
    /// Makes the move last taken back.
    Redo,
    /// Goes back to the first board, with no score and no history.
    Restart,
}

/// Why the history goes no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RewindError {
    /// No move stands.
    #[error("Nothing to undo.")]
    NothingToUndo,
    /// No move has been taken back since the last one was made.
    #[error("Nothing to redo.")]
    NothingToRedo,
    /// The move is older than [`UNDO_LIMIT`].
    #[error("Nothing more to undo: only the last 100,000 moves are kept.")]
    Forgotten,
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
    last_change: Option<P::Move>,
}

impl<P: Puzzle> Game<P> {
    /// A game with no moves made.
    pub fn new(start: P) -> Self {
        Self {
            board: start.clone(),
            start,
            moves: 0,
            cost: 0,
            history: VecDeque::new(),
            played: 0,
            last_change: None,
        }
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

    /// The move that was last made, redone or taken back.
    pub fn last_change(&self) -> Option<P::Move> {
        self.last_change
    }

    /// Makes a move, and forgets those that could have been redone.
    ///
    /// # Panics
    ///
    /// May panic unless `step` came from the board as it stands. A hand-made `Move::Swap(0, 9)`
    /// panics on a PutInOrder board of six columns, where [`Game::try_play`] refuses it.
    pub fn play(&mut self, step: P::Move) {
        self.history.truncate(self.played);
        if self.played == UNDO_LIMIT {
            self.history.pop_front();
            self.played -= 1;
        }
        self.history.push_back(step);
        self.redo();
    }

    /// Moves through the history.
    pub fn rewind(&mut self, how: Rewind) -> Result<(), RewindError> {
        match how {
            Rewind::Undo if self.played == 0 && self.moves > 0 => {
                return Err(RewindError::Forgotten);
            }
            Rewind::Undo if self.played == 0 => return Err(RewindError::NothingToUndo),
            Rewind::Redo if self.played == self.history.len() => {
                return Err(RewindError::NothingToRedo);
            }
            Rewind::Undo => self.undo(),
            Rewind::Redo => self.redo(),
            Rewind::Restart => *self = Self::new(self.start.clone()),
        }
        Ok(())
    }

    fn undo(&mut self) {
        self.played -= 1;
        let step = *self.last_change.insert(self.history[self.played]);
        self.board.take_back(step);
        self.moves -= 1;
        self.cost -= u64::from(P::cost(step));
    }

    fn redo(&mut self) {
        let step = *self.last_change.insert(self.history[self.played]);
        self.played += 1;
        self.board.apply(step);
        self.moves += 1;
        self.cost += u64::from(P::cost(step));
    }
}
