//! An output beside the teacher's. With no rules to tell a fact from a flourish, only spacing and
//! letter case are safe to ignore.

use super::text::{numbers, values};
use crate::fault::{Fault, Finding};
use crate::show;

/// Words, numbers and single symbols, whatever the spaces between them, each with its line.
fn pieces(text: &str) -> Vec<(Vec<u8>, usize)> {
    let is_joined = |a: &u8, b: &u8| {
        a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()
            || matches!((a, b), (b'-' | b'.', b'0'..=b'9'))
    };
    let of_line = |(at, line): (usize, &str)| -> Vec<_> {
        let pieces = line.split_whitespace().flat_map(|word| word.as_bytes().chunk_by(is_joined));
        pieces.map(|piece| (piece.to_ascii_lowercase(), at)).collect()
    };
    text.lines().enumerate().flat_map(of_line).collect()
}

pub fn check(text: &str, expected: &str) -> Finding {
    let (wanted, got) = (pieces(expected), pieces(text));
    let same = wanted.iter().zip(&got).take_while(|(a, b)| a.0 == b.0).count();
    if same == wanted.len().max(got.len()) {
        return Ok(());
    }
    let line = |text: &str, piece: Option<&(Vec<u8>, usize)>| {
        let line = piece.and_then(|piece| text.lines().nth(piece.1));
        line.map_or("nothing".into(), |line| show::quoted(line.as_bytes()))
    };
    let at = got.get(same).map_or(text.lines().count(), |piece| piece.1);
    let (wanted, got) = (line(expected, wanted.get(same)), line(text, got.get(same)));
    let reason = format!("Expected in line {}: {wanted}\nGot: {got}", at + 1);
    let answers = |text: &str| -> Vec<Vec<Vec<u8>>> {
        let answers = text.lines().filter_map(|line| line.rsplit([':', '=', '?', '>']).next());
        let answers =
            answers.map(|answer| pieces(answer).into_iter().map(|it| it.0).collect::<Vec<_>>());
        answers.filter(|answer| !answer.is_empty()).collect()
    };
    let (due, given) = (answers(expected), answers(text));
    let figures = |answers: &[Vec<Vec<u8>>]| {
        values(&numbers(&String::from_utf8_lossy(&answers.concat().join(&b' '))))
    };
    let mut rest = given.iter();
    let are_there = due.iter().all(|answer| rest.any(|other| other == answer));
    Err(match are_there && !due.is_empty() && figures(&due) == figures(&given) {
        true => Fault::unclear(format!(
            "The answers are there, but the text around them differs.\n{reason}"
        )),
        false => Fault::wrong(reason),
    }
    .at(at))
}
