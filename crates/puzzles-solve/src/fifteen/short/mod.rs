//! A short play without a proof, on a board of any size.
//!
//! Solving a line at a time gives a first play. Then beam searches replace it, or a stretch of it,
//! whenever they find a shorter way between the same two boards.

mod beam;
mod lines;
mod score;
mod weights;

use std::ops::Range;
use std::thread;
use std::time::Instant;

use beam::Budget;
use puzzles_core::dice::Dice;
use puzzles_core::fifteen::Board;
use score::{Layout, Scores};

use super::path::{self, Path};
use super::{spare_threads, time_until};

/// What the beams on one board may take together.
const MAX_BYTES: usize = 600 << 20;

/// The shortest play found by `deadline`. One as short as `lower_bound` ends the search.
pub fn play(board: &Board, lower_bound: usize, deadline: Instant) -> Path {
    match board.size().cells() {
        ..32 => shortened::<32>(board, lower_bound, deadline),
        32..64 => shortened::<64>(board, lower_bound, deadline),
        64.. => shortened::<128>(board, lower_bound, deadline),
    }
}

/// A part of the best play to search again, and from which end.
struct Stretch {
    moves: Range<usize>,
    is_backwards: bool,
}

impl Stretch {
    /// At least a third of the play. The end has the most to gain, so it is chosen most often.
    fn random(moves: usize, dice: &mut Dice) -> Self {
        let length = moves - dice.below(2 * moves / 3 + 1);
        let first = (moves - length).min(dice.below(moves));
        Self { moves: first..first + length, is_backwards: dice.below(2) == 1 }
    }
}

/// The share of the time left that a round takes, and for each of its first threads, whether it
/// searches the whole play backwards or forwards. Any other thread searches a random stretch.
fn schedule(round: usize, threads: usize) -> (f32, &'static [bool]) {
    match (round, threads) {
        // Two quick rounds tell the wide beams how many moves to spread their time over.
        (0, _) => (0.0, &[false, true]),
        (1, _) => (0.05, &[false, true]),
        // A beam from each end does at least as well as one that is twice as wide.
        (2, 1) => (0.5, &[false]),
        (3, 1) => (1.0, &[true]),
        (2, _) => (1.0, &[false, true]),
        _ => (0.5, &[]),
    }
}

fn shortened<const N: usize>(board: &Board, lower_bound: usize, deadline: Instant) -> Path {
    let scores = &Scores::<N>::new(board.size());
    let (mut best, mut dice, mut round) = (lines::play(board), Dice::new(0), 0);
    while best.len() > lower_bound && (round == 0 || Instant::now() < deadline) {
        let (old, threads) = (&best, spare_threads());
        let (share, whole_plays) = schedule(round, threads);
        let deadline = Instant::now() + time_until(deadline).mul_f32(share);
        let search = |thread: usize| {
            let stretch = match whole_plays.get(thread) {
                Some(&is_backwards) => Stretch { moves: 0..old.len(), is_backwards },
                None => Stretch::random(old.len(), &mut dice),
            };
            let budget =
                Budget { moves: stretch.moves.len(), deadline, bytes: MAX_BYTES / threads };
            move || searched_again(scores, board, old, stretch, budget)
        };
        let found = shortest((0..threads).map(search));
        best = found.filter(|play| play.len() <= old.len()).unwrap_or(best);
        round += 1;
    }
    best
}

/// Runs each search on a thread of its own, and gives the shortest play.
fn shortest(searches: impl Iterator<Item = impl FnOnce() -> Path + Send>) -> Option<Path> {
    thread::scope(|scope| {
        let running: Vec<_> = searches.map(|search| scope.spawn(search)).collect();
        running
            .into_iter()
            .map(|search| search.join().expect("a search does not panic"))
            .min_by_key(Path::len)
    })
}

/// The winning play `old` with one stretch replaced by what a beam finds. It may be no shorter.
fn searched_again<const N: usize>(
    scores: &Scores<N>,
    board: &Board,
    old: &[u8],
    stretch: Stretch,
    budget: Budget,
) -> Path {
    let (before, after) = (&old[..stretch.moves.start], &old[stretch.moves.end..]);
    let (first, last) = (path::after(board, before), path::after(board, &old[..stretch.moves.end]));
    let search =
        |from: &Board, to: &Board| beam::search(scores, layout(from, to), from.gap() as u8, budget);
    let middle = if stretch.is_backwards {
        let way_back = search(&last, &first);
        if path::after(&last, &way_back) != first {
            return old.into();
        }
        [last.gap() as u8].into_iter().chain(way_back).rev().skip(1).collect()
    } else {
        search(&first, &last)
    };
    // A beam that fell short of its goal has still done most of the work.
    let reached = path::after(&first, &middle);
    let rest = if reached == last { after.into() } else { lines::play(&reached) };
    [before, &middle, &rest].concat()
}

/// The board `from`, with each tile named by its cell in the board `to`.
fn layout<const N: usize>(from: &Board, to: &Board) -> Layout<N> {
    let mut layout = Layout { tile_in: [Layout::<N>::NONE; N], cell_of: [Layout::<N>::NONE; N] };
    for (home, tile) in to.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        if let Some(cell) = from.tiles().iter().position(|other| other == tile) {
            (layout.tile_in[cell], layout.cell_of[home]) = (home as u8, cell as u8);
        }
    }
    layout
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use puzzles_core::fifteen::Size;
    use puzzles_core::game::Puzzle;

    use super::*;

    fn wins(board: &Board, play: &[u8]) -> bool {
        let slides = path::slides(board, play);
        slides.len() == play.len()
            && slides.into_iter().all(|slide| Board::cost(slide) == 1)
            && path::after(board, play).is_solved()
    }

    /// With no hurry a beam is as wide as its memory allows, so it does not depend on timing.
    fn budget(stretch: &Stretch, bytes: usize) -> Budget {
        Budget {
            moves: stretch.moves.len(),
            deadline: Instant::now() + Duration::from_secs(1 << 20),
            bytes,
        }
    }

    #[test]
    fn any_stretch_of_a_play_by_lines_can_be_searched_again() {
        let mut dice = Dice::new(1);
        for (width, height) in
            (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height)))
        {
            let board = Board::shuffled(Size::new(width, height).unwrap(), 2);
            let old = lines::play(&board);
            assert!(wins(&board, &old), "{board}");
            let stretch = Stretch::random(old.len(), &mut dice);
            let (scores, budget) = (Scores::<128>::new(board.size()), budget(&stretch, 0));
            assert!(
                wins(&board, &searched_again(&scores, &board, &old, stretch, budget)),
                "{board}"
            );
        }
    }

    #[test]
    fn a_wider_beam_finds_shorter_plays_from_either_end() {
        let size = Size::new(6, 6).unwrap();
        let scores = Scores::<64>::new(size);
        for is_backwards in [false, true] {
            let [narrow, wide] = [200_000, 1_500_000].map(|bytes| -> usize {
                let length = |seed| {
                    let board = Board::shuffled(size, seed);
                    let old = lines::play(&board);
                    let stretch = Stretch { moves: 0..old.len(), is_backwards };
                    let budget = budget(&stretch, bytes);
                    let play = searched_again(&scores, &board, &old, stretch, budget);
                    assert!(wins(&board, &play) && 3 * play.len() < 2 * old.len());
                    play.len()
                };
                (0..3).map(length).sum()
            });
            assert!(wide < narrow, "{wide} {narrow}");
        }
    }
}
