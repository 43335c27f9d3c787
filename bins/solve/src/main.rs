//! Optimal play for the three games, printed as a transcript that the game accepts.

mod batch;
mod fifteen;
mod input;
mod mastermind;
mod progress;
mod putinorder;
mod stdin;
mod workers;

use std::num::NonZeroU16;
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, Parser, Subcommand};
use puzzles_console::{Console, Manual, Result, cores, seconds};

/// Finds the best play, and proves it if there is time
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  solve fifteen | fifteen
  gena 8 9 1 | solve putinorder | graphic
  solve mastermind --slots 4 --values 4"
)]
struct Args {
    #[command(subcommand)]
    game: Game,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    _manual: Manual,
}

#[derive(Subcommand)]
enum Game {
    /// The fewest moves for 15-puzzle boards
    Fifteen(fifteen::Args),
    /// The fewest points for PutInOrder boards
    Putinorder(putinorder::Args),
    /// The fewest guesses in total over all secrets
    Mastermind(mastermind::Args),
}

#[derive(clap::Args)]
struct Options {
    /// Print one line of JSON for each board
    #[arg(long, global = true)]
    json: bool,
    /// For each board. When it runs out, the best play found is marked as not proved
    #[arg(long, global = true, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = seconds)]
    time_limit: Duration,
    /// How many threads work, on many boards or on one hard one [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
}

impl Options {
    fn threads(&self) -> usize {
        self.threads.map_or_else(cores, |threads| threads.get().into())
    }
}

fn main() -> ExitCode {
    Manual::answer(Args::command).unwrap_or_else(|| puzzles_console::run(solve))
}

fn solve(Args { game, options, .. }: Args, console: &mut Console) -> Result {
    rayon::ThreadPoolBuilder::new().num_threads(options.threads().min(cores())).build_global()?;
    match game {
        Game::Fifteen(args) => fifteen::run(args, &options, console),
        Game::Putinorder(args) => putinorder::run(args, &options, console),
        Game::Mastermind(args) => mastermind::run(args, &options, console),
    }
}
