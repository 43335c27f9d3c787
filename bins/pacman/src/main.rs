//! Pac-Man from radial lines: one filled circle, or rows of open and closed mouths.

mod figure;
mod picture;
mod raster;
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::RgbColor;
use clap::builder::RangedI64ValueParser;
use clap::{Parser, value_parser};
use figure::{Figure, Sheet};
use puzzles_console::{Console, Result};

/// Draws Pac-Man from lines that run from his centre to his circumference
#[derive(Parser)]
#[command(version, after_help = "Example:\n  pacman --bow --fill hotpink -o ms-pacman.png")]
struct Args {
    /// Draw a plain filled circle
    #[arg(long)]
    circle: bool,
    /// Figures in a row [default: 4, or 1 circle]
    #[arg(long, value_name = "N", value_parser = positive())]
    count: Option<u32>,
    /// Rows of figures
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = positive())]
    rows: u32,
    /// The radius in pixels [default: 64 in a file, 8 as text]
    #[arg(long, value_name = "R", value_parser = positive())]
    radius: Option<u32>,
    /// A CSS colour name, or #rrggbb
    #[arg(long, value_name = "COLOUR", default_value = "yellow", value_parser = colour)]
    fill: RgbColor,
    /// Add a bow
    #[arg(long)]
    bow: bool,
    /// Leave the eye out
    #[arg(long)]
    no_eye: bool,
    /// Write a .png or .svg file instead of text
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    puzzles_console::run(pacman)
}

fn pacman(args: Args, console: &mut Console) -> Result {
    let eye = !args.circle && !args.no_eye;
    let sheet = Sheet {
        figures: [!args.circle, false].map(|open| Figure {
            open,
            fill: args.fill,
            eye,
            bow: args.bow,
        }),
        radius: args.radius.unwrap_or(if args.output.is_some() { 64 } else { 8 }),
        count: args.count.unwrap_or(if args.circle { 1 } else { 4 }),
        rows: args.rows,
    };
    sheet.check_size()?;
    match args.output {
        Some(path) => picture::save(&sheet, &path),
        None => terminal::draw(sheet, console),
    }
}

fn positive() -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..)
}

fn colour(name: &str) -> std::result::Result<RgbColor, &'static str> {
    match csscolorparser::parse(name).map(|colour| colour.to_rgba8()) {
        Ok([red, green, blue, u8::MAX]) => Ok(RgbColor(red, green, blue)),
        _ => Err("a colour is a CSS name such as hotpink, or #rrggbb"),
    }
}
