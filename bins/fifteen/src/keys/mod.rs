//! `--keys`: the game redrawn in place, and played with the keyboard and the mouse.

mod frame;
mod screen;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use puzzles_console::{Console, Error, Result};
use puzzles_core::fifteen::Board;
use puzzles_core::game::{Game, Puzzle, Rewind};
use screen::Screen;

use crate::hints::{Hint, Hints};

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

enum Action {
    /// Slide the tiles from this cell to the gap.
    Slide(usize),
    Rewind(Rewind),
    Hint,
    Leave(u8),
}

pub fn play(mut game: Game<Board>, console: &mut Console) -> Result<ExitCode> {
    if !console.is_terminal() || !io::stdin().is_terminal() {
        return Err(Error::usage("--keys needs a terminal, for both input and output"));
    }
    let mut hints = Hints::default();
    let status = take_turns(&mut game, &mut hints, console)?;
    if game.board().is_solved() {
        crate::draw(game.board(), console)?;
        crate::congratulate(&game, console)?;
        console.flush()?;
        if let Some(fewest) = hints.fewest(game.start())? {
            writeln!(console, "The fewest possible is {fewest}.")?;
        }
    }
    Ok(status.into())
}

/// Holds the screen until the game is won or left, and gives the exit status.
fn take_turns(game: &mut Game<Board>, hints: &mut Hints, console: &Console) -> Result<u8> {
    let mut screen = Screen::open()?;
    let mut remark = Hint::default();
    while !game.board().is_solved() {
        let window = screen::window()?;
        screen.show(frame::lines(game, &remark, window, console), window)?;
        let Some(action) = action(event::read()?, game.board()) else { continue };
        remark = Hint::default();
        match action {
            Action::Leave(status) => return Ok(status),
            // No move is made unseen.
            _ if !frame::fits(game.board().size(), window) => {}
            Action::Slide(cell) => {
                game.board().slide_from(cell).into_iter().for_each(|slide| game.play(slide))
            }
            Action::Rewind(how) => {
                remark.text = game.rewind(how).err().map(|why| why.to_string()).unwrap_or_default()
            }
            Action::Hint => remark = hints.next(game.board())?,
        }
    }
    Ok(0)
}

fn action(event: Event, board: &Board) -> Option<Action> {
    if let Event::Mouse(mouse) = event
        && mouse.kind == MouseEventKind::Down(MouseButton::Left)
    {
        return frame::cell_at(board.size(), mouse.column.into(), mouse.row.into())
            .map(Action::Slide);
    }
    let KeyEvent { code, modifiers, .. } = event.as_key_press_event()?;
    let (gap, width) = (board.gap(), board.size().width());
    Some(match code {
        KeyCode::Char('c') if modifiers.contains(KeyModifiers::CONTROL) => {
            Action::Leave(INTERRUPTED)
        }
        KeyCode::Char('d') if modifiers.contains(KeyModifiers::CONTROL) => Action::Leave(0),
        // The tile that goes left is the one to the right of the gap.
        KeyCode::Left => Action::Slide(gap + 1),
        KeyCode::Right => Action::Slide(gap.checked_sub(1)?),
        KeyCode::Up => Action::Slide(gap + width),
        KeyCode::Down => Action::Slide(gap.checked_sub(width)?),
        KeyCode::Char('u' | 'U') => Action::Rewind(Rewind::Undo),
        KeyCode::Char('r' | 'R') => Action::Rewind(Rewind::Redo),
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char('q' | 'Q') => Action::Leave(0),
        _ => return None,
    })
}
