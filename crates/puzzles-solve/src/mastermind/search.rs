//! The fewest guesses in total over a set of secrets, by branch and bound.
//!
//! A *pass* tries only the most promising few guesses for each set, and each pass tries twice as
//! many as the last. A pass that never had to leave a hopeful guess untried is a proof.

use std::collections::BTreeMap;
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::choices::{Choice, Judge};
use super::codebook::{Code, Codebook};

/// The search ends when what it remembers takes about so many bytes.
const MAX_BYTES: usize = 600 << 20;
/// What a set takes, apart from its secrets, with the table at its emptiest.
const BYTES_PER_SET: usize = 160;
/// The width of a pass that tries everything.
const ALL: u16 = u16::MAX;

/// The guesses against each secret.
pub type Games = BTreeMap<Code, Vec<Code>>;

/// The best games found against `secrets`, which are sorted, and whether they are proved best.
pub fn best_games(book: &Codebook, secrets: &[Code], deadline: Instant) -> (Games, bool) {
    let mut search = Search {
        book,
        judge: Judge::new(book),
        deadline,
        width: 1,
        known: FxHashMap::default(),
        bytes: 0,
    };
    search.play_greedily(secrets);
    let mut is_proved = false;
    while !is_proved {
        search.width = search.width.saturating_mul(2);
        let Some(found) = search.total(secrets, u32::MAX, book.hint_count) else { break };
        is_proved = found.is_proved;
    }
    (search.games(secrets), is_proved)
}

struct Search<'a> {
    book: &'a Codebook,
    judge: Judge<'a>,
    deadline: Instant,
    /// How many guesses this pass tries for each set.
    width: u16,
    known: FxHashMap<Box<[Code]>, Known>,
    bytes: usize,
}

/// What the passes so far have learned about a set.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The lowest total found, and its first guess.
    best: Option<(u32, Code)>,
    /// No pass of at most this `width` gets a total below this `floor`.
    floor: u32,
    width: u16,
}

/// A set's total if that is below what was asked for, and otherwise a floor that is not.
struct Found {
    total: u32,
    /// No wider pass would find less.
    is_proved: bool,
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

impl Search<'_> {
    /// Gives every set a guess, by looking one step ahead, and returns the total. This always
    /// ends: past the deadline it only chooses more hastily.
    fn play_greedily(&mut self, secrets: &[Code]) -> u32 {
        if let Some((total, _)) = self.judge.sure_guess(secrets) {
            return total;
        }
        let guess = match Instant::now() < self.deadline {
            true => self.judge.best_guess(secrets),
            false => self.judge.quick_guess(secrets),
        };
        let parts = self.book.parts(guess, secrets);
        let total =
            secrets.len() as u32 + parts.iter().map(|part| self.play_greedily(part)).sum::<u32>();
        self.remember(secrets, Known { best: Some((total, guess)), ..Known::default() });
        total
    }

    /// Looks for a total below `to_beat`. No guess splits `secrets` into more than `branching`
    /// parts. Gives `None` when time or memory runs out.
    fn total(&mut self, secrets: &[Code], to_beat: u32, branching: usize) -> Option<Found> {
        if let Some((total, _)) = self.judge.sure_guess(secrets) {
            return Some(Found { total, is_proved: true });
        }
        let floor = least_total(secrets.len(), branching).max(2 * secrets.len() as u32);
        if floor >= to_beat {
            return Some(Found { total: floor, is_proved: true });
        }
        let mut known = self.known.get(secrets).copied().unwrap_or_default();
        let to_beat = known.best.map_or(to_beat, |(total, _)| total.min(to_beat));
        if known.width < self.width || known.floor < to_beat {
            if Instant::now() > self.deadline || self.bytes > MAX_BYTES {
                return None;
            }
            known = self.try_guesses(secrets, Known { floor: to_beat, width: ALL, ..known })?;
            self.remember(secrets, known);
        }
        Some(Found { total: known.floor, is_proved: known.width == ALL })
    }

    /// Lowers `known.floor` to the best total that this pass finds below it.
    fn try_guesses(&mut self, secrets: &[Code], mut known: Known) -> Option<Known> {
        let (choices, branching) = self.hopeful_choices(secrets, known.floor);
        let floor = |part: &[Code]| least_total(part.len(), branching);
        let mut tried = FxHashSet::default();
        for choice in choices {
            if choice.floor(secrets.len()) >= known.floor {
                continue;
            }
            let mut parts = self.book.parts(choice.guess, secrets);
            let mut total =
                secrets.len() as u32 + parts.iter().map(|part| floor(part)).sum::<u32>();
            parts.sort_unstable_by_key(|part| (part.len(), part[0]));
            if total >= known.floor || !tried.insert(parts.clone()) {
                continue;
            }
            if tried.len() > self.width.into() {
                return Some(Known { width: self.width, ..known });
            }
            // Each part's floor gives way to its real total, for as long as there is hope.
            for part in &parts {
                total -= floor(part);
                let found = self.total(part, known.floor - total, branching)?;
                total += found.total;
                if !found.is_proved {
                    known.width = self.width;
                }
                if total >= known.floor {
                    break;
                }
            }
            if total < known.floor {
                (known.floor, known.best) = (total, Some((total, choice.guess)));
                // This is kept even if time runs out before the other guesses are tried.
                self.remember(secrets, Known { best: known.best, ..Known::default() });
            }
        }
        Some(known)
    }

    /// The guesses that might beat `to_beat`, the most promising first. With them, the most parts
    /// that any guess makes: none will split one of those parts into more.
    fn hopeful_choices(&self, secrets: &[Code], to_beat: u32) -> (Vec<Choice>, usize) {
        let mut branching = 1;
        let mut choices: Vec<Choice> = (self.judge)
            .choices(secrets, self.book.distinct_guesses(secrets))
            .inspect(|choice| branching = choice.parts.max(branching))
            .filter(|choice| choice.floor(secrets.len()) < to_beat)
            .collect();
        choices.sort_unstable_by_key(|choice| (choice.forecast, choice.guess));
        (choices, branching)
    }

    fn remember(&mut self, secrets: &[Code], known: Known) {
        if self.known.insert(secrets.into(), known).is_none() {
            self.bytes += BYTES_PER_SET + size_of_val(secrets);
        }
    }

    /// Plays out the best guesses found.
    fn games(&self, secrets: &[Code]) -> Games {
        let mut games = Games::new();
        let mut pending = vec![(secrets.to_vec(), Vec::new())];
        while let Some((secrets, mut guesses)) = pending.pop() {
            let best = self.judge.sure_guess(&secrets).or_else(|| self.known.get(&*secrets)?.best);
            let (_, guess) = best.expect("a guess is kept only when all its parts have one");
            guesses.push(guess);
            let parts = self.book.parts(guess, &secrets);
            pending.extend(parts.into_iter().map(|part| (part, guesses.clone())));
            if secrets.contains(&guess) {
                games.insert(guess, guesses);
            }
        }
        games
    }
}
