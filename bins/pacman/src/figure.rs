//! The geometry. Everything, eye and bow included, is a fan of lines from a centre.

use std::ops::RangeInclusive;

use anstyle::RgbColor;
use puzzles_console::{Error, Result};

const MAX_PIXELS: u128 = 100_000_000;
pub const BLACK: RgbColor = RgbColor(0, 0, 0);
pub const BOW: RgbColor = RgbColor(232, 16, 48);

/// In pixels from a figure's top left corner.
pub type Point = (f32, f32);

/// A slice of a disc. Angles are in degrees, anticlockwise from the right.
pub struct Fan {
    pub centre: Point,
    radius: f32,
    angles: RangeInclusive<i16>,
    pub colour: RgbColor,
}

impl Fan {
    /// Where each line from the centre ends: one for every degree.
    pub fn ends(&self) -> impl Iterator<Item = Point> {
        self.angles.clone().map(|angle| step(self.centre, self.radius, angle))
    }

    /// Lines this wide overlap even at the rim, so no pinholes show at any radius.
    pub fn line_width(&self) -> f32 {
        1.1 * self.radius * 1_f32.to_radians() + (self.radius / 16.0).min(1.0)
    }
}

fn step((x, y): Point, distance: f32, degrees: i16) -> Point {
    let angle = f32::from(degrees).to_radians();
    (x + distance * angle.cos(), y - distance * angle.sin())
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub open: bool,
    pub fill: RgbColor,
    pub eye: bool,
    pub bow: bool,
}

/// Rows in which two figures take turns, each in a square cell.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub figures: [Figure; 2],
    pub radius: u32,
    pub count: u32,
    pub rows: u32,
}

impl Sheet {
    /// A cell's side: the figure, and a margin of at least an eighth of its radius all round.
    pub fn cell(&self) -> usize {
        2 * (self.radius as usize + self.radius.div_ceil(8) as usize)
    }

    pub fn width(&self) -> usize {
        self.cell() * self.count as usize
    }

    pub fn height(&self) -> usize {
        self.cell() * self.rows as usize
    }

    pub fn check_size(&self) -> Result {
        let cells = u128::from(self.count) * u128::from(self.rows);
        if cells.saturating_mul((self.cell() as u128).pow(2)) > MAX_PIXELS {
            return Err(Error::usage("the picture is past the limit of 100 million pixels"));
        }
        Ok(())
    }

    /// What to draw in a cell, from back to front.
    pub fn fans(&self, figure: Figure) -> Vec<Fan> {
        let (centre, radius) =
            ((self.cell() as f32 / 2.0, self.cell() as f32 / 2.0), self.radius as f32);
        let fan = |centre, size: f32, angles, colour| Fan {
            centre,
            radius: size * radius,
            angles,
            colour,
        };
        let lip = if figure.open { 38 } else { 0 };
        let mut fans = vec![fan(centre, 1.0, lip..=360 - lip, figure.fill)];
        if figure.eye {
            fans.push(fan(step(centre, 0.58 * radius, 78), 0.13, 0..=360, BLACK));
        }
        if figure.bow {
            let knot = step(centre, 0.93 * radius, 132);
            fans.push(fan(knot, 0.38, 14..=70, BOW));
            fans.push(fan(knot, 0.38, 194..=250, BOW));
            fans.push(fan(knot, 0.1, 0..=360, BOW));
        }
        fans
    }
}
