//! Solves a list of boards and prints the plans, in the order given.

use std::time::Instant;

use puzzles_console::{Console, Result, in_order};
use puzzles_core::game::Puzzle;
use puzzles_solve::Plan;
use serde_json::{Value, json};

use crate::Options;
use crate::input::Entry;
use crate::progress::with_bar;

/// A plan as its game spells it.
pub struct Spelled {
    pub transcript: String,
    pub board: Value,
    pub moves: Value,
    /// Such as `35 moves`.
    pub cost: String,
}

pub fn run<B: Puzzle<Move: Send> + Send + Sync>(
    entries: &[Entry<B>],
    solve: impl Fn(&B, Instant) -> Plan<B> + Sync,
    spell: fn(&B, &Plan<B>) -> Spelled,
    options: &Options,
    console: &mut Console,
) -> Result {
    let work = |entry: &Entry<B>| {
        let plan = |board| {
            let plan = solve(board, Instant::now() + options.time_limit);
            (spell(board, &plan), plan)
        };
        (entry.place.clone(), entry.board.as_ref().map(plan).map_err(String::clone))
    };
    with_bar(entries.len(), |progress| {
        in_order(entries, options.threads(), work, |(place, outcome)| {
            progress.inc(1);
            progress.suspend(|| match outcome {
                Ok((spelled, plan)) => print(&place, spelled, &plan, options, console),
                Err(cause) => console.complain(format_args!("{place}: {cause}")),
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
