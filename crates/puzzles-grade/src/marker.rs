//! From one submission to its record: build it, examine it, and write down the evidence.

use std::time::Duration;

use puzzles_run::{Ending, NoProgram, Recipe, Result, Runner, Submission};

use crate::case::Heading;
use crate::criteria::{self, MEMORY};
use crate::examine::{Answer, Examiner};
use crate::judge::drawing::Drawing;
use crate::own::reference::Reference;
use crate::record::{CaseResult, Outcome, Record, Verdict};
use crate::{Suite, show};

const MAX_WARNINGS: usize = 4;

/// Marks submissions of one exercise.
pub struct Marker<'a> {
    pub(crate) suite: Suite,
    pub(crate) recipe: Recipe,
    pub(crate) timeout: Duration,
    pub(crate) reference: Option<Reference<'a>>,
    /// What was guessed about a teacher's own exercise.
    pub preview: String,
}

impl Marker<'_> {
    /// Where `recipe` names no file, the exercise's own is looked for.
    pub(crate) fn new(suite: Suite, mut recipe: Recipe, timeout: Duration) -> Self {
        recipe.file = recipe.file.or(suite.file.clone());
        Self { suite, recipe, timeout, reference: None, preview: String::new() }
    }

    /// The criteria and the cases.
    pub fn suite(&self) -> &Suite {
        &self.suite
    }

    /// Fails only for a reason that is not the student's.
    pub fn mark(&self, submission: Submission, runner: &Runner) -> Result<Record> {
        let program = match runner.build(submission, &self.recipe)? {
            Ok(program) => program,
            Err(reason) => return Ok(self.without_program(&reason)),
        };
        let (timeout, reference) = (self.timeout, self.reference.as_ref());
        let answers =
            self.suite.cases.examine(&Examiner { program: &program, timeout, reference })?;
        if let Some(answer) =
            answers.iter().flatten().find(|answer| answer.run.ending == Ending::NotStarted)
        {
            let cause = String::from_utf8_lossy(&answer.run.stderr);
            return Ok(
                self.without_program(&NoProgram::Broken(format!("It does not start: {cause}.")))
            );
        }

        let headings = self.suite.cases.headings();
        let cases = || headings.iter().copied().zip(answers.iter().map(Option::as_ref));
        let faults: Vec<_> =
            cases().map(|(case, answer)| (case, answer.map(|it| &it.faults[..]))).collect();
        let mut criteria = criteria::results(&self.suite.criteria, &faults);
        criteria.retain(|criterion| criterion.name != MEMORY || program.is_compiled());

        let difference = |(case, answer): (&Heading, Option<&Answer>)| {
            let difference = answer?.difference.as_ref()?;
            Some(format!(
                "{}, {}",
                case.name,
                if case.is_hidden { "which is hidden" } else { difference }
            ))
        };
        let inexactness = cases().find_map(difference);
        let results: Vec<CaseResult> = cases().map(|(case, answer)| result(case, answer)).collect();
        let counted = results.iter().filter(|case| case.basis.counts());
        let verdict = Verdict::of(counted.clone().map(|case| case.result));
        let warnings = if verdict == Verdict::Wrong { program.warnings()? } else { Vec::new() };
        let shown = cases().filter(|it| !it.0.is_hidden).filter_map(|it| it.1);
        let drawing = shown.map(|answer| &answer.run.drawing).find(|bytes| !bytes.is_empty());
        Ok(Record {
            verdict,
            exact: self.suite.has_examples.then_some(inexactness.is_none()),
            inexactness,
            criteria,
            counted: counted.count(),
            cases: results,
            warnings: warnings
                .iter()
                .take(MAX_WARNINGS)
                .map(|it| show::clipped(it.as_bytes()))
                .collect(),
            drawing: drawing.map(|bytes| Drawing::read(bytes).to_svg()),
        })
    }

    /// The record of a submission that gives nothing to run.
    pub fn without_program(&self, why: &NoProgram) -> Record {
        let record = Record::without_program(why);
        Record {
            exact: self.suite.has_examples.then_some(false),
            criteria: self
                .suite
                .criteria
                .iter()
                .map(|it| it.unexamined(record.cases[0].result))
                .collect(),
            counted: self.suite.cases.headings().iter().filter(|case| case.basis.counts()).count(),
            ..record
        }
    }
}

fn result(case: &Heading, answer: Option<&Answer>) -> CaseResult {
    let worst =
        |answer: &Answer| answer.faults.iter().map(Outcome::of).max().unwrap_or(Outcome::Pass);
    CaseResult {
        name: case.name.clone(),
        basis: case.basis,
        criterion: case.criterion.clone(),
        is_hidden: case.is_hidden,
        result: answer.map_or(Outcome::Skipped, worst),
        input: answer.map(|it| String::from_utf8_lossy(&it.input.stdin).into()).unwrap_or_default(),
        reason: answer.filter(|it| !it.faults.is_empty()).map(evidence).unwrap_or_default(),
    }
}

/// What else the run was given, its faults, and the place in the output.
fn evidence(Answer { input, run, faults, .. }: &Answer) -> String {
    let mut parts = Vec::new();
    if !input.args.is_empty() {
        parts.push(format!("Arguments: {:?}", input.args));
    }
    let typed = String::from_utf8_lossy(&input.stdin);
    for (name, bytes) in input.files.iter().filter(|file| typed.lines().any(|line| line == file.0))
    {
        parts.push(format!("The file {}:\n{}", show::escaped(name.as_bytes()), show::input(bytes)));
    }
    let reasons = faults.iter().flat_map(|fault| fault.reason.lines());
    parts.extend(reasons.map(|line| show::escaped(line.as_bytes())));
    parts.dedup();
    if run.drawing.is_empty() {
        parts.push(show::output(run, faults.iter().find_map(|fault| fault.line)));
    }
    parts.join("\n")
}
