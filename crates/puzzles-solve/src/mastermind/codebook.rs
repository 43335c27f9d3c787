//! Every code of a small game by number, with every hint and some of the game's symmetries.

use puzzles_core::mastermind::{Hint, Setup};
use rayon::prelude::*;

/// A code's place in counting order.
pub type Code = u16;

/// The number of the hint that wins.
pub const WIN: u8 = 0;

pub struct Codebook {
    pub codes: Vec<Vec<u32>>,
    /// Each hint's number, by guess and then by secret.
    hints: Vec<u8>,
    /// More than any hint's number.
    pub hint_count: usize,
    /// What each code becomes when two slots, two values or both change places.
    symmetries: Vec<Vec<Code>>,
}

impl Codebook {
    pub fn new(setup: Setup, limit: u32) -> Option<Self> {
        let codes = setup.codes(limit)?;
        let number = |Hint { right, present }| {
            let (wrong, matched) =
                (setup.slots() - right, present + setup.rule().left_out(right) - right);
            (wrong * (wrong + 1) / 2 + matched) as u8
        };
        let mut hints = vec![0; codes.len().pow(2)];
        hints.par_chunks_mut(codes.len()).zip(&codes).for_each(|(row, guess)| {
            row.iter_mut()
                .zip(&codes)
                .for_each(|(hint, secret)| *hint = number(setup.rule().hint(secret, guess)));
        });
        let hint_count = hints.iter().copied().max().map_or(0, usize::from) + 1;
        Some(Self { symmetries: symmetries(setup, &codes), codes, hints, hint_count })
    }

    /// The hint for `guess` against each secret.
    pub fn hints(&self, guess: Code) -> &[u8] {
        &self.hints[usize::from(guess) * self.codes.len()..][..self.codes.len()]
    }

    /// Every guess, but for those that a symmetry of `secrets` turns into an earlier one.
    pub fn distinct_guesses(&self, secrets: &[Code]) -> impl Iterator<Item = Code> {
        let keeps = |image: &&Vec<Code>| {
            secrets.iter().all(|&code| secrets.binary_search(&image[usize::from(code)]).is_ok())
        };
        let all = || 0..self.codes.len() as Code;
        let mut earliest: Vec<Code> = all().collect();
        for image in self.symmetries.iter().filter(keeps) {
            earliest
                .iter_mut()
                .zip(image)
                .for_each(|(earliest, &image)| *earliest = image.min(*earliest));
        }
        all().zip(earliest).filter(|(guess, earliest)| guess == earliest).map(|(guess, _)| guess)
    }

    /// The secrets that share each hint for `guess`, but for the one that it wins against.
    pub fn parts(&self, guess: Code, secrets: &[Code]) -> Vec<Vec<Code>> {
        let (hints, mut parts) = (self.hints(guess), vec![Vec::new(); self.hint_count]);
        for &secret in secrets {
            parts[usize::from(hints[usize::from(secret)])].push(secret);
        }
        parts[usize::from(WIN)].clear();
        parts.retain(|part| !part.is_empty());
        parts
    }
}

/// Leaving a symmetry out costs only time, so those of late slots and high values are.
fn symmetries(setup: Setup, codes: &[Vec<u32>]) -> Vec<Vec<Code>> {
    let pairs = |count: usize| (0..count).flat_map(|b| (0..b).map(move |a| (a, b))).chain([(0, 0)]);
    let exchanged = |item: usize, (a, b): (usize, usize)| {
        if item == a {
            b
        } else if item == b {
            a
        } else {
            item
        }
    };
    let values = setup.values() as usize;
    let image = |(slots, pair): ((usize, usize), (usize, usize))| {
        let digit =
            |code: &[u32], slot: usize| exchanged(code[exchanged(slot, slots)] as usize - 1, pair);
        let number = |code: &Vec<u32>| {
            (0..code.len()).fold(0, |number, slot| number * values + digit(code, slot)) as Code
        };
        codes.iter().map(number).collect()
    };
    pairs(setup.slots().min(6))
        .flat_map(|slots| pairs(values.min(10)).map(move |pair| (slots, pair)))
        .map(image)
        .collect()
}
