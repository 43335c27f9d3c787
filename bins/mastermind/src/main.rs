//! Mastermind: guess the secret code from the hints.

const SLOTS: usize = 3;
const VALUES: u32 = 4;

mod extras;
mod guess;

use std::process::ExitCode;

use clap::Parser;
use guess::Answer;
use puzzles_console::{Console, Error, Result, random_seed};
use puzzles_core::mastermind::{Rule, Setup};
use puzzles_core::number::counted;
use puzzles_solve::mastermind::Adviser;

/// Picks a secret code for you to guess
#[derive(Parser)]
#[command(version, after_help = "Example:\n  mastermind --slots 4 --values 6 --rule classic")]
struct Args {
    /// How many numbers the code has, up to 1000
    #[arg(long, default_value_t = SLOTS)]
    slots: usize,
    /// The largest number, up to 1000000
    #[arg(long, default_value_t = VALUES)]
    values: u32,
    /// How hints are counted: handout or classic
    #[arg(long, default_value_t = Rule::Handout)]
    rule: Rule,
    /// Pick the same secret every time
    #[arg(long)]
    seed: Option<u64>,
    /// Use this secret, such as 4,2,3
    #[arg(long, conflicts_with = "seed")]
    secret: Option<String>,
}

fn main() -> ExitCode {
    puzzles_console::converse(|args: Args, console| {
        let setup = Setup::new(args.slots, args.values, args.rule).map_err(Error::usage)?;
        let secret = match args.secret {
            Some(text) => setup
                .read_code(&text)
                .map_err(|cause| Error::usage(format!("--secret: {cause}")))?,
            None => setup.secret(args.seed.unwrap_or_else(random_seed)),
        };
        play(setup, &secret, console)?;
        extras::pegs("My secret: ", &secret, console)
    })
}

fn play(setup: Setup, secret: &[u32], console: &mut Console) -> Result {
    let numbers = counted(setup.slots() as u64, "number", "numbers");
    writeln!(console, "I picked {numbers}, each from 1 to {}.", setup.values())?;
    console.aside("Type help for the commands.")?;
    let (mut reader, mut adviser) = (guess::Reader::new(setup), Adviser::new(setup));
    let mut guesses = 0;
    loop {
        write!(console, "Your guess: ")?;
        match reader.read(console)? {
            Answer::Guess(guess) => {
                guesses += 1;
                extras::pegs("", &guess, console)?;
                if guess == secret {
                    reader.finish(console);
                    return writeln!(
                        console,
                        "Correct! It took you {}.",
                        counted(guesses, "guess", "guesses")
                    );
                }
                let hint = setup.rule().hint(secret, &guess);
                let place = match setup.rule() {
                    Rule::Handout => "somewhere in my choice",
                    Rule::Classic => "in the wrong slot",
                };
                writeln!(
                    console,
                    "WRONG: {} in the right slot, {} {place}.",
                    hint.right, hint.present
                )?;
                adviser.record(guess, hint);
            }
            Answer::Refused(cause) => writeln!(console, "Not a guess: {cause}.")?,
            Answer::Hint => extras::hint(&mut adviser, console)?,
            Answer::Help => extras::help(setup, console)?,
            Answer::Quit => return writeln!(console),
        }
    }
}
