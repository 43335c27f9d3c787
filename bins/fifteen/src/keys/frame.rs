//! What the screen shows, and which cell is under the mouse.

use anstyle::{AnsiColor, Style};
use puzzles_console::{Console, HOME};
use puzzles_core::fifteen::{Board, Size};
use puzzles_core::game::Game;

use crate::hints::Hint;

/// A window's columns and rows.
pub type Window = (usize, usize);

/// A cell, with its left and top borders.
const CELL: Window = (5, 2);
const HINTED: Style = AnsiColor::Yellow.on_default().bold().invert();
const KEYS: &str = "arrows or a click slide, u undo, r redo, ? hint, q quit";

/// Room for the board, the count of moves and a remark.
fn needed(size: Size) -> Window {
    (CELL.0 * size.width() + 1, CELL.1 * size.height() + 3)
}

pub fn fits(size: Size, (columns, rows): Window) -> bool {
    columns >= needed(size).0 && rows >= needed(size).1
}

pub fn cell_at(size: Size, x: usize, y: usize) -> Option<usize> {
    let (column, row) = (x / CELL.0, y / CELL.1);
    (column < size.width() && row < size.height()).then_some(row * size.width() + column)
}

pub fn lines(game: &Game<Board>, remark: &Hint, window: Window, console: &Console) -> Vec<String> {
    let size = game.board().size();
    if !fits(size, window) {
        let (columns, rows) = needed(size);
        return wrapped(
            &format!("Window too small. It needs {columns}x{rows}. q quits."),
            window.0,
        );
    }
    let dim = console.style(Style::new().dimmed());
    let mut lines = grid(game.board(), remark.tile, console);
    lines.extend(wrapped(&format!("Moves: {}", game.cost()), window.0));
    lines.extend(wrapped(&remark.text, window.0));
    lines.extend(wrapped(KEYS, window.0).iter().map(|line| format!("{dim}{line}{dim:#}")));
    lines
}

fn grid(board: &Board, hinted: Option<u8>, console: &Console) -> Vec<String> {
    let width = board.size().width();
    let border = |[left, middle, right]: [&str; 3]| {
        [left, &vec!["────"; width].join(middle), right].concat()
    };
    let cell = |cell: usize| {
        // Brackets mark the hinted tile even without colour.
        let (text, style) = match board.tiles()[cell] {
            0 => ("    ".into(), Style::new()),
            tile if Some(tile) == hinted => (format!("[{tile:2}]"), HINTED),
            tile => (format!(" {tile:2} "), if board.is_home(cell) { HOME } else { Style::new() }),
        };
        format!("{0}{text}{0:#}│", console.style(style))
    };
    let mut lines = Vec::new();
    for first in (0..board.size().cells()).step_by(width) {
        lines.push(border(if first == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] }));
        lines.push(format!("│{}", (first..first + width).map(cell).collect::<String>()));
    }
    lines.push(border(["└", "┴", "┘"]));
    lines
}

/// ASCII text broken at spaces, into at least one line.
fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= columns => line.extend([" ", word]),
            _ => lines.push(word.chars().take(columns).collect()),
        }
    }
    lines
}
