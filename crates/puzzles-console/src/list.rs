//! The list of numbers that `evens` and `triple` ask for.

use puzzles_core::list::MAX_NUMBERS;
use puzzles_core::number;

use crate::left_over::LeftOver;
use crate::{Console, Result};

/// Reads up to ten numbers, or up to a closing 0. Complains of each bad word and skips it.
pub fn read_numbers(console: &mut Console) -> Result<Vec<i64>> {
    let mut numbers = Vec::new();
    while numbers.len() < MAX_NUMBERS
        && let Some(word) = console.word()?
    {
        console.output.end_answer();
        match number::parse(&word, i64::MIN..=i64::MAX) {
            Ok(0) => break,
            Ok(number) => numbers.push(number),
            Err(cause) => console.complain(cause)?,
        }
    }
    if numbers.len() == MAX_NUMBERS {
        console.left_over = LeftOver::AfterTenNumbers;
    }
    Ok(numbers)
}

/// Says so if the input went on past the tenth of `numbers`. Never waits for a person to type more.
/// Without this call, the note comes when the program ends.
pub fn note_numbers_left_out(console: &mut Console, numbers: &[i64]) -> Result {
    if numbers.len() < MAX_NUMBERS {
        return console.flush();
    }
    console.left_over = LeftOver::AfterTenNumbers;
    console.note_left_over()
}
