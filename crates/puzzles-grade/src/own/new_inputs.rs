//! More inputs for an exercise, from its examples or from the teacher's generator.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use puzzles_run::{Ending, Error, Input, Result, Run, Runner};

use super::folder::Example;
use super::reference::Reference;
use crate::form::Form;
use crate::judge::misbehaviour;
use crate::show;

/// How many inputs are tried for each that is wanted, and how many hangs end the search.
const TRIES: usize = 5;
const MAX_HANGS: usize = 8;
/// One input in so many may be as long as the reference can take.
const STRETCHED_SHARE: usize = 6;
const GENERATOR_TIME: Duration = Duration::from_secs(30);
/// The generator's seeds for one `--seed` start this far from those for the next.
const SEED_STEP: u64 = 100_000;

/// The form of an exercise's standard input or, if that never changes, of its arguments.
pub struct Variation {
    pub form: Form,
    pub is_of_args: bool,
    /// What every input has besides.
    model: Input,
}

impl Variation {
    /// Of the examples with the usual arguments and files, since the input may depend on those.
    pub fn infer(examples: &[&Example], draws: bool) -> Option<Self> {
        let inputs: Vec<&Input> = examples.iter().map(|example| &example.input).collect();
        let is_word = |arg: &String| !arg.is_empty() && !arg.contains(char::is_whitespace);
        let is_of_args =
            inputs.iter().all(|it| it.stdin == inputs[0].stdin && it.args.iter().all(is_word))
                && inputs.iter().any(|input| input.args != inputs[0].args);
        let is_alike =
            |a: &Input, b: &Input| a.files == b.files && (is_of_args || a.args == b.args);
        let model = *inputs
            .iter()
            .rev()
            .max_by_key(|a| inputs.iter().filter(|b| is_alike(a, b)).count())?;
        let texts: Vec<String> = inputs
            .iter()
            .filter(|it| is_alike(model, it))
            .filter_map(|it| text(it, is_of_args))
            .collect();
        // A file's name is not to be spelt in other ways.
        if texts.iter().any(|text| {
            model.files.iter().any(|file| text.split_whitespace().any(|word| word == file.0))
        }) {
            return None;
        }
        let form = Form::infer(&Vec::from_iter(texts.iter().map(String::as_str)), draws)?;
        Some(Self { form, is_of_args, model: model.clone() })
    }

    fn input(&self, text: &str) -> Input {
        match self.is_of_args {
            true => Input {
                args: text.split_whitespace().map(String::from).collect(),
                ..self.model.clone()
            },
            false => Input { stdin: text.into(), ..self.model.clone() },
        }
    }

    /// Whether `input` keeps to all that the examples have in common.
    pub fn allows(&self, input: &Input) -> bool {
        text(input, self.is_of_args).is_some_and(|text| self.form.allows(&text))
    }

    pub fn smaller(&self, input: &Input) -> Vec<Input> {
        let smaller = self.form.smaller(&text(input, self.is_of_args).unwrap_or_default());
        smaller.iter().map(|text| self.input(text)).collect()
    }

    /// Up to `count` fair inputs, each with the reference's run.
    pub fn generate(
        &self,
        count: usize,
        seed: u64,
        examples: &[Run],
        reference: &Reference,
    ) -> Result<Vec<(Input, Run)>> {
        let stretched = self.form.stretched(&reference.buffers);
        let long =
            stretched.iter().flat_map(|form| form.inputs(seed, &[])).take(count / STRETCHED_SHARE);
        let inputs = long
            .chain(self.form.inputs(seed, &reference.landmarks))
            .map(|text| Ok(self.input(&text)));
        let mut runs = answered(inputs, count, reference, |run| reference.habits.are_kept_by(run))?;
        // One new output for most inputs is how the reference meets words that it does not know.
        let mut tally = BTreeMap::<Vec<u8>, usize>::new();
        runs.iter().for_each(|(_, run)| *tally.entry(run.stdout.clone()).or_default() += 1);
        let most = runs.len() * 4 / 5;
        runs.retain(|(_, run)| {
            tally[&run.stdout] <= most.max(5) || examples.iter().any(|it| it.stdout == run.stdout)
        });
        Ok(runs)
    }
}

fn text(input: &Input, is_of_args: bool) -> Option<String> {
    if is_of_args {
        Some(input.args.join(" "))
    } else {
        String::from_utf8(input.stdin.clone()).ok()
    }
}

/// Up to `count` different inputs that `command` prints, each with the reference's run.
pub fn by_generator(
    command: &[String],
    (count, seed): (usize, u64),
    model: &Input,
    (reference, runner): (&Reference, &Runner),
) -> Result<Vec<(Input, Run)>> {
    let make = |number: u64| {
        let seed = (seed.wrapping_sub(1).wrapping_mul(SEED_STEP).wrapping_add(number) % (1 << 31))
            .to_string();
        let mut words: Vec<String> = command.iter().map(|word| word.replace("{}", &seed)).collect();
        words.extend((words == command).then(|| seed.clone()));
        let run = runner.teachers_command(&words).run(&Input::default(), GENERATOR_TIME)?;
        let failure = match run.ending {
            Ending::Exit(0) => return Ok(Input { stdin: run.stdout, ..model.clone() }),
            Ending::Exit(status) => format!("Its exit status is {status}."),
            ending => misbehaviour(ending, GENERATOR_TIME).unwrap_or_default(),
        };
        Err(Error::Setup(format!(
            "the generator fails for the seed {seed}. {failure}\n{}",
            show::output(&run, None)
        )))
    };
    answered((1..).map(make), count, reference, |run| run.ending.is_clean())
}

fn answered(
    inputs: impl Iterator<Item = Result<Input>>,
    count: usize,
    reference: &Reference,
    is_fair: impl Fn(&Run) -> bool,
) -> Result<Vec<(Input, Run)>> {
    let (mut inputs, mut seen, mut hangs) = (inputs.take(TRIES * count), HashSet::new(), 0);
    let mut kept = Vec::new();
    loop {
        let mut batch = Vec::new();
        while kept.len() + batch.len() < count
            && hangs < MAX_HANGS
            && let Some(input) = inputs.next().transpose()?
        {
            if seen.insert((input.stdin.clone(), input.args.clone())) && !reference.knows(&input) {
                let run = reference.try_out(&input)?;
                hangs += usize::from(run.ending == Ending::Hang);
                batch.extend(is_fair(&run).then_some((input, run)));
            }
        }
        if batch.is_empty() {
            kept.sort_by_key(|(input, _): &(Input, _)| {
                (input.stdin.len(), input.args.concat().len())
            });
            return Ok(kept);
        }
        kept.extend(reference.confirmed(batch)?);
    }
}
