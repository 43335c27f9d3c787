//! The command line.

use std::path::PathBuf;

use anstyle::RgbColor;
use clap::builder::RangedI64ValueParser;
use clap::{Parser, value_parser};
use puzzles_console::{Console, Result};

use crate::sheet::Sheet;
use crate::terminal;

/// Draws Pac-Man from lines that run from his centre to his circumference
#[derive(Parser)]
#[command(version, after_help = "Example:\n  pacman --bow --fill hotpink -o ms-pacman.png")]
pub struct Args {
    /// Draw a plain filled circle
    #[arg(long)]
    pub circle: bool,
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
    pub bow: bool,
    /// Leave the eye out
    #[arg(long)]
    pub no_eye: bool,
    /// Write a .png or .svg file instead of text
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Args {
    /// A sheet of the size that was asked for, or as near as a terminal allows.
    pub fn blank_sheet(&self, console: &Console) -> Result<Sheet> {
        let radius = self.radius.unwrap_or(if self.output.is_some() { 64 } else { 8 });
        let count = self.count.unwrap_or(if self.circle { 1 } else { 4 });
        let mut sheet = Sheet::new(radius, count, self.rows, self.fill)?;
        if self.output.is_none() {
            terminal::fit(&mut sheet, console);
        }
        Ok(sheet)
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
