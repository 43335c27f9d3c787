//! A place that holds numbers.

use std::ops::RangeInclusive;

use puzzles_core::dice::Dice;

use super::{pick, span};
use crate::judge::pieces::{Piece, pieces};

/// So many of the smallest numbers are tried in place of another, so that like bugs end alike.
const PLAIN_NUMBERS: i64 = 10;
const MAX_DECIMALS: i32 = 6;
/// An `f64` holds every whole number below this.
const MAX_UNITS: f64 = 9e15;

/// What all the numbers at one place have in common. They are counted in units of the last decimal.
#[derive(Debug, Clone)]
pub struct Numbers {
    seen: Vec<i64>,
    pub range: RangeInclusive<i64>,
    pub decimals: usize,
    /// They are written with all their decimals, as prices are.
    keeps_decimals: bool,
    /// They are padded with zeros to this width.
    width: usize,
    /// They all leave this remainder when halved.
    pub parity: Option<i64>,
}

/// What one new input is meant to try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Any,
    /// Values that equal earlier ones.
    Ties,
    Negatives,
    /// The ends of the range, zero, and round numbers.
    Edges,
    /// The examples' values in other orders.
    Familiar,
    /// A little of each.
    Mixed,
}

impl Numbers {
    /// `None` for numbers that are really strings of digits.
    pub fn new(texts: &[&str], keeps_parity: bool) -> Option<Self> {
        let all: Vec<Piece> = texts.iter().flat_map(|text| pieces(text)).collect();
        let decimals =
            all.iter().map(Piece::decimals).max().filter(|it| (0..=MAX_DECIMALS).contains(it))?;
        let units = |piece: &Piece| {
            let units = (piece.number()? * 10_f64.powi(decimals)).round();
            (units.abs() < MAX_UNITS).then_some(units as i64)
        };
        let seen: Vec<i64> = all.iter().map(units).collect::<Option<_>>()?;
        let is_round = |text: &&str| text[1..].bytes().all(|digit| digit == b'0');
        let is_binary = texts.iter().all(|text| text.bytes().all(|digit| b"01".contains(&digit)))
            && texts.iter().any(|text| text.len() > 2 && !is_round(text));
        let parity = seen[0].rem_euclid(2);
        let is_kept =
            keeps_parity && decimals == 0 && seen.iter().all(|it| it.rem_euclid(2) == parity);
        (!is_binary).then(|| Self {
            range: span(seen.iter().copied()),
            decimals: decimals as usize,
            keeps_decimals: all.iter().all(|piece| piece.decimals() == decimals),
            width: all.iter().find(|piece| piece.has_leading_zero()).map_or(0, |it| it.text.len()),
            parity: is_kept.then_some(parity),
            seen,
        })
    }

    fn one(&self) -> i64 {
        10_i64.pow(self.decimals as u32)
    }

    fn units(&self, number: f64) -> i64 {
        (number * self.one() as f64).round().clamp(-MAX_UNITS, MAX_UNITS) as i64
    }

    pub fn write(&self, units: i64) -> String {
        let text =
            format!("{:01$.2$}", units as f64 / self.one() as f64, self.width, self.decimals);
        match self.keeps_decimals {
            true => text,
            false => text.trim_end_matches('0').trim_end_matches('.').into(),
        }
    }

    pub fn allows(&self, text: &str) -> bool {
        text.parse().map(|number| self.units(number)).is_ok_and(|units| {
            self.range.contains(&units) && self.parity.is_none_or(|it| it == units.rem_euclid(2))
        })
    }

    /// A number that may or may not be allowed. `earlier` are the input's so far, the last first,
    /// and `landmarks` those that the reference's source mentions.
    pub fn make(
        &self,
        theme: Theme,
        earlier: &[f64],
        landmarks: &[f64],
        dice: &mut Dice,
    ) -> Option<String> {
        use Theme::*;
        let (low, high) = (*self.range.start(), *self.range.end());
        let between = |low: i64, high: i64, dice: &mut Dice| {
            low + dice.below((high - low) as usize + 1) as i64
        };
        let nudge = pick(&[0, 0, 0, 1, -1, self.one(), -self.one()], dice)?;
        let theme =
            if theme == Mixed { pick(&[Any, Any, Ties, Edges, Familiar], dice)? } else { theme };
        let units = match (theme, dice.below(6)) {
            (Ties, 0..4) if !earlier.is_empty() => self.units(pick(earlier, dice)?),
            (Negatives, _) if low < 0 => between(low, high.min(-1), dice),
            (Familiar, _) => pick(&self.seen, dice)?,
            (Edges, 0) => pick(&[low, high], dice)?,
            (Edges, 1) => nudge,
            (Edges, 2 | 3) if !landmarks.is_empty() => self.units(pick(landmarks, dice)?) + nudge,
            (Edges, _) => {
                let any = self.of_any_size(dice);
                let step = 10_i64.pow(dice.below(any.abs().max(1).ilog10() as usize + 1) as u32);
                any / step * step + nudge
            }
            // Close above or below the last, which lets a sorted list grow long.
            (_, 0 | 1) if !earlier.is_empty() => {
                let reach = (high - low) / 4 + 1;
                self.units(earlier[0]) + between(-reach, reach, dice)
            }
            (_, 2) => self.of_any_size(dice),
            (_, 3) => between(low, high, dice) / self.one() * self.one(),
            _ => between(low, high, dice),
        };
        Some(self.write(units))
    }

    /// One-digit numbers are as likely as six-digit ones.
    fn of_any_size(&self, dice: &mut Dice) -> i64 {
        let end = if *self.range.start() < 0 && dice.below(2) == 0 {
            self.range.start()
        } else {
            self.range.end()
        };
        let digits = dice.below(end.abs().max(1).ilog10() as usize + 1) as u32;
        end.signum() * dice.below(10_i64.pow(digits + 1).min(end.abs() + 1) as usize) as i64
    }

    /// Numbers that are nearer to zero or shorter, the boldest first.
    pub fn simpler(&self, number: f64) -> Vec<String> {
        let (units, one) = (self.units(number), self.one());
        let plainest = 0.clamp(*self.range.start(), *self.range.end());
        let sign = (units - plainest).signum();
        let whole = |units: i64| units / one * one;
        let mut all = vec![plainest];
        all.extend((1..PLAIN_NUMBERS).map(|steps| whole(plainest) + steps * sign * one));
        all.extend([-units, whole(units / 10), whole((units + plainest) / 2), whole(units)]);
        all.extend([1, 2].map(|steps| units - steps * sign * one));
        let size = |units: i64| (units % one != 0, units.abs(), units < 0);
        all.retain(|&other| size(other) < size(units));
        all.dedup();
        all.into_iter().map(|units| self.write(units)).collect()
    }
}
