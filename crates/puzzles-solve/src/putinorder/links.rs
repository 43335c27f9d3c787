//! How far a row is from a target, judged by who stands next to whom.
//!
//! A *link* is a pair of neighbouring ranks, in either order. Against the target, a row has some
//! *wrong* links and lacks as many. A *switch* replaces two links by two others on the same four
//! ends: a reversal is one switch, and a swap is two. Wrong and lacking links alternate in
//! *circuits*, and a circuit with k wrong links takes k - 1 switches to mend.

use puzzles_core::game::Puzzle;
use puzzles_core::putinorder::{Board, MAX_COLUMNS, Move};

use super::row::Row;

/// What stands beyond each end of a row that is not a ring.
const WALLS: (u8, u8) = (0, MAX_COLUMNS as u8 + 1);

type Link = (u8, u8);

/// A row between what stands beyond its ends.
#[derive(Clone, Copy)]
struct Padded {
    ranks: [u8; 32],
    columns: usize,
    /// The ends are linked to each other, so that `cycleleft` changes nothing.
    is_ring: bool,
}

pub struct Links {
    padded: Padded,
    /// How many more of each link the row has than the target.
    surplus: [[i8; 32]; 32],
    /// By rank, the set of ranks across its wrong links, and across its lacking ones.
    wrong: [u32; 32],
    lacking: [u32; 32],
    pub wrong_count: u32,
}

impl Padded {
    fn new(row: &Row, is_ring: bool) -> Self {
        let (row, columns, mut ranks) = (row.ranks(), row.ranks().len(), [0; 32]);
        ranks[1..=columns].copy_from_slice(row);
        (ranks[0], ranks[columns + 1]) = if is_ring { (row[columns - 1], row[0]) } else { WALLS };
        Self { ranks, columns, is_ring }
    }

    fn links(&self) -> impl Iterator<Item = Link> {
        self.ranks[self.is_ring.into()..self.columns + 2].windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// Calls `with` on the links that `step` breaks and those that it makes.
    #[inline(always)]
    fn changes<T>(&self, step: Move, with: impl FnOnce(&[Link], &[Link]) -> T) -> T {
        let at = |place: usize| self.ranks[place & 31];
        let around = |column: u8| {
            (at(column.into()), at(usize::from(column) + 1), at(usize::from(column) + 2))
        };
        let is_whole_ring = |x: u8, y: u8| self.is_ring && usize::from(y - x) + 1 == self.columns;
        match step {
            Move::CycleLeft(_) if self.is_ring => with(&[], &[]),
            Move::Reverse(x, y) if is_whole_ring(x, y) => with(&[], &[]),
            Move::CycleLeft(k) => {
                let ((a, b, _), (left, right), (first, last)) =
                    (around(k), WALLS, (at(1), at(self.columns)));
                with(
                    &[(left, first), (a, b), (last, right)],
                    &[(left, b), (last, first), (a, right)],
                )
            }
            Move::Reverse(x, y) => {
                let ((p, a, _), (_, b, s)) = (around(x), around(y));
                with(&[(p, a), (b, s)], &[(p, b), (a, s)])
            }
            Move::Swap(x, y) => match (around(x), around(y)) {
                ((_, a, q), (r, b, _)) if is_whole_ring(x, y) => {
                    with(&[(a, q), (r, b)], &[(b, q), (r, a)])
                }
                ((p, a, q), (r, b, s)) => {
                    with(&[(p, a), (a, q), (r, b), (b, s)], &[(p, b), (b, q), (r, a), (a, s)])
                }
            },
        }
    }
}

/// The cheapest way to make so many switches.
fn cost_of(switches: u32) -> u32 {
    switches / 2 * Board::cost(Move::Swap(0, 0)) + switches % 2 * Board::cost(Move::Reverse(0, 0))
}

/// The least that so many wrong links can cost, whatever their circuits.
pub fn rough_bound(wrong_count: u32) -> u32 {
    cost_of(wrong_count.div_ceil(2))
}

impl Links {
    pub fn between(row: &Row, target: &Row, is_ring: bool) -> Self {
        let padded = Padded::new(row, is_ring);
        let mut links = Self {
            padded,
            surplus: [[0; 32]; 32],
            wrong: [0; 32],
            lacking: [0; 32],
            wrong_count: 0,
        };
        padded.links().for_each(|link| links.add(link, 1));
        Padded::new(target, is_ring).links().for_each(|link| links.add(link, -1));
        links
    }

    /// No play reaches the target for less.
    pub fn lower_bound(&self) -> u32 {
        let pairs = self.paired() / 2;
        cost_of(self.wrong_count - pairs - (self.wrong_count - 2 * pairs) / 3)
    }

    /// How many wrong links are on a circuit with just one other, which one switch could mend.
    pub fn paired(&self) -> u32 {
        let mut paired = 0;
        for (a, &wrong) in self.wrong.iter().enumerate() {
            let later = wrong >> a << a;
            if later != 0 {
                let across = members(self.lacking[a]).fold(0, |across, d| across | self.wrong[d]);
                let closing = members(later).filter(|&b| self.lacking[b] & across != 0);
                paired += closing.map(|b| self.surplus[a][b] as u32).sum::<u32>();
            }
        }
        paired
    }

    /// What `judge` says of the links after `step`.
    #[inline]
    pub fn after<T>(&mut self, step: Move, judge: impl FnOnce(&Self) -> T) -> T {
        let padded = self.padded;
        padded.changes(step, |old, new| {
            self.replace(old, new);
            let judgement = judge(self);
            self.replace(new, old);
            judgement
        })
    }

    /// At least how many links are wrong after `step`. This is far cheaper than making it.
    #[inline(always)]
    pub fn least_wrong_after(&self, step: Move) -> u32 {
        let has = |sets: &[u32; 32], &(a, b): &Link| sets[usize::from(a & 31)] >> b & 1;
        let ends = |&(a, b): &Link| 1_u32 << a | 1 << b;
        self.padded.changes(
            step,
            #[inline(always)]
            |old, new| {
                let is_remade = |link: &Link| {
                    old.iter().fold(false, |found, other| found | (ends(other) == ends(link)))
                };
                let broken: u32 = old.iter().map(|link| has(&self.wrong, link)).sum();
                let made: u32 = new
                    .iter()
                    .map(|link| has(&self.lacking, link) | u32::from(is_remade(link)))
                    .sum();
                (self.wrong_count + new.len() as u32).saturating_sub(broken + made)
            },
        )
    }

    #[inline(always)]
    fn replace(&mut self, old: &[Link], new: &[Link]) {
        for (&old, &new) in old.iter().zip(new) {
            self.add(old, -1);
            self.add(new, 1);
        }
    }

    #[inline(always)]
    fn add(&mut self, (a, b): Link, count: i8) {
        let (a, b) = (usize::from(a & 31), usize::from(b & 31));
        let before = self.surplus[a][b];
        let after = before + count;
        self.wrong_count = self.wrong_count + after.max(0) as u32 - before.max(0) as u32;
        for (a, b) in [(a, b), (b, a)] {
            self.surplus[a][b] = after;
            self.wrong[a] = self.wrong[a] & !(1 << b) | u32::from(after > 0) << b;
            self.lacking[a] = self.lacking[a] & !(1 << b) | u32::from(after < 0) << b;
        }
    }
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize % 32);
        set &= set.wrapping_sub(1);
        member
    })
}
