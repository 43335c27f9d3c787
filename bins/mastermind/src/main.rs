//! Mastermind: guess the secret code from the hints.
//!
//! The two numbers of a hint are counted by `Rule::hint`, in `crates/puzzles-core/src/mastermind.rs`.

const SLOTS: usize = 3;
const VALUES: u32 = 4;

mod args;
mod extras;
mod guess;

use std::process::ExitCode;

use args::Args;
use guess::Answer;
use puzzles_console::{Console, Result};
use puzzles_core::mastermind::{Hint, Rule};
use puzzles_core::number::counted;
use puzzles_solve::mastermind::Adviser;

fn main() -> ExitCode {
    puzzles_console::converse(mastermind)
}

fn mastermind(args: Args, console: &mut Console) -> Result {
    let setup = args.setup()?;
    let secret = args.secret(setup)?;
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
                    let count = counted(guesses, "guess", "guesses");
                    writeln!(console, "Correct! It took you {count}.")?;
                    reader.finish(console);
                    break;
                }
                let hint = setup.rule().hint(&secret, &guess);
                say_wrong(hint, setup.rule(), console)?;
                adviser.record(guess, hint);
            }
            Answer::Refused(cause) => writeln!(console, "Not a guess: {cause}.")?,
            Answer::Hint => extras::hint(&mut adviser, console)?,
            Answer::Help => extras::help(setup, console)?,
            Answer::Quit => {
                writeln!(console)?;
                break;
            }
        }
    }
    extras::pegs("My secret: ", &secret, console)
}

fn say_wrong(Hint { right, present }: Hint, rule: Rule, console: &mut Console) -> Result {
    let place = match rule {
        Rule::Handout => "somewhere in my choice",
        Rule::Classic => "in the wrong slot",
    };
    writeln!(console, "WRONG: {right} in the right slot, {present} {place}.")
}
