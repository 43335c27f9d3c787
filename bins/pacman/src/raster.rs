//! Lines into pixels. Each figure is drawn once, however often it appears.

use anstyle::RgbColor;
use puzzles_console::{Error, Result};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::sheet::{Figure, Sheet, Stamp};

pub struct Raster {
    cells: Vec<Pixmap>,
    side: usize,
}

impl Raster {
    pub fn new(sheet: &Sheet, anti_alias: bool) -> Result<Self> {
        let cells: Option<_> =
            sheet.figures().iter().map(|figure| draw(sheet, figure, anti_alias)).collect();
        Ok(Self {
            cells: cells.ok_or_else(|| Error::data("cannot draw at this size"))?,
            side: sheet.cell(),
        })
    }

    /// The pixels at height `y`, across some of a row's figures.
    pub fn line(&self, y: usize, stamps: &[Stamp]) -> impl Iterator<Item = RgbColor> {
        let cells = stamps.iter().map(|&stamp| &self.cells[usize::from(stamp)]);
        let pixels =
            cells.flat_map(move |cell| &cell.pixels()[y % self.side * self.side..][..self.side]);
        pixels.map(|pixel| RgbColor(pixel.red(), pixel.green(), pixel.blue()))
    }
}

fn draw(sheet: &Sheet, figure: &Figure, anti_alias: bool) -> Option<Pixmap> {
    let mut cell = Pixmap::new(sheet.cell() as u32, sheet.cell() as u32)?;
    cell.fill(Color::BLACK);
    for fan in figure {
        let mut lines = PathBuilder::new();
        for &(x, y) in &fan.ends {
            lines.move_to(fan.centre.0, fan.centre.1);
            lines.line_to(x, y);
        }
        // Filled as one outline: thin lines stroked one by one would each be half transparent.
        let outline = lines
            .finish()?
            .stroke(&Stroke { width: fan.line_width(), ..Stroke::default() }, 1.0)?;
        let mut paint = Paint { anti_alias, ..Paint::default() };
        paint.set_color_rgba8(fan.colour.r(), fan.colour.g(), fan.colour.b(), u8::MAX);
        cell.fill_path(&outline, &paint, FillRule::Winding, Transform::identity(), None);
    }
    Some(cell)
}
