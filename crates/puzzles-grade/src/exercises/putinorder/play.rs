//! One game of PutInOrder as a question: what is typed, how it is judged and how it shrinks.

use std::sync::Arc;

use puzzles_core::game::Game as Rules;
use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_run::{Ending, Input};

use crate::case::shorter;
use crate::exercises::typed;
use crate::exercises::warmup::board;
use crate::fault::{Fault, each_about};
use crate::judge::letters::{self, Placed};
use crate::judge::text::{numbers, spaced, values};
use crate::judge::turns::{Drawn, Game, Ordinary, Turn};
use crate::judge::{Printed, Question, Sample, bars, points};

/// How many games show a program's wording.
const LEARNING_GAMES: usize = 4;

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
    fn script(&self) -> (Vec<Turn>, Rules<Board>) {
        let mut game = Rules::new(self.board.clone());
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

    /// Follows the game, and hands it to `then` with the boards as they stand on the screen.
    fn follow<T>(
        &self,
        turns: &[Turn],
        printed: &Printed,
        then: impl FnOnce(&Game, &[Placed]) -> T,
    ) -> Result<T, Fault> {
        let (lines, start) = (printed.lines(), &turns[0].board);
        let placed = match self.drawing {
            Drawing::Numbers => letters::number_rows(&lines, &turns[turns.len() - 1].board),
            Drawing::Bars => bars::read(&lines, start),
        };
        let drawn: Vec<Drawn> = placed.iter().map(|board| board.0.clone()).collect();
        match Game::follow(turns, &drawn, (printed, &lines), spaced) {
            Ok(game) => Ok(then(&game, &placed)),
            Err(fault) if fault.is_wrong() => Err(fault),
            Err(fault) => Err(self.other_drawing(&lines, start).unwrap_or(fault)),
        }
    }

    /// A starting board that can be read, though not as the handout draws it.
    fn other_drawing(&self, lines: &[&str], start: &[i64]) -> Option<Fault> {
        let has_start = |boards: Vec<Placed>| boards.iter().any(|it| it.0.readings[0] == start);
        let upside_down: Vec<&str> = lines.iter().rev().copied().collect();
        let has_no_room = lines.len() < start.iter().max().map_or(0, |&top| top as usize);
        let got = match self.drawing {
            Drawing::Numbers => {
                let is_near = |row: &[i64]| row.len() > 2 && row.len().abs_diff(start.len()) == 1;
                spaced(&letters::longest_row(lines).filter(|it| is_near(&it.0))?.0)
            }
            Drawing::Bars if has_start(bars::read(&upside_down, start)) => {
                "bars that hang down".into()
            }
            Drawing::Bars if has_no_room && has_start(letters::number_rows(lines, start)) => {
                "numbers, and no bars".into()
            }
            Drawing::Bars => return None,
        };
        Some(
            Fault::wrong(format!("Expected the starting board: {}\nGot: {got}", spaced(start)))
                .at(0),
        )
    }

    /// Which criterion a wrong score is about. `swap` comes before any other move has a price.
    fn scoring(turns: &[Turn]) -> &'static str {
        let is_swap = |turn: &Turn| turn.is_refused || turn.typed.starts_with("swap");
        if turns[1..].iter().all(is_swap) { "score" } else { "price" }
    }
}

impl Question for Play {
    /// The words of ordinary turns, and the numbers that close every game.
    type Wording = (Ordinary, Vec<i64>);

    const ENDING: Option<&'static str> = Some("win");

    fn input(&self) -> Input {
        let board = match self.is_given_as_picture {
            true => self.board.to_picture(),
            false => format!("{}\n", self.board),
        };
        let moves: String =
            self.script().0[1..].iter().map(|turn| format!("{}\n", turn.typed)).collect();
        let input = match self.file {
            None => typed(board + &moves),
            Some(name) => {
                let files = Arc::new(vec![(name.into(), board.into())]);
                Input { files, ..typed(format!("{name}\n{moves}")) }
            }
        };
        Input { is_typed: self.is_finished, ..input }
    }

    fn learn(runs: &[Sample<Self>]) -> Self::Wording {
        let (mut ordinary, mut closing) = (Ordinary::default(), Vec::new());
        let scripts = runs.iter().map(|run| (run, run.question.script().0));
        let is_plain = |turns: &[Turn]| {
            turns.iter().all(|it| !it.is_refused) && Self::scoring(turns) == "score"
        };
        let plain = scripts.filter(|(run, turns)| run.counts && turns.len() > 3 && is_plain(turns));
        for (run, turns) in plain.take(LEARNING_GAMES) {
            let _ = run.question.follow(&turns, &run.printed, |game, _| {
                ordinary.add(game);
                closing.push(values(&numbers(&game.closing_talk().collect::<String>())));
            });
        }
        let mut constant = closing.pop().filter(|_| !closing.is_empty()).unwrap_or_default();
        constant.retain(|number| closing.iter().all(|others| others.contains(number)));
        (ordinary, constant)
    }

    fn judge(&self, printed: &Printed, (ordinary, closing): &Self::Wording) -> Vec<Fault> {
        let (turns, end) = self.script();
        let faults = |game: &Game, placed: &[Placed]| {
            let (left, is_over) = (game.turns_left().len(), end.board().is_ordered());
            let score = || points::check(game.closing_talk(), [end.cost(), end.moves()], closing);
            let score = if is_over && left < 2 && game.astray.is_none() { score() } else { Ok(()) };
            if let Some((turn, fault)) = game.turned_down(ordinary) {
                let command = turn.typed.split(' ').next().unwrap_or_default();
                let reason = format!("`{command}` is not understood. {}", fault.reason);
                return vec![Fault { reason, ..fault }];
            }
            let is_undrawn = left == 1 && game.astray.is_none() && score.is_ok();
            if left > 0 && !is_undrawn || game.astray.is_some() {
                return vec![game.departure(|_, _| false)];
            }
            if let Err(fault) = game.check_refusals(ordinary) {
                return vec![fault];
            }
            let (lines, has_ended) = (printed.lines(), matches!(printed.ending, Ending::Exit(_)));
            let mut drawings = game.stages.iter().map(|stage| &placed[stage.drawings[0]]);
            let alignment = drawings.try_for_each(|board| letters::check(board, &lines));
            if score.is_err() && !has_ended && !matches!(printed.ending, Ending::Crash(_)) {
                let goes_on = Fault::wrong("The board is in order, but the game goes on.");
                return each_about([("win", Err(goes_on)), ("alignment", alignment)]);
            }
            let undrawn = Fault::unclear("All is right, except that the last board is not drawn.");
            let win = if is_undrawn { Err(undrawn) } else { Ok(()) };
            each_about([(Self::scoring(&turns), score), ("win", win), ("alignment", alignment)])
        };
        self.follow(&turns, printed, faults).unwrap_or_else(|fault| vec![fault])
    }

    fn smaller(&self) -> Vec<Self> {
        let values = self.board.values();
        let rank = |value: &u64| (1..=*value).filter(|other| values.contains(other)).count() as u64;
        let ranks =
            Some(values.iter().map(rank).collect::<Vec<u64>>()).filter(|ranks| ranks != values);
        let boards = shorter(values).chain(ranks).filter(|values| !values.is_sorted());
        let fewer_moves = shorter(&self.opening).map(|opening| Self { opening, ..self.clone() });
        fewer_moves
            .chain(boards.map(|values| Self { board: board(&values), ..self.clone() }))
            .collect()
    }
}
