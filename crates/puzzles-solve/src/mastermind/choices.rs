//! Judges the guesses for a set of secrets by looking one step ahead, at the parts that they make.

use super::codebook::{Code, Codebook, WIN};

/// A quick choice looks at so many of the secrets, and so many other codes.
const SAMPLE: usize = 256;
/// A prime above any count of codes. Its multiples are scattered evenly among them.
const SCATTER: usize = 16_187;

/// A guess for some set, and what its parts let one hope.
pub struct Choice {
    pub guess: Code,
    /// About how many guesses its parts will take in total, in 256ths.
    pub forecast: u32,
    /// How many different hints it can get, short of a win.
    pub parts: usize,
    can_win: bool,
}

impl Choice {
    /// The total if the next guess in every part were perfect.
    pub fn floor(&self, secrets: usize) -> u32 {
        (3 * secrets - 2 * usize::from(self.can_win) - self.parts) as u32
    }
}

pub struct Judge<'a> {
    book: &'a Codebook,
    /// By the size of a part, what one more secret adds to its forecast.
    increments: Vec<u32>,
}

impl<'a> Judge<'a> {
    pub fn new(book: &'a Codebook) -> Self {
        // Exact for the sets that one guess settles, and growing as a tree's depth does.
        let forecast = |size: usize| {
            let size = size as f32;
            (256.0 * (2.0 * size - 1.0 + 0.3 * size * (size / 3.0).log2().max(0.0))) as u32
        };
        let increments = (0..book.codes.len()).map(|size| forecast(size + 1) - forecast(size));
        Self { book, increments: increments.collect() }
    }

    /// Those of `guesses` that tell something about `secrets`.
    pub fn choices(
        &self,
        secrets: &[Code],
        guesses: impl Iterator<Item = Code>,
    ) -> impl Iterator<Item = Choice> {
        let rows: Vec<&[u8]> = secrets.iter().map(|&secret| self.book.hints(secret)).collect();
        let mut sizes = [0_u16; 256];
        let judge = move |guess: Code| {
            let (mut forecast, mut hints) = (0, 0);
            for row in &rows {
                let size = &mut sizes[usize::from(row[usize::from(guess)])];
                forecast += self.increments[usize::from(*size)];
                hints += usize::from(*size == 0);
                *size += 1;
            }
            let can_win = sizes[WIN] > 0;
            sizes[..self.book.hint_count].fill(0);
            let won = u32::from(can_win) * self.increments[0];
            Choice { guess, forecast: forecast - won, parts: hints - usize::from(can_win), can_win }
        };
        guesses.map(judge).filter(|choice| choice.can_win || choice.parts > 1)
    }

    /// The most promising of all guesses.
    pub fn best_guess(&self, secrets: &[Code]) -> Code {
        self.best_of(secrets, self.book.distinct_guesses(secrets))
    }

    /// The most promising of a sample of guesses, which is much quicker to find.
    pub fn quick_guess(&self, secrets: &[Code]) -> Code {
        let own = secrets.iter().copied().step_by(secrets.len().div_ceil(SAMPLE));
        let others = (0..SAMPLE).map(|index| (index * SCATTER % self.book.codes.len()) as Code);
        self.best_of(secrets, own.chain(others))
    }

    fn best_of(&self, secrets: &[Code], guesses: impl Iterator<Item = Code>) -> Code {
        let best = self.choices(secrets, guesses).min_by_key(|choice| choice.forecast);
        best.map_or(secrets[0], |choice| choice.guess)
    }

    /// One of the secrets that tells all the others apart, or all but two, and its total. Nothing
    /// beats that: a guess that is not one of the secrets takes at least two for each.
    pub fn sure_guess(&self, secrets: &[Code]) -> Option<(u32, Code)> {
        let count = secrets.len();
        if count > self.book.hint_count + 1 {
            return None;
        }
        let mut all_but_two = None;
        for &guess in secrets {
            let hints = secrets
                .iter()
                .fold(0_u128, |all, &secret| all | 1 << self.book.hint(secret, guess));
            match count - hints.count_ones() as usize {
                0 => return Some((2 * count as u32 - 1, guess)),
                1 => all_but_two = all_but_two.or(Some((2 * count as u32, guess))),
                _ => {}
            }
        }
        all_but_two
    }
}
