//! The folder that `--out` names. Every file in it is written whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use puzzles_grade::workspace::Record;
use puzzles_run::{Context, Error, Result};

use crate::Export;
use crate::decisions::{self, Award, Decision, Decisions};
use crate::marks::Marks;
use crate::score::Row;
use crate::version::Versioned;
use crate::write::{self, Class, listed, shown};

const MARKS: &str = "marks.json";
/// The teacher's export as it came, for filling in again.
const EXPORT: &str = ".export";
/// A record for each program that has been marked. It can be deleted at any time.
const RECORDS: &str = ".records";

/// Where a class's marks are kept.
pub struct MarksFolder(PathBuf);

/// What a teacher is told when the outputs have been written.
pub struct Summary {
    /// What was done, and where to look.
    pub lines: Vec<String>,
    /// What must not pass in silence.
    pub notices: Vec<String>,
}

impl MarksFolder {
    /// Nothing is read or made yet.
    pub fn new(path: &Path) -> Self {
        Self(path.into())
    }

    /// Makes the folder, checks that its files can be kept, and waits for any other marking.
    pub(crate) fn begin_marking(&self) -> Result<File> {
        fs::create_dir_all(self.0.join(RECORDS)).context(format!("{:?}", self.0))?;
        let lock = self.lock(".marking")?;
        self.decisions()?;
        // One that is damaged can be made again.
        let marks =
            self.read(MARKS)?.and_then(|bytes| serde_json::from_slice::<Versioned>(&bytes).ok());
        marks.map_or(Ok(()), |marks| marks.check(MARKS)).map(|()| lock)
    }

    /// The record of this name. If there is none, `mark` makes it, and it is kept at once.
    pub(crate) fn kept_record(
        &self,
        name: &str,
        mark: impl FnOnce() -> Result<Record>,
    ) -> Result<Record> {
        let name = format!("{RECORDS}/{name}.json");
        if let Some(record) =
            self.read(&name)?.and_then(|bytes| serde_json::from_slice(&bytes).ok())
        {
            return Ok(record);
        }
        let record = mark()?;
        self.write(&name, &serde_json::to_vec(&record).context(&name)?)?;
        Ok(record)
    }

    pub(crate) fn replace_marks(
        &self,
        mut marks: Marks,
        export: Option<&Export>,
    ) -> Result<Summary> {
        let _writing = self.lock(".writing")?;
        let (decisions, earlier) = (self.decisions()?, self.marks().ok());
        let kept_column = earlier.as_ref().and_then(|earlier| earlier.column.clone());
        marks.column = export.map(Export::column).or(kept_column);
        export.map_or(Ok(()), |export| self.write(EXPORT, export.original()))?;
        if self.read(decisions::FILE)?.is_none() {
            self.write(decisions::FILE, decisions.text.as_bytes())?;
        }
        self.write(MARKS, &serde_json::to_vec(&marks).context(MARKS)?)?;
        let (mut summary, written) = self.write_outputs(&marks, &decisions)?;

        let (count, none) = (marks.students.len(), Decisions::default());
        summary.lines.insert(
            0,
            format!("Marked {} from {}.", write::counted(count, "student"), marks.layout),
        );
        let ids: BTreeSet<&String> = marks.students.iter().map(|it| &it.person.id).collect();
        if let Some(earlier) = &earlier {
            let gone = earlier.students.iter().filter(|it| !ids.contains(&it.person.id));
            summary
                .note("marked before, and not in this download", gone.map(|it| it.person.label()));
            for name in Class::new(earlier, &none, &self.0)
                .files_of_students()
                .filter(|it| !written.contains(it))
            {
                let _ = fs::remove_file(self.0.join(name));
            }
        }
        let has_part = |name: &String| marks.assignment.parts.iter().any(|part| part.name == *name);
        let unused =
            decisions.iter().filter(|it| !ids.contains(&it.student) || !has_part(&it.part));
        summary.note(
            "decisions that are kept, but fit no student or part",
            unused.map(|it| format!("{} {}", it.student, it.part)),
        );
        summary.note("files that belong to nobody", marks.strays.iter().cloned());
        Ok(summary)
    }

    /// Records a decision, and rewrites the outputs. `student` is an id or a piece of a name.
    pub fn settle(
        &self,
        student: &str,
        part: &str,
        award: Award,
        note: Option<String>,
    ) -> Result<Summary> {
        self.0
            .join(MARKS)
            .metadata()
            .context(format!("{:?} has no {MARKS} from `grade class`", self.0))?;
        let _writing = self.lock(".writing")?;
        let marks = self.marks()?;
        let (student, parts) = (marks.student(student)?, &marks.assignment.parts);
        let Some(at) = parts.iter().position(|it| it.name.eq_ignore_ascii_case(part)) else {
            let names = listed(parts.iter().map(|part| part.name.clone()));
            return Err(Error::Setup(format!("{part:?} is not one of the parts: {names}")));
        };
        let (part, points) =
            (&parts[at], if let Award::Points(points) = award { Some(points) } else { None });
        if points > Some(part.points) {
            return Err(Error::Setup(format!("{} has only {} points", part.name, part.points)));
        }
        let decisions = self.decisions()?.with(Decision {
            student: student.person.id.clone(),
            part: part.name.clone(),
            name: Some(student.person.name.clone()),
            accept: points.is_none().then_some(true),
            points,
            note,
            files: student.files.clone(),
        })?;
        self.write_durably(decisions::FILE, &decisions.text).context(decisions::FILE)?;
        let (mut summary, _) = self.write_outputs(&marks, &decisions)?;
        let row = Row::new(student, &marks.assignment, &decisions);
        let [points, most, total] =
            [row.marks[at].points, part.points, row.total].map(write::points);
        let who = shown(&student.person.label());
        summary.lines.insert(
            0,
            format!("{who} has {points} of {most} for {}, and {total} in all.", part.name),
        );
        Ok(Summary { notices: Vec::new(), ..summary })
    }

    /// Also gives the names of the files.
    fn write_outputs(
        &self,
        marks: &Marks,
        decisions: &Decisions,
    ) -> Result<(Summary, BTreeSet<String>)> {
        let (mut class, mut written) = (Class::new(marks, decisions, &self.0), BTreeSet::new());
        let mut summary = Summary { lines: Vec::new(), notices: Vec::new() };
        if let Some((column, bytes)) = marks.column.as_ref().zip(self.read(EXPORT)?) {
            let filled = Export::read(bytes, Some(column), "")
                .context(EXPORT)?
                .fill(&class.rows, &marks.assignment);
            self.write("upload.csv", &filled.bytes)?;
            let (path, marks) = (self.0.join("upload.csv"), write::counted(filled.count, "mark"));
            summary.lines.push(format!("{} has {marks} in its column {column:?}.", path.display()));
            for (what, names) in &filled.remarks {
                summary.note(what, names.iter().cloned());
            }
            class.remarks = filled.remarks;
        }
        class.write_all(|name, bytes| {
            written.insert(name.clone());
            self.write(&name, bytes)
        })?;
        summary.lines.push(match class.rows.iter().filter(|row| !row.is_settled()).count() {
            0 => "Nothing waits for you.".into(),
            1 => "1 student waits for your decision.".into(),
            count => format!("{count} students wait for your decision."),
        });
        summary.lines.push(format!("Open {}", self.0.join("index.html").display()));
        Ok((summary, written))
    }

    fn marks(&self) -> Result<Marks> {
        let bytes = self.read(MARKS)?.unwrap_or_default();
        serde_json::from_slice::<Versioned>(&bytes).context(MARKS)?.check(MARKS)?;
        serde_json::from_slice(&bytes).context(MARKS)
    }

    fn decisions(&self) -> Result<Decisions> {
        let text = self.read(decisions::FILE)?;
        Decisions::read(text.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    /// Waits its turn. The lock ends with the file, or with the process.
    fn lock(&self, name: &str) -> Result<File> {
        let path = self.0.join(name);
        File::create(&path).and_then(|file| file.lock().map(|()| file)).context(format!("{path:?}"))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some).context(format!("{:?}", self.0.join(name))),
        }
    }

    /// A file that would not change is left alone, so its time says when it last did.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        if self.read(name)?.as_deref() == Some(bytes) {
            return Ok(());
        }
        let made = fs::create_dir_all(path.parent().unwrap_or(&self.0));
        made.and_then(|()| puzzles_console::write_file(&path, |out| out.write_all(bytes)))
            .context(format!("{path:?}"))
    }

    /// For what cannot be computed again, and so must outlast a power cut.
    fn write_durably(&self, name: &str, text: &str) -> io::Result<()> {
        // A teacher may keep the file elsewhere, behind a link.
        let path = self.0.join(name).canonicalize().unwrap_or(self.0.join(name));
        let folder = path.parent().unwrap_or(&self.0);
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        File::open(folder)?.sync_all()
    }
}

impl Summary {
    fn note(&mut self, what: &str, names: impl Iterator<Item = String>) {
        let names = listed(names);
        self.notices.extend((!names.is_empty()).then(|| format!("{what}: {names}")));
    }
}
