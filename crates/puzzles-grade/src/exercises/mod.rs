//! The cases of each handout program. The first is a plain one, and the unspecified ones come last.

/// The case for a run that a handout shows, with the transcript's output built in.
macro_rules! shown {
    ($program:literal, $name:literal, $question:expr) => {
        Case::shown(
            $name,
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/fixtures/",
                $program,
                "/",
                $name,
                ".out"
            )),
            $question,
        )
    };
}

mod diagonal;
mod fifteen;
mod lists;
mod mastermind;
mod perfect;
mod putinorder;
mod warmup;

use puzzles_core::dice::Dice;

use crate::case::{Basis, Case, Suite};

type Cases = fn(&mut Dice) -> Vec<Case>;

const EXERCISES: [(&str, Cases); 10] = [
    ("evens", lists::evens),
    ("triple", lists::triple),
    ("fifteen", fifteen::cases),
    ("warmup", warmup::cases),
    ("basic", putinorder::basic),
    ("graphic", putinorder::graphic),
    ("readgraphic", putinorder::readgraphic),
    ("diagonal", diagonal::cases),
    ("perfect", perfect::cases),
    ("mastermind", mastermind::cases),
];

/// The programs whose cases are built in.
pub fn programs() -> Vec<&'static str> {
    EXERCISES.iter().map(|(name, _)| *name).collect()
}

impl Suite {
    /// The cases of one of the [`programs`], with the generated ones that `seed` names.
    pub fn built_in(program: &str, seed: u64) -> Option<Self> {
        let (_, cases) = EXERCISES.iter().find(|(name, _)| *name == program)?;
        let mut cases = cases(&mut Dice::new(seed));
        // A hang in one of these must not use up the runs of a case that counts.
        cases.sort_by_key(|case| case.basis == Basis::Unspecified);
        Some(Self { program: program.into(), cases })
    }
}
