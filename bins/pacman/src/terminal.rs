//! The picture as text. A character is about twice as tall as wide, so it holds two pixels.

use anstyle::RgbColor;
use puzzles_console::{Console, Result};

use crate::figure::{BLACK, BOW, Sheet};
use crate::raster::Raster;

/// Below this a mouth cannot be made out, so a row that is still too wide wraps instead.
const SMALLEST_RADIUS: u32 = 3;

pub fn draw(mut sheet: Sheet, console: &mut Console) -> Result {
    let mut abreast = sheet.count;
    if console.is_terminal() {
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        while sheet.radius > SMALLEST_RADIUS && sheet.width() > columns
            || sheet.radius > 1 && sheet.cell() > columns
        {
            sheet.radius -= 1;
        }
        abreast = abreast.min((columns / sheet.cell()).max(1) as u32);
    }
    let colour = console.has_colour();
    if !colour {
        // ASCII shows shape only, so even a black figure must differ from the ground.
        sheet.figures.iter_mut().for_each(|figure| figure.fill = RgbColor(255, 255, 255));
    }
    let raster = Raster::new(&sheet, colour)?;
    for _ in 0..sheet.rows {
        for first in (0..sheet.count).step_by(abreast as usize) {
            let line = |y: usize| raster.line(y, first..sheet.count.min(first + abreast));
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
