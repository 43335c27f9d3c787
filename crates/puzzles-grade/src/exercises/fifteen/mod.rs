//! `fifteen`. Every game that counts ends solved, since the handout asks for no way to quit.

mod walks;

use std::collections::BTreeSet;

use puzzles_core::dice::Dice;
use puzzles_core::game::Puzzle;
use puzzles_run::Input;
use walks::{SOLUTION, Walk, every_tile, near_misses, tour, wander};

use super::typed;
use crate::case::{Case, Example, shorter};
use crate::criteria::Criterion;
use crate::fault::{Fault, each_about};
use crate::judge::tiles::{self, Boards};
use crate::judge::turns::{Game, Ordinary, Turn, vocabulary};
use crate::judge::{Printed, Question, Sample};

/// A game that stops by itself after so many right boards has mistaken one for the goal.
const WELL_UNDER_WAY: usize = 10;
/// Openings that end in one refusal of each kind.
const BLOCKED: [i64; 2] = [12, 4];
const INVALID: [i64; 2] = [12, 18];

#[derive(Clone)]
pub struct Play {
    /// The moves that are the point of the case.
    opening: Vec<i64>,
    /// Those and the rest.
    typed: Vec<i64>,
    separator: &'static str,
}

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("moves", 30, "draws the board, and slides a tile into the gap"),
        Criterion::new("refusals", 20, "refuses a tile that does not touch the gap")
            .needing("moves"),
        Criterion::new("invalid", 10, "refuses a number that is no tile").needing("moves"),
        Criterion::new("alignment", 10, "keeps the tiles in straight columns").needing("moves"),
        Criterion::new("win", 20, "says when the puzzle is solved, and quits").needing("moves"),
    ]
}

pub fn cases(dice: &mut Dice) -> Vec<Case<Play>> {
    let opening = Play { separator: "\n", ..solved_after(&[12, 7, 4, 18, 11]) };
    let mut example = shown!("fifteen", "handout-opening", "refusals", opening).mixed();
    // The handout stops at a prompt, and the transcript adds the newline of leaving.
    example.example = example.example.map(|shown| Example {
        bytes: shown.bytes.strip_suffix(b"\n").unwrap_or(&shown.bytes).into(),
        is_partial: true,
    });
    let mut cases = vec![
        example,
        Case::new("handout-solution", "moves", solved_after(&[])).in_handout(),
        Case::new("every-step", "moves", solved_after(&tour(&[]))),
        Case::new("blocked-tile", "refusals", solved_after(&BLOCKED)),
        Case::new("invalid-tile", "invalid", solved_after(&INVALID)),
        Case::new("tile-16", "invalid", solved_after(&tour(&[16]))),
        Case::new("large-numbers", "invalid", solved_after(&[12, 17, 9, 258, 2, 130, 13, 106])),
        Case::new("no-wrap-to-the-left", "refusals", solved_after(&[12, 9, 2, 8])),
        Case::new("no-wrap-to-the-right", "refusals", solved_after(&[12, 7, 14])),
        Case::new("gap-in-each-column", "alignment", solved_after(&[5, 14, 2, 9, 12, 7])),
        Case::new("nearly-solved", "win", as_typed(near_misses())),
        Case::new("quits-when-solved", "win", as_typed([&SOLUTION[..], &[12, 8]].concat())),
        // Some programs take 0 for the gap, or for a wish to quit.
        Case::unspecified("tiles-0-and-16", solved_after(&[12, 0, 9, 2, 13, 16])),
        Case::unspecified("end-of-input", as_typed(vec![12, 9])),
    ];
    cases.extend((0..4).map(|row| {
        Case::new(format!("gap-in-row-{}", row + 1), "refusals", solved_after(&every_tile(row)))
    }));
    cases.extend(Case::generated(12, "moves", || solved_after(&wander(dice))));
    cases
}

fn as_typed(typed: Vec<i64>) -> Play {
    Play { opening: Vec::new(), typed, separator: " " }
}

fn solved_after(opening: &[i64]) -> Play {
    Play { opening: opening.into(), ..as_typed(walks::solved_after(opening)) }
}

impl Play {
    /// Each turn until the puzzle is solved, and the gap's cell after it.
    fn turns(&self) -> (Vec<Turn>, Vec<usize>) {
        let mut walk = Walk::new();
        let turn = |walk: &Walk, typed, is_refused| {
            (Turn { typed, board: tiles::fact(walk.board.tiles()), is_refused }, walk.board.gap())
        };
        let mut turns = vec![turn(&walk, String::new(), false)];
        for &tile in &self.typed {
            if !walk.board.is_solved() {
                let is_refused = !walk.slide(tile);
                turns.push(turn(&walk, format!("tile {tile}"), is_refused));
            }
        }
        turns.into_iter().unzip()
    }

    fn is_finished(&self) -> bool {
        self.typed.len() >= SOLUTION.len()
    }

    /// Follows the game, and hands it to `then` with its boards and gaps.
    fn follow<T>(
        &self,
        printed: &Printed,
        then: impl FnOnce(&Game, &Boards, &[usize]) -> T,
    ) -> Result<T, Fault> {
        let ((turns, gaps), lines) = (self.turns(), printed.lines());
        let boards = Boards::read(&lines, &turns[0].board);
        let game = Game::follow(&turns, &boards.drawn, (printed, &lines), tiles::spell)?;
        Ok(then(&game, &boards, &gaps))
    }
}

pub struct Wording {
    ordinary: Ordinary,
    /// The words of a game that is left unfinished.
    unfinished: [BTreeSet<String>; 2],
    /// It has the handout's two refusals, each in the other's place.
    swaps_refusals: bool,
}

impl Question for Play {
    type Wording = Wording;

    const ENDING: Option<&'static str> = Some("win");

    fn input(&self) -> Input {
        let text =
            self.typed.iter().map(i64::to_string).collect::<Vec<_>>().join(self.separator) + "\n";
        Input { is_typed: self.is_finished(), ..typed(text) }
    }

    fn learn(runs: &[Sample<Self>]) -> Self::Wording {
        let mut ordinary = Ordinary::default();
        let is_legal = |run: &&Sample<Self>| run.question.turns().0.iter().all(|it| !it.is_refused);
        for run in runs.iter().filter(is_legal).take(2) {
            let _ = run.question.follow(&run.printed, |game, _, _| ordinary.add(game));
        }
        let unfinished = runs.iter().find(|run| !run.question.is_finished());
        let unfinished = unfinished.map(|run| vocabulary(&run.printed)).unwrap_or_default();
        let said_of = |opening: [i64; 2]| {
            let text = runs
                .iter()
                .find(|run| run.question.opening == opening)?
                .printed
                .text
                .to_lowercase();
            Some(["invalid tile", "can't move"].map(|refusal| text.contains(refusal)))
        };
        let swaps_refusals =
            [BLOCKED, INVALID].map(said_of) == [Some([true, false]), Some([false, true])];
        Wording { ordinary, unfinished, swaps_refusals }
    }

    fn judge(&self, printed: &Printed, wording: &Wording) -> Vec<Fault> {
        let Wording { ordinary, unfinished, swaps_refusals } = wording;
        if *swaps_refusals && self.opening == INVALID {
            let reason = "It calls tile 4 invalid, and says of 18 that it cannot move.";
            return vec![Fault::wrong(reason).at(10)];
        }
        let faults = |game: &Game, boards: &Boards, gaps: &[usize]| {
            let has_moved = |turn: &Turn, got: &[i64]| {
                let tile = turn.typed.trim_start_matches("tile ").parse().unwrap_or(0);
                turn.is_refused && tiles::row_of(tile, got) != tiles::row_of(tile, &turn.board)
            };
            let left = game.turns_left();
            let has_stopped = game.astray.is_none() && game.stages.len() >= WELL_UNDER_WAY;
            // The handout does not ask for the solved board to be drawn.
            let win = match (left.len(), game.astray) {
                (0 | 1, None) if self.is_finished() => game.check_win(unfinished),
                (0, None) => Ok(()),
                (0, Some(_)) => Err(game.departure(has_moved)),
                _ if has_stopped
                    && left.iter().all(|turn| !turn.is_refused)
                    && !game.has_just_refused() =>
                {
                    Err(game.departure(has_moved))
                }
                _ => return vec![game.departure(has_moved)],
            };
            let alignment = boards.check_alignment(game, gaps[0]);
            let sideways = if alignment.is_ok() { boards.check_gaps(game, gaps) } else { Ok(()) };
            match sideways.and_then(|()| game.check_refusals(ordinary)) {
                Ok(()) => each_about([("alignment", alignment), ("win", win)]),
                Err(fault) => vec![fault],
            }
        };
        self.follow(printed, faults).unwrap_or_else(|fault| vec![fault])
    }

    fn smaller(&self) -> Vec<Self> {
        shorter(&self.opening).map(|opening| solved_after(&opening)).collect()
    }
}
