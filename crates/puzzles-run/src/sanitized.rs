//! The second build of a program: sanitizers on, and locals filled with a pattern.

use std::path::Path;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use crate::diagnosis::diagnose;
use crate::{Diagnosis, Ending, Input, MAX_OUTPUT, Program, Result, Run};

/// How many times the time limit a sanitized run gets.
const SLOWDOWN: u32 = 5;
/// What `c/steady.c` prints first, to show that the sanitizers have started.
const STARTED: &[u8] = b"grade: started\n";
/// The longest input that `c/batch.c` takes.
const MAX_BATCHED_INPUT: usize = 4096;
const NO_SANITIZERS: &str =
    "the compiler's sanitizers are missing or cannot start, so memory is not checked";

impl Program<'_> {
    fn sanitized_binary(&self) -> Result<Option<&Path>> {
        if let Some(sources) = self.sources.as_ref().filter(|_| self.sanitized.get().is_none()) {
            let _ = self.sanitized.set(sources.build_sanitized()?);
        }
        Ok(self.sanitized.get().and_then(Option::as_deref))
    }

    /// Runs the second build, if there can be one.
    pub fn run_sanitized(
        &self,
        input: &Input,
        timeout: Duration,
    ) -> Result<Option<(Run, Option<Diagnosis>)>> {
        let Some(sources) = &self.sources else { return Ok(None) };
        let timeout = timeout.saturating_mul(SLOWDOWN);
        let run = |binary, wants_line| self.converse(input, timeout, Some((binary, wants_line)));
        let diagnose = |run: &Run| diagnose(&String::from_utf8_lossy(&run.stderr), &sources.own);
        if let Some(binary) = self.sanitized_binary()?
            && let mut first = run(binary, false)?
            && let Some(stderr) = first.stderr.strip_prefix(STARTED)
        {
            first.stderr = stderr.into();
            let mut diagnosis = diagnose(&first);
            // Turning an address into a line is slow, so each place is looked up once.
            if let Some(Diagnosis { text, stack, .. }) =
                diagnosis.as_mut().filter(|it| !it.stack.is_empty())
            {
                let mut known = self.places.lock().unwrap_or_else(PoisonError::into_inner);
                if !known.contains_key(stack) {
                    let traced = diagnose(&run(binary, true)?).map_or(text.clone(), |it| it.text);
                    known.insert(stack.clone(), traced);
                }
                text.clone_from(&known[stack]);
            }
            return Ok(Some((first, diagnosis)));
        }
        self.runner.tell_once(NO_SANITIZERS);
        Ok(None)
    }

    /// Which of `runs` the second build certainly repeats to the byte, so that it has nothing to
    /// add. This is several times as fast as running it on each.
    pub fn repeats_when_sanitized(
        &self,
        runs: &[(&Input, &Run)],
        timeout: Duration,
    ) -> Result<Vec<bool>> {
        let mut repeats = vec![false; runs.len()];
        let Some(binary) = self.sanitized_binary()? else { return Ok(repeats) };
        let (mut batch, mut due, mut printed) = (Vec::new(), Vec::new(), 0);
        for (at, (input, run)) in runs.iter().enumerate() {
            let is_plain =
                input.args.is_empty() && input.files.is_empty() && run.drawing.is_empty();
            let size = run.stdout.len() + run.stderr.len();
            let fits =
                input.stdin.len() <= MAX_BATCHED_INPUT && printed + size < MAX_OUTPUT * 3 / 4;
            if let Ending::Exit(status) = run.ending
                && is_plain
                && fits
            {
                batch.extend(format!("{} {}\n", input.seed, input.stdin.len()).bytes());
                batch.extend(&input.stdin);
                let end = format!("\0grade: {status}\n").into_bytes();
                due.push((at, [&run.stdout, &run.stderr].map(|bytes| [bytes, &end[..]].concat())));
                printed += size;
            }
        }
        let input = Input { files: Arc::new(vec![(".batch".into(), batch)]), ..Input::default() };
        let run = self.converse(&input, timeout, Some((binary, false)))?;
        let stderr = run.stderr.strip_prefix(STARTED).unwrap_or_default();
        // From the first difference on, where one run ends and the next begins is not certain.
        let mut left = [&run.stdout[..], stderr];
        for (at, [stdout, stderr]) in due {
            let Some(rest) =
                left[0].strip_prefix(&stdout[..]).zip(left[1].strip_prefix(&stderr[..]))
            else {
                break;
            };
            (left, repeats[at]) = (rest.into(), true);
        }
        Ok(repeats)
    }
}
