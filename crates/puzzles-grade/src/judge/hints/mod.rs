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
    label_fault: Option<Fault>,
}

impl Hints {
    pub fn learn(games: &[Game]) -> Self {
        let Some(columns) = Columns::find(games) else { return Self::default() };
        let ends: Vec<Option<usize>> = games.iter().map(|it| it.wrong_guesses(columns)).collect();
        let long = || {
            games
                .iter()
                .zip(&ends)
                .filter_map(|(game, end)| Some((game, end.filter(|&it| it >= LONG)?)))
        };
        let most = games.iter().map(|game| game.numbers.len()).max();
        let at_limit = games.iter().filter(|game| Some(game.numbers.len()) == most).count();
        let stops_early = most < Some(columns.stride * (games[0].guesses.len() - 1));
        let mut secrets: Vec<Code> = long().map(|(game, turns)| game.guesses[turns]).collect();
        if secrets.len() < games.len() / 3 {
            secrets.clear(); // too few to say how they vary
        }
        Self {
            columns: Some(columns),
            secrets,
            miscounts: 2 * long()
                .filter(|it| it.0.counts(columns, it.1).last() != Some(&(it.1 + 1)))
                .count()
                > long().count(),
            limit: most.filter(|_| stops_early && 5 * at_limit >= games.len().max(10)),
            wins_too_soon: 3 * ends.iter().flatten().filter(|&&turns| turns < LONG).count()
                > 2 * games.len(),
            label_fault: games
                .iter()
                .max_by_key(|it| it.numbers.len())
                .and_then(|it| label_fault(it, columns)),
        }
    }

    pub fn are_read(&self) -> bool {
        self.columns.is_some()
    }

    pub fn faults(&self, game: &Game) -> Vec<Fault> {
        let Some(columns @ Columns { stride, firsts, trusted }) = self.columns else {
            let expected = "Expected two numbers for each wrong guess, which fit one secret.";
            return vec![
                Fault::unclear(format!("{expected}\nGot: none that can be read so")).at(0),
            ];
        };
        let (first, other) = (firsts[trusted].unwrap_or(0), 1 - trusted);
        let mut faults = Vec::new();
        let won_after =
            game.wrong_guesses(columns).filter(|_| self.limit != Some(game.numbers.len()));
        let (secret, turns) = match won_after {
            Some(turns) => (&game.guesses[turns], turns),
            None => game.best_fit(first, stride, trusted),
        };
        faults.extend(won_after.is_none().then(|| self.bad_end(game, columns, secret)));
        if self.wins_too_soon && self.limit.is_none() && won_after.is_some_and(|turns| turns < LONG)
        {
            let reason =
                "Expected only the secret to win.\nGot: an end within a few guesses, in most games";
            faults.push(Fault::wrong(reason).about("win"));
        }
        // The last numbers of a game that ends badly may not be hints.
        let turns =
            if won_after.is_some() { turns } else { turns.saturating_sub(CLOSING / stride) };
        let fits_both = |secret: &Code, second: usize| {
            game.fit(first, stride, trusted, secret).min(game.fit(second, stride, other, secret))
                >= turns
        };
        match firsts[other] {
            None => {
                let fault = Fault::unclear("Expected two numbers in each hint.\nGot: one");
                faults.push(fault.about(PARTS[other]).at(game.line(first)));
            }
            Some(second) if turns >= LONG && !SECRETS.iter().any(|it| fits_both(it, second)) => {
                faults.push(wrong_hint(game, (second, stride), other, secret));
            }
            Some(_) => {}
        }
        if let Some(turns @ LONG..) = won_after
            && let (counts, count) = (game.counts(columns, turns), turns + 1)
            && (!counts.contains(&count) || self.miscounts && counts.last() != Some(&count))
        {
            let reason = format!("Expected: a win in {count} guesses\nGot: another count, or none");
            faults.push(Fault::wrong(reason).about("count"));
        }
        let labels =
            self.label_fault.iter().flat_map(|fault| PARTS.map(|part| fault.clone().about(part)));
        faults.extend(labels.map(|fault| fault.at(game.line(first))));
        faults
    }

    /// Why a game did not end at its secret.
    fn bad_end(&self, game: &Game, columns: Columns, secret: &Code) -> Fault {
        let (first, stride) = (columns.firsts[columns.trusted].unwrap_or(0), columns.stride);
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
                let is_regular = game.is_regular(first, stride, due + 3) && fit > due + 1;
                let fault = if is_regular { Fault::wrong(reason) } else { Fault::unclear(reason) };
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
                let reason = format!(
                    "Expected the game to go on: its hints fit {spelled}, which has not been guessed.\nGot: an end"
                );
                let is_regular = game.is_regular(first, stride, fit);
                if is_regular { Fault::wrong(reason) } else { Fault::unclear(reason) }.about("win")
            }
        }
    }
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
    // A turn with other lines than the rest may have put the column out of step.
    let turns = (game.numbers.len().saturating_sub(first + CLOSING) / stride).min(turn + 3);
    let is_regular = game.is_regular(first, stride, turns.max(turn + 1));
    if is_regular { Fault::wrong(reason) } else { Fault::unclear(reason) }
        .about(PARTS[part])
        .at(game.line(at))
}
