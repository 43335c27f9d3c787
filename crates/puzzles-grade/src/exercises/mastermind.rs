//! `mastermind`. Its secret is hidden, so each game guesses all 64 codes in some order. That needs
//! no dialogue, which a C program's buffered output would stall.

use puzzles_core::dice::Dice;
use puzzles_core::mastermind::{Rule, Setup, spell};

use crate::case::Basis::{Handout, Unspecified};
use crate::case::{Case, Fault, Question};
use crate::facts::hints::{self, Reading};
use crate::sitting::{Attempt, Sitting};

/// The handout does not say how a guess is typed, so each of these is tried between the values.
const SEPARATORS: [&str; 4] = [" ", "\n", "", ","];
/// A lucky game proves nothing and is played again, from further along the guesses.
const REPLAYS: usize = 6;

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
            let (mut is_short, mut is_understood) = (false, false);
            let input: String =
                guesses.iter().map(|guess| spell(guess).replace(' ', separator) + "\n").collect();
            let attempt = sitting.attempt(input, |printed| {
                let reading = hints::read(printed, &guesses);
                is_short = matches!(reading, Reading::TooShort);
                is_understood = matches!(reading, Reading::Sound | Reading::Unsound(_) | Reading::Lost);
                let clauses = printed.clauses();
                lengths.push(clauses.len());
                let always_wins = lengths.iter().all(|&length| length == lengths[0])
                    && clauses.iter().rev().take(3).any(|clause| clause.mentions("correct win won congratulations"));
                Err(match reading {
                    Reading::Sound => return Ok(()),
                    Reading::Unsound(reason) => Fault::Wrong(reason),
                    Reading::Unfitting => Fault::Wrong("Expected hints that fit one secret, up to its win.\nGot: hints that fit none".into()),
                    Reading::TooShort if always_wins => Fault::Wrong("Expected only the secret to win.\nGot: an early end, whatever the guesses".into()),
                    Reading::Lost => Fault::Unclear("The hints are right, but the game limits the guesses.".into()),
                    Reading::TooShort | Reading::Unreadable => Fault::Unclear("Expected two numbers for each wrong guess.\nGot: no hints that can be read".into()),
                })
            });
            if !(is_short && attempt.ended_well) || lengths.len() == REPLAYS {
                return (attempt, is_understood);
            }
            guesses.rotate_left(self.0.len() / REPLAYS);
        }
    }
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
