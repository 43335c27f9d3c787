//! `--assist`: suggests a guess, asks for its hint, and goes on until the code is found.

use puzzles_console::{self as console, Console, Error, Result};
use puzzles_core::game::Rewind;
use puzzles_core::mastermind::{Setup, spell};
use puzzles_core::number::{counted, is_space};
use puzzles_solve::mastermind::Advice;

use super::played::{self, Turn, named, read_hint};
use crate::Options;

/// Room for the longest guess.
const MAX_LINE: usize = 16 << 10;
const HELP: &str =
    "Type the hint that each guess gets, such as 1 0. If you played another guess, type
it first: GUESS=HINT. You can also type undo or quit.";

enum Answer {
    Played(Turn),
    Undo,
    Quit,
}

pub fn run(setup: Setup, mut turns: Vec<Turn>, options: &Options, console: &mut Console) -> Result {
    writeln!(console, "The game is {}.\n{HELP}", named(setup))?;
    loop {
        console.flush()?;
        let advice = match played::advice(setup, &turns, options) {
            Ok(advice) => advice,
            Err(error) => {
                let played: String = turns.iter().map(|turn| format!(" --played {turn}")).collect();
                writeln!(console, "To go on, mend this and run it:")?;
                writeln!(console, "  solve mastermind --assist {}{played}", named(setup))?;
                return Err(error);
            }
        };
        if turns.last().is_some_and(|turn| turn.hint.right == setup.slots()) {
            return writeln!(
                console,
                "Found in {}.",
                counted(turns.len() as u64, "guess", "guesses")
            );
        }
        match ask(setup, turns.len() + 1, &advice, console)? {
            Answer::Played(turn) => turns.push(turn),
            Answer::Undo => drop(turns.pop()),
            Answer::Quit => return writeln!(console),
        }
    }
}

/// Asks until there is an answer that can be read.
fn ask(setup: Setup, turn: usize, advice: &Advice, console: &mut Console) -> Result<Answer> {
    let hedge = if advice.is_exact { "" } else { "at least " };
    let fit = counted(advice.fitting, "code fits", "codes fit");
    loop {
        write!(console, "Turn {turn}: try {} ({hedge}{fit}). Hint: ", spell(&advice.guess))?;
        let Some(line) = console.line(MAX_LINE)? else { return Ok(Answer::Quit) };
        if line.len() > MAX_LINE {
            return Err(Error::data("a line is past the limit of 16 KiB"));
        }
        let played = match console::Turn::named(line.trim_matches(is_space)) {
            Some(console::Turn::Quit) => return Ok(Answer::Quit),
            Some(console::Turn::Rewind(Rewind::Undo)) if turn > 1 => return Ok(Answer::Undo),
            Some(console::Turn::Rewind(Rewind::Undo)) => Err("Nothing to undo.".into()),
            Some(_) => Err(HELP.into()),
            None if line.contains('=') => Turn::read(&line, setup),
            None => read_hint(&line).map(|hint| Turn { guess: advice.guess.clone(), hint }),
        };
        match played {
            Ok(turn) => return Ok(Answer::Played(turn)),
            Err(cause) => writeln!(console, "{cause}")?,
        }
    }
}
