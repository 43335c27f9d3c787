//! A board, its slides and its drawing.

use std::fmt;

use super::Size;
use crate::game::Puzzle;
use crate::number;

/// An arrangement of tiles that can be solved.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) size: Size,
    pub(super) tiles: Vec<u8>,
    pub(super) gap: usize,
}

/// One or more tiles in a line, each moving one cell towards the gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slide {
    /// The difference between one cell of the gap's path and the next.
    stride: i8,
    tiles: u8,
}

/// Why a move was refused, in the handout's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SlideError {
    /// No tile has that number.
    #[error("Invalid tile.")]
    NoSuchTile,
    /// The tile does not touch the gap.
    #[error("I can't move that tile.")]
    Blocked,
}

impl Board {
    /// The board's shape.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, with 0 for the gap.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The gap's cell.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// Whether `cell` holds the tile that belongs there.
    pub fn is_home(&self, cell: usize) -> bool {
        usize::from(self.tiles[cell]) == cell + 1
    }

    /// The move that a player means by `word`, a tile's number.
    pub fn read_slide(&self, word: &str) -> Result<Slide, SlideError> {
        self.slide_of(number::parse(word, 0..=u8::MAX).map_err(|_| SlideError::NoSuchTile)?)
    }

    /// The move of `tile` into the gap beside it.
    pub fn slide_of(&self, tile: u8) -> Result<Slide, SlideError> {
        let cell = self.tiles.iter().position(|&other| other == tile && tile != 0);
        let slide = self.slide_from(cell.ok_or(SlideError::NoSuchTile)?);
        slide.filter(|slide| slide.tiles == 1).ok_or(SlideError::Blocked)
    }

    /// The tile that `slide` moves into the gap.
    pub fn tile_of(&self, slide: Slide) -> u8 {
        self.tiles[self.gap.wrapping_add_signed(slide.stride.into())]
    }

    /// The move of every tile from `cell` to the gap, if they share a row or a column.
    pub fn slide_from(&self, cell: usize) -> Option<Slide> {
        let (row, column) = self.size.locate(cell);
        let (gap_row, gap_column) = self.size.locate(self.gap);
        let stride = match (row == gap_row, column == gap_column) {
            (true, false) => 1,
            (false, true) if row < self.size.height() => self.size.width() as i8,
            _ => return None,
        };
        Some(Slide {
            stride: if cell < self.gap { -stride } else { stride },
            tiles: self.size.distance(cell, self.gap) as u8,
        })
    }
}

impl Puzzle for Board {
    type Move = Slide;

    fn apply(&mut self, slide: Slide) {
        for _ in 0..slide.tiles {
            let next = self.gap.wrapping_add_signed(slide.stride.into());
            self.tiles.swap(self.gap, next);
            self.gap = next;
        }
    }

    fn take_back(&mut self, slide: Slide) {
        self.apply(Slide { stride: -slide.stride, ..slide });
    }

    /// Each tile that slides counts as one move.
    fn cost(slide: Slide) -> u32 {
        slide.tiles.into()
    }

    fn is_solved(&self) -> bool {
        (0..self.tiles.len() - 1).all(|cell| self.is_home(cell))
    }
}

/// The handout's drawing: a line for each row, and three characters for each cell.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Filled in by hand, because `{:3}` would take most of a long transcript's time.
        let mut text = String::with_capacity(4 * self.tiles.len());
        for row in self.tiles.chunks(self.size.width()) {
            for &tile in row {
                let digit =
                    |value: u8, shown: bool| if shown { (b'0' + value % 10).into() } else { ' ' };
                text.push(' ');
                text.push(digit(tile / 10, tile >= 10));
                text.push(digit(tile, tile > 0));
            }
            text.push('\n');
        }
        out.write_str(&text)
    }
}
