//! The score at the end of a PutInOrder game.

use super::text::{Number, mentions, numbers, spaced, values};
use crate::fault::{Fault, Finding};

const POINTS: &str = "point points pts score scored cost";
const MOVES: &str = "move moves turn turns step steps";

/// Checks the first of `talks` that has a number. The count of moves may be left out.
/// `wording` has the numbers that close every game.
pub fn check(mut talks: impl Iterator<Item = String>, due: [u64; 2], wording: &[i64]) -> Finding {
    let [points, moves] = due.map(|count| count as i64);
    let is_telling = |number: &Number| !wording.contains(&number.value) || number.value == points;
    let talk = talks.find(|talk| numbers(talk).iter().any(is_telling)).unwrap_or_default();
    let numbers = numbers(&talk);
    let expected = format!("Expected at the end: {points} points, {moves} moves");
    let reason = format!("{expected}\nGot: {}", spaced(&values(&numbers)));

    // In `3 points 9 moves` a word stands by two numbers, and either may be its own.
    let has = |value: i64| numbers.iter().any(|number| number.value == value);
    for (names, due, name) in [(POINTS, points, "points"), (MOVES, moves, "moves")] {
        let is_called = |it: &&Number| it.labels().iter().any(|label| mentions(label, names));
        let called: Vec<&Number> = numbers.iter().filter(is_called).collect();
        // "A swap costs 3 points" may stand beside a score with no label.
        let is_wording = has(due) && !called.iter().any(|it| is_telling(it));
        if !is_wording
            && called.iter().all(|it| it.value != due)
            && let Some(got) = called.first()
        {
            return Err(Fault::wrong(format!("{expected}\nGot: {} {name}", got.value)));
        }
    }
    if !has(points) {
        Err(Fault::wrong(reason))
    } else if !has(moves) && numbers.iter().any(|it| is_telling(it) && it.value != points) {
        Err(Fault::unclear(reason))
    } else {
        Ok(())
    }
}
