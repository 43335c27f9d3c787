//! Answers in words, such as `not prime` or `Grade B`. A program's phrases must sort the inputs
//! as the reference's do. Words that the two share say which group is which.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::{Phrase, Reading};
use super::values::Check;
use super::{Asked, Key, Pair, difference};
use crate::fault::{Fault, Finding};
use crate::judge::english::{NOT, is_complaint};

type Gist = Vec<String>;
/// How often each phrase is in one run.
type Counts = BTreeMap<Gist, usize>;

/// The phrases of one program that are not in every run alike.
#[derive(Default)]
struct Phrases {
    /// How often each is in each run.
    counts: BTreeMap<Gist, Vec<usize>>,
    /// The words that they all have, or that every run has.
    common: BTreeSet<String>,
}

/// The reference's phrases that change with the input.
#[derive(Default)]
pub struct Verdicts {
    phrases: Phrases,
    /// Those that are answers by themselves. The others are labels, prompts and receipts.
    messages: BTreeSet<Gist>,
}

/// What one program's phrases mean.
pub struct Meanings {
    own: Phrases,
    /// The reference's phrase that each stands for, and whether it is in the same words.
    meanings: BTreeMap<Gist, (Gist, bool)>,
    /// How many more times than the reference it says each, whatever the input.
    surplus: BTreeMap<Gist, isize>,
    /// The reference's phrases that it mostly says when they are due.
    said: BTreeSet<Gist>,
    /// The messages that are usually due when it says these things, if there is such a habit.
    company: BTreeMap<Vec<String>, Counts>,
}

fn counts<'a>(gists: impl Iterator<Item = &'a Gist>) -> Counts {
    let mut counts = Counts::new();
    gists.for_each(|gist| *counts.entry(gist.clone()).or_default() += 1);
    counts
}

fn is_negative(gist: &Gist) -> bool {
    gist.iter().any(|word| word == NOT)
}

impl Phrases {
    fn learn(runs: &[&Reading]) -> Self {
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

    fn of<'a>(&'a self, reading: &'a Reading) -> impl Iterator<Item = &'a Phrase> {
        reading.phrases.iter().filter(|phrase| self.counts.contains_key(&phrase.gist))
    }

    fn least(&self, gist: &Gist) -> usize {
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
    fn meaning(&self, own: &Phrases, gist: &Gist) -> Option<(Gist, bool)> {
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

impl Meanings {
    /// `results` has each run's values, as text, for a program that answers with `1` and `0`.
    pub fn learn(key: &Key, runs: &[Pair], results: &[Vec<String>]) -> Self {
        let verdicts = &key.verdicts;
        let own = Phrases::learn(&Vec::from_iter(runs.iter().map(|run| &run.got)));
        // The reference's phrases, as counted in just these runs.
        let mut here = Verdicts::default();
        here.phrases.common = verdicts.phrases.common.clone();
        for gist in verdicts.phrases.counts.keys() {
            let count =
                |run: &Pair| run.due.reading.phrases.iter().filter(|it| it.gist == *gist).count();
            here.phrases.counts.insert(gist.clone(), runs.iter().map(count).collect());
        }
        let meaning = |gist: &Gist| Some((gist.clone(), here.meaning(&own, gist)?));
        let meanings = own.counts.keys().filter_map(meaning).collect();
        let (surplus, said, company) = Default::default();
        let mut this = Self { own, meanings, surplus, said, company };

        let meant: Vec<Counts> =
            runs.iter().map(|run| counts(this.meant(&run.got).map(|it| it.1))).collect();
        for (gist, due) in &here.phrases.counts {
            let given: Vec<usize> =
                meant.iter().map(|it| it.get(gist).copied().unwrap_or(0)).collect();
            let least = |counts: &[usize]| counts.iter().min().map_or(0, |&it| it as isize);
            let agreeing = |surplus: isize| {
                given
                    .iter()
                    .zip(due)
                    .filter(move |(given, due)| **given as isize - **due as isize == surplus)
            };
            let surplus =
                (-least(due)..=least(&given)).max_by_key(|&it| (agreeing(it).count(), it == 0));
            let surplus = surplus.unwrap_or(0);
            let kept = agreeing(surplus).filter(|it| *it.1 > 0).count();
            if given.iter().any(|&it| it > 0)
                && 2 * kept >= due.iter().filter(|&&it| it > 0).count()
            {
                this.said.insert(gist.clone());
            }
            this.surplus.insert(gist.clone(), surplus);
        }
        this.find_company(key, runs, results);
        this
    }

    /// Notes which messages go with each thing that the program says.
    fn find_company(&mut self, key: &Key, runs: &[Pair], results: &[Vec<String>]) {
        let due = |run: &Pair| counts(key.verdicts.messages(&run.due.reading).map(|it| &it.gist));
        let mut sizes = BTreeMap::<Counts, usize>::new();
        let mut tally = BTreeMap::<Vec<String>, BTreeMap<Counts, usize>>::new();
        for (run, results) in runs.iter().zip(results) {
            *sizes.entry(due(run)).or_default() += 1;
            let saying = self.saying(key, &run.got, results);
            *tally.entry(saying).or_default().entry(due(run)).or_default() += 1;
        }
        let mut agreeing = 0;
        for (saying, groups) in tally {
            let share = |(group, count): &(Counts, usize)| (count * 1000 / sizes[group], *count);
            if let Some((group, count)) = groups.into_iter().max_by_key(share) {
                agreeing += count;
                self.company.insert(saying, group);
            }
        }
        // Beside right values, a message may be a remark that the exercise does not ask for.
        let is_habit = 5 * agreeing >= 4 * runs.len() && Some(&agreeing) > sizes.values().max();
        if key.has_values && !(is_habit && key.style.commands.is_empty()) {
            self.company.clear();
        }
    }

    /// All that sets a run apart, other than values that are checked by themselves.
    fn saying(&self, key: &Key, got: &Reading, results: &[String]) -> Vec<String> {
        let is_prompt = |phrase: &&Phrase| phrase.is_open && self.own.least(&phrase.gist) > 0;
        let phrases = self.own.of(got).filter(|it| !is_prompt(it)).map(|it| it.gist.join(" "));
        let phrases: Vec<String> = phrases.collect();
        if phrases.is_empty() && !key.has_values { results.to_vec() } else { phrases }
    }

    fn meant<'a>(&'a self, got: &'a Reading) -> impl Iterator<Item = (&'a Phrase, &'a Gist)> {
        got.phrases.iter().filter_map(|it| Some((it, &self.meanings.get(&it.gist)?.0)))
    }

    /// A phrase that most runs lack, and that stands for none of the reference's.
    pub fn remark<'a>(&self, got: &'a Reading) -> Option<&'a Phrase> {
        let is_unusual =
            |counts: &Vec<usize>| 2 * counts.iter().filter(|&&it| it > 0).count() <= counts.len();
        let is_new = |phrase: &&Phrase| !self.meanings.contains_key(&phrase.gist);
        got.phrases
            .iter()
            .filter(is_new)
            .find(|it| self.own.counts.get(&it.gist).is_some_and(is_unusual))
    }

    pub fn check(&self, Check { key, due, got, .. }: Check, results: &[String]) -> Finding {
        let (verdicts, due) = (&key.verdicts, &due.reading);
        let wanted = counts(verdicts.phrases.of(due).map(|phrase| &phrase.gist));
        let given = counts(self.meant(got).map(|it| it.1));
        let excess = |gist: &Gist| {
            let count = |counts: &Counts| counts.get(gist).map_or(0, |&it| it as isize);
            count(&given) - count(&wanted) - self.surplus.get(gist).unwrap_or(&0)
        };
        let is_message = |gist: &Gist| verdicts.messages.contains(gist);
        let missing: Vec<&Phrase> =
            verdicts.phrases.of(due).filter(|it| excess(&it.gist) < 0).collect();
        let extra = self
            .meant(got)
            .filter(|(phrase, gist)| excess(gist) > 0 && self.meanings[&phrase.gist].1);
        let extra: Vec<(&Phrase, &Gist)> = extra.collect();
        let wrong = |wanted: Option<&Phrase>, given: Option<&Phrase>| {
            Err(difference(due, got, [wanted, given].map(|it| it.map(|it| it.span.start))))
        };

        for (&lacked, &(phrase, gist)) in
            missing.iter().flat_map(|a| extra.iter().map(move |b| (a, b)))
        {
            let is_within = |a: &Gist, b: &Gist| a.iter().all(|word| b.contains(word));
            let is_shorter = (is_within(gist, &lacked.gist) || is_within(&lacked.gist, gist))
                && is_negative(gist) == is_negative(&lacked.gist);
            let is_known =
                self.said.contains(gist) || self.meanings.values().any(|it| it.0 == lacked.gist);
            let are_messages = is_message(gist) && is_message(&lacked.gist);
            if are_messages || !is_shorter {
                let is_doubted = !are_messages && !is_known;
                return wrong(Some(lacked), Some(phrase))
                    .map_err(|it| it.doubted_if(is_doubted, "The label differs."));
            }
        }
        // What a program says in every run is its answer, if it says nothing else.
        let is_standing = |it: &&Phrase| {
            !it.is_open
                && verdicts.phrases.counts.contains_key(&it.gist)
                && !wanted.contains_key(&it.gist)
        };
        let says_nothing_else =
            self.own.counts.is_empty() && (key.has_values || results.is_empty());
        if let Some((&lacked, phrase)) = missing.first().zip(got.phrases.iter().rfind(is_standing))
            && says_nothing_else
        {
            return wrong(Some(lacked), Some(phrase))
                .map_err(|it| it.doubted_if(!is_message(&lacked.gist), "The label differs."));
        }
        if let Some(&(phrase, gist)) =
            extra.iter().rfind(|it| is_message(it.1) && self.said.contains(it.1))
        {
            let is_repeat = wanted.get(gist) == Some(&1) && wanted.len() == 1;
            let fault = wrong(verdicts.messages(due).next().filter(|_| !is_repeat), Some(phrase));
            return fault
                .map_err(|fault| fault.doubted_if(is_repeat, "It gives the answer twice."));
        }

        // A reason beside a message that it does give is not asked for.
        let line = |phrase: &Phrase| due.pieces[phrase.span.start].line;
        let is_reason = |lacked: &Phrase| {
            let mut beside = verdicts
                .phrases
                .of(due)
                .filter(|it| line(it) == line(lacked) && excess(&it.gist) >= 0);
            let implies = |other: &Phrase| {
                let [a, b] = [other, lacked].map(|it| &verdicts.phrases.counts[&it.gist]);
                a.iter().zip(b).all(|(&a, &b)| a == 0 || b > 0)
            };
            !self.said.contains(&lacked.gist) && beside.any(|it| implies(it))
        };
        let Some(&lacked) = missing.iter().find(|it| is_message(&it.gist) && !is_reason(it)) else {
            return self.check_order(verdicts, due, got);
        };
        let other = self
            .own
            .of(got)
            .filter(|it| !self.meanings.contains_key(&it.gist) && self.own.least(&it.gist) == 0)
            .last();
        let messages = counts(verdicts.messages(due).map(|phrase| &phrase.gist));
        let is_misplaced =
            self.company.get(&self.saying(key, got, results)).is_some_and(|it| *it != messages);
        if is_misplaced || self.said.contains(&lacked.gist) && other.is_none() {
            return wrong(Some(lacked), other.or(got.phrases.last().filter(|_| !key.has_values)));
        }
        let said = other.map_or("nothing".into(), |phrase| got.quoted(phrase));
        let reason = format!("It is right if {said} means {}.", due.quoted(lacked));
        Err(Fault {
            line: other.map(|it| got.pieces[it.span.start].line),
            ..Fault::unclear(reason)
        })
    }

    /// Where one message comes for each of several values, their order counts.
    fn check_order(&self, verdicts: &Verdicts, due: &Reading, got: &Reading) -> Finding {
        let wanted: Vec<&Phrase> = verdicts.messages(due).collect();
        let given: Vec<_> = self.meant(got).filter(|it| verdicts.messages.contains(it.1)).collect();
        let kinds = counts(wanted.iter().map(|phrase| &phrase.gist));
        let is_list = kinds.len() < wanted.len() && kinds == counts(given.iter().map(|it| it.1));
        match wanted.iter().zip(&given).find(|(a, b)| a.gist != *b.1).filter(|_| is_list) {
            Some((a, b)) => Err(difference(due, got, [Some(a.span.start), Some(b.0.span.start)])),
            None => Ok(()),
        }
    }
}
