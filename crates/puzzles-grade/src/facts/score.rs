//! The score at the end of a PutInOrder game.

use super::Token::{Number, Word};
use super::{Clause, Token, spaced};
use crate::case::{Fault, Finding};

/// Checks the first of `talks` that mentions a number. The count of moves may be left out.
pub fn check<'a>(
    mut talks: impl Iterator<Item = &'a [Clause<'a>]>,
    points: u64,
    moves: u64,
) -> Finding {
    let (points, moves) = (points as i64, moves as i64);
    let has_number = |talk: &&[Clause]| talk.iter().any(|clause| clause.numbers().next().is_some());
    let talk = talks.find(has_number).unwrap_or_default();
    let tokens: Vec<Token> = talk.iter().flat_map(|clause| clause.tokens.iter().copied()).collect();
    let numbers: Vec<i64> = tokens.iter().filter_map(Token::number).collect();
    let mentions = |word: &str| tokens.contains(&Word(word));
    // Both numbers may be there, and each in the other's place.
    let is_swapped = match tokens[..] {
        [.., Number(first), Word("points"), Number(_), Word("moves")] => first != points,
        _ => false,
    };
    let counts_moves = mentions("moves") || mentions("move") && numbers.len() > 1;
    if numbers.contains(&points) && (numbers.contains(&moves) || !counts_moves) && !is_swapped {
        return Ok(());
    }
    Err(Fault::Wrong(format!(
        "Expected at the end: {points} points, {moves} moves\nGot: {}",
        spaced(&numbers[..numbers.len().min(20)])
    )))
}
