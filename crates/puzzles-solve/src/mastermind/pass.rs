//! Branch and bound over sets of secrets, trying at most `width` guesses for each.

use std::collections::BTreeMap;
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::codebook::{Code, Codebook, WIN};

/// A pass that has remembered this many sets is given up, to bound memory.
const MAX_REMEMBERED: usize = 2_000_000;

/// The guesses against each secret.
pub type Games = BTreeMap<Code, Vec<Code>>;

pub struct Pass<'a> {
    book: &'a Codebook,
    width: usize,
    deadline: Instant,
    /// For each set: its total and best guess, or else a total that it cannot get below.
    known: FxHashMap<Vec<Code>, (u32, Option<Code>)>,
    pub left_untried: bool,
    /// By size, a guess at what a set will take in total.
    forecasts: Vec<f32>,
}

/// A guess for some set, and what its parts let one hope.
struct Choice {
    guess: Code,
    forecast: f32,
    /// How many different hints it can get, short of a win.
    parts: usize,
    can_win: bool,
}

struct Choices {
    list: Vec<Choice>,
    /// The most parts that any guess makes. None splits one of those parts into more.
    branching: usize,
}

impl Choice {
    /// The total if the next guess in every part were perfect.
    fn floor(&self, secrets: usize) -> u32 {
        (3 * secrets - 2 * usize::from(self.can_win) - self.parts) as u32
    }
}

/// The least total for so many secrets, if no guess splits them into more than `branching` parts.
fn least_total(secrets: usize, branching: usize) -> u32 {
    let (mut total, mut left, mut level) = (0, secrets, 1);
    while left > 0 {
        total += left;
        left = left.saturating_sub(level);
        level *= branching.max(1);
    }
    total as u32
}

impl<'a> Pass<'a> {
    pub fn new(book: &'a Codebook, width: usize, deadline: Instant) -> Self {
        // Exact for the sets that one guess settles, and growing as a tree's depth does.
        let forecast = |size: usize| {
            let size = size as f32;
            if size == 0.0 {
                0.0
            } else {
                2.0 * size - 1.0 + 0.3 * size * (size / 3.0).log2().max(0.0)
            }
        };
        let forecasts = (0..=book.codes.len()).map(forecast).collect();
        Self { book, width, deadline, known: FxHashMap::default(), left_untried: false, forecasts }
    }

    /// The total for `secrets` if it is below `to_beat`, and otherwise a bound that is not.
    /// Gives `None` when time or memory runs out.
    pub fn total(&mut self, secrets: &[Code], to_beat: u32, branching: usize) -> Option<u32> {
        if self.perfect_guess(secrets).is_some() {
            return Some(2 * secrets.len() as u32 - 1);
        }
        let floor = least_total(secrets.len(), branching).max(2 * secrets.len() as u32);
        match self.known.get(secrets) {
            Some(&(total, guess)) if guess.is_some() || total >= to_beat => return Some(total),
            _ if floor >= to_beat => return Some(floor),
            _ if Instant::now() > self.deadline || self.known.len() > MAX_REMEMBERED => {
                return None;
            }
            _ => {}
        }
        let choices = self.choices(secrets, to_beat);
        let branching = choices.branching;
        let (mut best, mut tried) = ((to_beat, None), FxHashSet::default());
        for choice in choices.list {
            if choice.floor(secrets.len()) >= best.0 {
                continue;
            }
            let mut parts = self.book.parts(choice.guess, secrets);
            let floor = |part: &[Code]| least_total(part.len(), branching);
            let mut total =
                secrets.len() as u32 + parts.iter().map(|part| floor(part)).sum::<u32>();
            parts.sort_unstable_by_key(|part| (part.len(), part[0]));
            if total >= best.0 || !tried.insert(parts.clone()) {
                continue;
            }
            if tried.len() > self.width {
                self.left_untried = true;
                break;
            }
            for part in &parts {
                total -= floor(part);
                total += self.total(part, best.0 - total, branching)?;
                if total >= best.0 {
                    break;
                }
            }
            if total < best.0 {
                best = (total, Some(choice.guess));
            }
        }
        self.known.insert(secrets.into(), best);
        Some(best.0)
    }

    /// One of the secrets that tells all the others apart, which nothing can beat.
    fn perfect_guess(&self, secrets: &[Code]) -> Option<Code> {
        let is_perfect = |&guess: &Code| {
            let (hints, mut seen) = (self.book.hints(guess), 0_u128);
            secrets.iter().for_each(|&secret| seen |= 1 << hints[usize::from(secret)]);
            seen.count_ones() as usize == secrets.len()
        };
        secrets.iter().copied().filter(|_| secrets.len() <= self.book.hint_count).find(is_perfect)
    }

    /// The guesses that tell something and might beat `to_beat`, the most promising first.
    fn choices(&self, secrets: &[Code], to_beat: u32) -> Choices {
        let (mut choices, mut sizes) = (Choices { list: Vec::new(), branching: 1 }, [0_u16; 256]);
        for guess in self.book.distinct_guesses(secrets) {
            let hints = self.book.hints(guess);
            secrets.iter().for_each(|&secret| sizes[usize::from(hints[usize::from(secret)])] += 1);
            let can_win = std::mem::take(&mut sizes[usize::from(WIN)]) > 0;
            let sizes = &mut sizes[..self.book.hint_count];
            let parts = sizes.iter().filter(|&&size| size > 0).count();
            let mut choice = Choice { guess, forecast: 0.0, parts, can_win };
            choices.branching = choices.branching.max(parts);
            if (can_win || parts > 1) && choice.floor(secrets.len()) < to_beat {
                choice.forecast = sizes.iter().map(|&size| self.forecasts[usize::from(size)]).sum();
                choices.list.push(choice);
            }
            sizes.fill(0);
        }
        choices.list.sort_by(|a, b| a.forecast.total_cmp(&b.forecast));
        choices
    }

    /// Plays out what this pass has found, and chooses greedily where it has found nothing.
    pub fn games(&self, secrets: &[Code]) -> Games {
        let mut games = Games::new();
        let mut pending = vec![(secrets.to_vec(), Vec::new())];
        while let Some((secrets, mut guesses)) = pending.pop() {
            let greedy = || {
                (Instant::now() < self.deadline)
                    .then(|| self.choices(&secrets, u32::MAX).list[0].guess)
            };
            let guess = self
                .perfect_guess(&secrets)
                .or_else(|| self.known.get(&secrets)?.1)
                .or_else(greedy)
                .unwrap_or(secrets[0]);
            guesses.push(guess);
            pending.extend(
                self.book.parts(guess, &secrets).into_iter().map(|part| (part, guesses.clone())),
            );
            if secrets.contains(&guess) {
                games.insert(guess, guesses);
            }
        }
        games
    }
}
