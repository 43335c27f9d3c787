//! Whether each hint stands under the right words.

use super::game::{Columns, Game, LONG};
use crate::fault::Fault;
use crate::judge::text::{has_words, mentions};

/// Words that are understood must be on the right hint. Without any, the handout's order holds.
pub fn label_fault(game: &Game, columns: Columns) -> Option<Fault> {
    const PLACE: &str = "slot slots position positions place places placed spot spots exact \
        exactly location locations black";
    const ANYWHERE: &str =
        "somewhere anywhere elsewhere any regardless appear appears present white";
    const VALUE: &str = "value values number numbers digit digits color colors colour colours";
    let part_named = |label: &str| match () {
        () if mentions(label, ANYWHERE) => Some(1),
        () if mentions(label, PLACE) => Some(usize::from(mentions(label, "wrong not even"))),
        () => mentions(label, VALUE).then_some(1),
    };
    let firsts = [columns.firsts[0]?, columns.firsts[1]?];
    // With a secret such as 2 2 2 the hints are equal, and either may be either.
    let [rights, presents] = firsts.map(|first| game.column(first, columns.stride).take(LONG));
    rights.ne(presents).then_some(())?;
    let [right, present] = firsts.map(|first| game.numbers.get(first + columns.stride));
    let (right, present) = (right?.labels(), present?.labels());
    // In `slots 1 values 2` each label comes first, which shows at the later number.
    let later = if firsts[0] < firsts[1] { present } else { right };
    let side = usize::from(
        part_named(later[0]).is_none() && part_named(later[1]).is_some() && !has_words(later[0]),
    );
    let named = [right, present].map(|labels| {
        let own = if has_words(labels[side]) { labels[side] } else { labels[1 - side] };
        part_named(own)
    });
    let reason = "Each hint seems to stand under the other one's words, or in its place.";
    match named {
        [Some(1), Some(0)] => Some(Fault::wrong("Each hint stands under the other one's words.")),
        [None, Some(0)] => Some(Fault::unclear(reason)),
        [None | Some(1), None] if firsts[0] > firsts[1] => Some(Fault::unclear(reason)),
        _ => None,
    }
}
