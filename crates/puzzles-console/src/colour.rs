//! Colour, laid over drawings that the rules make in plain text.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use crate::{Console, Result};

/// For a tile or a column that is where it belongs.
pub const HOME: Style = AnsiColor::Green.on_default();

impl Console {
    /// `style`, or none if the output may not be coloured.
    pub fn style(&self, style: Style) -> Style {
        if self.has_colour() { style } else { Style::new() }
    }

    /// Writes an ASCII drawing whose lines are `columns` equal cells, or else dashes.
    /// Each cell gets the style of its row and its column.
    pub fn draw(
        &mut self,
        drawing: impl Display,
        columns: usize,
        style: impl Fn(usize, usize) -> Style,
    ) -> Result {
        if !self.has_colour() {
            return write!(self, "{drawing}");
        }
        for (row, line) in drawing.to_string().lines().enumerate() {
            for (column, cell) in line.as_bytes().chunks(line.len() / columns).enumerate() {
                let style = if line.starts_with('-') { Style::new() } else { style(row, column) };
                write!(self, "{style}{}{style:#}", cell.escape_ascii())?;
            }
            writeln!(self)?;
        }
        Ok(())
    }
}
