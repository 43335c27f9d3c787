//! Answers in words, such as `not prime` or `Grade B`, as the reference gives them.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::{Phrase, Reading};
use super::{Asked, Key};
use crate::judge::english::{self, NOT, is_complaint};

pub type Gist = Vec<String>;
/// How often each phrase is in one run.
pub type Counts = BTreeMap<Gist, usize>;

/// The phrases of one program that are not in every run alike.
#[derive(Default)]
pub struct Phrases {
    /// How often each is in each run.
    pub counts: BTreeMap<Gist, Vec<usize>>,
    /// The words that they all have, or that every run has.
    pub common: BTreeSet<String>,
}

/// The reference's phrases that change with the input.
#[derive(Default)]
pub struct Verdicts {
    pub phrases: Phrases,
    /// Those that are answers by themselves. The others are labels, prompts and receipts.
    pub messages: BTreeSet<Gist>,
}

pub fn counts<'a>(gists: impl Iterator<Item = &'a Gist>) -> Counts {
    let mut counts = Counts::new();
    gists.for_each(|gist| *counts.entry(gist.clone()).or_default() += 1);
    counts
}

pub fn is_negative(gist: &Gist) -> bool {
    gist.iter().any(|word| word == NOT)
}

impl Phrases {
    pub fn learn(runs: &[&Reading]) -> Self {
        let mut counts = BTreeMap::<Gist, Vec<usize>>::new();
        for (at, run) in runs.iter().enumerate() {
            for phrase in &run.phrases {
                counts.entry(phrase.gist.clone()).or_insert_with(|| vec![0; runs.len()])[at] += 1;
            }
        }
        counts.retain(|_, counts| counts.iter().any(|&count| count != counts[0]));
        let first = counts.keys().next().cloned().unwrap_or_default();
        let is_common =
            |word: &String| counts.len() > 1 && counts.keys().all(|it| it.contains(word));
        Self { common: first.into_iter().filter(is_common).collect(), counts }
    }

    /// The words that set `gist` apart from the others.
    fn marks<'a>(&'a self, gist: &'a Gist) -> impl Iterator<Item = &'a String> {
        gist.iter().filter(|word| !self.common.contains(*word))
    }

    pub fn of<'a>(&'a self, reading: &'a Reading) -> impl Iterator<Item = &'a Phrase> {
        reading.phrases.iter().filter(|phrase| self.counts.contains_key(&phrase.gist))
    }

    pub fn least(&self, gist: &Gist) -> usize {
        self.counts.get(gist).and_then(|counts| counts.iter().min().copied()).unwrap_or(0)
    }
}

impl Verdicts {
    pub fn learn(key: &Key, runs: &[(&Asked, &Reading)]) -> Self {
        let mut phrases = Phrases::learn(&Vec::from_iter(runs.iter().map(|run| run.1)));
        let (mut labels, mut has_values) = (BTreeSet::new(), false);
        for (_, reading) in runs {
            let answers: BTreeSet<usize> = key.answers(reading).map(|value| value.at).collect();
            has_values |= !answers.is_empty() || !reading.picture.is_empty();
            let is_label = |Phrase { span, is_open, .. }: &Phrase| {
                let is_beside =
                    |at: &usize| reading.pieces[*at].line == reading.pieces[span.start].line;
                *is_open
                    || answers.range(span.start.saturating_sub(1)..=span.end + 1).any(is_beside)
            };
            labels.extend(phrases.of(reading).filter(|it| is_label(it)).map(|it| it.gist.clone()));
        }
        // What every run has is wording if it comes once for each prompt or value, as a menu does.
        let steps = |counts: &[usize]| {
            Vec::from_iter(counts.iter().map(|&it| it as isize - counts[0] as isize))
        };
        let sizes =
            |size: fn(&Asked) -> usize| steps(&Vec::from_iter(runs.iter().map(|run| size(run.0))));
        let mut paces = vec![sizes(|it| it.values.len()), sizes(|it| it.text.lines().count())];
        paces.extend(labels.iter().map(|gist| steps(&phrases.counts[gist])));
        phrases.counts.retain(|gist, counts| {
            counts.contains(&0)
                || gist.len() <= 2 && !labels.contains(gist) && !paces.contains(&steps(counts))
        });
        // A command that is only repeated is an echo.
        phrases.counts.retain(|gist, counts| {
            let typed = |asked: &Asked| {
                asked.values.iter().filter(|it| english::gist(&it.text).eq(gist.clone())).count()
            };
            !runs.iter().map(|run| typed(run.0)).eq(counts.iter().copied())
        });
        let is_receipt = |gist: &Gist| {
            has_values && !key.style.commands.is_empty() && !gist.iter().any(|it| is_complaint(it))
        };
        let all = phrases.counts.keys().cloned();
        let mut messages: BTreeSet<Gist> =
            all.clone().filter(|gist| !labels.contains(gist) && !is_receipt(gist)).collect();
        if messages.is_empty() && !has_values {
            messages = all.collect();
        }
        Self { phrases, messages }
    }

    pub fn messages<'a>(&'a self, due: &'a Reading) -> impl Iterator<Item = &'a Phrase> {
        due.phrases.iter().filter(|phrase| self.messages.contains(&phrase.gist))
    }

    /// Whether the reference says something in this run that it does not say in most.
    pub fn has_message(&self, due: &Reading) -> bool {
        self.messages(due).any(|phrase| self.phrases.least(&phrase.gist) == 0)
    }

    /// The phrase that `gist` stands for. In the same words, it may be said at the wrong time.
    pub fn meaning(&self, own: &Phrases, gist: &Gist) -> Option<(Gist, bool)> {
        if self.phrases.counts.contains_key(gist) {
            return Some((gist.clone(), true));
        }
        let shared =
            |other: &Gist| other.iter().filter(|it| *it != NOT && gist.contains(it)).count();
        let runs = |other: &Gist| {
            let both =
                own.counts[gist].iter().zip(&self.phrases.counts[other]).filter(|it| *it.0 > 0);
            (both.clone().filter(|it| *it.1 > 0).count(), both.count())
        };
        let is_same = |other: &Gist| {
            let (together, all) = runs(other);
            self.phrases.marks(other).all(|word| gist.contains(word))
                && (2 * together > all || own.marks(gist).all(|word| other.contains(word)))
        };
        let is_alike = |other: &Gist| {
            let mut marks = self.phrases.marks(other).filter(|word| *word != NOT).peekable();
            let (together, all) = runs(other);
            together == all && (marks.peek().is_none() || marks.any(|word| gist.contains(word)))
        };
        let candidates = self.phrases.counts.keys().filter(|other| {
            is_negative(other) == is_negative(gist)
                && (shared(other) > 0 || **other == [NOT] && is_alike(other))
                && (is_same(other) || is_alike(other))
        });
        let best = candidates.max_by_key(|other| (is_same(other), shared(other), runs(other).0))?;
        Some((best.clone(), is_same(best)))
    }
}
