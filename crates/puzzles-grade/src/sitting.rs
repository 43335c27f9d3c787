//! One submission's runs: each in a fresh folder, and judged on how it ended and what it printed.

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use rustix::process::Signal;

use crate::case::{Fault, Finding, Input, Question};
use crate::facts::Printed;
use crate::process::{self, Ending, Limits, Run};
use crate::visible;

/// After this many, a submission's other cases are not run.
pub const MAX_HANGS: usize = 3;
/// The most time spent on shrinking for one submission.
const SHRINKING: Duration = Duration::from_secs(5);

/// One run and its judgement.
#[derive(Clone)]
pub struct Attempt {
    pub input: Input,
    pub stdout: Vec<u8>,
    pub finding: Finding,
    /// It neither flooded, hung nor crashed.
    pub ended_well: bool,
}

pub struct Sitting<'a> {
    command: Vec<OsString>,
    limits: Limits<'a>,
    pub hangs: usize,
    /// Why the program does not start, if it does not.
    pub unstartable: Option<io::Error>,
    /// Whether the first case, a plain one, passed: then its way of printing facts is understood.
    is_readable: Option<bool>,
    /// Shrinking comes back to the same small inputs again and again.
    known: HashMap<Input, Attempt>,
    is_shrinking: bool,
    shrinking_left: Duration,
}

impl<'a> Sitting<'a> {
    pub fn new(command: Vec<OsString>, limits: Limits<'a>) -> Self {
        Self {
            command,
            limits,
            hangs: 0,
            unstartable: None,
            is_readable: None,
            known: HashMap::new(),
            is_shrinking: false,
            shrinking_left: SHRINKING,
        }
    }

    /// Whether more runs would be a waste.
    pub fn is_over(&self) -> bool {
        self.hangs >= MAX_HANGS
            || self.unstartable.is_some()
            || self.limits.stop.load(Ordering::Relaxed)
    }

    /// Runs the submission on `input`. If it ends well, `judge` reads what it printed.
    pub fn attempt(
        &mut self,
        input: impl Into<Input>,
        judge: impl FnOnce(&Printed) -> Finding,
    ) -> Attempt {
        let input = input.into();
        if let Some(known) = self.known.get(&input).filter(|_| self.is_shrinking) {
            return known.clone();
        }
        let run = self.run(&input).unwrap_or_else(|error| {
            self.unstartable = Some(error);
            Run { stdout: vec![], stderr: vec![], ending: Ending::Exit { success: false } }
        });
        self.hangs += usize::from(run.ending == Ending::Hang);
        let misbehaviour = self.misbehaviour(run.ending);
        let ended_well = misbehaviour.is_none();
        let finding = match misbehaviour {
            Some(mut what) => {
                // A game that goes astray misses its end and then floods. Say where it went astray.
                if run.ending == Ending::Flood
                    && let Err(Fault::Wrong(reason)) =
                        judge(&Printed::new(&run.stdout[..run.stdout.len().min(32 << 10)], b""))
                {
                    what = format!("{what}\n{reason}");
                }
                Err(Fault::Wrong(format!("{what}\n{}", visible::output("Output so far", &run))))
            }
            None => judge(&Printed::new(&run.stdout, &run.stderr))
                .map_err(|fault| self.settled(fault, &run)),
        };
        self.is_readable.get_or_insert(finding.is_ok());
        let attempt = Attempt { input, stdout: vec![], finding, ended_well };
        if self.is_shrinking {
            self.known.insert(attempt.input.clone(), attempt.clone());
        }
        Attempt { stdout: run.stdout, ..attempt }
    }

    /// The smallest failure that can be reached from `failure`, the attempt at `question`.
    pub fn shrink(&mut self, question: &dyn Question, mut failure: Attempt) -> Attempt {
        let (start, hangs) = (Instant::now(), self.hangs);
        self.is_shrinking = true;
        let mut candidates = question.smaller().into_iter();
        while let Some(candidate) = candidates.next()
            && start.elapsed() < self.shrinking_left
            && !self.limits.stop.load(Ordering::Relaxed)
        {
            let attempt = candidate.ask(self);
            if matches!(attempt.finding, Err(Fault::Wrong(_))) {
                (failure, candidates) = (attempt, candidate.smaller().into_iter());
            }
        }
        self.is_shrinking = false;
        self.shrinking_left = self.shrinking_left.saturating_sub(start.elapsed());
        self.hangs = hangs;
        failure
    }

    fn run(&self, input: &Input) -> io::Result<Run> {
        let folder = tempfile::tempdir()?;
        for (name, bytes) in &input.files {
            fs::write(folder.path().join(name), bytes)?;
        }
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(&input.args).current_dir(&folder);
        // Interpreters and `#!/usr/bin/env` need the search path.
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        process::run(&mut command, input.stdin.as_bytes(), self.limits)
    }

    fn misbehaviour(&self, ending: Ending) -> Option<String> {
        Some(match ending {
            Ending::Exit { .. } => return None,
            Ending::Flood => {
                "Flood: it went past the output limit of 1 MiB. Does it stop when the input ends?"
                    .into()
            }
            Ending::Hang => {
                format!("Hang: it timed out after {} s.", self.limits.time.as_secs_f64())
            }
            Ending::Crash { signal } => {
                format!("Crash: it was killed by signal {signal}{}.", signal_name(signal))
            }
        })
    }

    /// Decides whether missing facts are wrong, and adds what was printed to the reason.
    fn settled(&self, fault: Fault, run: &Run) -> Fault {
        let is_silent = run.stdout.trim_ascii().is_empty();
        let shown = |reason: String| format!("{reason}\n{}", visible::output("Output", run));
        match fault {
            Fault::Absent(reason) if self.is_readable != Some(true) && !is_silent => {
                Fault::Unclear(shown(reason))
            }
            Fault::Unclear(reason) if !is_silent => Fault::Unclear(shown(reason)),
            Fault::Wrong(reason) | Fault::Absent(reason) | Fault::Unclear(reason) => {
                Fault::Wrong(shown(reason))
            }
        }
    }
}

fn signal_name(signal: i32) -> &'static str {
    match Signal::from_named_raw(signal) {
        Some(Signal::SEGV) => " (SIGSEGV, a bad memory access or the memory cap)",
        Some(Signal::ABORT) => " (SIGABRT, an abort or a smashed stack)",
        Some(Signal::FPE) => " (SIGFPE, often a division by zero)",
        Some(Signal::XFSZ) => " (SIGXFSZ, a file past 64 MiB)",
        _ => "",
    }
}
