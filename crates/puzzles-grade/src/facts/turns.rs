//! Follows a game through its output: each board in order, and what is said between them.
//!
//! A *stage* is a board with the turns that leave it as it is. A program may draw it once or
//! again after each of them. A refusal or a win is told by words that ordinary turns lack, so no
//! wording is assumed.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Clause;
use super::text::is_in;
use crate::case::{Fault, Finding};

/// What the player types, and the board after it. The first turn is the start.
pub struct Turn {
    pub typed: String,
    pub board: Vec<i64>,
    pub is_refused: bool,
}

/// A board in the output, with each way that it can be read.
pub struct Drawn {
    pub readings: Vec<Vec<i64>>,
    pub lines: Range<usize>,
}

/// A game whose boards all came, except perhaps the last.
pub struct Followed<'a> {
    stages: Vec<&'a [Turn]>,
    /// What is said during each stage that was drawn.
    talk: Vec<&'a [Clause<'a>]>,
}

pub fn follow<'a>(
    turns: &'a [Turn],
    drawn: &[Drawn],
    clauses: &'a [Clause<'a>],
    show: fn(&[i64]) -> String,
) -> Result<Followed<'a>, Fault> {
    let stages: Vec<&[Turn]> = turns.chunk_by(|a, b| a.board == b.board).collect();
    let is = |drawn: &Drawn, stage: usize| {
        stages.get(stage).is_some_and(|turns| drawn.readings.contains(&turns[0].board))
    };
    let Some(first) = drawn.iter().position(|drawn| is(drawn, 0)) else {
        let expected = format!("Expected the starting board: {}", show(&turns[0].board));
        return Err(match drawn.first() {
            Some(first) if !is(first, 1) => {
                Fault::Wrong(format!("{expected}\nGot: {}", show(&first.readings[0])))
            }
            _ => Fault::Unclear(format!("{expected}\nGot: no board that can be read as it")),
        });
    };
    let (mut starts, mut times_drawn) = (vec![drawn[first].lines.clone()], 1);
    let wrong = |stage: usize, times_drawn: usize, got: String| {
        let turn = stages[..stage].iter().map(|turns| turns.len()).sum::<usize>()
            + times_drawn.min(stages[stage].len());
        Fault::Wrong(match turns.get(turn) {
            Some(Turn { typed, board, .. }) => {
                format!("After move {turn} ({typed}), expected: {}\nGot: {got}", show(board))
            }
            None => format!(
                "Expected the game to end at: {}\nGot: {got}",
                show(&stages[stage][0].board)
            ),
        })
    };
    for drawn in &drawn[first + 1..] {
        let stage = starts.len() - 1;
        if is(drawn, stage + 1) {
            starts.push(drawn.lines.clone());
            times_drawn = 1;
        } else if is(drawn, stage) {
            times_drawn += 1;
        } else if !(is(drawn, stages.len() - 1) || stage + 1 == stages.len() && is(drawn, 0)) {
            // The goal may be shown at any time, and the start again at the end.
            return Err(wrong(stage, times_drawn, show(&drawn.readings[0])));
        }
    }
    if starts.len() + 1 < stages.len() {
        let last_words: Vec<&str> =
            clauses.iter().rev().take(2).rev().flat_map(Clause::words).take(20).collect();
        return Err(wrong(
            starts.len() - 1,
            usize::MAX,
            format!("no such board; the output ends in {:?}", last_words.join(" ")),
        ));
    }
    let from = |line: usize| clauses.partition_point(|clause| clause.line < line);
    // A board's first line may begin with the prompt before it.
    let ends = starts.iter().skip(1).map(|lines| from(lines.start + 1)).chain([clauses.len()]);
    let talk = starts
        .iter()
        .zip(ends)
        .map(|(lines, end)| &clauses[from(lines.end).min(end)..end])
        .collect();
    Ok(Followed { stages, talk })
}

fn words<'a>(clauses: &[Clause<'a>]) -> impl Iterator<Item = &'a str> {
    clauses.iter().flat_map(Clause::words)
}

impl<'a> Followed<'a> {
    pub fn has_last_board(&self) -> bool {
        self.talk.len() == self.stages.len()
    }

    /// What is said after the last board drawn, and then what is said just before it.
    pub fn closing_talk(&self) -> impl Iterator<Item = &'a [Clause<'a>]> {
        self.talk.iter().rev().take(2).copied()
    }

    /// What is said in each stage with no refusal, between the instructions and the win.
    fn ordinary_talk(&self) -> impl Iterator<Item = &'a [Clause<'a>]> {
        let middle =
            self.stages.iter().zip(&self.talk).take(self.stages.len().saturating_sub(2)).skip(1);
        middle.filter(|(turns, _)| turns.iter().all(|turn| !turn.is_refused)).map(|(_, talk)| *talk)
    }

    pub fn check_refusals(&self) -> Finding {
        let mut ordinary = BTreeSet::new();
        ordinary.extend(self.ordinary_talk().flat_map(words));
        for (turns, talk) in self.stages.iter().zip(&self.talk) {
            if let Some(turn) = turns.iter().find(|turn| turn.is_refused)
                && words(talk).all(|word| ordinary.contains(word))
            {
                let expected = format!(
                    "Expected a message that refuses {}, and none for a legal move.",
                    turn.typed
                );
                return Err(Fault::Wrong(format!(
                    "{expected}\nGot: nothing that is not also said of a legal move"
                )));
            }
        }
        Ok(())
    }

    pub fn check_win(&self) -> Finding {
        let says = |talk: &[Clause], word: &str| words(talk).any(|other| other == word);
        let stages = self.ordinary_talk().count();
        let mut win: BTreeSet<&str> = self.closing_talk().flat_map(words).collect();
        win.retain(|word| {
            2 * self.ordinary_talk().filter(|talk| says(talk, word)).count() <= stages
        });
        let claims_win =
            win.iter().any(|word| is_in("solved win won congratulations congrats", word));
        if win.is_empty() {
            Err(Fault::Wrong("Expected a message that the puzzle is solved.\nGot: none".into()))
        } else if claims_win
            && self.ordinary_talk().any(|talk| win.iter().all(|word| says(talk, word)))
        {
            Err(Fault::Wrong(
                "Expected the win only after the last move.\nGot: the same message in mid-game"
                    .into(),
            ))
        } else {
            Ok(())
        }
    }
}

/// The rows of so many numbers. A row of indices that is not also the `goal` is no board.
pub fn number_rows(clauses: &[Clause], goal: &[i64]) -> Vec<Drawn> {
    let is_indices =
        |row: &[i64]| row[0] <= 1 && row.is_sorted_by(|a, b| a + 1 == *b) && row != goal;
    let rows = clauses.iter().flat_map(|clause| clause.runs().map(|row| (clause.line, row)));
    let rows = rows.filter(|(_, row)| row.len() == goal.len() && !is_indices(row));
    rows.map(|(line, row)| Drawn { readings: vec![row], lines: line..line + 1 }).collect()
}
