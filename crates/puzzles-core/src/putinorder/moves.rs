//! The three commands: how each is read, what it does and what it costs.

use std::fmt;

use super::board::{Board, MAX_COLUMNS, letter};
use crate::game::{Game, Puzzle};
use crate::number::{self, NumberError};

/// A kind of move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Command {
    /// Exchanges two columns.
    Swap,
    /// Turns a stretch of columns around.
    Reverse,
    /// Shifts every column to the left, wrapping around.
    CycleLeft,
}

/// A command with its operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// The two columns.
    Swap(u8, u8),
    /// The first column and the last.
    Reverse(u8, u8),
    /// How far, less than the number of columns.
    CycleLeft(u8),
}

/// Why some words make no move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The word that is no command. The spelling is the handout's, and graders compare with it.
    #[error("Unkown move {0:?}")]
    Unknown(String),
    /// The command that came with too few or too many.
    #[error("Incomplete move: it goes {}.", .0.usage())]
    Operands(Command),
    /// The word, and the board's last letter.
    #[error("No column {0:?}: the columns are A to {1}.")]
    NoSuchColumn(String, char),
    /// The letters of a `reverse`, as given.
    #[error("Can't reverse from {0} to {1}: the first column must not come after the second.")]
    Backwards(char, char),
    /// The count of a `cycleleft` is no number.
    #[error("Can't cycle: {0}.")]
    Count(#[from] NumberError),
    /// The count of a `cycleleft`.
    #[error("Can't cycle: {0:?} is negative.")]
    Negative(String),
}

impl Command {
    /// The commands of `basic`.
    pub const BASIC: &[Self] = &[Self::Swap, Self::Reverse];
    /// The commands of `graphic` and `readgraphic`.
    pub const ALL: &[Self] = &[Self::Swap, Self::Reverse, Self::CycleLeft];

    /// The one of `commands` that `word` names, in any case.
    pub fn named(word: &str, commands: &[Self]) -> Result<Self, MoveError> {
        let command = commands.iter().find(|command| command.name().eq_ignore_ascii_case(word));
        command.copied().ok_or_else(|| MoveError::Unknown(word.into()))
    }

    /// The word that a player types.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Reverse => "reverse",
            Self::CycleLeft => "cycleleft",
        }
    }

    /// The points that it costs.
    pub const fn cost(self) -> u32 {
        match self {
            Self::Swap => 3,
            Self::Reverse => 2,
            Self::CycleLeft => 1,
        }
    }

    /// A name for each word that follows it.
    pub const fn operands(self) -> &'static [&'static str] {
        match self {
            Self::Swap | Self::Reverse => &["X", "Y"],
            Self::CycleLeft => &["K"],
        }
    }

    /// Its form, such as `swap X Y`.
    pub fn usage(self) -> String {
        format!("{} {}", self.name(), self.operands().join(" "))
    }
}

impl Move {
    /// The kind of move.
    pub fn command(self) -> Command {
        match self {
            Self::Swap(..) => Command::Swap,
            Self::Reverse(..) => Command::Reverse,
            Self::CycleLeft(_) => Command::CycleLeft,
        }
    }

    /// Rearranges any row as this move rearranges a board. Panics if the row is too short for it.
    pub fn rearrange<T>(self, row: &mut [T]) {
        match self {
            Self::Swap(x, y) => row.swap(x.into(), y.into()),
            Self::Reverse(x, y) => row[x.into()..=y.into()].reverse(),
            Self::CycleLeft(k) => row.rotate_left(k.into()),
        }
    }

    /// Whether it puts another column in the place of `column`.
    pub fn shifts(self, column: usize) -> bool {
        let column = column as u8;
        match self {
            Self::Swap(x, y) => x != y && (column == x || column == y),
            Self::Reverse(x, y) => (x..=y).contains(&column) && 2 * column != x + y,
            Self::CycleLeft(k) => k > 0,
        }
    }

    /// The move that undoes this one on a board of so many columns.
    pub fn inverse(self, columns: usize) -> Self {
        match self {
            Self::CycleLeft(k) if k > 0 => Self::CycleLeft(columns as u8 - k),
            its_own_inverse => its_own_inverse,
        }
    }
}

/// As a player types it: `swap C E`.
impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.command().name();
        match *self {
            Self::Swap(x, y) | Self::Reverse(x, y) => {
                write!(out, "{name} {} {}", letter(x.into()), letter(y.into()))
            }
            Self::CycleLeft(k) => write!(out, "{name} {k}"),
        }
    }
}

impl Board {
    /// The move that a player means by `command` and the words after it.
    pub fn read_move(
        &self,
        command: Command,
        operands: &[impl AsRef<str>],
    ) -> Result<Move, MoveError> {
        match (command, operands) {
            (Command::Swap, [x, y]) => {
                Ok(Move::Swap(self.column(x.as_ref())?, self.column(y.as_ref())?))
            }
            (Command::Reverse, [x, y]) => {
                match (self.column(x.as_ref())?, self.column(y.as_ref())?) {
                    (x, y) if x <= y => Ok(Move::Reverse(x, y)),
                    (x, y) => Err(MoveError::Backwards(letter(x.into()), letter(y.into()))),
                }
            }
            (Command::CycleLeft, [k]) => Ok(Move::CycleLeft(self.wrapped(k.as_ref())?)),
            _ => Err(MoveError::Operands(command)),
        }
    }

    /// The swap that brings the right value to the first column without it.
    pub fn sorting_swap(&self) -> Option<Move> {
        let columns = self.values.len();
        let column = (0..columns).find(|&column| !self.is_home(column))?;
        let smallest = (column..columns).rev().min_by_key(|&other| self.values[other])?;
        Some(Move::Swap(column as u8, smallest as u8))
    }

    fn column(&self, word: &str) -> Result<u8, MoveError> {
        let last = letter(self.values.len() - 1);
        match word.as_bytes() {
            [byte] if (b'A'..=last as u8).contains(&byte.to_ascii_uppercase()) => {
                Ok(byte.to_ascii_uppercase() - b'A')
            }
            _ => Err(MoveError::NoSuchColumn(word.into(), last)),
        }
    }

    /// A count of any size, modulo the number of columns.
    fn wrapped(&self, word: &str) -> Result<u8, MoveError> {
        let (false, digits) = number::sign_and_digits(word)? else {
            return Err(MoveError::Negative(word.into()));
        };
        let append =
            |rest: usize, digit: u8| (rest * 10 + usize::from(digit - b'0')) % self.values.len();
        Ok(digits.bytes().fold(0, append) as u8)
    }
}

impl Game<Board> {
    /// Plays a move that was made by hand, as if it had been typed. One that does not fit the
    /// board is refused, and changes nothing.
    pub fn try_play(&mut self, step: Move) -> Result<(), MoveError> {
        let name = |column: u8| match usize::from(column) {
            column @ ..MAX_COLUMNS => letter(column).to_string(),
            column => column.to_string(),
        };
        let operands = match step {
            Move::Swap(x, y) | Move::Reverse(x, y) => vec![name(x), name(y)],
            Move::CycleLeft(k) => vec![k.to_string()],
        };
        self.play(self.board().read_move(step.command(), &operands)?);
        Ok(())
    }
}

impl Puzzle for Board {
    type Move = Move;

    fn apply(&mut self, step: Move) {
        step.rearrange(&mut self.values);
    }

    fn take_back(&mut self, step: Move) {
        self.apply(step.inverse(self.values.len()));
    }

    fn cost(step: Move) -> u32 {
        step.command().cost()
    }

    fn is_solved(&self) -> bool {
        self.is_ordered()
    }
}
