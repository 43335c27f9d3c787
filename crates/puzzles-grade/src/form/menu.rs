//! Finds the commands of a menu, and how many values follow each.

use super::shape::{Cursor, Part, PlaceId};
use crate::judge::pieces::{Kind, Piece};

const MAX_COMMANDS: usize = 9;
const MAX_ARGUMENTS: usize = 5;
const MAX_TRIES: usize = 5_000;

/// Each command, with the kinds of what follows it.
type Commands<'a> = Vec<(&'a Piece, Vec<Kind>)>;

struct Search<'a> {
    repeats: bool,
    /// Some line has several pieces and is not the only one, so each line is a command.
    is_by_lines: bool,
    tries: usize,
    best: Option<Commands<'a>>,
}

/// The smallest menu that reads the rest of every example, apart from a closing value: by one
/// command, or by many if it `repeats`.
pub fn menu(cursors: &[Cursor], place: PlaceId, repeats: bool) -> Option<Part> {
    let mut examples: Vec<&[Piece]> = cursors.iter().map(|cursor| cursor.rest).collect();
    let closer = &examples[0].last()?.text;
    let is_closed = |rest: &&[Piece]| {
        rest.iter().position(|it| it.text == *closer) == rest.len().checked_sub(1)
    };
    let has_closer = repeats && examples.iter().all(is_closed);
    if has_closer {
        examples.iter_mut().for_each(|rest| *rest = &rest[..rest.len().saturating_sub(1)]);
    }
    let has = |starts: bool| {
        examples.iter().any(|it| it.iter().skip(1).any(|it| it.starts_a_line() == starts))
    };
    let mut search =
        Search { repeats, is_by_lines: repeats && has(true) && has(false), tries: 0, best: None };
    search.read(&[], &examples, &Vec::new(), 0);
    if search.best.is_none() && search.is_by_lines {
        // A command's values may have a line of their own.
        search.is_by_lines = false;
        search.read(&[], &examples, &Vec::new(), 0);
    }
    let commands = search.best?;
    // Any few small numbers can be read as a menu, so a menu of digits needs another sign.
    let varies = examples.iter().any(|rest| rest.len() != examples[0].len());
    let has_large_values =
        examples.iter().copied().flatten().any(|it| it.text.trim_start_matches('-').len() > 1);
    if commands[0].0.kind == Kind::Number
        && !(varies && (has_closer || search.is_by_lines || has_large_values))
    {
        return None;
    }
    let mut places = place + 1..;
    let command = |(word, kinds): &(&Piece, Vec<Kind>)| {
        let parts =
            kinds.iter().zip(&mut places).map(|(&kind, place)| Part::One(place, Some(kind)));
        (word.text.clone(), parts.collect())
    };
    Some(Part::Menu(place, commands.iter().map(command).collect()))
}

fn size(commands: &Commands) -> usize {
    commands.iter().map(|command| 1 + command.1.len()).sum()
}

impl<'a> Search<'a> {
    /// Reads on by `commands`, and tries each number of values for the first that is new.
    fn read(
        &mut self,
        mut rest: &'a [Piece],
        mut examples: &[&'a [Piece]],
        commands: &Commands<'a>,
        mut rows: usize,
    ) {
        let word = loop {
            let Some(word) = rest.first() else {
                let Some(next) = examples.split_off_first() else {
                    return self.consider(commands, rows);
                };
                rest = next;
                continue;
            };
            let Some((_, kinds)) = commands.iter().find(|it| it.0.text == word.text) else {
                break word;
            };
            let Some(row) = rest.split_off(..1 + kinds.len()) else { return };
            let fits = row[1..].iter().map(|piece| piece.kind).eq(kinds.iter().copied());
            let is_line = row.iter().all(|it| it.line == word.line)
                && rest.first().is_none_or(Piece::starts_a_line);
            if !fits || self.is_by_lines && !is_line || !self.repeats && !rest.is_empty() {
                return;
            }
            rows += 1;
        };
        let is_number = |piece: &Piece| piece.kind == Kind::Number;
        let is_like_the_others = commands.iter().all(|it| is_number(it.0) == is_number(word));
        let stands_alone = (!word.gap.is_empty() || word.start == 0)
            && rest.get(1).is_none_or(|it| !it.gap.is_empty());
        let is_command =
            is_like_the_others && stands_alone && (!is_number(word) || word.text.len() == 1);
        for count in (0..rest.len().min(MAX_ARGUMENTS + 1))
            .filter(|_| is_command && commands.len() < MAX_COMMANDS)
        {
            let kinds = rest[1..=count].iter().map(|piece| piece.kind).collect();
            let more = [&commands[..], &[(word, kinds)]].concat();
            self.tries += 1;
            if self.tries < MAX_TRIES
                && self.best.as_ref().is_none_or(|best| size(&more) < size(best))
            {
                self.read(rest, examples, &more, rows);
            }
        }
    }

    fn consider(&mut self, commands: &Commands<'a>, rows: usize) {
        let is_uniform = commands.iter().all(|command| command.1 == commands[0].1);
        let has_digits = commands.iter().any(|command| command.0.kind == Kind::Number);
        let takes_numbers = commands.iter().flat_map(|it| &it.1).all(|&kind| kind == Kind::Number);
        // Digits with nothing after them are a plain list.
        let is_list = is_uniform && has_digits && commands.iter().all(|it| it.1.is_empty());
        let is_credible = match self.repeats {
            true => 2 * rows >= 3 * commands.len() + 2 && !is_list,
            false => !is_uniform && takes_numbers,
        };
        if is_credible && commands.len() > 1 {
            self.best = Some(commands.clone());
        }
    }
}
