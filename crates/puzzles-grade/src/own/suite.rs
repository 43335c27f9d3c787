//! From a teacher's examples and reference to cases and criteria.

use std::sync::Arc;
use std::time::Duration;

use puzzles_run::{Error, Input, Recipe, Result, Run, Runner};

use super::OwnExercise;
use super::folder::Example;
use super::habits::Habits;
use super::new_inputs::{Variation, by_generator};
use super::preview::preview;
use super::reference::Reference;
use super::transcript::{Shared, Transcript, asked, cleaned};
use crate::Suite;
use crate::case::{self, Case, Kind};
use crate::criteria::{Criterion, GENERATED, MEMORY};
use crate::judge::Judge;
use crate::judge::answers::Key;
use crate::marker::Marker;

/// Of a case or a folder. Memory gets a ninth of the sum.
const WEIGHT: u32 = 9;
/// With fewer visible examples than this the hidden ones are varied too, and the new cases hidden.
const ENOUGH_EXAMPLES: usize = 3;

/// Inputs with their expected outputs.
type Runs<'a> = Vec<(&'a Input, &'a [u8])>;

/// A case or a folder may have the name of one of our own criteria.
fn criterion_of(example: &Example) -> String {
    match &*example.criterion {
        name @ (MEMORY | GENERATED) => format!("{name}-case"),
        name => name.into(),
    }
}

impl OwnExercise {
    /// Each case or sub-folder, and the new cases, which are worth half as much as all those.
    pub(super) fn criteria(&self) -> Vec<Criterion> {
        let examples = &self.folder.examples;
        let is_whole = examples.iter().flat_map(|it| it.weight).all(|weight| weight.fract() == 0.0);
        let unit = f64::from(WEIGHT) * if is_whole { 1.0 } else { 100.0 };
        let mut criteria = Vec::<Criterion>::new();
        for example in examples {
            let name = criterion_of(example);
            if criteria.iter().all(|criterion| criterion.name != name) {
                let weight = example.weight.unwrap_or(1.0).clamp(0.0, 1_000.0) * unit;
                criteria.push(Criterion::new(&name, weight.round() as u32, ""));
            }
        }
        let half =
            criteria.iter().map(|it| it.weight).sum::<u32>().div_ceil(2 * WEIGHT).max(1) * WEIGHT;
        let generated = Criterion::new(GENERATED, half, "answers new inputs as the reference does");
        criteria.extend((self.options.count() > 0).then_some(generated));
        criteria
    }

    pub(super) fn marker<'a>(
        &self,
        recipe: Recipe,
        timeout: Duration,
        runner: &'a Runner,
    ) -> Result<Marker<'a>> {
        self.folder.notices.iter().for_each(|notice| runner.tell_once(notice));
        let Some(path) = &self.options.reference else {
            let (suite, preview) = self.without_reference();
            return Ok(Marker { preview, ..Marker::new(suite, recipe, timeout) });
        };
        let examples = &self.folder.examples;
        let mut reference = Reference::build(path, &recipe, timeout, runner)?;
        let named: Vec<(&str, &Input)> = examples.iter().map(|it| (&*it.name, &it.input)).collect();
        let answers = reference.answer_examples(&named, runner)?;
        self.check_expected_outputs(&answers, runner)?;
        let mut runs: Runs =
            examples.iter().zip(&answers).map(|(it, run)| (&it.input, &run.stdout[..])).collect();

        let (count, variation) = (self.options.count(), self.variation(&runs));
        reference.habits =
            Habits::learn(&answers, variation.as_ref().is_some_and(|it| it.form.has_menu()));
        let new = match (&self.options.generator, &variation) {
            (Some(command), _) => {
                let files = examples.first().map(|it| it.input.files.clone()).unwrap_or_default();
                by_generator(
                    command,
                    (count, self.seed),
                    &Input { files, ..Input::default() },
                    (&reference, runner),
                )?
            }
            (None, Some(variation)) => {
                variation.generate(count, self.seed, &answers, &reference)?
            }
            (None, None) => Vec::new(),
        };
        if new.is_empty() && (examples.is_empty() || self.options.generator.is_some() && count > 0)
        {
            return Err(Error::Setup(
                "the reference answers none of the generator's inputs".into(),
            ));
        }
        if new.is_empty() && count > 0 {
            runner.tell_once(&format!(
                "no new inputs can be made for {:?}: add more varied cases, or a generator",
                self.name
            ));
        }
        runs.extend(new.iter().map(|(input, run)| (input, &run.stdout[..])));
        let shared = self.shared(&runs, variation);
        let question = |(input, run): &(Input, Run)| match self.options.generator {
            Some(_) => Transcript::new(&shared, input.clone(), &run.stdout, true),
            None => Transcript::varied(&shared, input.clone(), run, &reference),
        };
        let suite = self.suite(&shared, &runs, new.iter().map(question).collect());
        let preview = preview(&shared, &runs, examples.len());
        Ok(Marker { preview, reference: Some(reference), ..Marker::new(suite, recipe, timeout) })
    }

    /// With its preview.
    pub(super) fn without_reference(&self) -> (Suite, String) {
        let examples = self.folder.examples.iter();
        let runs: Runs =
            examples.map(|it| (&it.input, it.expected.as_deref().unwrap_or_default())).collect();
        let shared = self.shared(&runs, self.variation(&runs));
        (self.suite(&shared, &runs, Vec::new()), preview(&shared, &runs, runs.len()))
    }

    fn varies_hidden_examples(&self) -> bool {
        let (hidden, shown): (Vec<_>, Vec<_>) =
            self.folder.examples.iter().partition(|it| it.is_hidden);
        self.options.generator.is_none() && !hidden.is_empty() && shown.len() < ENOUGH_EXAMPLES
    }

    fn variation(&self, runs: &Runs) -> Option<Variation> {
        let varies_hidden = self.varies_hidden_examples();
        let examples = self.folder.examples.iter().filter(|it| varies_hidden || !it.is_hidden);
        let draws = !runs.is_empty() && self.key(runs, None).has_picture();
        Variation::infer(&examples.collect::<Vec<_>>(), draws)
    }

    fn key(&self, runs: &Runs, variation: Option<&Variation>) -> Key {
        let texts: Vec<[String; 2]> =
            runs.iter().map(|run| [asked(run.0), cleaned(run.1)]).collect();
        let texts: Vec<(&str, &str)> =
            texts.iter().map(|[input, output]| (&**input, &**output)).collect();
        Key::learn(
            &texts,
            variation.map(|it| it.form.commands()).unwrap_or_default(),
            self.options.tolerance,
        )
    }

    /// A generator's inputs are not shrunk, since only it knows which are fair.
    fn shared(&self, runs: &Runs, variation: Option<Variation>) -> Arc<Shared> {
        let key = self.key(runs, variation.as_ref());
        let variation =
            variation.filter(|_| self.options.generator.is_none() && self.options.count() > 0);
        Arc::new(Shared { compare: self.options.compare.unwrap_or_default(), key, variation })
    }

    fn suite(&self, shared: &Arc<Shared>, runs: &Runs, new: Vec<Transcript>) -> Suite {
        let case = |(example, &(input, output)): (&Example, &(&Input, &[u8]))| {
            let question = Transcript::new(shared, input.clone(), output, false);
            let mut case = Case::new(&example.name, &criterion_of(example), question).in_handout();
            case.example =
                example.expected.clone().map(|bytes| case::Example { bytes, is_partial: false });
            case.heading.is_hidden = example.is_hidden;
            case
        };
        let mut cases: Vec<_> = self.folder.examples.iter().zip(runs).map(case).collect();
        let mut criteria = self.criteria();
        criteria.retain(|criterion| criterion.name != GENERATED || !new.is_empty());
        for (question, number) in new.into_iter().zip(1..) {
            let mut case = Case::new(format!("{GENERATED}-{number}"), GENERATED, question);
            (case.heading.kind, case.heading.is_hidden) =
                (Kind::Generated, self.varies_hidden_examples());
            cases.push(case);
        }
        Suite { program: self.name.clone(), ..Suite::new(criteria, cases) }
    }

    /// Marks the reference against the expected outputs that the folder has.
    fn check_expected_outputs(&self, answers: &[Run], runner: &Runner) -> Result<()> {
        let examples = self.folder.examples.iter().zip(answers);
        let (examples, answers): (Vec<&Example>, Vec<&Run>) =
            examples.filter(|it| it.0.expected.is_some()).unzip();
        let runs: Runs =
            examples.iter().filter_map(|it| Some((&it.input, it.expected.as_deref()?))).collect();
        if runs.is_empty() {
            return Ok(());
        }
        let shared = self.shared(&runs, self.variation(&runs));
        let questions: Vec<Transcript> =
            runs.iter().map(|run| Transcript::new(&shared, run.0.clone(), run.1, false)).collect();
        let asked: Vec<_> =
            questions.iter().zip(answers).map(|(question, run)| (question, run, true)).collect();
        let (_, faults) = Judge::new(&asked, Duration::ZERO);
        for (example, fault) in
            examples.iter().zip(&faults).filter_map(|it| Some((it.0, it.1.first()?)))
        {
            let what = format!(
                "the reference disagrees with the expected output of {:?}.\n{}",
                example.name, fault.reason
            );
            if fault.is_wrong() {
                return Err(Error::Setup(what));
            }
            runner.tell_once(&what);
        }
        Ok(())
    }
}
