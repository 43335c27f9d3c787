//! Where boards come from: the handout, a player's list or a shuffle. All can be solved.

use super::{Board, Size};
use crate::dice::Dice;
use crate::game::Puzzle;
use crate::number::{self, NumberError};

/// Why a list of tiles is not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A word that is neither a number nor `_`.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// The size, and how many numbers came.
    #[error(
"a {0} board takes {cells} numbers, with 0 or _ for the gap, but this has {1}",
        cells = .0.cells()
    )]
    WrongCount(Size, usize),
    /// The tile that is there twice, and the one that it displaced.
    #[error("{} is repeated, and {} is missing", name(*.0), name(*.1))]
    Repeated(u8, u8),
    /// The tile that is not there, and the number in its place.
    #[error("{} is missing, and {} is no tile of this board", name(*.0), .1)]
    Missing(u8, i64),
    /// No slides lead from it to the goal.
    #[error(
        "this board is unsolvable: it has the wrong parity, which no slide changes \
         (exchange any two tiles to mend it)"
    )]
    Unsolvable,
}

fn name(tile: u8) -> String {
    if tile == 0 { "the gap".into() } else { format!("tile {tile}") }
}

impl Board {
    /// The handout's start, a magic square.
    pub fn handout() -> Self {
        Self::arranged(Size::STANDARD, vec![1, 10, 15, 4, 13, 6, 3, 8, 2, 9, 12, 7, 14, 5, 0, 11])
    }

    /// The goal: the tiles in order, and then the gap.
    pub fn solved(size: Size) -> Self {
        Self::arranged(size, (1..size.cells() as u8).chain([0]).collect())
    }

    /// The board with these tiles in reading order, with 0 for the gap.
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, BoardError> {
        let numbers: Vec<i64> = tiles.iter().map(|&tile| tile.into()).collect();
        Self::arranged(size, each_tile_once(size, &numbers)?).if_solvable()
    }

    /// Reads the tiles in reading order, with 0 or `_` for the gap.
    pub fn parse(size: Size, text: &str) -> Result<Self, BoardError> {
        Self::arranged(size, read_tiles(size, text)?).if_solvable()
    }

    /// Reads a board whose goal is `0 1 2 …`, and gives the same puzzle with the usual goal.
    ///
    /// That is the board turned half way round, with its tiles renamed by [`Size::gap_first_name`].
    pub fn parse_gap_first(size: Size, text: &str) -> Result<Self, BoardError> {
        let tiles = read_tiles(size, text)?.into_iter().rev();
        Self::arranged(size, tiles.map(|tile| size.gap_first_name(tile)).collect()).if_solvable()
    }

    /// The board that `seed` names. Every solvable board but the solved one is equally likely.
    pub fn shuffled(size: Size, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        loop {
            let mut tiles: Vec<u8> = (0..size.cells() as u8).collect();
            dice.shuffle(&mut tiles);
            let board = Self::arranged(size, tiles);
            if board.is_solvable() && !board.is_solved() {
                return board;
            }
        }
    }

    fn arranged(size: Size, tiles: Vec<u8>) -> Self {
        let gap = tiles.iter().take_while(|&&tile| tile != 0).count();
        Self { size, tiles, gap }
    }

    fn if_solvable(self) -> Result<Self, BoardError> {
        if self.is_solvable() { Ok(self) } else { Err(BoardError::Unsolvable) }
    }

    /// A slide is one exchange and one step of the gap. So the parity of the arrangement always
    /// equals that of the gap's distance from its corner, whatever the width.
    fn is_solvable(&self) -> bool {
        let rank = |cell: usize| self.tiles[cell].wrapping_sub(1); // the gap ranks last
        let cells = self.size.cells();
        let inversions: usize =
            (0..cells).map(|b| (0..b).filter(|&a| rank(a) > rank(b)).count()).sum();
        inversions % 2 == self.size.distance(self.gap, cells - 1) % 2
    }
}

fn read_tiles(size: Size, text: &str) -> Result<Vec<u8>, BoardError> {
    let read = |word| if word == "_" { Ok(0) } else { number::parse(word, i64::MIN..=i64::MAX) };
    each_tile_once(size, &number::words(text).map(read).collect::<Result<Vec<i64>, _>>()?)
}

/// The numbers as tiles, if they are all the tiles of a board and its gap.
fn each_tile_once(size: Size, numbers: &[i64]) -> Result<Vec<u8>, BoardError> {
    if numbers.len() != size.cells() {
        return Err(BoardError::WrongCount(size, numbers.len()));
    }
    let mut all = 0..size.cells() as i64;
    let Some(missing) = all.clone().find(|tile| !numbers.contains(tile)) else {
        return Ok(numbers.iter().map(|&tile| tile as u8).collect());
    };
    if let Some(&stranger) = numbers.iter().find(|number| !all.contains(number)) {
        return Err(BoardError::Missing(missing as u8, stranger));
    }
    let is_repeated = |tile: &i64| numbers.iter().filter(|&other| other == tile).count() > 1;
    Err(BoardError::Repeated(all.find(is_repeated).unwrap_or_default() as u8, missing as u8))
}
