//! The little English that is needed to tell which of two answers is yes, or what a label means.

use super::text::{is_in, words};

/// A statement that a program affirms or denies. Lists of words are separated by spaces.
pub struct Claim {
    /// The handout's words for yes and for no.
    pub yes: &'static str,
    pub no: &'static str,
    /// Words that show a sentence to be about the claim.
    pub topics: &'static str,
    /// Words that deny it by themselves.
    pub opposites: &'static str,
}

const NEGATIONS: &str = "no not never none nothing cannot isnt doesnt didnt dont cant couldnt \
    arent nope unable fail fails failed lacks lack zero wrong incorrect";
/// These deny only what follows them directly.
const PREFIXES: [&[&str]; 3] = [&["non"], &["out", "of"], &["far", "from"]];
/// Words of a question, an instruction or a heading, which mention the claim without making it.
const HEDGES: &str = "if whether when will checking looking searching welcome thanks thank \
    without after removing removed remaining except excluding outside part other others";
/// What follows one of these is a reason, which may have a `not` of its own.
const REASONS: &str = "because since as but";

/// What [`gist`] gives for any negation.
pub const NOT: &str = "not";
/// Words that say nothing of an answer.
const FILLERS: &str = "a an the is are was were be has have it its this that of your you there s";
/// Each row's words mean the same in a label.
const SYNONYMS: [&str; 4] = [
    "min minimum smallest lowest least",
    "max maximum largest biggest highest greatest",
    "average avg mean",
    "sum total",
];
/// Words with which a program refuses its input.
const REFUSALS: &str = "invalid illegal error must unknown unrecognized unrecognised usage nan inf";
/// Words with which it says that something cannot be done.
const SETBACKS: &str = "empty full insufficient overflow underflow undefined impossible denied";

/// What is left of `word` for comparing phrases. `FizzBuzz` is two, and a capital `A` a grade.
pub fn gist(word: &str) -> impl Iterator<Item = String> {
    words(word).filter(|word| *word == "A" || !is_in(FILLERS, word)).map(|word| {
        let word = word.to_lowercase();
        let synonym =
            SYNONYMS.iter().find(|row| is_in(row, &word)).and_then(|it| it.split(' ').next());
        match synonym {
            _ if is_in("no not non none never cannot", &word) || word.ends_with("n't") => NOT,
            Some(synonym) => synonym,
            None => word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word),
        }
        .to_owned()
    })
}

pub fn is_refusal(word: &str) -> bool {
    is_in(REFUSALS, word)
}

/// Whether `word` speaks of something that went wrong or was not there.
pub fn is_complaint(word: &str) -> bool {
    is_refusal(word) || is_in(SETBACKS, word) || is_negation(word)
}

fn is_negation(word: &str) -> bool {
    is_in(NEGATIONS, word) || word.ends_with("n't") || word.ends_with("n’t")
}

impl Claim {
    pub fn phrase(&self, answer: bool) -> &'static str {
        if answer { self.yes } else { self.no }
    }

    /// Whether a sentence, in lower case, clearly affirms the claim or denies it.
    pub fn stance(&self, sentence: &[&str]) -> Option<bool> {
        let words = sentence.split(|word| is_in(REASONS, word)).next()?;
        match words[..] {
            ["yes" | "true" | "yep" | "yeah"] => return Some(true),
            ["no" | "false" | "nope" | "none"] => return Some(false),
            _ => {}
        }
        // The handout's own words settle it, whatever more is said.
        let starts_with = |&answer: &bool| {
            let phrase: Vec<&str> = self.phrase(answer).split(' ').collect();
            words.starts_with(&phrase) && words.len() > phrase.len() + 1
        };
        if let Some(answer) = [true, false].into_iter().find(starts_with) {
            return Some(answer);
        }
        let is_topic = |word: &&str| is_in(self.topics, word) || is_in(self.opposites, word);
        let at = words.iter().rposition(is_topic)?;
        let is_heading = matches!(words[..at], [.., "in" | "of", "the"]) && at + 1 == words.len();
        if is_heading || words.iter().any(|word| is_in(HEDGES, word)) {
            return None;
        }
        let denials = words.iter().filter(|word| is_negation(word)).count()
            + usize::from(PREFIXES.iter().any(|prefix| words[..at].ends_with(prefix)))
            + usize::from(words.iter().any(|word| is_in(self.opposites, word)));
        Some(denials.is_multiple_of(2))
    }
}

/// Whether `sentence` sounds like a yes or a no, though it does not name the claim.
pub fn tone(sentence: &str) -> Option<bool> {
    let has = |is_it: &dyn Fn(&str) -> bool| sentence.split(' ').any(is_it);
    if has(&|word| is_negation(word) || is_in("sorry unfortunately", word)) {
        return Some(false);
    }
    has(&|word| is_in("yes congratulations congrats", word)).then_some(true)
}
