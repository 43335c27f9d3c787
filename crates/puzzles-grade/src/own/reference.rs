//! The teacher's solution. It is asked about each input once, however many students there are.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use puzzles_run::{
    Ending, Error, Input, Program, Recipe, Result, Run, Runner, Submission, is_source,
};

use super::habits::Habits;
use crate::judge::misbehaviour;
use crate::judge::pieces::{Piece, pieces};
use crate::show;

/// A right program may be slower than the reference, so new inputs get this part of the time.
const HEADROOM: u32 = 4;

pub struct Reference<'a> {
    program: Program<'a>,
    timeout: Duration,
    /// The numbers that its source mentions, where boundaries are likely to be.
    pub landmarks: Vec<f64>,
    /// Those that may be the sizes of its buffers.
    pub buffers: Vec<usize>,
    pub habits: Habits,
    /// Its run on each input so far, unless that is unfair, and whether a second has confirmed it.
    known: Mutex<HashMap<Input, (Option<Run>, bool)>>,
}

impl<'a> Reference<'a> {
    pub fn build(
        path: &Path,
        recipe: &Recipe,
        timeout: Duration,
        runner: &'a Runner,
    ) -> Result<Self> {
        let source = fs::read_to_string(path).unwrap_or_default();
        let is_executable = path.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0);
        // On some disks every file is executable.
        let runs_by_itself = is_executable && (source.is_empty() || source.starts_with("#!"));
        let recipe = Recipe {
            run: recipe.run.clone().filter(|_| !is_source(path) && !runs_by_itself),
            build: recipe.build.clone().filter(|_| path.is_dir()),
            finds_overflow: true,
            ..recipe.clone()
        };
        let program = runner.build(Submission::Path(path), &recipe)?;
        let program =
            program.map_err(|why| Error::Setup(format!("the reference {path:?}: {why}")))?;
        let mut landmarks: Vec<f64> = pieces(&source).iter().filter_map(Piece::number).collect();
        landmarks.sort_by(f64::total_cmp);
        landmarks.dedup();
        Ok(Self {
            program,
            timeout,
            landmarks,
            buffers: buffers(&source),
            habits: Habits::default(),
            known: Mutex::default(),
        })
    }

    /// Its output for each of the teacher's own inputs, on which it must do nothing wrong.
    pub fn answer_examples(
        &mut self,
        examples: &[(&str, &Input)],
        runner: &Runner,
    ) -> Result<Vec<Run>> {
        let mut runs = Vec::new();
        for (name, input) in examples {
            let run = self.program.run(input, self.timeout)?;
            let failure = match run.ending {
                Ending::NotStarted => Some(
                    "It does not start. A script needs --run, or a #! line and chmod +x.".into(),
                ),
                ending => misbehaviour(ending, self.timeout),
            };
            let again = || self.program.run(&with_other_luck(input), self.timeout);
            let failure = match failure {
                None if again()?.stdout != run.stdout => "Two runs give different outputs.".into(),
                None => {
                    runs.push(run);
                    continue;
                }
                Some(failure) => failure,
            };
            let output = show::output(&run, None);
            return Err(Error::Setup(format!(
                "the reference fails the case {name:?}. {failure}\n{output}"
            )));
        }
        let asked: Vec<(&Input, &Run)> = examples.iter().map(|it| it.1).zip(&runs).collect();
        if let Some((at, flaw)) =
            self.flaws(&asked)?.into_iter().enumerate().find_map(|it| Some((it.0, it.1?)))
        {
            runner.tell_once(&format!(
                "on the case {:?} the reference is unsafe: {flaw}",
                examples[at].0
            ));
        }
        // An example must not come back as a new input: it may be hidden.
        let taken = examples.iter().map(|example| (example.1.clone(), (None, true)));
        self.known = Mutex::new(taken.collect());
        Ok(runs)
    }

    /// For each run, what a second one shows to be wrong with it: in the sanitized build if there
    /// is one, and with other luck.
    fn flaws(&self, runs: &[(&Input, &Run)]) -> Result<Vec<Option<String>>> {
        let inputs: Vec<Input> = runs.iter().map(|run| with_other_luck(run.0)).collect();
        let runs: Vec<(&Input, &Run)> = inputs.iter().zip(runs.iter().map(|run| run.1)).collect();
        let repeats = self.program.repeats_when_sanitized(&runs, self.timeout)?;
        let flaw = |(&(input, run), repeats): (&(&Input, &Run), bool)| {
            if repeats {
                return Ok(None);
            }
            let plain = || self.program.run(input, self.timeout).map(|run| (run, None));
            let (second, diagnosis) =
                self.program.run_sanitized(input, self.timeout)?.map_or_else(plain, Ok)?;
            let differs = (&second.stdout, second.ending) != (&run.stdout, run.ending);
            Ok(diagnosis.map(|it| it.text).or(differs.then(|| "it reads an unset variable".into())))
        };
        runs.iter().zip(repeats).map(flaw).collect()
    }

    pub fn knows(&self, input: &Input) -> bool {
        self.known.lock().is_ok_and(|known| known.contains_key(input))
    }

    /// Its run on a new input.
    pub fn try_out(&self, input: &Input) -> Result<Run> {
        self.program.run(input, self.timeout / HEADROOM)
    }

    /// Those of the `runs` that a second run confirms.
    pub fn confirmed(&self, mut runs: Vec<(Input, Run)>) -> Result<Vec<(Input, Run)>> {
        let mut flaws =
            self.flaws(&Vec::from_iter(runs.iter().map(|it| (&it.0, &it.1))))?.into_iter();
        let mut known = self.known.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        runs.retain(|(input, run)| {
            let is_sound = flaws.next() == Some(None);
            known.insert(input.clone(), (is_sound.then(|| run.clone()), true));
            is_sound
        });
        Ok(runs)
    }

    /// Its run on an input of ours, if that is fair. Confirming that takes longer, so it can wait
    /// until some student fails.
    pub fn answer(&self, input: &Input, must_confirm: bool) -> Result<Option<Run>> {
        let mut known = self.known.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let (mut run, mut is_confirmed) = match known.remove(input) {
            Some(entry) => entry,
            None => (Some(self.try_out(input)?).filter(|run| self.habits.are_kept_by(run)), false),
        };
        if let Some(first) = run.as_ref().filter(|_| must_confirm && !is_confirmed) {
            let is_sound = self.flaws(&[(input, first)])? == [None];
            (run, is_confirmed) = (run.filter(|_| is_sound), true);
        }
        known.insert(input.clone(), (run.clone(), is_confirmed));
        Ok(run)
    }
}

fn buffers(source: &str) -> Vec<usize> {
    let is_about_size =
        |line: &&str| ["char", "fgets", "#define", "s\""].iter().any(|it| line.contains(it));
    let all = source.lines().filter(is_about_size).flat_map(pieces);
    all.filter_map(|piece| piece.text.parse().ok()).collect()
}

fn with_other_luck(input: &Input) -> Input {
    Input { seed: input.seed + 1, ..input.clone() }
}
