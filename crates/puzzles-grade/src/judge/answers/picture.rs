//! Answers that are drawn with characters, where the place of each one counts.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::fault::{Fault, Finding};
use crate::judge::pieces::{Kind, Piece};
use crate::judge::text::{columns, marks};
use crate::show;

/// One line of a picture.
#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    /// Its bytes in the output.
    pub span: Range<usize>,
    text: String,
    /// Each number, letter or sign, with its last column.
    marks: Vec<(usize, String)>,
    /// A prompt is before it, so its indentation cannot be told.
    follows_a_prompt: bool,
}

/// What a program prints around its pictures.
pub struct Frame {
    /// Where its last prompt ends, if that leaves the line open.
    prompt: Option<String>,
    /// Lines that every run has, in characters that the pictures do not use.
    rules: BTreeSet<String>,
}

fn is_prose(piece: &Piece) -> bool {
    let mut letters = piece.text.chars();
    let first = letters.next();
    piece.kind == Kind::Word && letters.any(|c| c.is_lowercase() && Some(c) != first)
}

impl Frame {
    pub fn learn(runs: &[(&str, &[Piece])]) -> Self {
        let prompt_of = |&(text, pieces): &(&str, &[Piece])| {
            let mut lines = pieces.chunk_by(|a, b| a.line == b.line);
            lines.find_map(|line| {
                let word = line.iter().rposition(is_prose)?;
                // A prompt may also end with a remark in brackets.
                let rest = || line[word..].iter();
                let sign = rest()
                    .position(Piece::is_prompt_sign)
                    .or(rest().position(|it| it.text == ")"))?;
                let (prompt, rest) = line.split_at(word + sign + 1);
                let is_drawn =
                    rest.len() > 1 || rest.first()?.kind != Kind::Number || rest[0].text == "1";
                is_drawn.then(|| text[prompt[word].start..prompt[word + sign].end()].to_owned())
            })
        };
        let prompts: Vec<Option<String>> = runs.iter().map(prompt_of).collect();
        let is_usual = |prompt: &&Option<String>| {
            2 * prompts.iter().filter(|other| other == prompt).count() > prompts.len()
        };
        let prompt = prompts.iter().find(is_usual).cloned().flatten();
        let bare = Self { prompt, rules: BTreeSet::new() };

        let pictures: Vec<Vec<Row>> = runs.iter().map(|run| bare.rows(run.0, run.1)).collect();
        let is_in_all = |row: &&Row| {
            pictures.iter().all(|rows| rows.iter().any(|other| other.text == row.text))
        };
        let constant: BTreeSet<String> =
            pictures.iter().take(1).flatten().filter(is_in_all).map(|it| it.text.clone()).collect();
        let changing = pictures.iter().flatten().filter(|row| !constant.contains(&row.text));
        let ink: BTreeSet<char> = changing.flat_map(|row| row.text.chars()).collect();
        let is_rule = |line: &String| {
            let is_ink = |c: char| c != ' ' && ink.contains(&c);
            !line.contains(is_ink) || line.len() > 12 && !line.contains(' ')
        };
        Self { rules: constant.into_iter().filter(is_rule).collect(), ..bare }
    }

    /// The lines of `text` that have no prose.
    pub fn rows(&self, text: &str, pieces: &[Piece]) -> Vec<Row> {
        let row = |line: &[Piece]| {
            let start = text[..line[0].start].rfind('\n').map_or(0, |at| at + 1);
            let whole = &text[start..line[line.len() - 1].end()];
            let after_prompt = self.prompt.as_ref().and_then(|it| whole.rsplit_once(it.as_str()));
            let text =
                after_prompt.map_or(whole, |(_, rest)| rest.strip_prefix(' ').unwrap_or(rest));
            let start = start + whole.len() - text.len();
            let line = &line[line.partition_point(|piece| piece.start < start)..];
            if line.is_empty() || line.iter().any(is_prose) || self.rules.contains(text) {
                return None;
            }
            let marks_of = |piece: &Piece| {
                let span = columns(text, &(piece.start - start..piece.end() - start));
                match piece.kind {
                    Kind::Number => vec![(span.end - 1, piece.text.clone())],
                    _ => marks(&piece.text).map(|(at, c)| (span.start + at, c.into())).collect(),
                }
            };
            let marks = line.iter().flat_map(marks_of).collect();
            let follows_a_prompt = after_prompt.is_some();
            Some(Row {
                line: line[0].line,
                span: start..start + text.len(),
                text: text.into(),
                marks,
                follows_a_prompt,
            })
        };
        pieces.chunk_by(|a, b| a.line == b.line).filter_map(row).collect()
    }
}

/// Whether these, one from each run, are pictures: signs or indentation that change with the input.
pub fn are_pictures(pictures: &[Vec<Row>]) -> bool {
    let is_signs = |row: &&Row| !row.text.contains(char::is_alphanumeric) && row.marks.len() > 1;
    let signs =
        |rows: &Vec<Row>| Vec::from_iter(rows.iter().filter(is_signs).map(|it| it.text.clone()));
    let is_indented = |rows: &&Vec<Row>| {
        let rows: Vec<&Row> = rows.iter().filter(|row| !row.follows_a_prompt).collect();
        let indent = |row: &Row| marks(&row.text).next().map(|mark| mark.0);
        rows.iter().any(|row| indent(row) != indent(rows[0]))
            && rows.iter().any(|row| row.marks[0].0 != rows[0].marks[0].0)
    };
    let tall = pictures.iter().filter(|rows| rows.iter().filter(is_signs).count() > 1).count();
    2 * tall >= pictures.len() && pictures.iter().any(|rows| signs(rows) != signs(&pictures[0]))
        || 3 * pictures.iter().filter(is_indented).count() >= pictures.len()
}

/// Each row's columns, counted among those that the picture uses.
fn ranks(rows: &[&Row]) -> Vec<Vec<usize>> {
    let used: BTreeSet<usize> = rows.iter().flat_map(|row| &row.marks).map(|mark| mark.0).collect();
    let used = Vec::from_iter(used);
    let rank = |mark: &(usize, String)| used.partition_point(|&column| column < mark.0);
    rows.iter().map(|row| row.marks.iter().map(rank).collect()).collect()
}

/// Checks that `got` is the picture `due`. `end` is the number of lines in its output.
pub fn check(due: &[Row], got: &[Row], end: usize) -> Finding {
    let fault = |is_certain: bool, note: &str, at: usize| {
        let quoted =
            |row: Option<&Row>| row.map_or("nothing".into(), |it| show::quoted(it.text.as_bytes()));
        let line = got.get(at).map_or(end, |row| row.line);
        let (wanted, given) = (quoted(due.get(at)), quoted(got.get(at)));
        let reason = format!("{note}Expected in line {}: {wanted}\nGot: {given}", line + 1);
        Err(Fault::wrong_if(is_certain, reason).at(line))
    };
    let same = |rows: &dyn Fn(&Row, &Row) -> bool| {
        due.iter().zip(got).take_while(|(a, b)| rows(a, b)).count()
    };
    let is_loose = |a: &Row, b: &Row| a.follows_a_prompt || b.follows_a_prompt;
    let first =
        same(&|a, b| a.marks == b.marks || is_loose(a, b) && a.text.trim() == b.text.trim());
    if first == due.len().max(got.len()) {
        return Ok(());
    }

    let mut inks = BTreeMap::new();
    for (at, (a, b)) in due.iter().zip(got).enumerate() {
        let mut is_same = |wanted: &String, given: &String| {
            let is_sign = !wanted.contains(char::is_alphanumeric);
            *inks.entry(wanted.clone()).or_insert(given.clone()) == *given
                && (is_sign || wanted == given)
        };
        if a.marks.len() != b.marks.len()
            || !a.marks.iter().zip(&b.marks).all(|(a, b)| is_same(&a.1, &b.1))
        {
            // A rule of dashes may be the reference's ornament, or the program's.
            let is_figures = |row: &&Row| row.text.contains(char::is_alphanumeric);
            let [due, got] =
                [due, got].map(|rows| Vec::from_iter(rows.iter().filter(is_figures).cloned()));
            let is_ornament = !due.is_empty() && (!is_figures(&a) || !is_figures(&b));
            return if is_ornament { check(&due, &got, end) } else { fault(true, "", at) };
        }
    }
    let is_one_ink = inks.values().collect::<BTreeSet<_>>().len() < inks.len();
    if due.len() != got.len() || is_one_ink {
        return fault(true, "", if is_one_ink { first } else { due.len().min(got.len()) });
    }

    let (wanted, given): (Vec<&Row>, Vec<&Row>) =
        due.iter().zip(got).filter(|(a, b)| !is_loose(a, b)).unzip();
    let slopes = |rows: &[&Row]| {
        Vec::from_iter(rows.windows(2).map(|two| two[0].marks[0].0.cmp(&two[1].marks[0].0)))
    };
    let has_numbers = inks.keys().any(|ink| ink.contains(|c: char| c.is_ascii_digit()));
    match ranks(&wanted) == ranks(&given) {
        true if has_numbers => Ok(()),
        true => fault(false, "It is the same shape, drawn in another way.\n", first),
        false if has_numbers && slopes(&wanted) == slopes(&given) => {
            fault(false, "The numbers are in other columns.\n", first)
        }
        false => fault(true, "", first),
    }
}
