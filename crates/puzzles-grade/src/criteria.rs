//! From the faults of every case to the criteria that are met.

use crate::case::{Heading, Kind};
use crate::fault::Fault;
use crate::record::{CriterionResult, Outcome};

pub const MEMORY: &str = "memory";
/// In a teacher's own exercise the new cases are a criterion of their own.
pub const GENERATED: &str = "generated";

/// Something that a program does or does not do, in the handout's terms.
#[derive(Debug, Clone)]
pub struct Criterion {
    /// Its name in reports and in assignment files.
    pub name: String,
    /// Its share of the points, against the other criteria's.
    pub weight: u32,
    /// What a program that meets it does.
    pub meaning: String,
    /// Earlier criteria without which it cannot be shown.
    needs: Vec<&'static str>,
}

impl Criterion {
    pub(crate) fn new(name: &str, weight: u32, meaning: &str) -> Self {
        Self { name: name.into(), weight, meaning: meaning.into(), needs: Vec::new() }
    }

    pub(crate) fn needing(self, names: &'static str) -> Self {
        Self { needs: names.split(' ').collect(), ..self }
    }

    /// Adds the criterion for memory, which is a tenth of the whole.
    pub(crate) fn with_memory(mut criteria: Vec<Self>) -> Vec<Self> {
        let weight = criteria.iter().map(|other| other.weight).sum::<u32>() / 9;
        let meaning = "stays in its arrays, and sets each variable before reading it";
        criteria.push(Self::new(MEMORY, weight, meaning));
        criteria
    }

    /// Its result where the submission gave no program.
    pub(crate) fn unexamined(&self, result: Outcome) -> CriterionResult {
        let (name, meaning) = (self.name.clone(), self.meaning.clone());
        CriterionResult {
            name,
            weight: self.weight,
            meaning,
            result,
            cases: Vec::new(),
            lacks: None,
        }
    }
}

/// Each criterion's result. A case has no list of faults if it was not run.
pub fn results(
    criteria: &[Criterion],
    cases: &[(&Heading, Option<&[Fault]>)],
) -> Vec<CriterionResult> {
    let mut charges = Vec::new();
    for (at, &(case, faults)) in cases.iter().enumerate().filter(|it| it.1.0.basis.counts()) {
        let own = criteria.iter().find(|criterion| criterion.name == case.criterion);
        // In a case of `ties`, which needs `order`, a fault of order is one of ties.
        let is_narrowed = |about: &&str| own.is_some_and(|own| own.needs.contains(about));
        for fault in faults.into_iter().flatten() {
            let name = fault.about.filter(|about| !is_narrowed(about)).unwrap_or(&case.criterion);
            charges.push((name, Outcome::of(fault), case.kind, Some(at)));
        }
        if faults.is_none() {
            charges.push((&case.criterion, Outcome::Fail, case.kind, None));
        }
    }
    // What the mixed cases find is the same bug again, or depends on the seed.
    let focused = charges.iter().filter(|it| it.2 == Kind::Focused && it.0 != MEMORY);
    let worst_focused = focused.map(|charge| charge.1).max();
    charges.retain(|&(name, outcome, kind, _)| {
        kind == Kind::Focused || name == GENERATED || Some(outcome) > worst_focused
    });

    let mut results: Vec<CriterionResult> = Vec::new();
    for criterion in criteria {
        let charges = || charges.iter().filter(|charge| charge.0 == criterion.name);
        let own = charges().map(|charge| charge.1).max().unwrap_or(Outcome::Pass);
        let needed = match &*criterion.name {
            // A program that does nothing right earns nothing for doing it safely.
            MEMORY => results.iter().min_by_key(|it| it.result).filter(|_| own == Outcome::Pass),
            _ => results
                .iter()
                .filter(|it| criterion.needs.contains(&&*it.name))
                .max_by_key(|it| it.result),
        };
        let lacked = needed.filter(|needed| needed.result >= own.max(Outcome::Review));
        results.push(CriterionResult {
            cases: charges()
                .filter(|charge| charge.1 == own)
                .filter_map(|charge| charge.3)
                .collect(),
            lacks: lacked.map(|needed| needed.name.clone()),
            ..criterion.unexamined(lacked.map_or(own, |needed| needed.result))
        });
    }
    results
}
