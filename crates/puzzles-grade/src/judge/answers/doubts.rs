//! Why a run whose values cannot be paired with the answers may be right all the same.

use std::collections::BTreeSet;

use super::alignment::{found, found_anywhere};
use super::reading::{Reading, Setting, Value};
use super::roles::Role;
use super::values::{Check, Values};
use crate::judge::english::is_complaint;
use crate::judge::pieces::{Kind, Piece};

/// A setting in fewer runs than this may be a special case's, which we have not learnt to read.
const FAMILIAR: usize = 3;

fn pieces<'a>(reading: &'a Reading, values: &[&Value]) -> Vec<&'a Piece> {
    values.iter().map(|value| reading.piece(value)).collect()
}

/// A spare value under the label of `setting`.
fn namesake<'a>(values: &Values, got: &'a Reading, setting: &Setting) -> Option<&'a Value> {
    let is_spare = |value: &&Value| values.columns.spare.contains(&value.setting);
    got.values.iter().filter(is_spare).rfind(|it| !it.setting.names.is_disjoint(&setting.names))
}

/// The place of the value that the program seems to give for the answer at `wanted`.
pub fn stand_in(values: &Values, check: Check, wanted: usize) -> Option<usize> {
    let is_spare = |value: &&Value| values.columns.spare.contains(&value.setting);
    let wanted = check.due.reading.values.iter().find(|value| value.at == wanted);
    let value = wanted.and_then(|wanted| namesake(values, check.got, &wanted.setting));
    value.or_else(|| values.results(check.got).into_iter().rfind(is_spare)).map(|value| value.at)
}

/// `wanted` and `stray` are the first pieces on each side that have no partner.
pub fn doubt(
    values: &Values,
    check: Check,
    [wanted, stray]: [Option<usize>; 2],
) -> Option<&'static str> {
    let Check { key, due, got, has_remark } = check;
    let answers: Vec<&Value> = key.answers(&due.reading).collect();
    let (given, results) = (values.columns.values(&due.reading, got), values.results(got));
    let (due_pieces, given_pieces) = (pieces(&due.reading, &answers), pieces(got, &given));
    let has_all = |pieces: &[&Piece]| found(&due_pieces, pieces, key.strictness) == answers.len();
    let has_message = key.verdicts.has_message(&due.reading);
    // With several kinds of value in a program that we seldom follow, we may have mixed them up.
    let may_be_misread = (!values.is_mostly_right || values.columns.is_reordered)
        && BTreeSet::from_iter(results.iter().map(|value| &value.setting)).len() > 1;

    if has_all(&given_pieces) {
        let is_rare = |value: &&Value| {
            let uses = values.columns.roles.get(&value.setting).map_or(0, |it| it.1);
            Some(value.at) == stray && uses < FAMILIAR.min(values.runs / FAMILIAR)
        };
        // An echo or a running total comes before the answers.
        let is_preamble =
            !values.is_mostly_right && has_all(&given_pieces[given.len() - answers.len()..]);
        let is_repeat = answers.len() == 1 && given_pieces.iter().all(|it| has_all(&[it]));
        let is_doubted =
            may_be_misread || is_preamble || is_repeat || has_message || given.iter().any(is_rare);
        return is_doubted.then_some("The answers are there, and so is something more.");
    }

    let squeezed = |pieces: &[&Piece]| -> String {
        pieces.iter().flat_map(|it| it.text.chars()).filter(|c| c.is_alphanumeric()).collect()
    };
    let is_text = wanted.is_some_and(|at| due.reading.pieces[at].kind == Kind::Word);
    let result_pieces = pieces(got, &results);
    if is_text
        && !values.is_mostly_right
        && squeezed(&result_pieces).ends_with(&squeezed(&due_pieces))
    {
        return Some("The letters are there, but set out in another way.");
    }
    let is_in = |pieces: &[Piece]| {
        pieces
            .windows(answers.len())
            .any(|row| row.iter().zip(&due_pieces).all(|(a, b)| a.text == b.text))
    };
    if answers.len() >= FAMILIAR && is_in(&got.pieces) && !is_in(&due.asked.pieces) {
        return Some("The answers are there, in a place where it does not usually give them.");
    }
    if key.style.invents_words && due_pieces.iter().any(|piece| is_complaint(&piece.text)) {
        return Some("The message is in other words.");
    }

    // A count or a quotation that it never gives, or a reason beside a message, may be a remark.
    let is_echo = |value: &Value| {
        values.columns.roles.get(&value.setting).is_some_and(|it| it.0 == Role::Echo)
    };
    let mut named = BTreeSet::from_iter(answers.iter().map(|value| &value.setting));
    named.retain(|setting| namesake(values, got, setting).is_some_and(|it| !is_echo(it)));
    let is_asked_for = |value: &&Value| {
        values.columns.answered.contains(&value.setting)
            || key.is_result(value) && !has_message
            || named.contains(&value.setting)
    };
    let asked_for: Vec<&Value> = answers.iter().copied().filter(is_asked_for).collect();
    let asked_pieces = pieces(&due.reading, &asked_for);
    // The first of a list of answers may always be the input's first, and so look like an echo.
    let offered = pieces(
        got,
        &Vec::from_iter(
            got.values.iter().filter(|it| may_be_misread && is_echo(it)).chain(results),
        ),
    );
    let has_the_rest = found_anywhere(&asked_pieces, &offered, key.strictness) == asked_for.len();
    let is_a_pair = answers.len() == 2
        && given.len() == 2
        && (answers.iter().all(|it| key.is_result(it)) || answers[0].setting != answers[1].setting);
    match asked_for.len() < answers.len() {
        true if has_the_rest && (has_message || !values.columns.answered.is_empty()) => {
            Some("It leaves out a value that the exercise may not ask for.")
        }
        false if has_the_rest && (may_be_misread || is_a_pair) => {
            Some("The answers are in another order.")
        }
        _ => {
            let has_words_only =
                given.len() < answers.len() && stand_in(values, check, wanted?).is_none();
            (has_remark && has_words_only).then_some("It has words in place of a value.")
        }
    }
}
