//! `mastermind`. Its secret is hidden, so each game guesses all 64 codes in some order. That needs
//! no dialogue, which a C program's buffered output would stall.

use std::collections::BTreeSet;

use puzzles_core::dice::Dice;
use puzzles_core::mastermind::{Rule, Setup, spell};
use puzzles_run::Input;

use super::typed;
use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::{Fault, Finding};
use crate::judge::hints::{Code, Game, Hints};
use crate::judge::{Printed, Question, Sample, telling};

/// The handout does not say how a guess is typed. Each of these is what comes before the first
/// guess, for a program that says "press Enter", and what stands between values.
const TYPINGS: [(&str, &str); 6] =
    [("", " "), ("", "\n"), ("", ""), ("", ","), ("\n", " "), ("\n", "")];
/// A program that seeds itself from the clock is played until it has shown this many secrets.
const ENOUGH_SECRETS: usize = 6;

#[derive(Clone)]
pub struct Guesses {
    codes: Vec<Code>,
    typing: usize,
    /// Decides the secret of a program that we compile.
    seed: u32,
    /// This case answers for the secrets of all the games.
    checks_secrets: bool,
}

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("slots", 20, "says how many slots have the right value"),
        Criterion::new("values", 20, "says how many guessed values are somewhere in the secret"),
        Criterion::new("win", 15, "ends at the right guess, and no sooner"),
        Criterion::new("count", 15, "says how many guesses it took"),
        Criterion::new("secret", 20, "picks three values from 1 to 4, anew for each game"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Guesses>> {
    let codes = Setup::new(3, 4, Rule::Handout).ok().and_then(|setup| setup.codes(64));
    let mut codes: Vec<Code> = codes.into_iter().flatten().flat_map(Code::try_from).collect();
    codes.sort_by_key(|code| !matches!(code, [4, 1, 2] | [1, 2, 3] | [2, 2, 2]));
    let mut seeds = 1..;
    let mut game = |codes: &[Code]| Guesses {
        codes: codes.into(),
        typing: 0,
        seed: seeds.next().unwrap_or_default(),
        checks_secrets: false,
    };
    let mut cases = vec![Case::new("handout-guesses-first", "slots", game(&codes)).in_handout()];
    let (mut fixed, mut fixed_dice) = (codes.clone(), Dice::new(0));
    for (number, criterion) in (1..=24).zip(["values", "win", "count", "slots"].iter().cycle()) {
        fixed_dice.shuffle(&mut fixed);
        cases.push(Case::new(format!("game-{number}"), criterion, game(&fixed)));
    }
    cases.push(Case::new(
        "secrets-vary",
        "secret",
        Guesses { checks_secrets: true, ..game(&codes) },
    ));
    cases.push(Case::unspecified("end-of-input", game(&[])));
    cases.extend(Case::generated(9, "values", || {
        dice.shuffle(&mut codes);
        game(&codes)
    }));
    cases
}

/// What fair secrets would have shown by now, but for a chance in a million.
fn check_secrets(secrets: &[Code]) -> Finding {
    let Some(first) = secrets.first() else { return Ok(()) };
    let never = |test: &dyn Fn(&Code) -> bool| !secrets.iter().any(test);
    let is_repeated = |&[a, b, c]: &Code| a == b || b == c || a == c;
    let got = if never(&|secret| secret != first) {
        format!("always {}. Is Randomize or srand called?", spell(first))
    } else if let Some(value) = (1..=4).find(|value| never(&|secret| secret.contains(value))) {
        format!("never a {value}")
    } else if let Some(slot) = (0..3).find(|&slot| never(&|secret| secret[slot] != first[slot])) {
        format!("always {} in slot {}", first[slot], slot + 1)
    } else if (0..3).any(|slot| never(&|secret| secret[slot] != secret[(slot + 1) % 3])) {
        "the same value in different slots. Is Randomize or srand called more than once?".into()
    } else if never(&is_repeated) {
        "never the same value twice, as in the handout's 2 2 2".into()
    } else {
        return Ok(());
    };
    let expected = "Expected any secret of three values from 1 to 4, anew for each game.";
    Err(Fault::wrong(format!("{expected}\nGot in {} games: {got}", secrets.len())).about("secret"))
}

impl Question for Guesses {
    type Wording = Hints;

    const ENDING: Option<&'static str> = Some("win");

    fn input(&self) -> Input {
        let (start, separator) = TYPINGS[self.typing];
        let lines = self.codes.iter().map(|guess| spell(guess).replace(' ', separator) + "\n");
        let text = start.to_owned() + &lines.collect::<String>();
        Input { seed: self.seed, is_typed: !self.codes.is_empty(), ..typed(text) }
    }

    fn learn(runs: &[Sample<Self>]) -> Hints {
        let games = telling(runs).map(|run| Game::new(&run.question.codes, &run.printed));
        Hints::learn(&games.collect::<Vec<_>>())
    }

    /// With no guesses, any ending but a flood, a hang or a crash will do.
    fn judge(&self, printed: &Printed, hints: &Hints) -> Vec<Fault> {
        if self.codes.is_empty() {
            return Vec::new();
        }
        let secrets = self.checks_secrets.then(|| check_secrets(&hints.secrets).err()).flatten();
        secrets.into_iter().chain(hints.faults(&Game::new(&self.codes, printed))).collect()
    }

    fn retyped(&self) -> Option<Self> {
        TYPINGS.get(self.typing + 1).map(|_| Self { typing: self.typing + 1, ..self.clone() })
    }

    fn was_understood(hints: &Hints) -> bool {
        hints.are_read()
    }

    fn replays(hints: &Hints) -> usize {
        match hints.secrets.iter().collect::<BTreeSet<_>>().len() {
            0 => 0,
            1 => 6,
            ENOUGH_SECRETS.. if check_secrets(&hints.secrets).is_ok() => 0,
            _ => 24,
        }
    }
}
