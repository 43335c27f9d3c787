//! Solves boards as they are read, and prints the plans, in the order given.

use std::time::Instant;

use puzzles_console::{Console, Result};
use puzzles_core::game::Puzzle;
use puzzles_solve::Plan;
use serde_json::{Value, json};

use crate::input::Entry;
use crate::progress::with_bar;
use crate::{Options, workers};

/// A plan as its game spells it.
pub struct Spelled {
    pub transcript: String,
    pub board: Value,
    pub moves: Value,
    /// Such as `35 moves`.
    pub cost: String,
}

/// `solve` is given each board and its deadline. No bar is drawn over boards that are being typed.
pub fn run<B: Puzzle<Move: Send> + Send + 'static>(
    entries: impl Iterator<Item = Entry<B>> + Send + 'static,
    solve: impl Fn(&B, Instant) -> (Spelled, Plan<B>) + Send + Sync + 'static,
    is_typed: bool,
    options: &Options,
    console: &mut Console,
) -> Result {
    let time_limit = options.time_limit;
    let work = move |entry: Entry<B>| {
        entry.map(|(place, board)| (place, solve(&board, Instant::now() + time_limit)))
    };
    with_bar(!is_typed, |progress| {
        let counter = progress.clone();
        let entries = entries.inspect(move |_| counter.inc_length(1));
        workers::results(Box::new(entries), options.threads(), work).try_for_each(|outcome| {
            progress.inc(1);
            progress.suspend(|| match outcome {
                Ok((place, (spelled, plan))) => print(&place, spelled, &plan, options, console),
                Err(fault) => console.complain(fault),
            })
        })
    })
}

fn print<B: Puzzle>(
    place: &str,
    spelled: Spelled,
    plan: &Plan<B>,
    options: &Options,
    console: &mut Console,
) -> Result {
    let Spelled { transcript, board, moves, cost } = spelled;
    let (optimal, lower_bound) = (plan.is_optimal(), plan.lower_bound());
    if options.json {
        let line = json!({
            "board": board,
            "moves": moves,
            "cost": plan.cost(),
            "optimal": optimal,
            "lower_bound": lower_bound,
        });
        writeln!(console, "{line}")?;
    } else {
        writeln!(console, "{transcript}")?;
        // Remarks go to standard error, where a game that reads the transcript will not meet them.
        if !optimal {
            console.note(format_args!(
                "{place}: {cost}, not proved optimal; it takes at least {lower_bound}"
            ))?;
        } else if console.is_terminal() {
            console.note(format_args!("{cost}, proved optimal"))?;
        }
    }
    console.flush()
}
