//! `grade PROGRAM SUBMISSION...`: one exercise, and a report on standard output.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, io};

use clap::Parser;
use indicatif::ProgressBar;
use puzzles_console::{Console, Error, Manual, Result, seconds, write_file};
use puzzles_grade::workspace::{Compare, Exercise, Marker, Options, OwnExercise};
use puzzles_grade::{Format, Report, Suite, Template, programs};
use puzzles_run::{Recipe, Runner, command_from};

use crate::machine::Machine;

/// Marks programs by the facts that they print
#[derive(Parser)]
#[command(
    version,
    override_usage = "grade [OPTIONS] PROGRAM SUBMISSION...
       grade [OPTIONS] [--reference FILE] --cases DIR [SUBMISSION...]
       grade class|settle|check|init ...    (a whole assignment: see grade class --help)",
    after_help = format!(
        "Programs:\n  {}\n\nExample:\n  grade evens class/*.c\n  \
         grade --reference solution.c --cases examples class/*.c\n  \
         grade class brynmawr submissions.zip",
        programs().join(" ")
    )
)]
pub struct Args {
    /// The program's name, then C or C++ files, folders, zips or executables
    #[arg(required_unless_present_any = ["cases", "reference"], value_name = "SUBMISSION")]
    words: Vec<PathBuf>,
    /// Run each submission with a command, such as 'python3 {}'
    #[arg(long, value_name = "COMMAND")]
    run: Option<Template>,
    /// Build a copy of each submission with a shell command, such as 'make fifteen'
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// More flags for the compiler
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    cflags: Option<String>,
    /// A folder of your own headers and sources
    #[arg(long, value_name = "DIR")]
    with: Option<PathBuf>,
    /// text, json, csv, junit or gradescope
    #[arg(long, default_value = "text")]
    format: Format,
    /// Score by the criteria, out of this many points [default: one for each case]
    #[arg(long, value_name = "N", value_parser = points)]
    points: Option<f64>,
    /// Show every case that did not pass
    #[arg(long)]
    verbose: bool,
    /// Save what each submission draws in this folder, as SVG
    #[arg(long, value_name = "DIR")]
    drawings: Option<PathBuf>,
    /// Which cases are generated
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The time limit of one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    machine: Machine,
    #[command(flatten)]
    _manual: Manual,
    #[command(flatten, next_help_heading = "Your own exercise")]
    own: Own,
}

#[derive(Clone, clap::Args)]
struct Own {
    /// Mark against a folder of cases. With no submission, show what is guessed about them
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Your solution, which answers the cases and new inputs like them
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// How many new inputs are made [default: 100, with a reference]
    #[arg(long, value_name = "N")]
    generate: Option<usize>,
    /// Take them from a command, such as 'python3 make.py {}', with a seed for {}
    #[arg(long, value_name = "COMMAND")]
    generator: Option<String>,
    /// answers (in any wording), lines or exact [default: answers]
    #[arg(long, value_name = "HOW")]
    compare: Option<Compare>,
    /// The absolute or relative error that a number may have
    #[arg(long, value_name = "E")]
    tolerance: Option<f64>,
}

pub fn grade(args: Args, console: &mut Console) -> Result<ExitCode> {
    let (exercise, submissions) = args.exercise()?;
    if submissions.is_empty() && matches!(exercise, Exercise::BuiltIn(_)) {
        return Err(Error::usage("no SUBMISSION was given"));
    }
    if args.format == Format::Gradescope && submissions.len() > 1 {
        return Err(Error::usage("--format gradescope reports on one submission"));
    }
    let recipe =
        Recipe::compiling(args.cflags.as_deref(), args.with.as_deref()).map_err(Error::usage)?;
    let recipe = Recipe { run: args.run.clone(), build: args.build.clone(), ..recipe };
    args.machine.run(|runner, progress| {
        let marker = exercise.marker(recipe, args.timeout, runner).map_err(Error::usage)?;
        if submissions.is_empty() {
            return writeln!(console, "{}", marker.preview).map(|()| ExitCode::SUCCESS);
        }
        args.report(&marker, submissions, runner, progress)
    })
}

impl Args {
    fn report(
        &self,
        marker: &Marker,
        submissions: &[PathBuf],
        runner: &Runner,
        progress: &ProgressBar,
    ) -> Result<ExitCode> {
        let report =
            Report::begin(io::stdout(), self.format, marker.suite(), submissions, self.points);
        let report = report.map_err(Error::output)?;
        let mut report = if self.verbose { report.verbose() } else { report };
        progress.set_length(submissions.len() as u64);
        let (mut paths, mut all_correct) = (submissions.iter(), true);
        let (mut unmarked, mut causes) = (Vec::new(), BTreeSet::new());
        marker.mark_all(submissions, runner, self.machine.jobs(), |marks| {
            let path = paths.next().map_or(Path::new(""), PathBuf::as_path);
            progress.inc(1);
            all_correct &= marks.is_correct();
            if let Some(cause) = marks.failure() {
                unmarked.push(path);
                causes.insert(cause.to_owned());
                return Ok(());
            }
            if let Some((folder, drawing)) = self.drawings.as_ref().zip(marks.drawing()) {
                save(drawing, path, folder)
                    .map_err(|why| Error::usage(format!("{folder:?}: {why}")))?;
            }
            progress.suspend(|| report.add(&marks)).map_err(Error::output)
        })?;
        runner.check_not_stopped()?;
        progress.finish_and_clear();
        report.finish().map_err(Error::output)?;
        let which = match unmarked[..] {
            [] => return Ok(if all_correct { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
            [path] => format!("{path:?} is"),
            _ => format!("{} submissions are", unmarked.len()),
        };
        Err(Error::usage(format!(
            "{which} not marked: {}",
            causes.first().map_or("", String::as_str)
        )))
    }

    /// The exercise, and the words that are submissions.
    fn exercise(&self) -> Result<(Exercise, &[PathBuf])> {
        let Own { cases, reference, generate, generator, compare, tolerance } = self.own.clone();
        let generator = generator
            .map(|text| command_from(Path::new("."), &text))
            .transpose()
            .map_err(Error::usage)?;
        let options = Options { cases, reference, generate, generator, compare, tolerance };
        let first = self.words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
        let rest = self.words.get(1..).unwrap_or_default();
        let Some(path) = options.cases.as_ref().or(options.reference.as_ref()) else {
            if options != Options::default() {
                return Err(Error::usage(
                    "a built-in exercise has its own cases. For yours, give --cases",
                ));
            }
            let unknown =
                || Error::usage(format!("{first:?} is not one of: {}", programs().join(", ")));
            return Ok((
                Exercise::BuiltIn(Suite::built_in(&first, self.seed).ok_or_else(unknown)?),
                rest,
            ));
        };
        // PROGRAM is only a title here, so it may be left out.
        let is_title =
            !rest.is_empty() && !first.contains(['/', '.']) && !self.is_submission(&self.words[0]);
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let (title, submissions) =
            if is_title { (&*first, rest) } else { (&*name, &self.words[..]) };
        let exercise = OwnExercise::open(title, options, self.seed).map_err(Error::usage)?;
        Ok((Exercise::Own(exercise), submissions))
    }

    /// A folder of that name is a title still, if it holds the cases or the other submissions.
    fn is_submission(&self, word: &Path) -> bool {
        let mut others = self.own.cases.iter().chain(&self.words[1..]);
        word.is_file()
            || word.is_dir() && self.words[1].is_dir() && !others.any(|it| it.starts_with(word))
    }
}

/// The whole path goes into the name, since every student's file is `pacman.c`.
fn save(drawing: &str, submission: &Path, folder: &Path) -> io::Result<()> {
    let name = submission.to_string_lossy().trim_matches(['.', '/']).replace('/', "-");
    fs::create_dir_all(folder)?;
    write_file(&folder.join(name + ".svg"), |out| out.write_all(drawing.as_bytes()))
}

pub fn points(word: &str) -> std::result::Result<f64, &'static str> {
    word.parse()
        .ok()
        .filter(|points| (0.0..=1e6).contains(points))
        .ok_or("points are a number from 0 to 1000000")
}
