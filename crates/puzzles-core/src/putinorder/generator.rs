//! The course's board generator, which draws on the GNU C library's `rand`.

use std::num::NonZeroU32;

use super::board::{Board, BoardError, MAX_COLUMNS};

/// The largest `MAX` that the course's generator takes: C's `RAND_MAX`.
pub const MAX_GENERATED: u32 = i32::MAX as u32;

impl Board {
    /// The board whose values are `rand() % max + 1` after `srand(seed)`.
    pub fn generated(columns: usize, max: NonZeroU32, seed: u32) -> Result<Self, BoardError> {
        if columns > MAX_COLUMNS {
            return Err(BoardError::Columns(columns.to_string()));
        }
        Self::new(rand(seed).take(columns).map(|draw| u64::from(draw % max + 1)).collect())
    }
}

/// An additive generator: each word is the sum of those 31 and 3 places before it.
fn rand(seed: u32) -> impl Iterator<Item = u32> {
    // The C library takes 0 for 1, and reads the seed as a signed number.
    let mut state = [seed.max(1); 31];
    for i in 1..state.len() {
        let before = i64::from(state[i - 1].cast_signed());
        state[i] = (16_807 * before).rem_euclid(MAX_GENERATED.into()) as u32;
    }
    let next = move |i: usize| {
        let front = (i + 3) % 31;
        state[front] = state[front].wrapping_add(state[i % 31]);
        state[front] >> 1
    };
    (0..).map(next).skip(310)
}
