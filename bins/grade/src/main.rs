//! Marks a class's programs by what they do.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Parser;
use indicatif::ProgressBar;
use puzzles_console::{Console, Error, Result, cores, seconds};
use puzzles_grade::{Format, Grader, Report, Suite, Template, programs};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// Marks programs by the facts that they print. It is no sandbox: they run as you
#[derive(Parser)]
#[command(
    version,
    override_usage = "grade [OPTIONS] PROGRAM SUBMISSION...
       grade [OPTIONS] --cases DIR SUBMISSION...",
    after_help = format!(
        "Programs:\n  {}\n\nExample:\n  grade evens class/*.c",
        programs().join(" ")
    )
)]
struct Args {
    /// The program's name, then executables or C or C++ source files
    #[arg(required = true, value_name = "SUBMISSION")]
    words: Vec<PathBuf>,
    /// Mark against a folder of .in, .out and .args files
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run each submission with a command, such as 'python3 {}'
    #[arg(long, value_name = "COMMAND")]
    run: Option<Template>,
    /// text, json, csv, junit or gradescope
    #[arg(long, default_value = "text")]
    format: Format,
    /// Scale the score to this many points [default: one for each case]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,
    /// Which cases are generated
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The time limit of one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// How many submissions run at a time [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    puzzles_console::run(grade)
}

fn grade(args: Args, _: &mut Console) -> Result<ExitCode> {
    let (suite, submissions) = assignment(&args)?;
    if submissions.is_empty() {
        return Err(Error::usage("no SUBMISSION was given"));
    }
    if args.format == Format::Gradescope && submissions.len() > 1 {
        return Err(Error::usage("--format gradescope reports on one submission"));
    }
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let jobs = args.jobs.map_or_else(cores, usize::from);
    let grader = Grader {
        suite: &suite,
        template: args.run.clone(),
        timeout: args.timeout,
        jobs,
        stop: &stop,
    };

    let mut report = Report::begin(io::stdout(), args.format, &suite, submissions, args.points)
        .map_err(Error::output)?;
    let progress = ProgressBar::new(submissions.len() as u64);
    progress.tick();
    let mut all_correct = true;
    let marked = grader.mark(submissions, |marks| {
        all_correct &= marks.is_correct();
        progress.inc(1);
        progress.suspend(|| report.add(&marks))
    });
    progress.finish_and_clear();
    marked.map_err(Error::output)?;
    if stop.load(Ordering::Relaxed) {
        return Ok(ExitCode::from(130));
    }
    report.finish().map_err(Error::output)?;
    Ok(if all_correct { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The cases, and the words that are submissions.
fn assignment(args: &Args) -> Result<(Suite, &[PathBuf])> {
    let (first, rest) = (args.words[0].to_string_lossy(), &args.words[1..]);
    let Some(folder) = &args.cases else {
        let unknown =
            || Error::usage(format!("{first:?} is not one of: {}", programs().join(", ")));
        return Ok((Suite::built_in(&first, args.seed).ok_or_else(unknown)?, rest));
    };
    // PROGRAM is only a title here, so it may be left out.
    let is_title = !rest.is_empty() && !first.contains(['/', '.']) && !Path::new(&*first).is_file();
    let folder_name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
    let (title, submissions) =
        if is_title { (first, rest) } else { (folder_name, &args.words[..]) };
    let suite = Suite::from_folder(&title, folder)
        .map_err(|error| Error::usage(format!("{folder:?}: {error}")))?;
    Ok((suite, submissions))
}

fn points(word: &str) -> std::result::Result<f64, &'static str> {
    word.parse()
        .ok()
        .filter(|points| (0.0..=1e6).contains(points))
        .ok_or("points are a number from 0 to 1000000")
}
