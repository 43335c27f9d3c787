//! Which pieces of an output are the program's own words, and which are values.

use std::collections::{BTreeMap, BTreeSet};

use super::Asked;
use crate::judge::pieces::{Kind, Piece};

/// Two pieces side by side, where `0` stands for any number and a newline for a line's edge.
type Pair = [String; 2];

/// No program's own vocabulary has a new word for each of so many runs.
const MANY_RUNS: usize = 8;
/// So many lengths of one sign make it a bar.
const BAR_LENGTHS: usize = 3;

/// What kind of answers an exercise has.
#[derive(Debug, Clone, Default)]
pub struct Style {
    /// Its inputs are text, so that letter case and signs may be answers.
    pub reads_text: bool,
    /// It makes up words, as a cipher does.
    pub invents_words: bool,
    /// Every run has the same output, so comparing them shows nothing.
    pub is_fixed: bool,
    /// The words of its menu, in lower case.
    pub commands: BTreeSet<String>,
}

/// What comparing one program's runs shows about its words.
pub struct Wording {
    own_pairs: BTreeSet<Pair>,
    bars: BTreeSet<char>,
    /// How many runs have a word or a sign that no other has, and that is not from the input.
    novel_runs: usize,
}

fn name(piece: &Piece) -> String {
    if piece.kind == Kind::Number { "0".into() } else { piece.text.to_lowercase() }
}

/// The pairs that piece `at` is in.
fn pairs(pieces: &[Piece], at: usize) -> [Pair; 2] {
    let beside = |other: Option<&Piece>| {
        other.filter(|other| other.line == pieces[at].line).map_or("\n".into(), name)
    };
    let [before, after] = [pieces[..at].last(), pieces.get(at + 1)].map(beside);
    [[before, name(&pieces[at])], [name(&pieces[at]), after]]
}

/// In how many of the `runs` each item is.
fn tally<T: Ord>(runs: impl Iterator<Item = BTreeSet<T>>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    runs.flatten().for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

/// The words and signs of an input that an output may repeat.
fn repeatable(asked: &Asked, style: &Style) -> BTreeSet<String> {
    let is_text = |piece: &&Piece| style.reads_text && piece.kind != Kind::Number;
    let names = asked.pieces.iter().filter(is_text).map(name);
    names.filter(|name| !style.commands.contains(name)).collect()
}

impl Wording {
    pub fn learn(runs: &[(&Asked, &[Piece])], style: &Style) -> Self {
        let all_pairs =
            |pieces: &[Piece]| (0..pieces.len()).flat_map(|at| pairs(pieces, at)).collect();
        let of_runs: Vec<BTreeSet<Pair>> = runs.iter().map(|run| all_pairs(run.1)).collect();
        // A program with a bug may lose its label in a few runs.
        let usual = if runs.len() < 8 { runs.len() } else { runs.len() * 4 / 5 };
        let counts = tally(of_runs.iter().cloned());
        let typed: Vec<_> = runs.iter().map(|run| repeatable(run.0, style)).collect();
        // Among words that are made up, a branch's own words stand out by coming back.
        let is_prose = |name: &String| {
            name.len() > 2
                && name.chars().all(char::is_alphabetic)
                && !typed.iter().any(|it| it.contains(name))
        };
        let is_frequent = |count: usize| count >= MANY_RUNS.max(runs.len() / 10);
        let branches = counts.iter().filter(|it| is_frequent(*it.1) && it.0.iter().any(is_prose));
        let branches: BTreeSet<usize> = branches.map(|it| *it.1).collect();
        let is_in_a_branch = |pair: &Pair, count| {
            let are_signs = || !pair.concat().contains(char::is_alphanumeric);
            branches.contains(count) && (pair.iter().any(is_prose) || are_signs())
        };
        let own = counts.iter().filter(|it| *it.1 >= usual || is_in_a_branch(it.0, it.1));
        let mut own_pairs: BTreeSet<Pair> = own.map(|it| it.0.clone()).collect();
        let is_own = |pair: &&Pair, typed: &BTreeSet<String>| {
            !style.invents_words && !pair.iter().any(|name| typed.contains(name))
        };
        for (pairs, typed) in of_runs.iter().zip(&typed) {
            own_pairs.extend(pairs.iter().filter(|pair| is_own(pair, typed)).cloned());
        }

        let new_names = |(run, typed): (&(&Asked, &[Piece]), &BTreeSet<String>)| {
            run.1.iter().map(name).filter(|name| !typed.contains(name)).collect()
        };
        let of_runs: Vec<BTreeSet<String>> = runs.iter().zip(&typed).map(new_names).collect();
        let names = tally(of_runs.iter().cloned());
        let mut lengths = BTreeMap::<char, usize>::new();
        for (sign, _) in names.iter().filter(|it| *it.1 < runs.len()) {
            *lengths.entry(sign.chars().next().unwrap_or(' ')).or_default() += 1;
        }
        lengths.retain(|c, lengths| !c.is_alphanumeric() && *lengths >= BAR_LENGTHS);
        let bars: BTreeSet<char> = lengths.into_keys().collect();
        let is_rare = |name: &String| names[name] == 1 && !name.starts_with(|c| bars.contains(&c));
        let novel_runs = of_runs.iter().filter(|names| names.iter().any(is_rare)).count();
        Self { own_pairs, novel_runs, bars }
    }

    /// Whether new words keep coming with new inputs.
    pub fn seems_invented(&self, runs: usize, style: &Style) -> bool {
        match style.reads_text {
            true => self.novel_runs >= MANY_RUNS.min(runs - runs / 4).max(2),
            false => self.novel_runs >= MANY_RUNS.max(runs / 5),
        }
    }

    /// Whether `word` ever follows itself, as in `yes yes no`, and so is an answer by itself.
    pub fn is_listed(&self, word: &Piece) -> bool {
        self.own_pairs.contains(&[name(word), name(word)])
    }

    /// For each of `pieces`, whether it is a value.
    pub fn values(&self, asked: &Asked, pieces: &[Piece], style: &Style) -> Vec<bool> {
        let typed = repeatable(asked, style);
        if style.is_fixed {
            return after_the_prompts(pieces, &typed);
        }
        let is_value = |(at, piece): (usize, &Piece)| {
            let is_own = || pairs(pieces, at).iter().any(|pair| self.own_pairs.contains(pair));
            let is_glued =
                pieces.get(at + 1).is_some_and(|it| it.kind == Kind::Number && it.gap.is_empty());
            piece.kind == Kind::Number
                || style.reads_text && is_glued && piece.text.len() == 1 && piece.kind == Kind::Word
                || piece.text.starts_with(|c| self.bars.contains(&c))
                || (style.invents_words || typed.contains(&name(piece))) && !is_own()
        };
        pieces.iter().enumerate().map(is_value).collect()
    }
}

/// With nothing to compare, values are what follows the last prompt or label of each line: the
/// numbers and the input's words, or everything if there are none.
fn after_the_prompts(pieces: &[Piece], typed: &BTreeSet<String>) -> Vec<bool> {
    let mut is_late = Vec::new();
    for line in pieces.chunk_by(|a, b| a.line == b.line) {
        let is_in_a_time = |at: usize| {
            let is_number = |piece: Option<&Piece>| piece.is_some_and(|it| it.kind == Kind::Number);
            is_number(line[..at].last())
                && is_number(line.get(at + 1).filter(|it| it.gap.is_empty()))
        };
        let start = (0..line.len()).rfind(|&at| line[at].is_prompt_sign() && !is_in_a_time(at));
        is_late.extend((0..line.len()).map(|at| start.is_none_or(|start| at > start)));
    }
    let is_plain_value = |(piece, is_late): (&Piece, &bool)| {
        *is_late && (piece.kind == Kind::Number || typed.contains(&name(piece)))
    };
    let values: Vec<bool> = pieces.iter().zip(&is_late).map(is_plain_value).collect();
    if values.contains(&true) { values } else { is_late }
}
