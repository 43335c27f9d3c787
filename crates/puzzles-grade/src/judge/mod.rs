//! Runs in, faults out. Nothing here starts a program or reads a file.
//!
//! A program's runs are first compared with each other, which shows its *wording*: what it prints
//! whatever the input. Each run is then read in that light. The modules read one kind of fact each.

pub mod answers;
pub mod bars;
pub mod diagonal;
pub mod drawing;
pub mod english;
pub mod figures;
pub mod hints;
pub mod letters;
pub mod list;
pub mod pieces;
pub mod points;
pub mod text;
pub mod tiles;
pub mod transcript;
pub mod turns;
pub mod yes_or_no;

#[cfg(test)]
mod tests;

use std::time::Duration;

use puzzles_run::{Ending, Input, Result, Run};
pub use text::Printed;

use crate::fault::{Certainty, Fault};
use crate::own::reference::Reference;

/// So many runs that can be read show that a program's way of answering is understood.
const READABLE_RUNS: usize = 3;

/// One thing to ask of a program, and how to judge the answer.
pub trait Question: Clone + Send + Sync + 'static {
    /// What is learnt of one program by comparing its runs.
    type Wording;

    /// The criterion that a crash, a hang or a flood costs, if all before it was right.
    const ENDING: Option<&'static str> = None;

    fn input(&self) -> Input;

    fn learn(runs: &[Sample<Self>]) -> Self::Wording;

    fn judge(&self, printed: &Printed, wording: &Self::Wording) -> Vec<Fault>;

    /// Simpler questions of the same kind, the boldest first.
    fn smaller(&self) -> Vec<Self> {
        Vec::new()
    }

    /// One of the smaller questions with its answer, or `None` if it is unfair.
    fn answered_by(&self, _: &Reference, _must_confirm: bool) -> Result<Option<Self>> {
        Ok(Some(self.clone()))
    }

    /// Whether the exercise certainly allows it. If not, no fault in it is certain.
    fn is_surely_fair(&self) -> bool {
        true
    }

    /// The same question typed in another way, where the handout leaves that open.
    fn retyped(&self) -> Option<Self> {
        None
    }

    /// Whether the program took the questions as they were typed.
    fn was_understood(_: &Self::Wording) -> bool {
        true
    }

    /// How many more runs, each in a new second, a program that seeds itself deserves in all.
    fn replays(_: &Self::Wording) -> usize {
        0
    }
}

/// A question and what was printed for it.
pub struct Sample<'a, Q> {
    pub question: &'a Q,
    pub printed: Printed<'a>,
    /// The handout settles its answer.
    pub counts: bool,
}

/// The samples that show how a program answers: those that count, and that ended well if most did.
pub fn telling<'a, Q>(
    runs: &'a [Sample<'a, Q>],
) -> impl Iterator<Item = &'a Sample<'a, Q>> + Clone {
    let ended_well = |run: &&Sample<Q>| run.printed.ending.is_clean();
    let counted = runs.iter().filter(|run| run.counts);
    let most_did = 2 * counted.clone().filter(ended_well).count() >= counted.clone().count();
    counted.filter(move |run| !most_did || ended_well(run))
}

/// Judges the runs of one program.
pub struct Judge<Q: Question> {
    pub wording: Q::Wording,
    timeout: Duration,
    reads_stderr: bool,
    is_readable: bool,
    /// It prints the same on standard output for different inputs.
    is_constant: bool,
}

impl<Q: Question> Judge<Q> {
    /// Learns from `runs`, each with its question and whether it counts, and gives their faults.
    pub fn new(runs: &[(&Q, &Run, bool)], timeout: Duration) -> (Self, Vec<Vec<Fault>>) {
        let counted = || runs.iter().filter(|run| run.2);
        let is_constant = counted().next().is_some_and(|(first, its_run, _)| {
            counted().all(|run| run.1.stdout == its_run.stdout)
                && counted().any(|run| run.0.input() != first.input())
        });
        let mut reading = Self::read(runs, false);
        let is_wrong = |faults: &[Vec<Fault>]| faults.iter().flatten().any(Fault::is_wrong);
        let is_blank = counted().all(|run| run.1.stdout.trim_ascii().is_empty());
        if is_constant && (is_blank || !is_wrong(&reading.1)) {
            let both = Self::read(runs, true);
            if both.1.iter().zip(runs).all(|(faults, run)| faults.is_empty() || !run.2) {
                reading = both;
            }
        }
        let (wording, faults, reads_stderr) = reading;
        let is_read = |faults: &&Vec<Fault>| {
            faults.iter().all(|fault| fault.about.is_some() && fault.certainty != Certainty::Absent)
        };
        let counted_faults = faults.iter().zip(runs).filter(|(_, run)| run.2).map(|pair| pair.0);
        let is_readable = counted_faults.filter(is_read).count() >= READABLE_RUNS;
        let judge = Self { wording, timeout, reads_stderr, is_readable, is_constant };
        let faults = faults.into_iter().zip(runs).map(|(faults, run)| judge.weigh(faults, run.1));
        let faults = faults.collect();
        (judge, faults)
    }

    /// The faults of one more run.
    pub fn faults(&self, question: &Q, run: &Run) -> Vec<Fault> {
        self.weigh(question.judge(&printed(run, self.reads_stderr), &self.wording), run)
    }

    fn read(runs: &[(&Q, &Run, bool)], reads_stderr: bool) -> (Q::Wording, Vec<Vec<Fault>>, bool) {
        let sample = |&(question, run, counts)| Sample {
            question,
            printed: printed(run, reads_stderr),
            counts,
        };
        let samples: Vec<Sample<Q>> = runs.iter().map(sample).collect();
        let wording = Q::learn(&samples);
        let faults = samples.iter().map(|run| run.question.judge(&run.printed, &wording)).collect();
        (wording, faults, reads_stderr)
    }

    /// Decides whether missing facts are wrong, and adds how the run ended.
    fn weigh(&self, mut faults: Vec<Fault>, run: &Run) -> Vec<Fault> {
        let is_silent = run.stdout.trim_ascii().is_empty() && run.drawing.is_empty();
        let says_nothing = (is_silent || self.is_constant) && !self.reads_stderr;
        for fault in &mut faults {
            if says_nothing || fault.certainty == Certainty::Absent && self.is_readable {
                fault.certainty = Certainty::Wrong;
            }
        }
        let Some(misbehaviour) = misbehaviour(run.ending, self.timeout) else { return faults };
        // A game that goes astray misses its end and then floods, so there the flood comes second.
        let is_cause = |fault: &&mut Fault| fault.about.is_none() || fault.about == Q::ENDING;
        match faults.iter_mut().find(is_cause) {
            Some(cause) if cause.is_wrong() && run.ending == Ending::Flood => {
                cause.reason = format!("{}\n{misbehaviour}", cause.reason);
            }
            Some(cause) => *cause = Fault { about: cause.about, ..Fault::wrong(misbehaviour) },
            None => faults.insert(0, Fault { about: Q::ENDING, ..Fault::wrong(misbehaviour) }),
        }
        faults
    }
}

fn printed(run: &Run, reads_stderr: bool) -> Printed<'_> {
    if reads_stderr { Printed::new(run).with_stderr() } else { Printed::new(run) }
}

pub fn misbehaviour(ending: Ending, timeout: Duration) -> Option<String> {
    Some(match ending {
        Ending::Flood => {
            "Flood: it went past the output limit of 1 MiB. Does it stop when the input ends?"
                .into()
        }
        Ending::Hang => format!("Hang: it timed out after {} s.", timeout.as_secs_f64()),
        Ending::Crash(signal) => {
            let name = match signal {
                6 => " (SIGABRT, an abort or a smashed stack)",
                8 => " (SIGFPE, often a division by zero)",
                11 => " (SIGSEGV, a bad memory access or the memory cap)",
                25 => " (SIGXFSZ, a file past 64 MiB)",
                _ => "",
            };
            format!("Crash: it was killed by signal {signal}{name}.")
        }
        _ => return None,
    })
}
