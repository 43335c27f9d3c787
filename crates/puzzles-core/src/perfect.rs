//! Perfect numbers: those equal to the sum of their factors other than themselves.

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};

use crate::number::{self, NumberError};

/// No odd number below 10^1500 is perfect (Ochem and Rao, 2012). Beyond that nobody knows.
pub const MAX_DIGITS: usize = 1_500;

/// A whole number of at most [`MAX_DIGITS`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Integer(BigInt);

/// Why some text is not an [`Integer`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IntegerError {
    /// It is no number.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// It is too long.
    #[error("the integer is past the limit of 1,500 digits")]
    TooLong,
}

impl Integer {
    /// An even number is perfect exactly when it is 2^(p-1) (2^p - 1) with 2^p - 1 prime
    /// (Euclid and Euler).
    pub fn is_perfect(&self) -> bool {
        let Some(number) = self.0.to_biguint() else { return false };
        let Some(twos @ 1..) = number.trailing_zeros() else { return false };
        let p = twos + 1;
        number >> twos == mersenne(p) && is_mersenne_prime(p)
    }

    /// Whether it is above zero.
    pub fn is_positive(&self) -> bool {
        self.0 > BigInt::ZERO
    }

    /// Its value, if it is not negative and fits in 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Its factors other than itself, rising, if it is positive and fits in 64 bits.
    pub fn factors(&self) -> Option<Vec<u64>> {
        let number = self.to_u64().filter(|&number| number > 0)?;
        let mut factors = vec![1];
        if number > 1 {
            let primes = machine_factor::factorize(number);
            for (&prime, &power) in primes.factors.iter().zip(&primes.powers).take(primes.len) {
                let powers = (0..=power.into()).map(|exponent| prime.pow(exponent));
                factors = powers
                    .flat_map(|power| factors.iter().map(move |factor| factor * power))
                    .collect();
            }
        }
        factors.sort_unstable();
        factors.pop();
        Some(factors)
    }
}

fn mersenne(p: u64) -> BigUint {
    (BigUint::from(1u8) << p) - 1u8
}

/// The Lucas-Lehmer test of 2^p - 1.
fn is_mersenne_prime(p: u64) -> bool {
    let modulus = mersenne(p);
    let step = |s: BigUint, _| (&s * &s + &modulus - 2u8) % &modulus;
    p == 2 || (2..p).fold(BigUint::from(4u8), step) == BigUint::ZERO
}

/// One number is due, so commas in the right places mark thousands: `8,128`.
impl FromStr for Integer {
    type Err = IntegerError;

    fn from_str(word: &str) -> Result<Self, IntegerError> {
        if word.bytes().skip_while(|byte| b"+-0,".contains(byte)).filter(u8::is_ascii_digit).count()
            > MAX_DIGITS
        {
            return Err(IntegerError::TooLong);
        }
        let in_threes =
            number::has_thousands(word) && word.split(',').skip(1).all(|group| group.len() == 3);
        let plain = if in_threes { word.replace(',', "") } else { word.into() };
        let not_a_number = || NumberError::NotANumber(word.into());
        let (negative, digits) = number::sign_and_digits(&plain).map_err(|_| not_a_number())?;
        let size: BigInt = digits.parse().map_err(|_| not_a_number())?;
        Ok(Self(if negative { -size } else { size }))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
