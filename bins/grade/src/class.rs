//! `grade class`, `settle`, `check` and `init`: a whole assignment.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgGroup, Parser};
use puzzles_class::{Assignment, Award, Download, Export, Marking, MarksFolder, Summary};
use puzzles_console::{Console, Error, Result, write_file};

use crate::exercise::points;
use crate::machine::Machine;

#[derive(Parser)]
#[command(version)]
pub enum Command {
    /// Mark a class's download, and write its gradebook, feedback and report
    #[command(
        after_help = "Example:\n  grade class brynmawr submissions.zip --gradebook export.csv"
    )]
    Class {
        #[command(flatten)]
        assignment: Which,
        /// A zip or a folder from Canvas, Moodle or Blackboard, or with a folder for each student
        download: PathBuf,
        /// Where the marks are kept
        #[arg(long, value_name = "DIR", default_value = "marks")]
        out: PathBuf,
        /// Your gradebook's export, to be filled in as upload.csv
        #[arg(long, value_name = "FILE")]
        gradebook: Option<PathBuf>,
        /// Its column to fill in [default: the one with the assignment's title, or Moodle's grade]
        #[arg(long, value_name = "NAME", requires = "gradebook")]
        column: Option<String>,
        #[command(flatten)]
        machine: Machine,
    },
    /// Decide one student's points for one part
    #[command(
        group = ArgGroup::new("award").required(true),
        after_help = "Example:\n  grade settle marks 4711 triple --accept --note 'In Spanish'"
    )]
    Settle {
        /// The folder that `grade class` wrote
        dir: PathBuf,
        /// An id, or a piece of a name
        student: String,
        /// The part's name
        part: String,
        /// Give all the part's points
        #[arg(long, group = "award")]
        accept: bool,
        /// Give this many
        #[arg(long, value_name = "N", value_parser = points, group = "award")]
        points: Option<f64>,
        /// Words for the student's feedback
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        note: Option<String>,
    },
    /// Show one student's feedback. The status is 0 only if no points were lost
    #[command(after_help = "Example:\n  grade check brynmawr .")]
    Check {
        #[command(flatten)]
        assignment: Which,
        /// The student's folder or zip
        #[arg(default_value = ".")]
        submission: PathBuf,
        /// How the result is written
        #[arg(long, default_value = "text", value_parser = ["text", "gradescope"])]
        format: String,
        #[command(flatten)]
        machine: Machine,
    },
    /// Print an assignment's file, to edit
    #[command(after_help = "Example:\n  grade init brynmawr > hw3.toml")]
    Init {
        /// brynmawr, usna, columbia, or an assignment file
        assignment: PathBuf,
        /// Write a Gradescope autograder for it instead
        #[arg(long, value_name = "FILE.zip")]
        gradescope: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Which {
    /// brynmawr, usna, columbia, or an assignment file
    assignment: PathBuf,
    /// Which cases are generated
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Every failure here is the teacher's or the machine's, and so has status 2.
pub fn grade(command: Command, console: &mut Console) -> Result<ExitCode> {
    let open = |which: Which| Assignment::open(&which.assignment, which.seed).map_err(Error::usage);
    match command {
        Command::Class { assignment, download, out, gradebook, column, machine } => {
            let assignment = &open(assignment)?;
            let export =
                gradebook.map(|path| Export::open(&path, column.as_deref(), assignment.title()));
            let export = export.transpose().map_err(Error::usage)?;
            let download = Download::open(&download, &out).map_err(Error::usage)?;
            machine.run(|runner, progress| {
                progress.set_length(download.students() as u64);
                let (outputs, tick) =
                    ((&MarksFolder::new(&out), export.as_ref()), || progress.inc(1));
                let marking = Marking::new(assignment, runner).map_err(Error::usage)?;
                let summary = marking.class(&download, outputs, machine.jobs(), tick);
                progress.finish_and_clear();
                tell(summary.map_err(Error::usage)?, console)
            })
        }
        Command::Settle { dir, student, part, points, note, .. } => {
            let award = points.map_or(Award::Accept, Award::Points);
            tell(
                MarksFolder::new(&dir)
                    .settle(&student, &part, award, note)
                    .map_err(Error::usage)?,
                console,
            )
        }
        Command::Check { assignment, submission, format, machine } => {
            let assignment = &open(assignment)?;
            machine.run(|runner, _| {
                let check = Marking::new(assignment, runner)
                    .and_then(|it| it.check(&submission))
                    .map_err(Error::usage)?;
                write!(
                    console,
                    "{}",
                    if format == "text" { &check.text } else { &check.gradescope }
                )?;
                Ok(if check.has_lost_points { ExitCode::FAILURE } else { ExitCode::SUCCESS })
            })
        }
        Command::Init { assignment, gradescope } => {
            let assignment = open(Which { assignment, seed: 1 })?;
            let Some(path) = gradescope else {
                return write!(console, "{}", assignment.text()).map(|()| ExitCode::SUCCESS);
            };
            let zip = assignment.autograder().map_err(Error::usage)?;
            write_file(&path, |out| out.write_all(&zip))
                .map_err(|why| Error::usage(format!("{path:?}: {why}")))?;
            writeln!(console, "Upload {} to Gradescope as the autograder.", path.display())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn tell(summary: Summary, console: &mut Console) -> Result<ExitCode> {
    summary.notices.iter().try_for_each(|notice| console.note(notice))?;
    summary.lines.iter().try_for_each(|line| writeln!(console, "{line}"))?;
    Ok(ExitCode::SUCCESS)
}
