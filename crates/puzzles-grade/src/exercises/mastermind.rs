//! `mastermind`. Its secret is hidden, so each game guesses all 64 codes in some order. That needs
//! no dialogue, which a C program's buffered output would stall.

use puzzles_core::dice::Dice;
use puzzles_core::mastermind::{Rule, Setup, spell};

use crate::case::Basis::{Handout, Unspecified};
use crate::case::{Case, Fault, Finding, Question};
use crate::facts::hints::{self, Reading};
use crate::sitting::{Attempt, Sitting};

/// The handout does not say how a guess is typed, so each of these is tried between the values.
const SEPARATORS: [&str; 4] = [" ", "\n", "", ","];
/// A lucky game proves nothing and is played again, from further along the guesses.
const REPLAYS: usize = 6;
const WINS: &str = "correct win won congratulations";

struct Guesses(Vec<Vec<u32>>);

struct NoInput;

pub fn cases(dice: &mut Dice) -> Vec<Case> {
    let setup = Setup::new(3, 4, Rule::Handout).ok();
    let mut codes = setup.and_then(|setup| setup.codes(64)).unwrap_or_default();
    codes.sort_by_key(|code| !matches!(code[..], [4, 1, 2] | [1, 2, 3] | [2, 2, 2]));
    let mut cases = vec![Case::named("handout-guesses-first", Handout, Guesses(codes.clone()))];
    cases.extend(Case::generated(9, || {
        dice.shuffle(&mut codes);
        Guesses(codes.clone())
    }));
    cases.push(Case::named("end-of-input", Unspecified, NoInput));
    cases
}

impl Guesses {
    /// The first game that is long enough to judge, and whether its guesses were understood.
    fn play(&self, separator: &str, sitting: &mut Sitting) -> (Attempt, bool) {
        let (mut guesses, mut lengths) = (self.0.clone(), Vec::new());
        loop {
            let typed = guesses.iter().map(|guess| spell(guess).replace(' ', separator) + "\n");
            let mut reading = Reading::Unreadable;
            let attempt = sitting.attempt(typed.collect::<String>(), |printed| {
                let clauses = printed.clauses();
                reading = hints::read(&clauses, &guesses);
                lengths.push(clauses.len());
                let says_won = clauses.iter().rev().take(3).any(|clause| clause.mentions(WINS));
                finding(&reading, says_won && lengths.iter().all(|&length| length == lengths[0]))
            });
            let is_short = matches!(reading, Reading::TooShort) && attempt.ended_well;
            if !is_short || lengths.len() == REPLAYS {
                return (
                    attempt,
                    matches!(reading, Reading::Sound | Reading::Unsound(_) | Reading::Lost),
                );
            }
            guesses.rotate_left(self.0.len() / REPLAYS);
        }
    }
}

fn finding(reading: &Reading, always_wins: bool) -> Finding {
    let reason = |expected: &str, got: &str| format!("Expected {expected}.\nGot: {got}");
    Err(match reading {
        Reading::Sound => return Ok(()),
        Reading::Unsound(reason) => Fault::Wrong(reason.clone()),
        Reading::Unfitting => {
            Fault::Wrong(reason("hints that fit the winning code", "hints that fit no code"))
        }
        Reading::TooShort if always_wins => {
            Fault::Wrong(reason("only the secret to win", "a win, whatever the guesses"))
        }
        Reading::Lost => Fault::Unclear("The hints are right, but the guesses are limited.".into()),
        Reading::TooShort | Reading::Unreadable => {
            Fault::Unclear(reason("two numbers for each wrong guess", "none that can be read"))
        }
    })
}

impl Question for Guesses {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        let (mut best, mut is_understood) = self.play(SEPARATORS[0], sitting);
        for separator in &SEPARATORS[1..] {
            if is_understood || sitting.is_over() {
                break;
            }
            let attempt;
            (attempt, is_understood) = self.play(separator, sitting);
            if is_understood || attempt.ended_well && !best.ended_well {
                best = attempt;
            }
        }
        best
    }
}

impl Question for NoInput {
    /// Any ending but a flood, a hang or a crash will do.
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        sitting.attempt(String::new(), |_| Ok(()))
    }
}
