//! `decisions.toml`: what the teacher has settled. It is only ever added to.

use puzzles_run::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::marks::Student;
use crate::version::{VERSION, from_toml};

pub const FILE: &str = "decisions.toml";

/// What a teacher gives for a part.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Award {
    /// All its points, whatever they come to be.
    Accept,
    /// So many.
    Points(f64),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    pub student: String,
    pub part: String,
    /// Only for whoever reads the file.
    pub name: Option<String>,
    pub accept: Option<bool>,
    pub points: Option<f64>,
    pub note: Option<String>,
    /// The fingerprint of the student's files when it was made.
    pub files: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    #[serde(default)]
    decision: Vec<Decision>,
}

#[derive(Default)]
pub struct Decisions {
    /// With any comments that the teacher has added.
    pub text: String,
    all: Vec<Decision>,
}

impl Decisions {
    pub fn read(text: Option<String>) -> Result<Self> {
        let text = text.unwrap_or(format!(
            "# What you have settled. Of two decisions on the same work, the later holds.\n\
             version = {VERSION}\n"
        ));
        let all = from_toml::<File>(&text, FILE)?.decision;
        let is_sound = |it: &&Decision| match (it.accept, it.points) {
            (Some(true), None) => true,
            (None | Some(false), Some(points)) => (0.0..=1e6).contains(&points),
            _ => false,
        };
        if let Some(Decision { student, part, .. }) = all.iter().find(|it| !is_sound(it)) {
            let place = format!("{FILE}, the decision on {part:?} for {student:?}");
            return Err("it needs either accept = true, or points from 0").context(place);
        }
        Ok(Self { text, all })
    }

    pub fn with(self, decision: Decision) -> Result<Self> {
        let added =
            toml::to_string(&File { version: None, decision: vec![decision] }).context(FILE)?;
        Self::read(Some(format!("{}\n\n{added}", self.text.trim_end())))
    }

    /// The last decision on this student's part, preferring one that is about their present files.
    pub fn on(&self, student: &Student, part: &str) -> Option<&Decision> {
        let theirs =
            self.all.iter().filter(|it| it.student == student.person.id && it.part == part);
        theirs.max_by_key(|decision| decision.files == student.files)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Decision> {
        self.all.iter()
    }
}
