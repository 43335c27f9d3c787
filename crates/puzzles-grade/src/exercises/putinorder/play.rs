//! One game of PutInOrder as a question: what is typed, how it is judged and how it shrinks.

use puzzles_core::game::Game;
use puzzles_core::putinorder::{Board, Command, Drawing};

use crate::case::{Fault, Finding, Input, Question, boxed, shorter};
use crate::exercises::warmup::board;
use crate::facts::turns::{self, Turn};
use crate::facts::{Printed, bars, score, spaced};
use crate::sitting::{Attempt, Sitting};
use crate::visible;

#[derive(Clone)]
pub struct Play {
    pub board: Board,
    /// The moves that are the point of the case.
    pub opening: Vec<String>,
    /// Whether swaps follow them until the board is in order.
    pub is_finished: bool,
    pub drawing: Drawing,
    pub is_given_as_picture: bool,
    pub file: Option<&'static str>,
}

impl Play {
    pub fn in_file(self, name: &'static str) -> Self {
        Self { file: Some(name), ..self }
    }

    /// The turns and the game's end. A move that a shrunk board has no room for is left out.
    fn script(&self) -> (Vec<Turn>, Game<Board>) {
        let mut game = Game::new(self.board.clone());
        let fact = |board: &Board| board.values().iter().map(|&value| value as i64).collect();
        let mut turns =
            vec![Turn { typed: String::new(), board: fact(&self.board), is_refused: false }];
        let mut opening = self.opening.iter().cloned();
        let finishing =
            |board: &Board| Some(board.sorting_swap().filter(|_| self.is_finished)?.to_string());
        while !game.board().is_ordered()
            && let Some(typed) = opening.next().or_else(|| finishing(game.board()))
        {
            let words: Vec<&str> = typed.split(' ').collect();
            let command = Command::named(words[0], Command::ALL).ok();
            match command.map(|command| game.board().read_move(command, &words[1..])) {
                Some(Ok(step)) => game.play(step),
                Some(Err(_)) => continue,
                None => {}
            }
            turns.push(Turn { board: fact(game.board()), is_refused: command.is_none(), typed });
        }
        (turns, game)
    }

    fn judge(&self, turns: &[Turn], end: &Game<Board>, printed: &Printed) -> Finding {
        let (clauses, columns) = (printed.clauses(), self.board.values().len());
        let (drawn, alignment) = match self.drawing {
            Drawing::Numbers => {
                (turns::number_rows(&clauses, &turns[turns.len() - 1].board), Ok(()))
            }
            Drawing::Bars => bars::read(&printed.lines(), columns),
        };
        let game = turns::follow(turns, &drawn, &clauses, spaced)?;
        if !printed.has_message_on_stderr() {
            game.check_refusals()?;
        }
        if end.board().is_ordered() {
            score::check(game.closing_talk(), end.cost(), end.moves())?;
        }
        if !game.has_last_board() {
            return Err(Fault::Unclear(
                "All is right, except that the last board is not drawn.".into(),
            ));
        }
        alignment
    }
}

impl Question for Play {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        let (turns, end) = self.script();
        let board = match self.is_given_as_picture {
            true => self.board.to_picture(),
            false => format!("{}\n", self.board),
        };
        let moves: String = turns[1..].iter().map(|turn| format!("{}\n", turn.typed)).collect();
        let Some(name) = self.file else {
            return sitting.attempt(board + &moves, |printed| self.judge(&turns, &end, printed));
        };
        let input = Input {
            files: vec![(name.into(), board.clone().into())],
            ..format!("{name}\n{moves}").into()
        };
        let mut attempt = sitting.attempt(input, |printed| self.judge(&turns, &end, printed));
        if let Err(Fault::Wrong(reason) | Fault::Unclear(reason)) = &mut attempt.finding {
            *reason = format!("The file {name}:\n{}\n{reason}", visible::input(&board));
        }
        attempt
    }

    fn smaller(&self) -> Vec<Box<dyn Question>> {
        let values = self.board.values();
        let rank = |value: &u64| (1..=*value).filter(|other| values.contains(other)).count() as u64;
        let ranks =
            Some(values.iter().map(rank).collect::<Vec<u64>>()).filter(|ranks| ranks != values);
        let boards = shorter(values).chain(ranks).filter(|values| !values.is_sorted());
        let fewer_moves = shorter(&self.opening).map(|opening| Self { opening, ..self.clone() });
        boxed(
            fewer_moves.chain(boards.map(|values| Self { board: board(&values), ..self.clone() })),
        )
    }
}
