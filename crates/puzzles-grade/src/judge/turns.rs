//! Follows a game through its output: each board in order, and what is said between them.
//!
//! A *stage* is a board with the turns that leave it as it is. A program may draw it once or
//! again after each of them. A refusal or a win is told by words that ordinary turns lack, so no
//! wording is assumed.

use std::collections::BTreeSet;
use std::ops::Range;

use super::text::{Printed, is_in, words};
use crate::fault::{Fault, Finding};
use crate::show;

const WINS: &str = "solved win wins won winner congratulations congrats complete completed";

/// What the player types, and the board after it. The first turn is the start.
pub struct Turn {
    pub typed: String,
    pub board: Vec<i64>,
    pub is_refused: bool,
}

/// A board in the output, with each way that it can be read.
#[derive(Clone)]
pub struct Drawn {
    pub readings: Vec<Vec<i64>>,
    pub lines: Range<usize>,
}

/// A stage that the program reached.
pub struct Stage {
    pub turns: Range<usize>,
    /// Which of the drawn boards show it.
    pub drawings: Vec<usize>,
    /// The lines from its first drawing to the next stage's, which may begin with a prompt.
    talk: Range<usize>,
}

/// A game, as far as its boards were right.
pub struct Game<'a> {
    pub turns: &'a [Turn],
    pub drawn: &'a [Drawn],
    pub stages: Vec<Stage>,
    /// The first drawn board that should not be there.
    pub astray: Option<usize>,
    printed: &'a Printed<'a>,
    lines: &'a [&'a str],
    spell: fn(&[i64]) -> String,
}

/// The words of a program's ordinary turns, on standard output and on standard error.
#[derive(Default)]
pub struct Ordinary {
    stdout: BTreeSet<String>,
    stderr: BTreeSet<String>,
    /// The words of each line of standard output, run together.
    lines: BTreeSet<String>,
}

/// Single letters are a board's or a move's.
fn long_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    words(text).filter(|word| word.len() > 1)
}

impl Ordinary {
    /// Whether `line` has words, and is not ordinary lines run together.
    fn is_new_line(&self, line: &str) -> bool {
        let words: String = long_words(line).collect();
        let mut rest = &words[..];
        while let Some(shorter) = self.lines.iter().rev().find_map(|it| rest.strip_prefix(it)) {
            rest = shorter;
        }
        !rest.is_empty()
    }

    /// Takes in a game that has no refusals.
    pub fn add(&mut self, game: &Game) {
        let said: BTreeSet<&str> = game.ordinary_stages().flat_map(|it| game.words(it)).collect();
        self.stdout.extend(said.into_iter().map(String::from));
        let lines = game.ordinary_stages().take(40).flat_map(|stage| game.talk(stage));
        self.lines.extend(
            lines.map(|line| long_words(line).collect()).filter(|it: &String| !it.is_empty()),
        );
        self.stderr.extend(long_words(&game.printed.stderr).map(String::from));
    }
}

impl<'a> Game<'a> {
    /// Fails if not even the starting board is there. `spell` puts a board in words.
    pub fn follow(
        turns: &'a [Turn],
        drawn: &'a [Drawn],
        (printed, lines): (&'a Printed, &'a [&'a str]),
        spell: fn(&[i64]) -> String,
    ) -> Result<Self, Fault> {
        let ends = (1..=turns.len())
            .filter(|&end| turns.get(end).is_none_or(|next| next.board != turns[end - 1].board));
        let due: Vec<Range<usize>> =
            ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end)).collect();
        let shows = |board: &Drawn, stage: usize| {
            due.get(stage).is_some_and(|due| board.readings.contains(&turns[due.start].board))
        };
        let Some(first) = drawn.iter().position(|board| shows(board, 0)) else {
            let expected = format!("Expected the starting board: {}", spell(&turns[0].board));
            return Err(match drawn.first() {
                Some(board) if !shows(board, 1) && !shows(board, due.len() - 1) => {
                    let got = spell(&board.readings[0]);
                    Fault::wrong(format!("{expected}\nGot: {got}")).at(board.lines.start)
                }
                _ => {
                    Fault::absent(format!("{expected}\nGot: no board that can be read as it")).at(0)
                }
            });
        };
        let stage = |index: usize, at: usize| Stage {
            turns: due[index].clone(),
            drawings: vec![at],
            talk: drawn[at].lines.end..lines.len(),
        };
        let (mut stages, mut astray) = (vec![stage(0, first)], None);
        for (at, board) in drawn.iter().enumerate().skip(first + 1) {
            let (now, is_over) = (stages.len() - 1, stages.len() == due.len());
            // The goal is only a reminder if the game then goes on where it was.
            let goes_on = || drawn.get(at + 1).is_some_and(|next| shows(next, now));
            if shows(board, now + 1) && !(now + 2 == due.len() && goes_on()) {
                stages[now].talk.end = board.lines.start + 1;
                stages.push(stage(now + 1, at));
            } else if shows(board, now) {
                stages[now].drawings.push(at);
            } else if !(shows(board, due.len() - 1) || is_over && shows(board, 0)) {
                // The goal may be shown at any time, and the start again at the end.
                (stages[now].talk.end, astray) = (board.lines.start + 1, Some(at));
                break;
            }
        }
        Ok(Self { turns, drawn, stages, astray, printed, lines, spell })
    }

    fn last(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    /// The turns after the last stage that was reached.
    pub fn turns_left(&self) -> &'a [Turn] {
        &self.turns[self.last().turns.end..]
    }

    /// Whether the last stage that was reached has a refusal.
    pub fn has_just_refused(&self) -> bool {
        self.turns[self.last().turns.clone()].iter().any(|turn| turn.is_refused)
    }

    fn words(&self, stage: &Stage) -> impl Iterator<Item = &'a str> + use<'a> {
        self.talk(stage).iter().flat_map(|line| long_words(line))
    }

    fn talk(&self, stage: &Stage) -> &'a [&'a str] {
        &self.lines[stage.talk.start.min(stage.talk.end)..stage.talk.end]
    }

    /// The stages with no refusal, between the instructions and the win.
    fn ordinary_stages(&self) -> impl Iterator<Item = &Stage> {
        let middle = self.stages.iter().take(self.stages.len().saturating_sub(2)).skip(1);
        middle.filter(|stage| self.turns[stage.turns.clone()].iter().all(|turn| !turn.is_refused))
    }

    /// What is said after the last board drawn, and then what is said just before it.
    pub fn closing_talk(&self) -> impl Iterator<Item = String> {
        self.stages.iter().rev().take(2).map(|stage| self.talk(stage).join("\n"))
    }

    /// Where the boards went wrong. `has_moved` tells whether a turn explains a board.
    pub fn departure(&self, has_moved: impl Fn(&Turn, &[i64]) -> bool) -> Fault {
        let (stage, got) = (self.last(), self.astray.map(|at| &self.drawn[at]));
        // Each drawing has used up a turn, and a refusal may have used one without a drawing.
        let earliest =
            if got.is_some() { stage.turns.start + stage.drawings.len() } else { usize::MAX };
        let suspects = earliest.min(stage.turns.end)..self.turns.len().min(stage.turns.end + 1);
        let explains =
            |&at: &usize| got.is_some_and(|it| has_moved(&self.turns[at], &it.readings[0]));
        let turn = suspects.clone().find(explains).unwrap_or(suspects.start);
        let expected = match self.turns.get(turn) {
            Some(Turn { typed, board, .. }) => {
                format!("After move {turn} ({typed}), expected: {}", (self.spell)(board))
            }
            None => {
                let end = (self.spell)(&self.turns[turn - 1].board);
                format!("Expected the game to end at: {end}")
            }
        };
        let (got, line) = match got {
            Some(board) => ((self.spell)(&board.readings[0]), board.lines.start),
            None if stage.drawings.len() > stage.turns.len() => (
                "the board as it was".into(),
                self.drawn[stage.drawings[stage.turns.len()]].lines.start,
            ),
            None => ("no such board".into(), stage.talk.start),
        };
        Fault::wrong(format!("{expected}\nGot: {got}")).at(line)
    }

    /// The next move and the line with which the program turned it down, if that is what happened.
    pub fn turned_down(&self, ordinary: &Ordinary) -> Option<(&'a Turn, Fault)> {
        let (stage, next) = (self.last(), self.turns_left().first()?);
        let stood_still = self.astray.is_none() || stage.drawings.len() > stage.turns.len();
        let command = next.typed.split(' ').next()?;
        let names_it = |line: &&str| {
            words(line).any(|word| word == command)
                && long_words(line).any(|word| word != command && !ordinary.stdout.contains(word))
        };
        let at = self.talk(stage).iter().rposition(names_it).filter(|_| stood_still)?;
        let said = show::quoted(self.talk(stage)[at].trim().as_bytes());
        Some((next, Fault::wrong(format!("It says: {said}")).at(stage.talk.start + at)))
    }

    pub fn check_refusals(&self, ordinary: &Ordinary) -> Finding {
        // A line for each refusal, or else one line on which a word comes once for each.
        let messages = |lines: &[&str], ordinary: &BTreeSet<String>| {
            let is_news = |word: &&str| {
                !ordinary.contains(*word) && self.turns.iter().all(|turn| turn.typed != *word)
            };
            let news: Vec<Vec<&str>> =
                lines.iter().map(|line| long_words(line).filter(is_news).collect()).collect();
            let repeats = |line: &Vec<&str>| line.iter().filter(|word| **word == line[0]).count();
            news.iter().map(repeats).sum::<usize>()
        };
        let mut on_stderr = None;
        for stage in &self.stages {
            let mut refused = self.turns[stage.turns.clone()].iter().filter(|turn| turn.is_refused);
            let due = refused.clone().count();
            // Some programs draw each board twice, and the start once more.
            let is_overdrawn = stage.drawings.len() > 2 * stage.turns.len() + 1;
            if is_overdrawn
                && stage.turns.end < self.turns.len()
                && messages(self.talk(stage), &ordinary.stdout) > due
            {
                let reason =
                    "Expected one turn for each move.\nGot: turns for moves that were not typed";
                return Err(Fault::wrong(reason).at(stage.talk.start));
            }
            let Some(first) = refused.next() else { continue };
            // A refusal may be made only of words that a prompt or a counter has too.
            let is_message =
                |line: &&&str| ordinary.is_new_line(line) && !line.contains(&first.typed);
            let by_words = messages(self.talk(stage), &ordinary.stdout);
            let by_lines = || self.talk(stage).iter().filter(is_message).count();
            let lacking =
                if by_words >= due { 0 } else { due.saturating_sub(by_words.max(by_lines())) };
            let spare = on_stderr.get_or_insert_with(|| {
                messages(&Vec::from_iter(self.printed.stderr.lines()), &ordinary.stderr)
            });
            *spare = spare.checked_sub(lacking).ok_or_else(|| {
                let others = refused.map(|turn| format!(", {}", turn.typed)).collect::<String>();
                let expected = format!("Expected a message that refuses {}{others}", first.typed);
                let got = match due - lacking {
                    0 => "nothing that is not also said of a legal move".into(),
                    count => format!("{count} of {due}"),
                };
                Fault::wrong(format!("{expected}\nGot: {got}")).at(stage.talk.start)
            })?;
        }
        Ok(())
    }

    /// `unfinished` is what the program prints when the input ends in mid-game.
    pub fn check_win(&self, unfinished: &[BTreeSet<String>; 2]) -> Finding {
        let says = |stage: &Stage, word: &str| self.words(stage).any(|other| other == word);
        let ordinary: Vec<&Stage> = self.ordinary_stages().collect();
        let closing = self.stages.iter().rev().take(2).flat_map(|stage| self.words(stage));
        let mut win: BTreeSet<&str> = closing.collect();
        // A few stages are enough to tell a prompt.
        let few = &ordinary[..ordinary.len().min(9)];
        win.retain(|word| 2 * few.iter().filter(|stage| says(stage, word)).count() <= few.len());
        let is_on_stderr = win.is_empty();
        if is_on_stderr {
            win.extend(long_words(&self.printed.stderr).filter(|it| !unfinished[1].contains(*it)));
        }
        let is_english = win.iter().any(|word| is_in(WINS, word));
        let expected = "Expected a message that the puzzle is solved.";
        let is_early = |stage: &&&Stage| win.iter().all(|word| says(stage, word));
        if win.is_empty() || is_on_stderr && !is_english {
            Err(Fault::wrong(format!("{expected}\nGot: none")).at(self.last().talk.start))
        } else if let Some(stage) = ordinary.iter().find(is_early) {
            let reason =
                "Expected the win only after the last move.\nGot: the same words in mid-game";
            Err(Fault::wrong_if(is_english, reason).at(stage.talk.start))
        } else if !is_english && win.iter().all(|word| unfinished[0].contains(*word)) {
            Err(Fault::unclear(format!(
                "{expected}\nGot: only what it says when the input ends early"
            )))
        } else {
            Ok(())
        }
    }
}

/// All the words of a run, on standard output and on standard error.
pub fn vocabulary(printed: &Printed) -> [BTreeSet<String>; 2] {
    [&printed.text, &printed.stderr].map(|text| long_words(text).map(String::from).collect())
}
