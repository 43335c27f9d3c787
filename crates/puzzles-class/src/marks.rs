//! `marks.json`: every result with its evidence. All the other outputs can be made again from it.

use puzzles_grade::workspace::Record;
use puzzles_run::{Error, Result};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::assignment::Scheme;

#[derive(Serialize, Deserialize)]
pub struct Marks {
    pub version: u32,
    pub assignment: Scheme,
    /// What the download was recognised as.
    pub layout: String,
    /// The download's files that belong to nobody.
    pub strays: Vec<String>,
    /// The column of the teacher's export that `upload.csv` fills in.
    pub column: Option<String>,
    pub students: Vec<Student>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub id: String,
    pub late: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Student {
    #[serde(flatten)]
    pub person: Person,
    /// The fingerprint of their files.
    pub files: String,
    /// What is the matter with the upload as a whole.
    pub trouble: Option<String>,
    /// It holds something that may be a missing part under another name.
    pub may_be_misnamed: bool,
    pub sources: Vec<Source>,
    /// One for each part.
    pub records: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    /// `None` if it is no text, or too long to keep.
    pub text: Option<String>,
}

impl Person {
    /// Their name, with their id if that says more.
    pub fn label(&self) -> String {
        if self.name == self.id {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

impl Marks {
    /// The student with this id, or else the only one with this in their name.
    pub fn student(&self, word: &str) -> Result<&Student> {
        let word: String = word.trim().nfc().collect();
        let lower = word.to_lowercase();
        let tests: [&dyn Fn(&Person) -> bool; 3] = [
            &|person| person.id == word,
            &|person| person.id.to_lowercase() == lower || person.name.to_lowercase() == lower,
            &|person| !lower.is_empty() && person.name.to_lowercase().contains(&lower),
        ];
        let passing = |test: &&dyn Fn(&Person) -> bool| -> Vec<&Student> {
            self.students.iter().filter(|student| test(&student.person)).collect()
        };
        match tests.iter().map(passing).find(|found| !found.is_empty()).as_deref() {
            Some(&[student]) => Ok(student),
            Some(several) => {
                let names = crate::write::listed(several.iter().map(|it| it.person.label()));
                Err(Error::Setup(format!("{word:?} could be any of: {names}. Give the id")))
            }
            None => Err(Error::Setup(format!("no student has the id or the name {word:?}"))),
        }
    }
}
