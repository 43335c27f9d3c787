//! A yes or a no, in a student's own words.

use super::text::is_in;
use super::{Clause, Printed, Token};
use crate::case::{Fault, Finding};

/// A statement that a program affirms or denies. Lists of words are separated by spaces.
pub struct Claim {
    /// The handout's words for yes and for no.
    pub yes: &'static str,
    pub no: &'static str,
    /// Words that show a clause to be about the claim.
    pub topics: &'static str,
    /// Words that deny it by themselves.
    pub opposites: &'static str,
}

const NEGATIONS: &str = "no not never none nothing cannot out isnt doesnt didnt nope";
const ASSERTIONS: &str = "is it's that's was are has have contains found exists detected yes";
/// Words of a banner, a question or a definition, which mention the claim without making it.
const HEDGES: &str =
    "if whether when will check checks checking checker see program welcome thanks thank";
/// What follows one of these is a reason, which may have a `not` of its own.
const REASONS: &str = "because since as";
/// How many words before the topic bear on it. A prompt without a colon may share the clause.
const NEAR: usize = 5;

impl Claim {
    /// Checks that the output answers `expected`.
    pub fn check(&self, printed: &Printed, expected: bool) -> Finding {
        let reason = |got: &str| format!("Expected: {}\nGot: {got}", self.phrase(expected));
        match self.read(printed).or_else(|| self.read(&printed.stderr())) {
            Some(answer) if answer == expected => Ok(()),
            Some(answer) => Err(Fault::Wrong(reason(self.phrase(answer)))),
            None => Err(Fault::Unclear(reason("no clear answer"))),
        }
    }

    fn phrase(&self, answer: bool) -> &'static str {
        if answer { self.yes } else { self.no }
    }

    /// The handout's own words if they are there and agree, and otherwise the last answer given.
    fn read(&self, printed: &Printed) -> Option<bool> {
        let clauses = printed.clauses();
        let statements = clauses.iter().filter(|clause| clause.end != '?');
        let answer =
            |clause| self.verbatim(clause).or(plain_answer(clause)).or_else(|| self.stance(clause));
        let (last, last_clause) =
            statements.clone().rev().find_map(|clause| Some((answer(clause)?, clause)))?;
        let mut verbatim = statements.filter_map(|clause| self.verbatim(clause));
        // In `is perfect: no`, the handout's words are only a label.
        match verbatim.next().filter(|_| plain_answer(last_clause).is_none()) {
            Some(first) => verbatim.all(|other| other == first).then_some(first),
            None => Some(last),
        }
    }

    fn verbatim(&self, clause: &Clause) -> Option<bool> {
        let letters = || clause.words().flat_map(str::chars);
        [true, false]
            .into_iter()
            .find(|&answer| letters().eq(self.phrase(answer).chars().filter(|&c| c != ' ')))
    }

    /// Whether `clause` affirms the claim or denies it, if it does either.
    fn stance(&self, clause: &Clause) -> Option<bool> {
        let words: Vec<&str> = clause.words().take_while(|word| !is_in(REASONS, word)).collect();
        let at = words
            .iter()
            .rposition(|word| is_in(self.topics, word) || is_in(self.opposites, word))?;
        let (before, topic, after) =
            (&words[at.saturating_sub(NEAR)..at], words[at], &words[at + 1..]);
        // `Numbers not in the run` is about the list, and not about the claim.
        let is_heading =
            matches!(before, [.., "in" | "of" | "without" | "removing" | "after", "the"]);
        if is_heading || before.iter().chain(after).any(|word| is_in(HEDGES, word)) {
            return None;
        }
        let is_negation =
            |word: &&str| is_in(NEGATIONS, word) || word.ends_with("n't") || word.ends_with("n’t");
        let is_denied = before.iter().any(is_negation)
            || before.ends_with(&["non"])
            || after.starts_with(&["not"]);
        let is_asserted =
            after.is_empty() || before.iter().chain([&topic]).any(|word| is_in(ASSERTIONS, word));
        (is_denied || is_asserted).then_some(is_denied == is_in(self.opposites, topic))
    }
}

fn plain_answer(clause: &Clause) -> Option<bool> {
    match clause.tokens[..] {
        [Token::Word("yes" | "true" | "yep")] => Some(true),
        [Token::Word("no" | "false" | "nope")] => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLAIM: Claim = Claim {
        yes: "run found",
        no: "no run",
        topics: "run found order perfect",
        opposites: "unsorted",
    };

    #[test]
    fn answers_in_other_words() {
        for (text, answer) in [
            ("RunFound", Some(true)),
            ("no run found", Some(false)),
            ("Run not found.", Some(false)),
            ("A run was found at 2!\nNumbers not in the run\n5", Some(true)),
            ("run found\nno other run exists", Some(true)),
            ("no run\nrun found", None),
            ("I tell you whether the number you enter is perfect\n10 isn't perfect", Some(false)),
            ("Enter an integer 6 is a perfect number", Some(true)),
            ("6 is perfect since its factors, not counting 6, add up", Some(true)),
            ("Is 10 perfect? No", Some(false)),
            ("is perfect: false", Some(false)),
            ("10 is non-perfect", Some(false)),
            ("It is in non-decreasing order", Some(true)),
            ("Out of order!", Some(false)),
            ("The array is unsorted", Some(false)),
            ("Perfect Numbers\n42", None),
        ] {
            assert_eq!(CLAIM.read(&Printed::new(text.as_bytes(), b"")), answer, "{text}");
        }
    }
}
