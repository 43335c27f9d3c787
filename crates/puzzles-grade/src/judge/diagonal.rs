//! A string down the diagonal, where the spacing is the fact.

use super::text::{Printed, marks};
use crate::fault::{Fault, Finding};
use crate::show;

pub fn check(printed: &Printed, expected: &[String]) -> Finding {
    let lines = printed.lines();
    let is_lone = |line: &str| marks(line).count() == 1;
    // The first character may follow a prompt that does not end its line.
    let starts = |line: &str| match is_lone(line) {
        true => line.trim_end() == expected[0],
        false => line.trim_end().ends_with(&expected[0]),
    };
    let matched = |start: usize| {
        let same = |(line, wanted): &(&&str, &String)| marks(line).eq(marks(wanted));
        1 + lines[start + 1..].iter().zip(&expected[1..]).take_while(same).count()
    };
    let best = (0..lines.len())
        .filter(|&start| starts(lines[start]))
        .max_by_key(|&start| (matched(start), is_lone(lines[start])));
    let (at, wanted) = match best {
        Some(start) => (start + matched(start), expected.get(matched(start))),
        None => (lines.iter().position(|it| is_lone(it)).unwrap_or(lines.len()), expected.first()),
    };
    let got = lines.get(at);
    if wanted.is_none() && !got.is_some_and(|line| is_lone(line) && line.starts_with(' ')) {
        return Ok(());
    }
    let [wanted, got] = [wanted.map(String::as_str), got.copied()]
        .map(|line| line.map_or("nothing".into(), |line| show::quoted(line.as_bytes())));
    let reason = format!("Expected in line {} of the output: {wanted}\nGot: {got}", at + 1);
    // All on one line, it is as certainly wrong as on many.
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    let is_there = letters(&printed.text).contains(&letters(&expected.concat()))
        && lines.len() < expected.len();
    let is_read = is_there || lines.iter().any(|line| is_lone(line));
    Err(if is_read { Fault::wrong(reason) } else { Fault::absent(reason) }.at(at))
}
