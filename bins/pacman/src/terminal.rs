//! The picture as text. A character is about twice as tall as wide, so it holds two pixels.

use anstyle::RgbColor;
use puzzles_console::{Console, Result};

use crate::face::{BLACK, BOW};
use crate::raster::Raster;
use crate::sheet::Sheet;

/// Below this a mouth cannot be made out, so a row that is still too wide wraps instead.
const SMALLEST_RADIUS: u32 = 3;

/// The width of the terminal, if the output goes to one.
fn columns(console: &Console) -> Option<usize> {
    console
        .is_terminal()
        .then(|| terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into()))
}

/// Makes a blank sheet suit the output.
pub fn fit(sheet: &mut Sheet, console: &Console) {
    if let Some(columns) = columns(console) {
        while sheet.radius > SMALLEST_RADIUS && sheet.width() > columns
            || sheet.radius > 1 && sheet.cell() > columns
        {
            sheet.radius -= 1;
        }
    }
    if !console.has_colour() {
        // ASCII shows shape only, so even a black figure must differ from the ground.
        sheet.fill = RgbColor(255, 255, 255);
    }
}

pub fn draw(sheet: &Sheet, console: &mut Console) -> Result {
    let abreast = columns(console).map_or(usize::MAX, |columns| (columns / sheet.cell()).max(1));
    let colour = console.has_colour();
    let raster = Raster::new(sheet, colour)?;
    for _ in 0..sheet.rows {
        for stamps in sheet.row().chunks(abreast) {
            let line = |y: usize| raster.line(y, stamps);
            for y in (0..sheet.cell()).step_by(2) {
                let pairs = line(y).zip(line(y + 1));
                let text: String = if colour {
                    pairs.map(half_block).collect()
                } else {
                    pairs.map(ascii).collect()
                };
                writeln!(console, "{}", text.trim_end())?;
            }
        }
    }
    Ok(())
}

fn half_block((upper, lower): (RgbColor, RgbColor)) -> String {
    // Many fonts leave a gap around the block, which shows least with the darker half as ground.
    let (style, block) =
        if upper >= lower { (upper.on(lower), '▀') } else { (lower.on(upper), '▄') };
    format!("{style}{block}{style:#}")
}

fn ascii(pair: (RgbColor, RgbColor)) -> char {
    match pair {
        (BLACK, BLACK) => ' ',
        (BOW, _) | (_, BOW) => '*',
        (BLACK, _) => '.',
        (_, BLACK) => '\'',
        _ => '#',
    }
}
