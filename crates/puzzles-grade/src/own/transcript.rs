//! A question whose answer is another program's output.

use std::sync::Arc;

use puzzles_run::{Ending, Input, Result, Run};

use super::Compare;
use super::new_inputs::Variation;
use super::reference::Reference;
use crate::fault::Fault;
use crate::judge::answers::{Answers, Due, Key};
use crate::judge::{Printed, Question, Sample, telling, transcript};

/// What all the cases of one exercise share.
pub struct Shared {
    pub compare: Compare,
    pub key: Key,
    pub variation: Option<Variation>,
}

#[derive(Clone)]
pub struct Transcript {
    shared: Arc<Shared>,
    input: Input,
    /// `None` until the reference has been asked.
    expected: Option<Arc<(Vec<u8>, Due)>>,
    is_surely_fair: bool,
}

/// All that a program is told, as one text.
pub fn asked(input: &Input) -> String {
    let args: String = input.args.iter().map(|arg| format!("{arg} ")).collect();
    args + &String::from_utf8_lossy(&input.stdin)
}

/// An output as the judge reads it.
pub fn cleaned(output: &[u8]) -> String {
    let (stderr, drawing) = Default::default();
    Printed::new(&Run { stdout: output.into(), stderr, drawing, ending: Ending::Exit(0) }).text
}

impl Transcript {
    pub fn new(shared: &Arc<Shared>, input: Input, output: &[u8], is_generated: bool) -> Self {
        let due = shared.key.due(&asked(&input), &cleaned(output), is_generated);
        let expected = Some(Arc::new((output.into(), due)));
        Self { shared: shared.clone(), input, expected, is_surely_fair: true }
    }

    /// For an input of ours.
    pub fn varied(shared: &Arc<Shared>, input: Input, run: &Run, reference: &Reference) -> Self {
        let is_usual = shared.key.invents_words() || !reference.habits.is_surprised_in(run);
        let is_surely_fair = is_usual && shared.variation.iter().all(|it| it.allows(&input));
        Self { is_surely_fair, ..Self::new(shared, input, &run.stdout, true) }
    }

    fn due(&self) -> Option<&Due> {
        self.expected.as_ref().map(|expected| &expected.1)
    }
}

impl Question for Transcript {
    type Wording = Option<Answers>;

    fn input(&self) -> Input {
        self.input.clone()
    }

    fn learn(runs: &[Sample<Self>]) -> Option<Answers> {
        let shared = &runs.first()?.question.shared;
        let ended = telling(runs).filter(|run| run.printed.ending != Ending::Flood);
        let runs = ended.filter_map(|run| Some((run.question.due()?, &*run.printed.text)));
        (shared.compare == Compare::Answers).then(|| Answers::learn(&shared.key, runs.collect()))
    }

    fn judge(&self, printed: &Printed, answers: &Option<Answers>) -> Vec<Fault> {
        let Some((bytes, due)) = self.expected.as_deref() else { return Vec::new() };
        let finding = match answers {
            _ if printed.ending == Ending::Flood => Ok(()),
            Some(answers) => answers.check(&self.shared.key, due, &printed.text),
            None if self.shared.compare == Compare::Lines => {
                transcript::check_lines(printed.bytes, bytes)
            }
            None => transcript::check_bytes(printed.bytes, bytes),
        };
        finding.err().into_iter().collect()
    }

    fn smaller(&self) -> Vec<Self> {
        let smaller = self.shared.variation.iter().flat_map(|it| it.smaller(&self.input));
        smaller.map(|input| Self { input, expected: None, ..self.clone() }).collect()
    }

    fn answered_by(&self, reference: &Reference, must_confirm: bool) -> Result<Option<Self>> {
        let run = reference.answer(&self.input, must_confirm)?;
        let answered = run.map(|run| Self::varied(&self.shared, self.input(), &run, reference));
        Ok(answered.filter(|it| it.is_surely_fair))
    }

    fn is_surely_fair(&self) -> bool {
        self.is_surely_fair
    }
}
