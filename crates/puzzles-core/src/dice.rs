//! Seeded randomness that is the same on every platform and in every release.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A ChaCha20 stream. Only its raw words are used, since `rand` may change how it samples a range.
#[derive(Debug, Clone)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// The stream whose key is `seed`, little-endian and padded with zeros.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha20Rng::from_seed(key))
    }

    /// A uniform number from 0 to `sides - 1`. Panics if `sides` is 0.
    pub fn below(&mut self, sides: usize) -> usize {
        let sides = sides as u64;
        // Words past the last whole multiple would favour the small numbers.
        let fair = u64::MAX - u64::MAX % sides;
        loop {
            let word = self.0.next_u64();
            if word < fair {
                return (word % sides) as usize;
            }
        }
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
