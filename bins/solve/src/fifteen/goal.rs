//! The two goals. The solver knows only the usual one, so the other's boards are turned to it.

use clap::ValueEnum;
use puzzles_core::fifteen::{Board, BoardError, Size};

use super::split::Text;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Goal {
    /// 1 2 3 … 0, as in the game
    GapLast,
    /// 0 1 2 …, as in published benchmarks
    GapFirst,
}

impl Goal {
    /// The board in `text`, as the solver takes it.
    pub fn read(self, text: &Text, given: Option<Size>) -> Result<Board, String> {
        let parse = |goal| match goal {
            Self::GapLast => Board::parse(text.size, &text.tiles),
            Self::GapFirst => Board::parse_gap_first(text.size, &text.tiles),
        };
        parse(self).map_err(|error| match error {
            BoardError::WrongCount(..) if given.is_none() => {
                format!("{error} (a board that is not square needs --size)")
            }
            BoardError::Unsolvable => {
                let (assumed, other, flag) = match self {
                    Self::GapLast => {
                        ("1 2 3 ... 0, with the gap last", Self::GapFirst, "gap-first")
                    }
                    Self::GapFirst => ("0 1 2 ..., with the gap first", Self::GapLast, "gap-last"),
                };
                let advice = parse(other).map(|_| format!("; --goal {flag} would solve it"));
                format!("{error}. The goal was taken to be {assumed}{}", advice.unwrap_or_default())
            }
            _ => error.to_string(),
        })
    }

    /// What the user calls one of the solver's tiles.
    pub fn name(self, size: Size, tile: u8) -> u8 {
        if self == Self::GapFirst { size.gap_first_name(tile) } else { tile }
    }

    /// The tiles of the solver's board, as the user wrote them.
    pub fn as_written(self, board: &Board) -> Vec<u8> {
        let mut tiles: Vec<u8> =
            board.tiles().iter().map(|&tile| self.name(board.size(), tile)).collect();
        if self == Self::GapFirst {
            tiles.reverse();
        }
        tiles
    }
}
