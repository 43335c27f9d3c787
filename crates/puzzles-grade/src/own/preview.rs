//! What was guessed about an exercise, for its teacher to check before anyone is marked.

use std::collections::BTreeSet;

use puzzles_run::Input;

use super::Compare;
use super::transcript::{Shared, asked, cleaned};
use crate::judge::text::words;
use crate::show;

const SAMPLE: usize = 6;
const MAX_OUTPUTS: usize = 4;

/// `runs` are inputs with their expected outputs: `examples` of the teacher's, and then new ones.
pub fn preview(shared: &Shared, runs: &[(&Input, &[u8])], examples: usize) -> String {
    let new = &runs[examples..];
    let mut parts = Vec::new();
    if let Some(variation) = &shared.variation {
        let what = if variation.is_of_args { "arguments are" } else { "input is" };
        parts.push(format!("The {what} {}", variation.form));
    }
    let mut counts = format!("There are {examples} cases of yours, and {} new ones", new.len());
    counts += if new.is_empty() { "." } else { ", such as:" };
    for (input, _) in new.iter().step_by(new.len().div_ceil(SAMPLE).max(1)) {
        counts += &format!("\n  | {}", show::clipped(asked(input).trim_end().as_bytes()));
    }
    parts.push(counts);

    let marked = |(input, output): &(&Input, &[u8])| {
        shared.key.marked(&shared.key.due(&asked(input), &cleaned(output), false), ['«', '»'])
    };
    // Two outputs, and then those that have other words.
    let (mut shown, mut seen) = (Vec::new(), BTreeSet::new());
    for text in runs.iter().map(marked) {
        let (own, excerpt) = (
            BTreeSet::from_iter(words(&text).map(String::from)),
            show::excerpt(text.as_bytes(), 0),
        );
        let is_new = shown.len() < 2 || !shared.key.reads_text() && !own.is_subset(&seen);
        if is_new && shown.len() < MAX_OUTPUTS && !shown.contains(&excerpt) {
            seen.extend(own);
            shown.push(excerpt);
        }
    }
    parts.push(match shared.compare {
        Compare::Answers => {
            format!("Answers are marked «so», and the rest is wording:\n{}", shown.join("\n\n"))
        }
        _ => "All of the output is compared.".into(),
    });
    parts.join("\n\n")
}
