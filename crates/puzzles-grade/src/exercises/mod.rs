//! The criteria and the cases of each handout program. Each exercise's weights add up to 90.

/// The case for a run that a handout shows, with the transcript's output built in. `shown/` has
/// copies of those, since a package cannot reach outside its folder.
macro_rules! shown {
    ($program:literal, $name:literal, $criterion:literal, $question:expr) => {
        Case::new($name, $criterion, $question).showing(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/shown/",
            $program,
            "/",
            $name,
            ".out"
        )))
    };
}

pub mod diagonal;
pub mod evens;
pub mod fifteen;
mod list;
pub mod mastermind;
pub mod pacman;
pub mod perfect;
pub mod putinorder;
pub mod triple;
pub mod warmup;

use puzzles_core::dice::Dice;
use puzzles_run::Input;

use crate::Suite;

type Exercise = fn(&mut Dice) -> Suite;

const EXERCISES: [(&str, Exercise); 11] = [
    ("evens", |dice| Suite::new(evens::criteria(), evens::cases(dice))),
    ("triple", |dice| Suite::new(triple::criteria(), triple::cases(dice))),
    ("fifteen", |dice| Suite::new(fifteen::criteria(), fifteen::cases(dice))),
    ("warmup", |dice| Suite::new(warmup::criteria(), warmup::cases(dice))),
    ("basic", |dice| Suite::new(putinorder::basic_criteria(), putinorder::basic(dice))),
    ("graphic", |dice| Suite::new(putinorder::graphic_criteria(), putinorder::graphic(dice))),
    ("readgraphic", |dice| {
        Suite::new(putinorder::readgraphic_criteria(), putinorder::readgraphic(dice))
    }),
    ("diagonal", |dice| Suite::new(diagonal::criteria(), diagonal::cases(dice))),
    ("perfect", |dice| Suite::new(perfect::criteria(), perfect::cases(dice))),
    ("mastermind", |dice| Suite::new(mastermind::criteria(), mastermind::cases(dice))),
    ("pacman", |_| Suite::new(pacman::criteria(), pacman::cases())),
];

/// The programs whose cases are built in.
pub fn programs() -> Vec<&'static str> {
    EXERCISES.iter().map(|(name, _)| *name).collect()
}

impl Suite {
    /// The cases of one of the [`programs`], with the generated ones that `seed` names.
    pub fn built_in(program: &str, seed: u64) -> Option<Self> {
        let (_, exercise) = EXERCISES.iter().find(|(name, _)| *name == program)?;
        let file = Some(format!("{program}.c"));
        Some(Self { program: program.into(), file, ..exercise(&mut Dice::new(seed)) })
    }
}

/// What a person would type.
fn typed(text: String) -> Input {
    Input { stdin: text.into(), is_typed: true, ..Input::default() }
}
