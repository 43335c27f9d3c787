//! `solve mastermind`.

use std::time::Instant;

use puzzles_console::{Console, Error, Result};
use puzzles_core::mastermind::{Rule, Setup, spell};
use puzzles_solve::mastermind::{Adviser, Strategy};
use serde_json::{Value, json};

use crate::Options;
use crate::progress::with_spinner;

/// The guesses against one secret, which is the last of them.
type Game = Vec<Vec<u32>>;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  solve mastermind --secret 4,2,3 | mastermind --secret 4,2,3")]
pub struct Args {
    /// How many numbers the code has
    #[arg(long, default_value_t = 3)]
    slots: usize,
    /// The largest number
    #[arg(long, default_value_t = 4)]
    values: u32,
    /// How hints are counted: handout or classic
    #[arg(long, default_value_t = Rule::Handout)]
    rule: Rule,
    /// Print the guesses against this secret, such as 4,2,3
    #[arg(long)]
    secret: Option<String>,
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let setup = Setup::new(args.slots, args.values, args.rule).map_err(Error::usage)?;
    let secret = args.secret.map(|text| setup.read_code(&text)).transpose();
    let secret = secret.map_err(|cause| Error::usage(format!("--secret: {cause}")))?;
    let deadline = Instant::now() + options.time_limit;
    let strategy = with_spinner("Searching for a strategy", || Strategy::find(setup, deadline));
    let optimal = strategy.as_ref().is_some_and(Strategy::is_optimal);
    let games: Vec<Game> = match (strategy, &secret) {
        (Some(strategy), None) => strategy.games().into(),
        (Some(strategy), Some(secret)) => {
            strategy.games().iter().filter(|game| game.last() == Some(secret)).cloned().collect()
        }
        (None, Some(secret)) => {
            vec![with_spinner("Guessing", || improvised(setup, secret, deadline))?]
        }
        (None, None) => {
            return Err(Error::usage(
                "without --secret, a game has at most 10,000 codes and 100 values",
            ));
        }
    };
    let total: usize = games.iter().map(Vec::len).sum();
    let worst = games.iter().map(Vec::len).max().unwrap_or(0);
    let proof = if optimal { "proved optimal" } else { "not proved optimal" };
    if options.json {
        let games: Value =
            games.iter().map(|game| json!({"secret": game.last(), "guesses": game})).collect();
        writeln!(
            console,
            "{}",
            json!({"total": total, "worst": worst, "optimal": optimal, "games": games})
        )
    } else if secret.is_some() {
        games.iter().flatten().try_for_each(|guess| writeln!(console, "{}", spell(guess)))?;
        if optimal { Ok(()) } else { console.note(format_args!("this strategy is {proof}")) }
    } else {
        let mean = total as f64 / games.len() as f64;
        writeln!(
            console,
            "secrets: {}\ntotal: {total} ({proof})\nmean: {mean:.3}\nworst: {worst}",
            games.len()
        )
    }
}

/// Plays a game that is too large for a strategy, by guessing codes that fit.
fn improvised(setup: Setup, secret: &[u32], deadline: Instant) -> Result<Game> {
    let (mut adviser, mut game) = (Adviser::new(setup), Game::new());
    while game.last().is_none_or(|guess| guess != secret) {
        let advice = adviser
            .advise_by(deadline)
            .ok_or_else(|| Error::data("the secret was not found within the time limit"))?;
        adviser.record(advice.guess.clone(), setup.rule().hint(secret, &advice.guess));
        game.push(advice.guess);
    }
    Ok(game)
}
