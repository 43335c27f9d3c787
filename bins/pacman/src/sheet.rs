//! What has been drawn, kept as lines until it is shown or saved.

use anstyle::RgbColor;
use puzzles_console::{Error, Result};

const MAX_PIXELS: u128 = 100_000_000;

/// In pixels from a figure's top left corner.
pub type Point = (f32, f32);

/// Lines of one colour and one length, from one centre.
#[derive(Clone)]
pub struct Fan {
    pub centre: Point,
    radius: f32,
    pub colour: RgbColor,
    pub ends: Vec<Point>,
}

impl Fan {
    pub fn new(centre: Point, radius: f32, colour: RgbColor) -> Self {
        Self { centre, radius, colour, ends: Vec::new() }
    }

    pub fn line_to(&mut self, end: Point) {
        self.ends.push(end);
    }

    /// Lines this wide and a degree apart overlap even at the rim, so no pinholes show.
    pub fn line_width(&self) -> f32 {
        1.1 * self.radius * 1_f32.to_radians() + (self.radius / 16.0).min(1.0)
    }
}

/// The fans of one figure, from back to front.
pub type Figure = Vec<Fan>;

/// A figure's number. It is for speed: however often a figure appears, it is drawn only once.
pub type Stamp = u8;

/// Equal rows of figures, each in a square cell.
pub struct Sheet {
    pub radius: u32,
    pub count: u32,
    pub rows: u32,
    pub fill: RgbColor,
    figures: Vec<Figure>,
    row: Vec<Stamp>,
}

impl Sheet {
    pub fn new(radius: u32, count: u32, rows: u32, fill: RgbColor) -> Result<Self> {
        let sheet = Self { radius, count, rows, fill, figures: Vec::new(), row: Vec::new() };
        let cells = u128::from(count) * u128::from(rows);
        if cells.saturating_mul((sheet.cell() as u128).pow(2)) > MAX_PIXELS {
            return Err(Error::usage("the picture is past the limit of 100 million pixels"));
        }
        Ok(sheet)
    }

    pub fn make_stamp(&mut self, body: Fan, face: &[Fan]) -> Stamp {
        self.figures.push([&[body], face].concat());
        (self.figures.len() - 1) as Stamp
    }

    /// Puts a figure in the next cell of every row.
    pub fn stamp(&mut self, stamp: Stamp) {
        self.row.push(stamp);
    }

    pub fn row(&self) -> &[Stamp] {
        &self.row
    }

    /// The figures by number, as far as the last one that is used.
    pub fn figures(&self) -> &[Figure] {
        &self.figures[..self.row.iter().max().map_or(0, |&last| usize::from(last) + 1)]
    }

    /// A cell's side: the figure, and a margin of at least an eighth of its radius all round.
    pub fn cell(&self) -> usize {
        2 * (self.radius as usize + self.radius.div_ceil(8) as usize)
    }

    /// The middle of a cell.
    pub fn centre(&self) -> Point {
        (self.cell() as f32 / 2.0, self.cell() as f32 / 2.0)
    }

    pub fn width(&self) -> usize {
        self.cell() * self.count as usize
    }

    pub fn height(&self) -> usize {
        self.cell() * self.rows as usize
    }
}
