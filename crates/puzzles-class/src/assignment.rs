//! An assignment file: its parts, and what each is worth.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use puzzles_grade::workspace::{Compare, rounded};
use puzzles_run::{Context, Error, Result};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::task::Task;
use crate::version::{from_toml, line_at};

const BUILT_IN: [(&str, &str); 3] = [
    ("brynmawr", include_str!("../assignments/brynmawr.toml")),
    ("usna", include_str!("../assignments/usna.toml")),
    ("columbia", include_str!("../assignments/columbia.toml")),
];
const MAX_FILE: usize = 1 << 20;
/// The gradebook's own columns.
const RESERVED: [&str; 5] = ["student", "id", "late", "total", "status"];

/// The names of the assignments that are built in.
pub fn built_in_assignments() -> [&'static str; 3] {
    BUILT_IN.map(|(name, _)| name)
}

/// An assignment whose parts have been checked, and are ready to be marked.
pub struct Assignment {
    pub(crate) text: String,
    /// The folder that its paths start from, if it is a file.
    pub(crate) home: Option<PathBuf>,
    pub(crate) scheme: Scheme,
    /// Parts that differ only in their criteria share a task.
    pub(crate) tasks: Vec<Task>,
    pub(crate) ways: Vec<Way>,
}

/// All that is needed to turn records into points.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scheme {
    pub title: String,
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub points: f64,
    pub extra: bool,
    pub by_hand: bool,
    /// In place of the criteria's own.
    pub weights: BTreeMap<String, f64>,
}

/// How a part gets its record.
pub enum Way {
    /// It only has to have this file, if one is named.
    ByHand(Option<String>),
    /// From this task's record: these criteria, or all.
    ByTask(usize, Option<Vec<String>>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Option<String>,
    #[serde(default)]
    part: Vec<Spanned<Keys>>,
}

/// One `[[part]]`, as it is written.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    name: Option<String>,
    points: f64,
    #[serde(default)]
    extra: bool,
    #[serde(default)]
    by_hand: bool,
    criteria: Option<Vec<String>>,
    #[serde(default)]
    weights: BTreeMap<String, f64>,
    pub file: Option<String>,
    pub exercise: Option<String>,
    pub cases: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub generate: Option<usize>,
    pub generator: Option<String>,
    pub compare: Option<Compare>,
    pub tolerance: Option<f64>,
    pub timeout: Option<f64>,
    pub run: Option<String>,
    pub build: Option<String>,
    pub cflags: Option<String>,
    pub with: Option<PathBuf>,
}

impl Scheme {
    /// Full marks, without extra credit.
    pub fn most(&self) -> f64 {
        rounded(self.parts.iter().filter(|part| !part.extra).map(|part| part.points).sum())
    }
}

impl Assignment {
    /// Opens a file, or one of the [`built_in_assignments`]. `seed` names the generated cases.
    pub fn open(path: &Path, seed: u64) -> Result<Self> {
        let name = &path.display().to_string();
        let (text, home) = match BUILT_IN.iter().find(|(built_in, _)| built_in == name) {
            Some((_, text)) => ((*text).to_owned(), None),
            None => {
                let names = built_in_assignments().join(", ");
                let text = puzzles_console::read_file(path, MAX_FILE);
                let text = text.context(format!("{name:?} is not one of {names}, nor a file"))?;
                let home = std::path::absolute(path).context(name)?.parent().map(Path::to_owned);
                (text.ok_or("it is past the limit of 1 MiB").context(name)?, home)
            }
        };
        let file: File = from_toml(&text, name)?;
        if file.part.is_empty() {
            return Err(Error::Setup(format!("{name} has no [[part]]")));
        }
        let stem = || path.file_stem().unwrap_or_default().display().to_string();
        let scheme = Scheme { title: file.title.unwrap_or_else(stem), parts: Vec::new() };
        let mut assignment = Self { text, home, scheme, tasks: Vec::new(), ways: Vec::new() };
        for keys in file.part {
            let line = line_at(&assignment.text, keys.span().start);
            assignment
                .add(keys.into_inner(), seed)
                .context(format!("{name}, the part at line {line}"))?;
        }
        Ok(assignment)
    }

    /// The file as it is written, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What its column is called in a gradebook's export.
    pub fn title(&self) -> &str {
        &self.scheme.title
    }

    fn add(&mut self, keys: Keys, seed: u64) -> std::result::Result<(), String> {
        let name =
            keys.name.clone().or(keys.exercise.clone()).ok_or("it needs a name or an exercise")?;
        let is_taken = |other: &str| other.eq_ignore_ascii_case(&name);
        if self.scheme.parts.iter().map(|part| &*part.name).chain(RESERVED).any(is_taken) {
            return Err(format!("the name {name:?} is taken"));
        }
        if name.trim().is_empty() || name.contains(char::is_control) {
            return Err(format!("{name:?} will not do as a name"));
        }
        if !keys.weights.values().chain([&keys.points]).all(|number| (0.0..=1e6).contains(number)) {
            return Err("points and weights are numbers from 0 to 1000000".into());
        }
        // What is left says how a program is marked.
        let (weights, criteria) = Default::default();
        let mut how = Keys {
            name: None,
            points: 0.0,
            extra: false,
            by_hand: false,
            weights,
            criteria,
            ..keys.clone()
        };
        let way = if keys.by_hand {
            let file = how.file.take();
            if how != Keys::default() || keys.criteria.is_some() || !keys.weights.is_empty() {
                return Err(
                    "a part that is marked by hand takes only name, file, points and extra".into(),
                );
            }
            Way::ByHand(file)
        } else {
            how.file.get_or_insert(format!("{}.c", keys.exercise.as_ref().unwrap_or(&name)));
            let task =
                self.tasks.iter().position(|task| task.keys == how).unwrap_or(self.tasks.len());
            if task == self.tasks.len() {
                let home = self.home.as_deref().unwrap_or(Path::new(""));
                self.tasks.push(Task::new(how, &name, home, seed)?);
            }
            check_criteria(&keys, &self.tasks[task])?;
            Way::ByTask(task, keys.criteria)
        };
        let Keys { points, extra, by_hand, weights, .. } = keys;
        self.scheme.parts.push(Part { name, points, extra, by_hand, weights });
        self.ways.push(way);
        Ok(())
    }
}

fn check_criteria(keys: &Keys, task: &Task) -> std::result::Result<(), String> {
    let check = |names: Vec<&String>, known: &[&str]| match names
        .iter()
        .find(|it| !known.contains(&it.as_str()))
    {
        Some(unknown) => {
            Err(format!("{unknown:?} is not one of its criteria: {}", known.join(", ")))
        }
        None => Ok(()),
    };
    let criteria = task.exercise.criteria();
    let all: Vec<&str> = criteria.iter().map(|criterion| &*criterion.name).collect();
    check(keys.criteria.iter().flatten().collect(), &all)?;
    let chosen =
        keys.criteria.as_ref().map_or(all, |names| names.iter().map(|name| &**name).collect());
    check(keys.weights.keys().collect(), &chosen)?;
    let has_weight = |name: &&str| *name != "memory" && keys.weights.get(*name) != Some(&0.0);
    chosen
        .iter()
        .any(has_weight)
        .then_some(())
        .ok_or("no criterion but memory has any weight".into())
}
