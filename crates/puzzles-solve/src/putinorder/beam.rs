//! A cheap play without a proof: of the rows that each cost reaches, only the best are expanded.

use std::time::Instant;

use puzzles_core::game::Puzzle;
use puzzles_core::putinorder::{Board, Move};
use rustc_hash::FxHashSet;

use super::links::{Links, rough_bound};
use super::row::{Row, Rules};

#[derive(Clone, Copy)]
struct Candidate {
    badness: u32,
    row: Row,
    /// The index of the expanded row that it came from, and the move from there.
    arrival: Option<(u32, Move)>,
}

/// The candidates of one cost.
#[derive(Clone)]
struct Layer {
    candidates: Vec<Candidate>,
    /// Enough candidates are at least this good.
    cutoff: u32,
}

/// Near the end a play may need a move that mends no link. Further out such moves are not tried.
const NEARLY_DONE: u32 = 3;

/// A play that costs less than `to_beat`, if a beam of this width finds one by `deadline`.
pub fn cheaper(
    start: &Row,
    rules: &Rules,
    mut to_beat: u32,
    width: usize,
    deadline: Option<Instant>,
) -> Option<Vec<Move>> {
    // Neither view of a row's ends is the better one, so successive beams take turns.
    let is_ring = rules.cycles && width.ilog2().is_multiple_of(2);
    let mut layers = vec![Layer { candidates: Vec::new(), cutoff: u32::MAX }; to_beat as usize];
    layers[0].candidates.push(Candidate { badness: 0, row: *start, arrival: None });
    let (mut arrivals, mut seen, mut win) = (Vec::new(), FxHashSet::default(), None);
    for spent in 0..layers.len() as u32 {
        layers[spent as usize].trim(width);
        for Candidate { row, arrival, .. } in std::mem::take(&mut layers[spent as usize].candidates)
        {
            if !seen.insert(row.key()) || deadline.is_some_and(|deadline| Instant::now() > deadline)
            {
                continue;
            }
            let parent = arrivals.len() as u32;
            arrivals.push(arrival);
            let mut links = Links::between(&row, &rules.goal, is_ring);
            for step in rules.moves(&row) {
                let (cost, least_wrong) =
                    (spent + Board::cost(step), links.least_wrong_after(step));
                let must_mend =
                    if links.wrong_count <= NEARLY_DONE { 0 } else { Board::cost(step) - 1 };
                if least_wrong + must_mend > links.wrong_count
                    || cost + rough_bound(least_wrong) >= to_beat
                {
                    continue;
                }
                let badness = links.after(step, |links| 5 * links.wrong_count - links.paired());
                let (layer, arrival) = (&mut layers[cost as usize], Some((parent, step)));
                if badness == 0 && row.after(step) == rules.goal {
                    (to_beat, win) = (cost, arrival);
                } else if badness < layer.cutoff {
                    layer.candidates.push(Candidate { badness, row: row.after(step), arrival });
                    if layer.candidates.len() >= 3 * width {
                        layer.trim(width);
                    }
                }
            }
        }
    }
    let backwards = std::iter::successors(Some(win?), |&(parent, _)| arrivals[parent as usize]);
    let mut moves: Vec<Move> = backwards.map(|(_, step)| step).collect();
    moves.reverse();
    Some(moves)
}

impl Layer {
    /// Keeps the best `width` distinct rows, the best first.
    fn trim(&mut self, width: usize) {
        let mut seen = FxHashSet::default();
        self.candidates.sort_by_key(|candidate| candidate.badness);
        self.candidates.retain(|candidate| seen.len() < width && seen.insert(candidate.row));
        if let Some(worst) = self.candidates.get(width - 1) {
            self.cutoff = worst.badness;
        }
    }
}
