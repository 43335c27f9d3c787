//! A program's answers in words. Its phrases must sort the inputs as the reference's do, and the
//! words that the two share say which group is which.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::{Phrase, Reading};
use super::values::Check;
use super::verdicts::{Counts, Gist, Phrases, Verdicts, counts, is_negative};
use super::{Key, Pair, difference};
use crate::fault::{Fault, Finding};

const OTHER_LABEL: &str = "The label differs.";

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

    pub fn check(&self, check @ Check { key, due, got, .. }: Check, results: &[String]) -> Finding {
        let (verdicts, due) = (&key.verdicts, &due.reading);
        let wanted = counts(verdicts.phrases.of(due).map(|phrase| &phrase.gist));
        let given = counts(self.meant(got).map(|it| it.1));
        let excess = |gist: &Gist| {
            let count = |counts: &Counts| counts.get(gist).map_or(0, |&it| it as isize);
            count(&given) - count(&wanted) - self.surplus.get(gist).unwrap_or(&0)
        };
        let (missing, kept): (Vec<&Phrase>, Vec<&Phrase>) =
            verdicts.phrases.of(due).partition(|it| excess(&it.gist) < 0);
        let is_extra = |it: &(&Phrase, &Gist)| excess(it.1) > 0 && self.meanings[&it.0.gist].1;
        let extra: Vec<(&Phrase, &Gist)> = self.meant(got).filter(is_extra).collect();

        for &lacked in &missing {
            extra.iter().try_for_each(|&said| self.check_not_in_place_of(check, lacked, said))?;
        }
        // What a program says in every run is its answer, if it says nothing else.
        let is_standing = |it: &&Phrase| {
            !it.is_open
                && verdicts.phrases.counts.contains_key(&it.gist)
                && !wanted.contains_key(&it.gist)
        };
        let says_nothing_else =
            self.own.counts.is_empty() && (key.has_values || results.is_empty());
        let standing = got.phrases.iter().rfind(is_standing).filter(|_| says_nothing_else);
        if let Some((&lacked, phrase)) = missing.first().zip(standing) {
            let is_label = !verdicts.messages.contains(&lacked.gist);
            return Err(wrong(check, Some(lacked), Some(phrase)).doubted_if(is_label, OTHER_LABEL));
        }
        let is_answer = |gist: &Gist| verdicts.messages.contains(gist) && self.said.contains(gist);
        if let Some(&(phrase, gist)) = extra.iter().rfind(|it| is_answer(it.1)) {
            let is_repeat = wanted.get(gist) == Some(&1) && wanted.len() == 1;
            let fault =
                wrong(check, verdicts.messages(due).next().filter(|_| !is_repeat), Some(phrase));
            return Err(fault.doubted_if(is_repeat, "It gives the answer twice."));
        }

        // A reason beside a message that it does give is not asked for.
        let is_reason = |lacked: &Phrase| {
            let line = |phrase: &Phrase| due.pieces[phrase.span.start].line;
            let implies = |other: &Phrase| {
                let [a, b] = [other, lacked].map(|it| &verdicts.phrases.counts[&it.gist]);
                line(other) == line(lacked) && a.iter().zip(b).all(|(&a, &b)| a == 0 || b > 0)
            };
            !self.said.contains(&lacked.gist) && kept.iter().copied().any(implies)
        };
        match missing.iter().find(|it| verdicts.messages.contains(&it.gist) && !is_reason(it)) {
            Some(lacked) => Err(self.lack(check, lacked, results)),
            None => self.check_order(verdicts, due, got),
        }
    }

    /// Checks that it is harmless to say `phrase`, which means `gist`, where `lacked` is due.
    fn check_not_in_place_of(
        &self,
        check: Check,
        lacked: &Phrase,
        (phrase, gist): (&Phrase, &Gist),
    ) -> Finding {
        let verdicts = &check.key.verdicts;
        let are_messages = [gist, &lacked.gist].iter().all(|it| verdicts.messages.contains(*it));
        let is_within = |a: &Gist, b: &Gist| a.iter().all(|word| b.contains(word));
        // `Balance` will do for `New balance`.
        let is_shorter = (is_within(gist, &lacked.gist) || is_within(&lacked.gist, gist))
            && is_negative(gist) == is_negative(&lacked.gist);
        if is_shorter && !are_messages {
            return Ok(());
        }
        let is_known =
            self.said.contains(gist) || self.meanings.values().any(|it| it.0 == lacked.gist);
        // A menu that lists the answers has them in every run.
        let is_in_a_menu = self.own.least(&phrase.gist) > 0 && verdicts.phrases.least(gist) == 0;
        let is_doubted = !are_messages && !is_known || is_in_a_menu;
        Err(wrong(check, Some(lacked), Some(phrase)).doubted_if(is_doubted, OTHER_LABEL))
    }

    /// The fault of a run that does not have the message `lacked` in the reference's words.
    fn lack(
        &self,
        check @ Check { key, due, got, .. }: Check,
        lacked: &Phrase,
        results: &[String],
    ) -> Fault {
        let is_unexplained =
            |it: &&Phrase| !self.meanings.contains_key(&it.gist) && self.own.least(&it.gist) == 0;
        let other = self.own.of(got).filter(is_unexplained).last();
        let messages = counts(key.verdicts.messages(&due.reading).map(|phrase| &phrase.gist));
        let is_misplaced =
            self.company.get(&self.saying(key, got, results)).is_some_and(|it| *it != messages);
        if is_misplaced || self.said.contains(&lacked.gist) && other.is_none() {
            return wrong(
                check,
                Some(lacked),
                other.or(got.phrases.last().filter(|_| !key.has_values)),
            );
        }
        let said = other.map_or("nothing".into(), |phrase| got.quoted(phrase));
        let reason = format!("It is right if {said} means {}.", due.reading.quoted(lacked));
        Fault { line: other.map(|it| got.pieces[it.span.start].line), ..Fault::unclear(reason) }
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

fn wrong(Check { due, got, .. }: Check, wanted: Option<&Phrase>, given: Option<&Phrase>) -> Fault {
    difference(&due.reading, got, [wanted, given].map(|it| it.map(|it| it.span.start)))
}
