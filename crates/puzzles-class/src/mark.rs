//! From each student's files to their records.

use std::path::Path;

use puzzles_grade::workspace::{Marker, Record};
use puzzles_run::{Context, Files, NoProgram, Refusal, Result, Runner};

use crate::assignment::Way;
use crate::decisions::Decisions;
use crate::fingerprint::Fingerprint;
use crate::marks::{Marks, Person, Source, Student};
use crate::score::Row;
use crate::task::Task;
use crate::version::VERSION;
use crate::{Assignment, Download, Export, MarksFolder, Summary, write};

/// The most bytes of one student's files that are kept for their page.
const MAX_KEPT_TEXT: usize = 200 << 10;
const MAX_KEPT_FILES: usize = 60;

/// An assignment, with the runner that its programs go through.
pub struct Marking<'a> {
    assignment: &'a Assignment,
    runner: &'a Runner<'a>,
    /// One for each task.
    markers: Vec<Marker<'a>>,
}

/// One student's result, for that student.
pub struct Check {
    /// Their feedback.
    pub text: String,
    /// The same as Gradescope's `results.json`.
    pub gradescope: String,
    /// Whether any points are gone or in doubt, apart from extra credit and those given by hand.
    pub has_lost_points: bool,
}

type Upload = std::result::Result<Files, Refusal>;

impl<'a> Marking<'a> {
    /// Runs the teacher's references, if there are any.
    pub fn new(assignment: &'a Assignment, runner: &'a Runner) -> Result<Self> {
        let markers = assignment.tasks.iter().map(|task| task.marker(runner));
        Ok(Self { assignment, runner, markers: markers.collect::<Result<_>>()? })
    }

    fn tasks(&self) -> impl Iterator<Item = (&Task, &Marker<'a>)> {
        self.assignment.tasks.iter().zip(&self.markers)
    }

    /// Marks what has changed in `download`, and writes the outputs. `tick` counts the students.
    pub fn class(
        &self,
        download: &Download,
        (folder, export): (&MarksFolder, Option<&Export>),
        jobs: usize,
        tick: impl Fn(),
    ) -> Result<Summary> {
        let _marking = folder.begin_marking()?;
        let kept = |task: &Task, marker: &Marker, files: &Files| {
            folder.kept_record(&task.record_name(files, self.runner), || {
                task.mark(marker, files, self.runner)
            })
        };
        // Records go to the disk and are read back, since a large process is slow to start others.
        let mark = |upload: &_| {
            self.runner.check_not_stopped()?;
            let Ok(files) = download.files(upload) else { return Ok(()) };
            self.tasks().try_for_each(|(task, marker)| kept(task, marker, &files).map(drop))
        };
        let report =
            |result: Result<()>| result.inspect(|()| tick()).inspect_err(|_| self.runner.stop());
        puzzles_console::in_order(&download.uploads, jobs, mark, report)?;

        let students = download
            .uploads
            .iter()
            .map(|it| self.student(it.person.clone(), download.files(it), kept));
        let marks = Marks {
            version: VERSION,
            assignment: self.assignment.scheme.clone(),
            layout: download.layout().into(),
            strays: download.strays.clone(),
            column: None,
            students: students.collect::<Result<_>>()?,
        };
        self.runner.check_not_stopped()?;
        folder.replace_marks(marks, export)
    }

    /// Marks one student's folder, zip or file, and keeps nothing.
    pub fn check(&self, submission: &Path) -> Result<Check> {
        submission.metadata().context(format!("{submission:?}"))?;
        let mark = |task: &Task, marker: &Marker, files: &Files| {
            Ok(task.mark(marker, files, self.runner)?.for_its_student())
        };
        let student = self.student(Person::default(), Files::open(submission), mark)?;
        let (scheme, decisions) = (&self.assignment.scheme, Decisions::default());
        let row = Row::new(&student, scheme, &decisions);
        Ok(Check {
            text: write::feedback::text(&row, scheme),
            gradescope: write::gradescope::results(&row),
            has_lost_points: row.has_lost_points(),
        })
    }

    fn student(
        &self,
        person: Person,
        upload: Upload,
        mark: impl Fn(&Task, &Marker, &Files) -> Result<Record>,
    ) -> Result<Student> {
        let refused = upload.as_ref().err().cloned().map(NoProgram::from);
        let trouble = upload.as_ref().err().map(|refusal| format!("upload refused: {refusal}"));
        let files = &upload.unwrap_or_default();
        let Assignment { tasks, ways, .. } = self.assignment;
        let of_task = |(task, marker): (&Task, &Marker)| {
            refused
                .as_ref()
                .map_or_else(|| mark(task, marker, files), |why| Ok(marker.without_program(why)))
        };
        let of_tasks: Vec<Record> = self.tasks().map(of_task).collect::<Result<_>>()?;
        let of_part = |way: &Way| match way {
            Way::ByTask(task, None) => of_tasks[*task].clone(),
            Way::ByTask(task, Some(criteria)) => of_tasks[*task].only(criteria),
            Way::ByHand(file) => {
                let missing = file.as_ref().and_then(|file| files.find(file).err());
                let missing = missing.filter(|why| matches!(why, NoProgram::Missing(_)));
                let by_hand = NoProgram::Undecided("This part is marked by hand.".into());
                Record::without_program(&refused.clone().or(missing).unwrap_or(by_hand))
            }
        };

        let by_hand = ways.iter().filter_map(|way| match way {
            Way::ByHand(file) => files.find(file.as_ref()?).ok(),
            Way::ByTask(..) => None,
        });
        let programs = tasks.iter().filter_map(|task| task.recipe.choose(files).ok());
        let chosen: Vec<&str> = programs.chain(by_hand).collect();
        let has_nothing = chosen.is_empty() && !files.is_empty();
        let listing = (has_nothing || files.has_left_out())
            .then(|| format!("handed in: {}", files.listing()));
        let mut fingerprint = Fingerprint::default();
        fingerprint.add_files(files);
        Ok(Student {
            person,
            files: fingerprint.finish(),
            may_be_misnamed: listing.is_some()
                || files.programs().any(|name| !chosen.contains(&name)),
            trouble: trouble.or(listing),
            sources: sources(files, &chosen),
            records: ways.iter().map(of_part).collect(),
        })
    }
}

/// The files for a student's page, those that were marked first.
fn sources(files: &Files, chosen: &[&str]) -> Vec<Source> {
    let mut names: Vec<&str> = files.names().collect();
    names.sort_by_key(|name| chosen.iter().position(|other| other == name).unwrap_or(usize::MAX));
    let mut room = MAX_KEPT_TEXT;
    let source = |name: &str| {
        let bytes = files.get(name).filter(|bytes| bytes.len() <= room);
        let text = bytes.map(|bytes| encoding_rs::UTF_8.decode(bytes).0.into_owned());
        let text = text.filter(|text| !text.contains('\0') && !text.starts_with("%PDF"));
        room = room.saturating_sub(text.as_ref().map_or(0, String::len));
        Source { name: name.into(), text }
    };
    names.into_iter().take(MAX_KEPT_FILES).map(source).collect()
}
