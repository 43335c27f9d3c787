//! Finds the two columns of hints, by comparing the longest games.

use std::cmp::Reverse;

use super::game::{BANNER, Columns, Game, TURN, hint};

impl Columns {
    pub fn first_trusted(self) -> usize {
        self.firsts[self.trusted].unwrap_or(0)
    }

    pub fn find(games: &[Game]) -> Option<Self> {
        let mut longest: Vec<&Game> = games.iter().collect();
        longest.sort_by_key(|game| Reverse(game.numbers.len()));
        longest.truncate(6);
        let is_hint_like = |first, stride| {
            2 * longest.iter().filter(|game| game.is_hint_like(first, stride)).count()
                > longest.len()
        };
        // How many turns a column explains, if that is most of them.
        let explained = |part: usize, first: usize, stride: usize| {
            let turns: usize = longest.iter().map(|game| game.column(first, stride).count()).sum();
            let fit: usize = longest.iter().map(|game| game.best_fit(first, stride, part).1).sum();
            (3 * fit >= 2 * turns && fit >= 5 * longest.len()).then_some(fit)
        };
        let places = (1..=TURN).flat_map(|stride| (0..BANNER).map(move |first| (first, stride)));
        let places: Vec<_> =
            places.filter(|&(first, stride)| is_hint_like(first, stride)).collect();
        let (trusted, (_, Reverse(first), stride)) = (0..2).find_map(|part| {
            let fits = places
                .iter()
                .filter_map(|&(at, by)| Some((explained(part, at, by)?, Reverse(at), by)));
            Some((part, fits.max()?))
        })?;
        let agreement = |&other: &usize| -> usize {
            let of_game = |game: &&Game| {
                let secret = game.best_fit(first, stride, trusted).0;
                let turns = game.column(other, stride).zip(game.guesses);
                turns.filter(|&(value, guess)| value == hint(1 - trusted, secret, guess)).count()
            };
            longest.iter().map(of_game).sum()
        };
        let is_small =
            |other| longest.iter().all(|game| game.column(other, stride).take(4).all(|it| it < 10));
        let is_constant =
            |other| longest.iter().all(|game| game.column(other, stride).take(5).all(|it| it == 0));
        let beside = (first + 1).saturating_sub(stride)..first + stride;
        let beside = beside.filter(|&other| {
            other != first && is_small(other) && (is_hint_like(other, stride) || is_constant(other))
        });
        let mut firsts = [beside.max_by_key(agreement); 2];
        firsts[trusted] = Some(first);
        Some(Self { stride, firsts, trusted })
    }
}
