//! The course's generator of PutInOrder boards.
//!
//! The values come from `Board::generated`, in `crates/puzzles-core/src/putinorder/generator.rs`.

use std::num::NonZeroU32;
use std::process::ExitCode;

use clap::Parser;
use puzzles_console::{Console, Error, Result, write_file};
use puzzles_core::number;
use puzzles_core::putinorder::{Board, MAX_COLUMNS, MAX_GENERATED, MAX_HEIGHT};

/// Prints a PutInOrder board, and saves it in the file z.N.MAX.SEED
#[derive(Parser)]
#[command(version, allow_negative_numbers = true, after_help = "Example:\n  gena 6 8 112")]
struct Args {
    /// Draw the board as bars, for readgraphic
    #[arg(short)]
    graphic: bool,
    /// How many columns, from 1 to 26
    #[arg(value_parser = |word: &str| number::parse(word, 1..=MAX_COLUMNS))]
    n: usize,
    /// The largest value, from 1 to 2147483647 (to 1000 with -g)
    #[arg(value_parser = |word: &str| number::parse(word, 1..=MAX_GENERATED))]
    max: u32,
    /// Which board, from 0 to 4294967295
    #[arg(value_parser = |word: &str| number::parse(word, 0..=u32::MAX))]
    seed: u32,
}

fn main() -> ExitCode {
    puzzles_console::run(gena)
}

fn gena(Args { graphic, n, max, seed }: Args, console: &mut Console) -> Result {
    if graphic && u64::from(max) > MAX_HEIGHT {
        return Err(Error::usage("with -g, MAX is at most 1,000, the limit of a bar's height"));
    }
    let board = Board::generated(n, NonZeroU32::try_from(max)?, seed)?;
    let text = if graphic { board.to_picture() } else { format!("{board}\n") };
    let name = format!("z.{n}.{max}.{seed}");
    let saved = write_file(name.as_ref(), |file| file.write_all(text.as_bytes()));
    write!(console, "{text}")?;
    saved.map_err(|error| Error::data(format_args!("cannot write {name}: {error}")))
}
