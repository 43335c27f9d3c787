//! A class's marks in each format. A student's text stays text in all of them.

pub mod feedback;
mod gradebook;
pub mod gradescope;
mod page;

use std::collections::BTreeSet;
use std::path::Path;

use puzzles_grade::workspace::escaped;
use puzzles_run::{Context, Result};

use crate::decisions::Decisions;
use crate::marks::Marks;
use crate::score::Row;

/// All that the outputs are made from.
pub struct Class<'a> {
    marks: &'a Marks,
    pub rows: Vec<Row<'a>>,
    /// For each row, a name for its files that is safe on any system.
    stems: Vec<String>,
    /// As the teacher named it, for the commands that are shown.
    folder: &'a Path,
    /// What filling in the export brought up, each with the names that it is about.
    pub remarks: Vec<(String, Vec<String>)>,
}

impl<'a> Class<'a> {
    pub fn new(marks: &'a Marks, decisions: &'a Decisions, folder: &'a Path) -> Self {
        let mut taken = BTreeSet::new();
        let mut stem = |label: String| {
            let words =
                label.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
            let stem: Vec<char> = words.collect::<Vec<_>>().join("-").chars().collect();
            // The id is at the end.
            let stem = String::from_iter(&stem[stem.len().saturating_sub(50)..]);
            let numbered = (2..).map(|number| format!("{stem}_{number}"));
            let mut choices = [stem.clone()].into_iter().chain(numbered);
            choices.find(|it| !it.is_empty() && taken.insert(it.to_lowercase())).unwrap_or_default()
        };
        let stems = marks.students.iter().map(|student| stem(student.person.label())).collect();
        let rows =
            marks.students.iter().map(|it| Row::new(it, &marks.assignment, decisions)).collect();
        Self { marks, rows, stems, folder, remarks: Vec::new() }
    }

    /// Hands each file's name and bytes to `write`.
    pub fn write_all(&self, mut write: impl FnMut(String, &[u8]) -> Result<()>) -> Result<()> {
        let scheme = &self.marks.assignment;
        write(
            "gradebook.csv".into(),
            &gradebook::csv(&self.rows, scheme).context("gradebook.csv")?,
        )?;
        for (at, row) in self.rows.iter().enumerate() {
            write(self.feedback_file(at), feedback::text(row, scheme).as_bytes())?;
            write(self.page_file(at), page::student(self, at).as_bytes())?;
            self.drawings(at).try_for_each(|(name, svg)| write(name, svg.as_bytes()))?;
        }
        write("index.html".into(), page::index(self).as_bytes())
    }

    /// The names of the files that are some student's.
    pub fn files_of_students(&self) -> impl Iterator<Item = String> {
        (0..self.rows.len()).flat_map(|at| {
            [self.feedback_file(at), self.page_file(at)]
                .into_iter()
                .chain(self.drawings(at).map(|it| it.0))
        })
    }

    fn feedback_file(&self, row: usize) -> String {
        format!("feedback/{}.txt", self.stems[row])
    }

    fn page_file(&self, row: usize) -> String {
        format!("students/{}.html", self.stems[row])
    }

    fn drawing_file(&self, row: usize, part: usize) -> String {
        format!("students/{}.{}.svg", self.stems[row], part + 1)
    }

    fn drawings(&self, row: usize) -> impl Iterator<Item = (String, &String)> {
        let records = self.rows[row].student.records.iter().enumerate();
        records.filter_map(move |(part, record)| {
            Some((self.drawing_file(row, part), record.drawing.as_ref()?))
        })
    }
}

/// To the two decimal places that gradebooks show.
pub fn points(points: f64) -> String {
    ((points * 100.0).round() / 100.0).to_string()
}

/// With what a terminal would hide or obey made visible.
pub fn shown(text: &str) -> String {
    escaped(text.as_bytes())
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first of `names`, for one line of a message. The page has them all.
pub fn listed(names: impl Iterator<Item = String>) -> String {
    let names: Vec<String> = names.map(|name| shown(&name)).collect();
    match names.len() {
        ..=30 => names.join(", "),
        count => format!("{} and {} more", names[..25].join(", "), count - 25),
    }
}
