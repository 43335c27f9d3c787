//! `grade PROGRAM SUBMISSION...`: one exercise, and a report on standard output.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, io};

use clap::Parser;
use puzzles_console::{Console, Error, Result, seconds, write_file};
use puzzles_grade::workspace::Marker;
use puzzles_grade::{Format, Report, Suite, Template, programs};
use puzzles_run::{Files, Recipe};

use crate::machine::Machine;

/// Marks programs by the facts that they print
#[derive(Parser)]
#[command(
    version,
    override_usage = "grade [OPTIONS] PROGRAM SUBMISSION...
       grade [OPTIONS] --cases DIR SUBMISSION...
       grade class|settle|check|init ...    (a whole assignment: see grade class --help)",
    after_help = format!(
        "Programs:\n  {}\n\nExample:\n  grade evens class/*.c\n  \
         grade class brynmawr submissions.zip",
        programs().join(" ")
    )
)]
pub struct Args {
    /// The program's name, then C or C++ files, folders, zips or executables
    #[arg(required = true, value_name = "SUBMISSION")]
    words: Vec<PathBuf>,
    /// Mark against a folder of .in, .out and .args files
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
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
}

pub fn grade(args: Args, _: &mut Console) -> Result<ExitCode> {
    let (suite, submissions) = args.suite()?;
    if submissions.is_empty() {
        return Err(Error::usage("no SUBMISSION was given"));
    }
    if args.format == Format::Gradescope && submissions.len() > 1 {
        return Err(Error::usage("--format gradescope reports on one submission"));
    }
    let marker = Marker::new(&suite, args.recipe()?, args.timeout);
    args.machine.run(|runner, progress| {
        let report = Report::begin(io::stdout(), args.format, &suite, submissions, args.points);
        let report = report.map_err(Error::output)?;
        let mut report = if args.verbose { report.verbose() } else { report };
        progress.set_length(submissions.len() as u64);
        let (mut paths, mut all_correct) = (submissions.iter(), true);
        let (mut unmarked, mut causes) = (Vec::new(), BTreeSet::new());
        marker.mark_all(submissions, runner, args.machine.jobs(), |marks| {
            let path = paths.next().map_or(Path::new(""), PathBuf::as_path);
            progress.inc(1);
            all_correct &= marks.is_correct();
            if let Some(cause) = marks.failure() {
                unmarked.push(path);
                causes.insert(cause.to_owned());
                return Ok(());
            }
            if let Some((folder, drawing)) = args.drawings.as_ref().zip(marks.drawing()) {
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
    })
}

impl Args {
    /// The cases, and the words that are submissions.
    fn suite(&self) -> Result<(Suite, &[PathBuf])> {
        let (first, rest) = (self.words[0].to_string_lossy(), &self.words[1..]);
        let Some(folder) = &self.cases else {
            let unknown =
                || Error::usage(format!("{first:?} is not one of: {}", programs().join(", ")));
            return Ok((Suite::built_in(&first, self.seed).ok_or_else(unknown)?, rest));
        };
        // PROGRAM is only a title here, so it may be left out.
        let is_title =
            !rest.is_empty() && !first.contains(['/', '.']) && !self.is_submission(&self.words[0]);
        let folder_name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
        let (title, submissions) =
            if is_title { (first, rest) } else { (folder_name, &self.words[..]) };
        let suite = Suite::from_folder(&title, folder)
            .map_err(|error| Error::usage(format!("{folder:?}: {error}")))?;
        Ok((suite, submissions))
    }

    /// A folder of that name is a title still, if it holds the cases or the other submissions.
    fn is_submission(&self, word: &Path) -> bool {
        let mut others = self.cases.iter().chain(&self.words[1..]);
        word.is_file()
            || word.is_dir() && self.words[1].is_dir() && !others.any(|it| it.starts_with(word))
    }

    fn recipe(&self) -> Result<Recipe> {
        let cflags = shlex::split(self.cflags.as_deref().unwrap_or_default());
        let open = |folder: &PathBuf| {
            Files::open(folder).map_err(|why| Error::usage(format!("--with {folder:?}: {why}")))
        };
        Ok(Recipe {
            file: None,
            run: self.run.clone(),
            build: self.build.clone(),
            cflags: cflags.ok_or_else(|| Error::usage("a quote in --cflags is not closed"))?,
            with: self.with.as_ref().map(open).transpose()?.unwrap_or_default(),
        })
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
