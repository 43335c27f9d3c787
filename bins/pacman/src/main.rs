//! Pac-Man from radial lines: one filled circle, or rows of open and closed mouths.

mod args;
mod face;
mod picture;
mod raster;
mod sheet;
mod terminal;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use anstyle::RgbColor;
use args::Args;
use puzzles_console::{Console, Result};
use sheet::{Fan, Point};

/// How many degrees each lip moves when the mouth opens.
const LIP: i16 = 38;

fn main() -> ExitCode {
    puzzles_console::run(pacman)
}

/// The point on a circle at an angle, counted anticlockwise from the right.
fn on_circle((x, y): Point, radius: f32, degrees: i16) -> Point {
    let radians = f32::from(degrees).to_radians();
    // On a screen, y grows downwards.
    (x + radius * radians.cos(), y - radius * radians.sin())
}

/// Part 1: fills a circle, or a slice of one, with a line from its centre for each degree.
fn circle(centre: Point, radius: f32, angles: RangeInclusive<i16>, colour: RgbColor) -> Fan {
    let mut fan = Fan::new(centre, radius, colour);
    for degrees in angles {
        fan.line_to(on_circle(centre, radius, degrees));
    }
    fan
}

/// Part 2: draws each mouth once, and stamps the two in turn along a row.
fn pacman(args: Args, console: &mut Console) -> Result {
    let mut sheet = args.blank_sheet(console)?;
    let (centre, radius) = (sheet.centre(), sheet.radius as f32);
    let face = face::eye_and_bow(centre, radius, &args);
    let lip = if args.circle { 0 } else { LIP };
    let open = sheet.make_stamp(circle(centre, radius, lip..=360 - lip, sheet.fill), &face);
    let closed = sheet.make_stamp(circle(centre, radius, 0..=360, sheet.fill), &face);
    for place in 0..sheet.count {
        sheet.stamp(if place % 2 == 0 { open } else { closed });
    }
    match args.output {
        Some(path) => picture::save(&sheet, &path),
        None => terminal::draw(&sheet, console),
    }
}
