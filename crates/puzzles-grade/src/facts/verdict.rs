//! A yes or a no, in a student's own words.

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

const NEGATIONS: &str = "no not never none nothing cannot without out non isnt doesnt didnt nope";
const ASSERTIONS: &str = "is it's that's was are has have contains found exists detected yes";
/// Words of a banner, a question or a definition, which mention the claim without making it.
const HEDGES: &str =
    "if whether when will check checks checking checker see test program welcome thanks thank";

impl Claim {
    /// Checks that the output answers `expected`.
    pub fn check(&self, printed: &Printed, expected: bool) -> Finding {
        let say = |answer: bool| if answer { self.yes } else { self.no };
        match self.read(printed).or_else(|| self.read(&printed.stderr())) {
            Some(answer) if answer == expected => Ok(()),
            Some(answer) => {
                Err(Fault::Wrong(format!("Expected: {}\nGot: {}", say(expected), say(answer))))
            }
            None => {
                Err(Fault::Unclear(format!("Expected: {}\nGot: no clear answer", say(expected))))
            }
        }
    }

    fn read(&self, printed: &Printed) -> Option<bool> {
        let clauses = printed.clauses();
        let answers: Vec<(bool, &Clause)> =
            clauses.iter().filter_map(|clause| Some((self.stance(clause)?, clause))).collect();
        let &(last, last_clause) = answers.last()?;
        // The handout's own words outrank any others, except the `no` of `is perfect: no`.
        let is_verbatim = |clause: &Clause| {
            let letters: String = clause.words().collect();
            [self.yes, self.no].iter().any(|phrase| letters.ends_with(&phrase.replace(' ', "")))
        };
        let mut verbatim =
            answers.iter().filter(|(_, clause)| is_verbatim(clause)).map(|pair| pair.0);
        match verbatim.next().filter(|_| plain_answer(last_clause).is_none()) {
            Some(first) => verbatim.all(|other| other == first).then_some(first),
            None => Some(last),
        }
    }

    /// Whether `clause` affirms the claim or denies it, if it does either.
    fn stance(&self, clause: &Clause) -> Option<bool> {
        let is_in = |list: &str, word: &str| list.split(' ').any(|other| other == word);
        // What follows is a reason, and may have a `not` of its own.
        let words: Vec<&str> =
            clause.words().take_while(|word| !is_in("because since as", word)).collect();
        if let Some(answer) = [true, false].into_iter().find(|&answer| {
            words.concat() == if answer { self.yes } else { self.no }.replace(' ', "")
        }) {
            return (clause.end != '?').then_some(answer);
        }
        let Some(topic) =
            words.iter().rposition(|word| is_in(self.topics, word) || is_in(self.opposites, word))
        else {
            return plain_answer(clause);
        };
        // Only nearby words, since a prompt without a colon may share the clause.
        let (before, near) =
            (&words[topic.saturating_sub(5)..topic], &words[topic.saturating_sub(5)..]);
        if clause.end == '?' || near.iter().any(|word| is_in(HEDGES, word)) {
            return None;
        }
        let is_negation =
            |word: &&str| is_in(NEGATIONS, word) || word.ends_with("n't") || word.ends_with("n’t");
        let is_denied = before.iter().any(is_negation)
            || words[topic..].iter().skip(1).take(2).any(|&word| word == "not");
        let is_asserted = before.iter().any(|word| is_in(ASSERTIONS, word))
            || is_in(ASSERTIONS, words[topic])
            || topic + 1 == words.len();
        // A heading such as `Numbers not in the run:` is about the list, and not about the claim.
        let is_heading = before.last() == Some(&"the")
            && before.iter().any(|word| is_in("in without of after removing except", word))
            && words[topic] != "order";
        ((is_denied || is_asserted) && !is_heading)
            .then_some(is_denied == is_in(self.opposites, words[topic]))
    }
}

fn plain_answer(clause: &Clause) -> Option<bool> {
    match clause.tokens[..] {
        [Token::Word("yes" | "true" | "yep")] => Some(true),
        [Token::Word("no" | "false" | "nope")] => Some(false),
        _ => None,
    }
}
