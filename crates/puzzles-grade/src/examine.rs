//! Puts an exercise's cases to one program, and hands the runs to the judge.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use puzzles_run::{Diagnosis, Ending, Input, Program, Result, Run};

use crate::case::{Case, Kind};
use crate::criteria::MEMORY;
use crate::fault::Fault;
use crate::judge::{Judge, Question};
use crate::own::reference::Reference;

/// After this many, only criteria that have not hung yet go on, and none if every run has hung.
pub const MAX_HANGS: usize = 3;
/// How many cases show whether a way of typing is understood.
const TRIAL_CASES: usize = 6;
/// The most cases shrunk for one program, and the most runs for it: counts, which no load moves.
const SHRUNK_CASES: usize = 3;
const SHRINKING_RUNS: usize = 200;
const LUCK: &str = "The answer is right only by luck: it changes when unset variables do not \
    start at zero.";
const UNUSUAL: &str = "No example is like this input, so the exercise may not allow it.";

/// A case that was run and judged.
pub struct Answer {
    pub input: Input,
    pub run: Run,
    pub faults: Vec<Fault>,
    /// How the run differs from the handout's, if the handout shows one.
    pub difference: Option<String>,
}

/// For each case, its answer or `None` if it was not run.
pub type Answers = Vec<Option<Answer>>;

pub struct Examiner<'a> {
    pub program: &'a Program<'a>,
    pub timeout: Duration,
    /// What answers the smaller questions, in a teacher's own exercise.
    pub reference: Option<&'a Reference<'a>>,
}

/// A question, its run, and whether it counts.
type Asked<Q> = (Q, Run, bool);

impl Examiner<'_> {
    pub fn examine<Q: Question>(&self, cases: &[Case<Q>]) -> Result<Answers> {
        let mut questions: Vec<Q> = cases.iter().map(|case| case.question.clone()).collect();
        self.choose_typing(&mut questions)?;
        let (places, mut asked) = self.ask_all(cases, &questions)?;
        let (mut judge, mut faults) = self.judge(&asked);
        let mut replays = 0;
        while !self.program.is_compiled() && replays < Q::replays(&judge.wording) {
            thread::sleep(Duration::from_secs(1));
            let at = (replays + 1) % asked.len();
            asked[at].1 = self.run(&asked[at].0)?;
            ((judge, faults), replays) = (self.judge(&asked), replays + 1);
        }

        let mut judged = Vec::new();
        for ((at, (question, run, _)), faults) in places.into_iter().zip(asked).zip(faults) {
            let difference = cases[at].example.as_ref().and_then(|it| it.difference(&run.stdout));
            let answer = Answer { input: question.input(), run, faults, difference };
            judged.push((at, question, answer));
        }
        judged.sort_by_key(|it| cases[it.0].heading.kind);

        let (mut known, mut runs_left) = (HashMap::new(), SHRINKING_RUNS);
        let generated = judged.iter_mut().filter(|it| cases[it.0].heading.kind == Kind::Generated);
        for (_, question, answer) in generated
            .filter(|it| !it.2.faults.is_empty() && it.1.is_surely_fair())
            .take(SHRUNK_CASES)
        {
            self.shrink(&judge, question, answer, &mut known, &mut runs_left)?;
        }
        let counted = judged.iter_mut().filter(|it| cases[it.0].heading.basis.counts());
        self.check_memory(&judge, counted.map(|it| (&it.1, &mut it.2)).collect())?;

        let mut answers: Answers = cases.iter().map(|_| None).collect();
        for (at, question, mut answer) in judged {
            let doubted = |fault: Fault| fault.doubted_if(!question.is_surely_fair(), UNUSUAL);
            answer.faults = answer.faults.into_iter().map(doubted).collect();
            answers[at] = Some(answer);
        }
        Ok(answers)
    }

    fn run(&self, question: &impl Question) -> Result<Run> {
        self.program.run(&question.input(), self.timeout)
    }

    fn judge<Q: Question>(&self, asked: &[Asked<Q>]) -> (Judge<Q>, Vec<Vec<Fault>>) {
        let runs: Vec<_> =
            asked.iter().map(|(question, run, counts)| (question, run, *counts)).collect();
        Judge::new(&runs, self.timeout)
    }

    /// Retypes the questions until the program understands them, if it ever does.
    fn choose_typing<Q: Question>(&self, questions: &mut Vec<Q>) -> Result<()> {
        let retyped =
            |questions: &[Q]| questions.iter().map(Q::retyped).collect::<Option<Vec<Q>>>();
        let mut typing = Some(questions.clone()).filter(|all| retyped(all).is_some());
        let mut has_ended_well = false;
        while let Some(tried) = typing {
            let mut asked = Vec::new();
            for question in tried.iter().take(TRIAL_CASES) {
                let run = self.run(question)?;
                if matches!(run.ending, Ending::Hang | Ending::NotStarted) {
                    break;
                }
                asked.push((question.clone(), run, true));
            }
            let is_understood =
                !asked.is_empty() && Q::was_understood(&self.judge(&asked).0.wording);
            let ended_well = asked.first().is_some_and(|it| it.1.ending.is_clean());
            typing = retyped(&tried).filter(|_| !is_understood);
            if is_understood || ended_well && !has_ended_well {
                (*questions, has_ended_well) = (tried, true);
            }
        }
        Ok(())
    }

    /// The runs, and which cases they are of.
    fn ask_all<Q: Question>(
        &self,
        cases: &[Case<Q>],
        questions: &[Q],
    ) -> Result<(Vec<usize>, Vec<Asked<Q>>)> {
        let (mut places, mut asked, mut hung) = (Vec::new(), Vec::new(), Vec::new());
        for (at, (Case { heading, .. }, question)) in cases.iter().zip(questions).enumerate() {
            let is_hopeless = hung.len() == asked.len()
                || hung.len() >= 4 * MAX_HANGS
                || hung.contains(&&heading.criterion)
                || heading.kind == Kind::Generated;
            if hung.len() >= MAX_HANGS && is_hopeless {
                continue;
            }
            let run = self.run(question)?;
            let ending = run.ending;
            places.push(at);
            asked.push((question.clone(), run, heading.basis.counts()));
            match ending {
                Ending::Hang => hung.push(&heading.criterion),
                Ending::NotStarted => break,
                _ => {}
            }
        }
        Ok((places, asked))
    }

    fn answered<Q: Question>(&self, question: Q, must_confirm: bool) -> Result<Option<Q>> {
        match self.reference {
            Some(reference) => question.answered_by(reference, must_confirm),
            None => Ok(Some(question)),
        }
    }

    /// Replaces a failure with the smallest one of its kind that can be reached from it.
    fn shrink<Q: Question>(
        &self,
        judge: &Judge<Q>,
        question: &mut Q,
        answer: &mut Answer,
        known: &mut HashMap<Input, Run>,
        runs_left: &mut usize,
    ) -> Result<()> {
        let Some(about) = answer.faults.iter().find(|it| it.is_wrong()).map(|it| it.about) else {
            return Ok(());
        };
        let mut candidates = question.smaller().into_iter();
        while let Some(candidate) = candidates.next().filter(|_| *runs_left > 0) {
            let Some(candidate) = self.answered(candidate, false)? else { continue };
            let input = candidate.input();
            *runs_left -= usize::from(!known.contains_key(&input));
            let run = known.remove(&input).map_or_else(|| self.run(&candidate), Ok)?;
            let faults = judge.faults(&candidate, &run);
            if faults.iter().any(|fault| fault.is_wrong() && fault.about == about)
                && self.answered(candidate.clone(), true)?.is_some()
            {
                (*question, candidates) = (candidate.clone(), candidate.smaller().into_iter());
                *answer =
                    Answer { input: input.clone(), run: run.clone(), faults, difference: None };
            }
            match run.ending {
                Ending::Hang => *runs_left = runs_left.saturating_sub(SHRINKING_RUNS / 2),
                Ending::Flood => *runs_left = runs_left.saturating_sub(4),
                _ => drop(known.insert(input, run)),
            }
        }
        Ok(())
    }

    /// Runs the cases again on the sanitized build. One that hangs or floods there is enough.
    fn check_memory<Q: Question>(
        &self,
        judge: &Judge<Q>,
        answers: Vec<(&Q, &mut Answer)>,
    ) -> Result<()> {
        let mut was_endless = false;
        let runs: Vec<_> = answers.iter().map(|(_, answer)| (&answer.input, &answer.run)).collect();
        let repeats = self.program.repeats_when_sanitized(&runs, self.timeout)?;
        for ((question, answer), _) in answers.into_iter().zip(repeats).filter(|it| !it.1) {
            let is_endless = |run: &Run| matches!(run.ending, Ending::Hang | Ending::Flood);
            if was_endless && (is_endless(&answer.run) || answer.faults.is_empty()) {
                continue;
            }
            let timeout =
                if answer.run.ending == Ending::Hang { self.timeout / 4 } else { self.timeout };
            let second = self.program.run_sanitized(&answer.input, timeout)?;
            let Some((run, diagnosis)) = second else { break };
            was_endless |= is_endless(&run);
            let is_same = (&run.stdout, &run.drawing, run.ending)
                == (&answer.run.stdout, &answer.run.drawing, answer.run.ending);
            let second_faults =
                if is_same { answer.faults.clone() } else { judge.faults(question, &run) };
            compare_builds(answer, run, second_faults, diagnosis);
        }
        Ok(())
    }
}

/// Adds what the sanitized build's run shows to `answer`.
fn compare_builds(answer: &mut Answer, run: Run, faults: Vec<Fault>, diagnosis: Option<Diagnosis>) {
    let memory = match diagnosis {
        Some(Diagnosis { text, is_about_memory: true, .. }) => {
            // What an overflow destroys depends on the compiler. Here it destroys only padding.
            if faults.len() < answer.faults.len() {
                (answer.run, answer.faults) = (Run { stderr: Vec::new(), ..run }, faults);
            }
            Fault::wrong(text)
        }
        Some(Diagnosis { text, .. }) => {
            let is_crash = |fault: &&mut Fault| fault.reason.starts_with("Crash");
            if let Some(crash) = answer.faults.iter_mut().find(is_crash) {
                crash.reason = format!("{text}\n{}", crash.reason);
            }
            return;
        }
        None => {
            let is_explained = |new: &Fault| {
                answer.faults.iter().any(|old| old.about.is_none() || old.about == new.about)
            };
            let Some(new) = faults.iter().find(|new| new.is_wrong() && !is_explained(new)) else {
                return;
            };
            Fault::wrong(format!("{LUCK} Then:\n{}", new.reason))
        }
    };
    answer.faults.insert(0, memory.about(MEMORY));
}
