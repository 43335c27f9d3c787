//! Mastermind's hints. A program prints as many numbers on every turn, so each hint is a *column*
//! of its numbers: one in every so many, from some first one. Comparing games shows the columns.

mod columns;
mod game;
mod labels;

use game::{CLOSING, Columns, LONG, SECRETS, hint};
pub use game::{Code, Game};
use labels::label_fault;
use puzzles_core::mastermind::spell;

use crate::fault::Fault;

/// The criteria of the two hints.
const PARTS: [&str; 2] = ["slots", "values"];

/// What comparing one program's games shows.
#[derive(Default)]
pub struct Hints {
    columns: Option<Columns>,
    /// The secret of each long game.
    pub secrets: Vec<Code>,
    /// In most games the last number that could be the count is not. In one, that may be chance.
    miscounts: bool,
    /// How many numbers a game has that is ended by a limit on the guesses.
    limit: Option<usize>,
    /// Most games are over within a few guesses, which happens to one fair game in eight.
    wins_too_soon: bool,
    /// The turns of most games look alike. One game's may do so by chance.
    is_regular: bool,
    label_fault: Option<Fault>,
}

impl Hints {
    pub fn learn(games: &[Game]) -> Self {
        let Some(columns) = Columns::find(games) else { return Self::default() };
        let ends: Vec<Option<usize>> = games.iter().map(|it| it.wrong_guesses(columns)).collect();
        let won = games.iter().zip(&ends).filter_map(|(game, end)| Some((game, (*end)?)));
        let (long, short): (Vec<_>, Vec<_>) = won.partition(|&(_, turns)| turns >= LONG);
        let miscounted = long
            .iter()
            .filter(|(game, turns)| game.counts(columns, *turns).last() != Some(&(turns + 1)));
        // Too few games do not show how the secrets vary.
        let telling = if long.len() < games.len() / 3 { &[][..] } else { &long };

        let longest = games.iter().max_by_key(|game| game.numbers.len()).unwrap_or(&games[0]);
        let most = longest.numbers.len();
        let as_long = games.iter().filter(|game| game.numbers.len() == most).count();
        let stops_early = most < columns.stride * (longest.guesses.len() - 1);
        let regular =
            games.iter().filter(|it| it.is_regular(columns.first_trusted(), columns.stride));
        Self {
            is_regular: 2 * regular.count() > games.len(),
            columns: Some(columns),
            secrets: telling.iter().map(|&(game, turns)| game.guesses[turns]).collect(),
            miscounts: 2 * miscounted.count() > long.len(),
            limit: (stops_early && 5 * as_long >= games.len().max(10)).then_some(most),
            wins_too_soon: 3 * short.len() > 2 * games.len(),
            label_fault: label_fault(longest, columns),
        }
    }

    pub fn are_read(&self) -> bool {
        self.columns.is_some()
    }

    pub fn faults(&self, game: &Game) -> Vec<Fault> {
        let Some(columns) = self.columns else {
            let expected = "Expected two numbers for each wrong guess, which fit one secret.";
            return vec![
                Fault::unclear(format!("{expected}\nGot: none that can be read so")).at(0),
            ];
        };
        let first = columns.first_trusted();
        let is_at_limit = self.limit == Some(game.numbers.len());
        let (secret, turns, end) = match game.wrong_guesses(columns).filter(|_| !is_at_limit) {
            Some(turns) => (&game.guesses[turns], turns, self.bad_win(game, columns, turns)),
            None => {
                let (secret, turns) = game.best_fit(first, columns.stride, columns.trusted);
                // The last numbers of a game that ends badly may not be hints.
                let turns = turns.saturating_sub(CLOSING / columns.stride);
                (secret, turns, Some(self.bad_end(game, columns, secret)))
            }
        };
        let labels = self.label_fault.iter().map(|fault| fault.clone().at(game.line(first)));
        let labels = labels.flat_map(|fault| PARTS.map(|part| fault.clone().about(part)));
        end.into_iter()
            .chain(other_part_fault(game, columns, secret, turns))
            .chain(labels)
            .collect()
    }

    /// What is wrong with a win after so many wrong guesses.
    fn bad_win(&self, game: &Game, columns: Columns, turns: usize) -> Option<Fault> {
        if turns < LONG {
            let reason =
                "Expected only the secret to win.\nGot: an end within a few guesses, in most games";
            return (self.wins_too_soon && self.limit.is_none())
                .then(|| Fault::wrong(reason).about("win"));
        }
        let (counts, count) = (game.counts(columns, turns), turns + 1);
        let is_wrong = !counts.contains(&count) || self.miscounts && counts.last() != Some(&count);
        let reason = format!("Expected: a win in {count} guesses\nGot: another count, or none");
        is_wrong.then(|| Fault::wrong(reason).about("count"))
    }

    /// Why a game did not end at its secret.
    fn bad_end(&self, game: &Game, columns: Columns, secret: &Code) -> Fault {
        let (first, stride) = (columns.first_trusted(), columns.stride);
        let (fit, spelled) = (game.fit(first, stride, columns.trusted, secret), spell(secret));
        let due = game.guesses.iter().position(|guess| guess == secret);
        let has_more = game.numbers.len() > first + (fit + 1) * stride + CLOSING;
        match due {
            _ if self.limit == Some(game.numbers.len()) => {
                Fault::unclear("The hints are right, but the guesses are limited.").about("win")
            }
            Some(due) if due <= fit => {
                let reason =
                    format!("Expected the game to end at {spelled}, guess {}.\nGot: more", due + 1);
                let is_regular = self.is_regular && game.is_regular(first, stride) && fit > due + 1;
                let fault = Fault::wrong_if(is_regular, reason);
                fault.about("win").at(game.line(first + due * stride))
            }
            _ if has_more && fit < game.guesses.len() => {
                wrong_hint(game, (first, stride), columns.trusted, secret)
            }
            None if fit >= 2 * LONG => {
                let reason =
                    format!("Expected a secret of values from 1 to 4.\nGot: hints for {spelled}");
                Fault::wrong(reason).about("secret")
            }
            _ => {
                let reason =
                    format!("Expected the game to go on until {spelled}, which fits its hints.");
                let is_regular = self.is_regular && game.is_regular(first, stride) && fit >= LONG;
                Fault::wrong_if(is_regular, reason).about("win")
            }
        }
    }
}

/// Checks the part that is not trusted, over the `turns` in which the trusted one fits `secret`.
fn other_part_fault(game: &Game, columns: Columns, secret: &Code, turns: usize) -> Option<Fault> {
    let (first, stride, other) = (columns.first_trusted(), columns.stride, 1 - columns.trusted);
    let Some(second) = columns.firsts[other] else {
        let fault = Fault::unclear("Expected two numbers in each hint.\nGot: one");
        return Some(fault.about(PARTS[other]).at(game.line(first)));
    };
    let fits_both = |secret: &Code| {
        game.fit(first, stride, columns.trusted, secret) >= turns
            && game.fit(second, stride, other, secret) >= turns
    };
    let is_wrong = turns >= LONG && !SECRETS.iter().any(fits_both);
    is_wrong.then(|| wrong_hint(game, (second, stride), other, secret))
}

/// The first turn on which a column is not this part of the hint.
fn wrong_hint(game: &Game, (first, stride): (usize, usize), part: usize, secret: &Code) -> Fault {
    let turn = game.fit(first, stride, part, secret);
    let (guess, at) = (&game.guesses[turn], first + turn * stride);
    let what = ["in the right slot", "somewhere in the secret"][part];
    let reason = format!(
        "Expected for {} against {}: {} {what}\nGot: {}",
        spell(guess),
        spell(secret),
        hint(part, secret, guess),
        game.numbers.get(at).map_or("nothing".into(), |number| number.value.to_string())
    );
    let is_regular = game.is_regular(first, stride) && game.numbers.len() > first + LONG * stride;
    Fault::wrong_if(is_regular, reason).about(PARTS[part]).at(game.line(at))
}
