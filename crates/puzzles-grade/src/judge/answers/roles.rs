//! What the values in each setting are for, as all of a program's runs show it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Asked;
use super::likeness::Strictness;
use super::reading::{Reading, Setting, Value};
use crate::judge::pieces::{Kind, Piece};

/// The furthest into an input that an echo is looked for, and the widest row that it may skip.
const MAX_START: usize = 12;
const MAX_STEP: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The same every time, as the 3 of `Enter 3 numbers`.
    Constant,
    /// It numbers prompts or rows.
    Counter,
    /// The input again, from places that do not depend on what the input says.
    Echo,
    /// Some of the input's values, or how many they are. That may be an answer or a remark.
    Quote,
    /// Something that was worked out.
    Result,
}

impl Role {
    pub fn is_wording(self) -> bool {
        matches!(self, Self::Constant | Self::Counter | Self::Echo)
    }
}

/// The values of one setting in one run.
struct Use<'a> {
    input: &'a [Piece],
    pieces: Vec<&'a Piece>,
    lists: Vec<Vec<&'a str>>,
}

/// Each setting's role, and how many runs have it.
pub type Roles = BTreeMap<Arc<Setting>, (Role, usize)>;

pub fn roles(runs: &[(&Asked, &Reading)]) -> Roles {
    let mut uses = BTreeMap::<Arc<Setting>, Vec<Use>>::new();
    for (asked, reading) in runs {
        let mut own = BTreeMap::<&Arc<Setting>, Vec<&Value>>::new();
        reading.values.iter().for_each(|value| own.entry(&value.setting).or_default().push(value));
        for (setting, values) in own {
            let lists = values.chunk_by(|_, next| next.goes_on);
            uses.entry(setting.clone()).or_default().push(Use {
                input: &asked.values,
                pieces: values.iter().map(|value| reading.piece(value)).collect(),
                lists: Vec::from_iter(
                    lists.map(|list| list.iter().map(|it| &*reading.piece(it).text).collect()),
                ),
            });
        }
    }
    let role = |(setting, uses): (Arc<Setting>, Vec<Use>)| {
        let role = role(&setting, &uses, runs.len());
        (setting, (role, uses.len()))
    };
    uses.into_iter().map(role).collect()
}

/// The settings of tables whose first column only numbers the rows, or repeats the input.
pub fn headed_tables(mut runs: Vec<(&Asked, Reading)>) -> BTreeSet<Arc<Setting>> {
    let mut widths = BTreeMap::<Arc<Setting>, Vec<usize>>::new();
    for list in runs.iter().flat_map(|run| run.1.values.chunk_by(|_, next| next.goes_on)) {
        widths.entry(list[0].setting.clone()).or_default().push(list.len());
    }
    widths.retain(|_, all| all.len() > runs.len() && all.iter().all(|&it| it == all[0] && it > 1));
    let mut tables: BTreeSet<Arc<Setting>> = widths.into_keys().collect();
    if !tables.is_empty() {
        runs.iter_mut().for_each(|run| run.1.set_heads_apart(&tables));
        let roles = roles(&Vec::from_iter(runs.iter().map(|run| (run.0, &run.1))));
        tables.retain(|it| roles.get(&it.of_its_head()).is_some_and(|head| head.0.is_wording()));
    }
    tables
}

fn role(setting: &Setting, uses: &[Use], runs: usize) -> Role {
    let is_constant = match setting.has_words_beside {
        true => uses.iter().flat_map(|it| &it.lists).all(|list| *list == uses[0].lists[0]),
        false => uses.len() == runs && uses.iter().all(|it| it.lists == uses[0].lists),
    };
    let is_repeated = uses.len() > 1 || uses[0].lists.len() > 1;
    let is_alone = !setting.has_words_beside && setting.ends_the_line;
    let is_quote = |it: &Use| {
        let is_count = |n: f64| (it.input.len() as f64 - 2.0..=it.input.len() as f64).contains(&n);
        let is_typed = |piece: &&Piece| it.input.iter().any(|typed| repeats(piece, typed));
        it.pieces.iter().all(|piece| piece.number().is_some_and(is_count) || is_typed(piece))
    };
    match () {
        () if is_constant && is_repeated => Role::Constant,
        () if !is_alone && is_counter(uses) => Role::Counter,
        () if is_repeated && is_echo(uses) => Role::Echo,
        () if uses.iter().all(is_quote) => Role::Quote,
        () => Role::Result,
    }
}

/// Whether `printed` is `typed`, perhaps rounded.
fn repeats(printed: &Piece, typed: &Piece) -> bool {
    printed.text == typed.text
        || printed.kind == Kind::Number
            && Strictness { tolerance: None, minds_case: true }.is_like(printed, typed)
}

/// From 0 or 1 up, where the numbers of a table's rows repeat and those of its columns start again.
fn is_counter(uses: &[Use]) -> bool {
    let counts_from = |start: f64, it: &Use| {
        let numbers: Vec<f64> = it.pieces.iter().filter_map(|piece| piece.number()).collect();
        let follows = |two: &[f64]| [start, two[0], two[0] + 1.0].contains(&two[1]);
        numbers.len() == it.lists.len()
            && numbers.len() == it.pieces.len()
            && numbers[0] == start
            && numbers.windows(2).all(follows)
    };
    uses.iter().any(|it| it.pieces.len() > 1)
        && [0.0, 1.0].iter().any(|&start| uses.iter().all(|it| counts_from(start, it)))
}

fn is_echo(uses: &[Use]) -> bool {
    let has_at = |it: &Use, start: usize, step: usize| {
        let typed = (0..).map(|index| it.input.get(start + index * step));
        it.pieces.iter().zip(typed).all(|(piece, typed)| typed.is_some_and(|it| repeats(piece, it)))
    };
    let is_from = |start, step| uses.iter().all(|it| has_at(it, start, step));
    let is_from_the_end = |back: usize| {
        uses.iter().all(|it| it.input.len().checked_sub(back).is_some_and(|at| has_at(it, at, 0)))
    };
    (0..MAX_START).any(|start| (0..=MAX_STEP).any(|step| is_from(start, step)))
        || (1..=MAX_STEP).any(is_from_the_end)
        || goes_with_a_command(uses)
}

/// As `Deposited 50` repeats what follows each `d`, unless it was refused.
fn goes_with_a_command(uses: &[Use]) -> bool {
    let commands: BTreeSet<&str> = uses[0].input.iter().take(60).map(|it| &*it.text).collect();
    let goes_with = |command: &str, offset: isize| {
        let mut whole = 0;
        for it in uses {
            let places = (0..it.input.len()).filter(|&at| it.input[at].text == command);
            let mut typed = places.filter_map(|at| it.input.get(at.checked_add_signed(offset)?));
            whole += usize::from(typed.clone().count() == it.pieces.len());
            if !it.pieces.iter().all(|piece| typed.any(|typed| repeats(piece, typed))) {
                return false;
            }
        }
        4 * whole >= 3 * uses.len()
    };
    commands.iter().any(|command| [-1, 1, 2].iter().any(|&offset| goes_with(command, offset)))
}
