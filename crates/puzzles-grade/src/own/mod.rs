//! A teacher's own exercise: a folder of cases, and perhaps a solution that answers new inputs.

mod folder;
mod habits;
mod layouts;
mod new_inputs;
mod preview;
pub mod reference;
mod suite;
mod transcript;

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use folder::Folder;
use puzzles_run::{Context, Error, Recipe, Result, Runner};

use crate::Suite;
use crate::criteria::Criterion;
use crate::marker::Marker;

const DEFAULT_COUNT: usize = 100;
const MAX_COUNT: usize = 10_000;

/// How an output is held against the expected one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Compare {
    /// The same answers, in any wording.
    #[default]
    Answers,
    /// The same lines, apart from space at their ends and blank lines at the end.
    Lines,
    /// The same bytes, apart from line ends.
    Exact,
}

impl FromStr for Compare {
    type Err = &'static str;

    fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
        match name {
            "answers" => Ok(Self::Answers),
            "lines" => Ok(Self::Lines),
            "exact" => Ok(Self::Exact),
            _ => Err("the ways to compare are answers, lines and exact"),
        }
    }
}

/// What a teacher says of their own exercise, on the command line or in an assignment.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    /// The folder of cases.
    pub cases: Option<PathBuf>,
    /// The solution.
    pub reference: Option<PathBuf>,
    /// How many new inputs are made.
    pub generate: Option<usize>,
    /// The words of a command that prints one, with `{}` for a seed.
    pub generator: Option<Vec<String>>,
    /// How outputs are compared.
    pub compare: Option<Compare>,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
}

/// An exercise whose cases have been read, though nothing has been run.
pub struct OwnExercise {
    name: String,
    options: Options,
    seed: u64,
    folder: Folder,
}

/// What is marked.
pub enum Exercise {
    /// One of the handouts'.
    BuiltIn(Suite),
    /// The teacher's.
    Own(OwnExercise),
}

impl Options {
    fn check(&self) -> std::result::Result<(), &'static str> {
        let wants_more = self.generate.is_some_and(|count| count > 0) || self.generator.is_some();
        let is_by_answers = self.compare.unwrap_or_default() == Compare::Answers;
        Err(match self.tolerance {
            _ if wants_more && self.reference.is_none() => {
                "new inputs need a reference to answer them"
            }
            _ if self.cases.is_none() && self.generator.is_none() => {
                "there are no inputs: give cases or a generator"
            }
            _ if self.generate > Some(MAX_COUNT) => "at most 10000 inputs can be generated",
            _ if self.generator.as_ref().is_some_and(Vec::is_empty) => {
                "the generator's command is empty"
            }
            Some(error) if !(error >= 0.0 && error.is_finite()) => {
                "a tolerance is a number from 0 up"
            }
            Some(_) if !is_by_answers => "a tolerance is only for comparing answers",
            _ => return Ok(()),
        })
    }

    fn count(&self) -> usize {
        self.reference.as_ref().map_or(0, |_| self.generate.unwrap_or(DEFAULT_COUNT))
    }
}

impl OwnExercise {
    /// Reads the cases. `seed` names the new ones.
    pub fn open(name: &str, options: Options, seed: u64) -> Result<Self> {
        options.check().map_err(|why| Error::Setup(why.into()))?;
        if let Some(path) = &options.reference {
            path.metadata().context(format!("the reference {path:?}"))?;
        }
        let generator =
            options.generator.iter().flatten().map(PathBuf::from).filter(|it| it.is_file());
        let withheld: Vec<PathBuf> = options.reference.iter().cloned().chain(generator).collect();
        let open = |cases: &PathBuf| {
            let folder = Folder::open(cases, &withheld).context(format!("{cases:?}"))?;
            let none = "it has no cases: each is a NAME.in, with a NAME.out or a --reference";
            let notices = folder.notices.iter().map(|notice| format!("\n{notice}"));
            let none = none.to_owned() + &notices.collect::<String>();
            let is_enough = !folder.examples.is_empty() || options.generator.is_some();
            is_enough.then_some(folder).ok_or(none).context(format!("{cases:?}"))
        };
        let folder = options.cases.as_ref().map(open).transpose()?.unwrap_or_default();
        Ok(Self { name: name.into(), options, seed, folder })
    }
}

impl Exercise {
    /// What its points are for.
    pub fn criteria(&self) -> Vec<Criterion> {
        match self {
            Self::BuiltIn(suite) => suite.criteria.clone(),
            Self::Own(own) => Criterion::with_memory(own.criteria()),
        }
    }

    /// Gets ready to mark, which for a teacher's own exercise runs the reference.
    pub fn marker<'a>(
        &self,
        recipe: Recipe,
        timeout: Duration,
        runner: &'a Runner,
    ) -> Result<Marker<'a>> {
        match self {
            Self::BuiltIn(suite) => Ok(Marker::new(suite.clone(), recipe, timeout)),
            Self::Own(own) => own.marker(recipe, timeout, runner),
        }
    }
}

impl Suite {
    /// The cases in `folder`, under the name `program`.
    pub fn from_folder(program: &str, folder: &Path) -> io::Result<Self> {
        let options = Options { cases: Some(folder.into()), ..Options::default() };
        let exercise = OwnExercise::open(program, options, 1).map_err(io::Error::other)?;
        Ok(exercise.without_reference().0)
    }
}
