//! `solve mastermind`.

mod assist;
mod played;

use std::time::Instant;

use played::Turn;
use puzzles_console::{Console, Error, Result};
use puzzles_core::mastermind::{Rule, Setup, spell};
use puzzles_solve::mastermind::{Adviser, Strategy};
use serde_json::{Value, json};

use crate::Options;
use crate::progress::with_spinner;

/// The guesses against one secret, which is the last of them.
type Game = Vec<Vec<u32>>;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  solve mastermind --secret 4,2,3 | mastermind --secret 4,2,3
  solve mastermind --played 1122=1,1 --played 1134=0,1
  solve mastermind --assist --slots 4 --values 6 --rule classic")]
pub struct Args {
    /// How many numbers the code has [default: 3, or as many as the first guess played]
    #[arg(long)]
    slots: Option<usize>,
    /// The largest number [default: 4]
    #[arg(long)]
    values: Option<u32>,
    /// How hints are counted: handout or classic [default: handout]
    #[arg(long)]
    rule: Option<Rule>,
    /// Print the guesses against this secret, such as 4,2,3
    #[arg(long, conflicts_with_all = ["played", "assist"])]
    secret: Option<String>,
    /// A turn of a game played elsewhere, such as 1122=1,1; prints the next guess. With a guess
    /// of four and no --slots, the defaults are the board game's: 6 values and the classic rule
    #[arg(long, value_name = "GUESS=HINT")]
    played: Vec<String>,
    /// Help with a game played elsewhere, turn by turn
    #[arg(long, conflicts_with = "json")]
    assist: bool,
}

impl Args {
    fn setup(&self) -> Result<Setup> {
        let played_slots = self.played.first().map(|turn| played::slots_in(turn, self.values));
        let is_board_game = self.slots.is_none() && played_slots == Some(4);
        let (values, rule) = if is_board_game { (6, Rule::Classic) } else { (4, Rule::Handout) };
        let slots = self.slots.or(played_slots).unwrap_or(3);
        Setup::new(slots, self.values.unwrap_or(values), self.rule.unwrap_or(rule))
            .map_err(Error::usage)
    }
}

pub fn run(args: Args, options: &Options, console: &mut Console) -> Result {
    let setup = args.setup()?;
    let read = |text: &String| {
        Turn::read(text, setup).map_err(|cause| Error::usage(format!("--played {text:?}: {cause}")))
    };
    let turns = args.played.iter().map(read).collect::<Result<Vec<_>>>()?;
    if args.assist {
        assist::run(setup, turns, options, console)
    } else if !turns.is_empty() {
        played::run(setup, &turns, options, console)
    } else {
        print_strategy(setup, args.secret, options, console)
    }
}

/// Prints the totals over all secrets, or the guesses against one.
fn print_strategy(
    setup: Setup,
    secret: Option<String>,
    options: &Options,
    console: &mut Console,
) -> Result {
    let secret = secret.map(|text| setup.read_code(&text)).transpose();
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
