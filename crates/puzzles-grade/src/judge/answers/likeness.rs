//! Whether a printed value is the expected one.

use crate::judge::pieces::{Kind, Piece};

/// How far from its size a number with a fraction may be.
const MILLIONTH: f64 = 1e-6;
/// How far a long sum in `float` may drift from the same in `double`.
const DRIFT: f64 = 1e-5;

/// From the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// The last digit is one out, as when `float` and `double` round a half differently.
    Slip,
    /// The same but for this, which the exercise may or may not ask for.
    Close(&'static str),
    Different,
}

#[derive(Debug, Clone, Copy)]
pub struct Strictness {
    pub tolerance: Option<f64>,
    pub minds_case: bool,
}

impl Strictness {
    pub fn likeness(self, wanted: &Piece, got: &Piece) -> Likeness {
        let is_bar = |piece: &Piece| piece.text.chars().nth(1).is_some() || !self.minds_case;
        match (wanted.kind, got.kind) {
            _ if wanted.text == got.text => Likeness::Same,
            (Kind::Number, Kind::Number) => self.of_numbers(wanted, got),
            (Kind::Word, Kind::Word)
                if !self.minds_case && wanted.text.eq_ignore_ascii_case(&got.text) =>
            {
                Likeness::Same
            }
            (Kind::Sign, Kind::Sign)
                if is_bar(wanted) && wanted.text.chars().count() == got.text.chars().count() =>
            {
                Likeness::Close("It draws with another character.")
            }
            _ => Likeness::Different,
        }
    }

    pub fn is_like(self, wanted: &Piece, got: &Piece) -> bool {
        self.likeness(wanted, got) != Likeness::Different
    }

    fn of_numbers(self, wanted: &Piece, got: &Piece) -> Likeness {
        let Some((due, given)) = wanted.number().zip(got.number()) else {
            return Likeness::Different;
        };
        let (error, size) = ((given - due).abs(), due.abs());
        // Decimal fractions are not exact in binary.
        let is_within = |limit: f64| error <= limit * (1.0 + 1e-9) + size * 1e-15;
        let unit = |piece: &Piece| 10_f64.powi(-piece.decimals());
        let is_whole = |piece: &Piece| !piece.text.contains(['.', 'e', 'E']);
        let has_fraction = given.fract() != 0.0;
        match () {
            () if self.tolerance.is_some_and(|it| is_within(it * size.max(1.0))) => Likeness::Same,
            () if is_whole(wanted) && is_whole(got) => of_whole_numbers(wanted, got),
            () if is_whole(wanted) && error > 0.0 => Likeness::Different,
            () if is_within(unit(wanted) / 2.0) => Likeness::Same,
            () if has_fraction && is_within(size * MILLIONTH) => Likeness::Same,
            () if is_whole(got) => Likeness::Different,
            () if unit(got) > unit(wanted) && is_within((unit(got) + unit(wanted)) / 2.0) => {
                Likeness::Close("It prints fewer decimals.")
            }
            () if self.tolerance.is_some() => Likeness::Different,
            () if is_within((unit(got) + unit(wanted)) / 2.0 + size * DRIFT) => Likeness::Slip,
            () => Likeness::Different,
        }
    }
}

/// By their digits, since an `f64` holds only 15 of them.
fn of_whole_numbers(wanted: &Piece, got: &Piece) -> Likeness {
    let [due, given] = [wanted, got].map(|piece| {
        let digits = piece.text.trim_start_matches(['-', '0']);
        (digits, piece.text.starts_with('-') && !digits.is_empty())
    });
    match due == given {
        false => Likeness::Different,
        true if wanted.has_leading_zero() => Likeness::Close("Its leading zeros differ."),
        true => Likeness::Same,
    }
}
