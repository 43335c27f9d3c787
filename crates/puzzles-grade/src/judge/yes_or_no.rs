//! A yes or a no, in any language. A program's sentences must sort the inputs into the right two
//! groups. English is read only to tell which group is yes, and to explain a mistake.

use std::collections::{BTreeMap, BTreeSet};

pub use super::english::Claim;
use super::english::tone;
use super::text::{Printed, words};
use crate::fault::{Fault, Finding};
use crate::show;

/// How often each sentence, or each piece between spaces, is in one run.
type Counts = BTreeMap<String, usize>;

/// What comparing one program's runs shows about its answers.
pub struct Answers {
    claim: &'static Claim,
    /// How often each sentence is printed whatever the input.
    constant: Counts,
    /// In what share of the runs that should say no, and yes, each other sentence is.
    shares: BTreeMap<String, [f64; 2]>,
    /// A constant sentence that some runs leave as their only answer.
    standing_answer: Option<(String, bool)>,
    /// Every answer has the word `no`, which is then short for number.
    abbreviates: bool,
    reads_stderr: bool,
    sorting: Sorting,
}

enum Sorting {
    /// Each group has sentences of its own: here the usual ones for no and for yes.
    Right([Vec<String>; 2]),
    /// The groups differ, but only in these numbers or signs.
    Wordless([String; 2]),
    Wrong,
}

/// Its sentences in order, as lower-case words. Single letters may be a board's, and are left out.
fn sentences(text: &str) -> Vec<String> {
    let pieces =
        text.split_inclusive(['\n', '.', '!', '?', ':', ';', ',', '>', '=', '(', ')', '：']);
    let sentence = |piece: &str| {
        let words: Vec<&str> = words(piece).filter(|word| word.len() > 1).collect();
        let question_mark = if piece.ends_with('?') { " ?" } else { "" };
        (!words.is_empty()).then(|| words.join(" ").to_lowercase() + question_mark)
    };
    pieces.filter_map(sentence).collect()
}

fn counts(items: &[String]) -> Counts {
    let mut counts = Counts::new();
    items.iter().for_each(|item| *counts.entry(item.clone()).or_default() += 1);
    counts
}

/// What all `runs` have, and the share of each group that has more than that.
fn compare(runs: &[(bool, Vec<String>)]) -> (Counts, BTreeMap<String, [f64; 2]>) {
    let counted: Vec<Counts> = runs.iter().map(|run| counts(&run.1)).collect();
    let mut constant = counted.first().cloned().unwrap_or_default();
    for (item, least) in &mut constant {
        *least = counted.iter().map(|run| *run.get(item).unwrap_or(&0)).min().unwrap_or(0);
    }
    let mut shares = BTreeMap::<String, [f64; 2]>::new();
    for ((answer, _), counted) in runs.iter().zip(counted) {
        let group = runs.iter().filter(|run| run.0 == *answer).count() as f64;
        for (item, _) in
            counted.iter().filter(|&(item, count)| count > constant.get(item).unwrap_or(&0))
        {
            shares.entry(item.clone()).or_default()[usize::from(*answer)] += 1.0 / group;
        }
    }
    (constant, shares)
}

impl Answers {
    /// Compares `runs`, each with the answer that it should give.
    pub fn learn(claim: &'static Claim, runs: &[(bool, &Printed)]) -> Self {
        let stdout = Self::from(claim, runs, false);
        let lacks_answers = matches!(stdout.sorting, Sorting::Wrong)
            && stdout.standing_answer.is_none()
            && runs.iter().any(|run| stdout.meanings(run.1).is_empty());
        let both = lacks_answers.then(|| Self::from(claim, runs, true));
        let agrees = |run: &(bool, &Printed)| stdout.meanings(run.1).iter().all(|it| it.1 == run.0);
        let is_right = |both: &Self| matches!(both.sorting, Sorting::Right(_));
        both.filter(|both| is_right(both) && runs.iter().all(agrees)).unwrap_or(stdout)
    }

    fn from(claim: &'static Claim, runs: &[(bool, &Printed)], reads_stderr: bool) -> Self {
        let (constant, shares) = Default::default();
        let sorting = Sorting::Wrong;
        let mut this = Self {
            claim,
            constant,
            shares,
            standing_answer: None,
            abbreviates: false,
            reads_stderr,
            sorting,
        };
        let said: Vec<_> = runs.iter().map(|run| (run.0, this.sentences(run.1))).collect();
        (this.constant, this.shares) = compare(&said);
        let has_no = |sentence: &String| sentence.split(' ').any(|word| word == "no");
        let answer = |printed| this.own(printed).into_iter().find(|it| this.stance(it).is_some());
        this.abbreviates = runs.iter().all(|run| answer(run.1).as_ref().is_some_and(has_no));

        let sorts =
            |&(answer, printed): &(bool, &Printed)| !this.only_for(answer, printed).is_empty();
        let has_both = [false, true].iter().all(|answer| runs.iter().any(|run| run.0 == *answer));
        if has_both && runs.iter().all(sorts) {
            let usual = |answer: bool| {
                let own = runs.iter().filter(|run| run.0 == answer);
                let own: Vec<Vec<String>> = own.map(|run| this.only_for(answer, run.1)).collect();
                let how_usual = |said: &&Vec<String>| own.iter().filter(|it| it == said).count();
                own.iter().rev().max_by_key(how_usual).cloned().unwrap_or_default()
            };
            this.sorting = Sorting::Right([false, true].map(usual));
        } else if runs.iter().any(|run| this.meanings(run.1).is_empty()) {
            let is_constant = |sentence: &&String| this.constant.get(*sentence) > Some(&0);
            let mut constant = said.iter().take(1).flat_map(|run| &run.1).filter(is_constant).rev();
            let last = constant.find_map(|it| Some((it.clone(), this.stance(it)?)));
            this.standing_answer = last;
            this.sorting = wordless(runs).map_or(Sorting::Wrong, Sorting::Wordless);
        }
        this
    }

    fn sentences(&self, printed: &Printed) -> Vec<String> {
        let stderr = if self.reads_stderr { &printed.stderr[..] } else { "" };
        [sentences(&printed.text), sentences(stderr)].concat()
    }

    fn stance(&self, sentence: &str) -> Option<bool> {
        let words: Vec<&str> =
            sentence.split(' ').filter(|&word| word != "no" || !self.abbreviates).collect();
        self.claim.stance(&words).filter(|_| !sentence.ends_with('?'))
    }

    /// The sentences of a run that are not printed whatever the input.
    fn own(&self, printed: &Printed) -> Vec<String> {
        let mut sentences = self.sentences(printed);
        let (counts, mut seen) = (counts(&sentences), BTreeSet::new());
        sentences.retain(|it| {
            counts[it] > *self.constant.get(it).unwrap_or(&0) && seen.insert(it.clone())
        });
        sentences
    }

    /// Those that are never printed for the other answer.
    fn only_for(&self, answer: bool, printed: &Printed) -> Vec<String> {
        let mut sentences = self.own(printed);
        sentences
            .retain(|it| self.shares.get(it).is_none_or(|both| both[usize::from(!answer)] == 0.0));
        sentences
    }

    /// The answer that a sentence mostly goes with.
    fn leaning(&self, sentence: &str, margin: f64) -> Option<bool> {
        let [no, yes] = *self.shares.get(sentence)?;
        ((yes - no).abs() > margin).then_some(yes > no)
    }

    /// What a run says: by its English if that is clear, or else by the company that it keeps.
    fn meanings(&self, printed: &Printed) -> Vec<(String, bool)> {
        let own = self.own(printed);
        let read = |meaning: &dyn Fn(&str) -> Option<bool>| -> Vec<(String, bool)> {
            own.iter().filter_map(|it| Some((it.clone(), meaning(it)?))).collect()
        };
        let mut clear = read(&|sentence| self.stance(sentence));
        // A heading that always follows the other answer has been misread.
        let is_misread = |it: &(String, bool)| self.leaning(&it.0, 0.5) == Some(!it.1);
        if !clear.iter().all(is_misread) {
            clear.retain(|it| !is_misread(it));
        }
        if clear.is_empty() { read(&|sentence| self.leaning(sentence, 0.15)) } else { clear }
    }

    /// Checks that the output answers `expected`.
    pub fn check(&self, printed: &Printed, expected: bool) -> Finding {
        let reason = |got: &str| format!("Expected: {}\nGot: {got}", self.claim.phrase(expected));
        let cannot_tell = |[no, yes]: [&str; 2]| {
            let [yes, no] = [yes, no].map(|said| show::quoted(said.as_bytes()));
            let (for_yes, for_no) = (self.claim.yes, self.claim.no);
            Err(Fault::unclear(format!(
                "It sorts the inputs rightly, if {yes} means \"{for_yes}\" \
                 and {no} means \"{for_no}\"."
            )))
        };
        let usual = match &self.sorting {
            Sorting::Right(usual) => usual,
            Sorting::Wordless([no, yes]) => return cannot_tell([no, yes]),
            Sorting::Wrong => return self.check_by_meanings(printed, expected, reason),
        };
        let own = self.only_for(expected, printed);
        if own.is_empty() {
            return self.check_by_meanings(printed, expected, reason);
        }
        let other = &usual[usize::from(!expected)];
        let clear = |said: &[String]| said.iter().find_map(|sentence| self.stance(sentence));
        let sounds = |said: &[String]| clear(said).or(said.iter().find_map(|it| tone(it)));
        let is_usual = own.iter().any(|sentence| usual[usize::from(expected)].contains(sentence));
        match (sounds(&own), sounds(other)) {
            _ if clear(&own) == Some(!expected) && clear(other) == Some(expected) => {
                Err(Fault::wrong(reason(self.claim.phrase(!expected))))
            }
            (Some(this), that) if this == expected && that != Some(expected) => Ok(()),
            (None, Some(that)) if that != expected && is_usual => Ok(()),
            _ => {
                let [own, other] = [&own, other].map(|said| said.join(", "));
                cannot_tell(if expected { [&other, &own] } else { [&own, &other] })
            }
        }
    }

    /// For a program that sorts some input wrongly.
    fn check_by_meanings(
        &self,
        printed: &Printed,
        expected: bool,
        reason: impl Fn(&str) -> String,
    ) -> Finding {
        let mut meanings = self.meanings(printed);
        meanings.extend(self.standing_answer.clone());
        let saying = |answer: bool| meanings.iter().find(|it| it.1 == answer).map(|it| &it.0);
        let quoted = |sentence: &String| show::quoted(sentence.as_bytes());
        Err(match (saying(expected), saying(!expected)) {
            (Some(_), None) => return Ok(()),
            (None, None) => {
                Fault::wrong(reason("nothing that it does not also say for the other answer"))
            }
            (None, Some(said)) if self.stance(said).is_some() => {
                Fault::wrong(reason(self.claim.phrase(!expected)))
            }
            (None, Some(said)) => {
                let other = self.claim.phrase(!expected);
                Fault::wrong(reason(&format!("{}, as it says for \"{other}\"", quoted(said))))
            }
            (Some(right), Some(wrong)) => {
                let both = reason(&format!("both {} and {}", quoted(right), quoted(wrong)));
                let is_certain = self.stance(right).is_some() == self.stance(wrong).is_some();
                Fault::wrong_if(is_certain, both)
            }
        })
    }
}

/// A piece or a line that every no has and no yes, and one for yes, such as `0` and `1`.
fn wordless(runs: &[(bool, &Printed)]) -> Option<[String; 2]> {
    let pieces =
        |text: &str| text.split_whitespace().chain(text.lines()).map(String::from).collect();
    let (_, shares) = compare(&Vec::from_iter(runs.iter().map(|run| (run.0, pieces(&run.1.text)))));
    let marks = |group: usize| {
        let is_mark = |both: &[f64; 2]| both[group] > 0.999 && both[1 - group] == 0.0;
        shares.iter().find(|(_, both)| is_mark(both)).map(|(piece, _)| piece.clone())
    };
    Some([marks(0)?, marks(1)?])
}
