//! Pairs an output's values with the expected ones, in order.

use std::collections::{HashSet, VecDeque};

use super::likeness::Strictness;
use crate::judge::pieces::Piece;

/// Past so many steps, two outputs have too little in common to be paired.
const MAX_STEPS: usize = 3_000_000;
/// How far ahead one value is looked for.
const REACH: usize = 200;
/// A miss is slow, and after so many the rest no longer matter.
const MAX_MISSES: usize = 30;

/// A piece, its place in its output, and whether it may go without a partner.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub piece: &'a Piece,
    pub at: usize,
    pub is_optional: bool,
}

/// The places of partners, or else of the first needed item on each side that has none.
pub type Alignment = Result<Vec<[usize; 2]>, [Option<usize>; 2]>;

/// A search in depth that tries a pair before it skips anything.
pub fn align(wanted: &[Item], got: &[Item], strictness: Strictness) -> Alignment {
    let (mut seen, mut pairs) = (HashSet::new(), Vec::new());
    // Each choice has its two places, how many pairs came before, and how many needed items.
    let (mut choices, mut furthest) = (vec![(0, 0, 0, 0)], (0, [0, 0]));
    while let Some((i, j, paired, needed)) = choices.pop().filter(|_| seen.len() < MAX_STEPS) {
        pairs.truncate(paired);
        if (i, j) == (wanted.len(), got.len()) {
            return Ok(pairs);
        }
        if !seen.insert((i, j)) {
            continue;
        }
        if needed > furthest.0 {
            furthest = (needed, [i, j]);
        }
        let (a, b) = (wanted.get(i), got.get(j));
        choices.extend(a.filter(|it| it.is_optional).map(|_| (i + 1, j, paired, needed)));
        choices.extend(b.filter(|it| it.is_optional).map(|_| (i, j + 1, paired, needed)));
        if let Some((a, b)) = a.zip(b).filter(|(a, b)| strictness.is_like(a.piece, b.piece)) {
            pairs.push([a.at, b.at]);
            let needed = needed + usize::from(!a.is_optional) + usize::from(!b.is_optional);
            choices.push((i + 1, j + 1, paired + 1, needed));
        }
    }
    let first_needed = |items: &[Item]| items.iter().find(|it| !it.is_optional).map(|it| it.at);
    let (_, [i, j]) = furthest;
    Err([first_needed(&wanted[i..]), first_needed(&got[j..])])
}

/// How many of `wanted` are in `got`, in order. It is quick, and may miss some after a miss.
pub fn found(wanted: &[&Piece], got: &[&Piece], strictness: Strictness) -> usize {
    let mut rest = got;
    count_found(wanted, |piece| {
        let at = rest.iter().take(REACH).position(|other| strictness.is_like(piece, other));
        at.inspect(|at| rest = &rest[at + 1..]).is_some()
    })
}

/// The same in any order.
pub fn found_anywhere(wanted: &[&Piece], got: &[&Piece], strictness: Strictness) -> usize {
    let mut rest = VecDeque::from_iter(got);
    count_found(wanted, |piece| {
        let at = rest.iter().take(REACH).position(|other| strictness.is_like(piece, other));
        at.and_then(|at| rest.remove(at)).is_some()
    })
}

fn count_found(wanted: &[&Piece], mut find: impl FnMut(&Piece) -> bool) -> usize {
    let (mut found, mut missed) = (0, 0);
    for piece in wanted {
        *if find(piece) { &mut found } else { &mut missed } += 1;
        if missed == MAX_MISSES {
            break;
        }
    }
    found
}
