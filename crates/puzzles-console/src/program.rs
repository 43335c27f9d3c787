//! From `main` to an exit status.

use std::io::{self, Write};
use std::process::{ExitCode, Termination};
use std::time::Duration;

use clap::{Arg, ArgAction, Command, Parser};

use crate::output::escaped;
use crate::{Console, Error, Result};

/// Runs a program that asks questions, and so takes `--echo` beside its own arguments.
/// If it ends with input left over, a note on standard error says so.
pub fn converse<A: Parser, T: Termination>(body: fn(A, &mut Console) -> Result<T>) -> ExitCode {
    let echo = Arg::new("echo")
        .long("echo")
        .action(ArgAction::SetTrue)
        .help("Repeat each answer, so that a piped run reads like a terminal");
    start(A::command().arg(echo), |args, console| {
        let status = body(args, console)?;
        console.note_left_over()?;
        Ok(status)
    })
}

/// Runs a program that asks no questions.
pub fn run<A: Parser, T: Termination>(body: fn(A, &mut Console) -> Result<T>) -> ExitCode {
    start(A::command(), body)
}

/// A seed that differs from run to run.
#[cfg(feature = "random")]
pub fn random_seed() -> u64 {
    rand::random()
}

/// Reads a time limit, for an option that takes one.
pub fn seconds(word: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e9);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("a time is a number of seconds above 0, such as 2 or 0.5")
}

pub(crate) fn start<A: Parser, T: Termination>(
    command: Command,
    body: impl FnOnce(A, &mut Console) -> Result<T>,
) -> ExitCode {
    let console = &mut Console::new(command.get_name());
    let parsed = command.try_get_matches().and_then(|matches| {
        console.output.echo = matches!(matches.try_get_one("echo"), Ok(Some(true)));
        A::from_arg_matches(&matches)
    });
    let outcome = match parsed {
        Ok(args) => body(args, console).map(T::report),
        Err(misuse) if misuse.use_stderr() => {
            // The message quotes the argument, which may hold anything.
            let lines: Vec<String> = misuse.to_string().split('\n').map(escaped).collect();
            let _ = write!(io::stderr(), "{}", lines.join("\n"));
            return ExitCode::from(2);
        }
        Err(help) => write!(console, "{help}").map(|()| ExitCode::SUCCESS),
    };
    match outcome.and_then(|status| console.flush().map(|()| status)) {
        Ok(_) if console.complained => ExitCode::FAILURE,
        Ok(status) => status,
        Err(Error { cause, status }) => {
            if let Some(cause) = cause {
                let _ = console.note(cause);
            }
            status.into()
        }
    }
}
