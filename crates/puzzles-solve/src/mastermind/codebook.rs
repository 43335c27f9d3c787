//! Every code of a small game by number, with every hint and some of the game's symmetries.

use puzzles_core::mastermind::{Hint, Setup};
use rayon::prelude::*;

/// A code's place in counting order.
pub type Code = u16;

/// The number of the hint that wins.
pub const WIN: usize = 0;
/// The most codes in a game that is listed. Its hints then take 100 MB.
const MAX_CODES: u32 = 10_000;
/// The most values in such a game. With more, a game can last for as many guesses.
const MAX_VALUES: u32 = 100;

pub struct Codebook {
    pub codes: Vec<Vec<u32>>,
    /// Each hint's number, by secret and then by guess.
    hints: Vec<u8>,
    /// More than any hint's number.
    pub hint_count: usize,
    /// What each code becomes when two slots, two values or both change places.
    symmetries: Vec<Vec<Code>>,
}

impl Codebook {
    /// `None` if the game is too large to list.
    pub fn new(setup: Setup) -> Option<Self> {
        let codes = setup.codes(MAX_CODES).filter(|_| setup.values() <= MAX_VALUES)?;
        let hints = hint_table(setup, &codes);
        let hint_count = hints.iter().copied().max().map_or(0, usize::from) + 1;
        Some(Self { symmetries: symmetries(setup, &codes), codes, hints, hint_count })
    }

    /// The hint that each guess gets against `secret`.
    pub fn hints(&self, secret: Code) -> &[u8] {
        &self.hints[usize::from(secret) * self.codes.len()..][..self.codes.len()]
    }

    pub fn hint(&self, secret: Code, guess: Code) -> usize {
        self.hints(secret)[usize::from(guess)].into()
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
        let mut parts = vec![Vec::new(); self.hint_count];
        for &secret in secrets {
            parts[self.hint(secret, guess)].push(secret);
        }
        parts[WIN].clear();
        parts.retain(|part| !part.is_empty());
        parts
    }
}

/// The number of every hint, by secret and then by guess.
///
/// Asking the rule about each of 100 million pairs would take seconds. But how many values match
/// depends only on each code's *stock*, its values in sorted order, and there are far fewer stocks.
fn hint_table(setup: Setup, codes: &[Vec<u32>]) -> Vec<u8> {
    let stock = |code: &Vec<u32>| {
        let mut stock = code.clone();
        stock.sort_unstable();
        stock
    };
    let stocks: Vec<&Vec<u32>> = codes.iter().filter(|code| code.is_sorted()).collect();
    let stock_of: Vec<usize> =
        codes.iter().map(|code| stocks.binary_search(&&stock(code)).unwrap_or_default()).collect();
    let matches = |secret: &[u32], guess: &[u32]| {
        let Hint { right, present } = setup.rule().hint(secret, guess);
        (present + setup.rule().left_out(right)) as u8
    };
    let matches: Vec<Vec<u8>> = stocks
        .par_iter()
        .map(|secret| stocks.iter().map(|guess| matches(secret, guess)).collect())
        .collect();

    let mut hints = vec![0; codes.len().pow(2)];
    hints.par_chunks_mut(codes.len()).enumerate().for_each(|(secret, row)| {
        count_wrong_slots(&codes[secret], setup.values(), row);
        let matches = &matches[stock_of[secret]];
        for (hint, &stock) in row.iter_mut().zip(&stock_of) {
            // Hints are numbered by their wrong slots, and then by how many of those still match.
            let wrong = *hint;
            let misplaced = matches[stock].wrapping_add(wrong).wrapping_sub(setup.slots() as u8);
            *hint = wrong * (wrong + 1) / 2 + misplaced;
        }
    });
    hints
}

/// Fills `row`, which starts as zeros, with how many slots each code has unlike `secret`.
fn count_wrong_slots(secret: &[u32], values: u32, row: &mut [u8]) {
    // In counting order, a slot put in front repeats the codes so far once for each value.
    let mut filled = 1;
    for &wanted in secret.iter().rev() {
        let (first, rest) = row[..filled * values as usize].split_at_mut(filled);
        for (value, copy) in (2..).zip(rest.chunks_mut(filled)) {
            copy.iter_mut()
                .zip(&*first)
                .for_each(|(to, from)| *to = from + u8::from(value != wanted));
        }
        first.iter_mut().for_each(|wrong| *wrong += u8::from(wanted != 1));
        filled *= values as usize;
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
