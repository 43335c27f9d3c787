//! Which of a program's settings hold the answers, and which of the reference's each stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::alignment::{found, found_anywhere};
use super::likeness::Strictness;
use super::reading::{Reading, Setting, Value};
use super::roles::{Role, Roles, roles};
use super::{Key, Pair};
use crate::judge::pieces::Piece;

/// More settings than this are not each tried without.
const MAX_SETTINGS: usize = 40;

/// What comparing one program's runs with the reference's shows about its values.
#[derive(Default)]
pub struct Columns {
    pub roles: Roles,
    /// The settings that the answers can do without.
    pub spare: BTreeSet<Arc<Setting>>,
    /// For a setting of the program's, the reference's that usually has the same values.
    pub partners: BTreeMap<Arc<Setting>, Arc<Setting>>,
    /// It gives its answers in another order.
    pub is_reordered: bool,
    /// The reference's settings whose answers it gives more often than chance would.
    pub answered: BTreeSet<Arc<Setting>>,
}

fn by_setting<'a>(
    reading: &'a Reading,
    values: impl Iterator<Item = &'a Value>,
) -> BTreeMap<&'a Arc<Setting>, Vec<&'a Piece>> {
    let mut lists = BTreeMap::<_, Vec<_>>::new();
    values.for_each(|value| lists.entry(&value.setting).or_default().push(reading.piece(value)));
    lists
}

impl Columns {
    pub fn learn(key: &Key, runs: &[Pair]) -> Self {
        let roles = roles(&Vec::from_iter(runs.iter().map(|run| (&run.due.asked, &run.got))));
        let mut columns = Self { roles, ..Self::default() };
        columns.find_partners(key, runs);
        // An echo has the answers in every order.
        let is_echo = |it: &(&Arc<Setting>, &(Role, usize))| {
            it.1.0.is_wording() && !columns.partners.contains_key(it.0)
        };
        columns.spare = columns.roles.iter().filter(is_echo).map(|it| it.0.clone()).collect();
        columns.find_answered(key, runs);
        let total = |columns: &Self| runs.iter().map(|run| columns.hits(key, run)).sum::<usize>();
        let in_order = total(&columns);
        columns.is_reordered = true;
        columns.is_reordered = total(&columns) > in_order + runs.len() / 4;
        columns.find_spare(key, runs);
        columns
    }

    /// The values of a run that may be answers, in the reference's order.
    pub fn values<'a>(&self, due: &Reading, got: &'a Reading) -> Vec<&'a Value> {
        let mut values: Vec<&Value> =
            got.values.iter().filter(|value| !self.spare.contains(&value.setting)).collect();
        if self.is_reordered {
            let mut place = 0;
            values.sort_by_cached_key(|value| {
                let partner = self.partners.get(&value.setting);
                let first = due.values.iter().position(|it| Some(&it.setting) == partner);
                place = first.unwrap_or(place);
                place
            });
        }
        values
    }

    /// How many of the answers that it may give at all are in this run, in order.
    fn hits(&self, key: &Key, Pair { due, got }: &Pair) -> usize {
        let due = &due.reading;
        let is_given = |value: &&Value| {
            self.answered.is_empty()
                || self.answered.contains(&value.setting)
                || key.is_result(value)
        };
        let answers = key.answers(due).filter(is_given);
        let wanted: Vec<&Piece> = answers.map(|value| due.piece(value)).collect();
        let given: Vec<&Piece> = self.values(due, got).iter().map(|it| got.piece(it)).collect();
        found(&wanted, &given, key.strictness)
    }

    fn find_answered(&mut self, key: &Key, runs: &[Pair]) {
        let mut tally = BTreeMap::<&Arc<Setting>, [usize; 2]>::new();
        for Pair { due, got } in runs {
            let given = self.values(&due.reading, got);
            let given: Vec<&Piece> = given.iter().map(|it| got.piece(it)).collect();
            for (setting, wanted) in by_setting(&due.reading, key.answers(&due.reading)) {
                let [all, found] = tally.entry(setting).or_default();
                *all += wanted.len();
                *found += found_anywhere(&wanted, &given, key.strictness);
            }
        }
        tally.retain(|_, [all, found]| 2 * *found >= *all);
        self.answered = tally.into_keys().cloned().collect();
    }

    fn find_partners(&mut self, key: &Key, runs: &[Pair]) {
        let mut agreements = BTreeMap::<[&Arc<Setting>; 2], usize>::new();
        for Pair { due, got } in runs {
            let due = by_setting(&due.reading, key.answers(&due.reading));
            for (own, given) in by_setting(got, got.values.iter()) {
                for (other, _) in due.iter().filter(|it| are_like(it.1, &given, key.strictness)) {
                    *agreements.entry([own, other]).or_default() += 1;
                }
            }
        }
        let mut agreements = Vec::from_iter(agreements);
        agreements.sort_by_key(|&(_, count)| count);
        for ([own, other], count) in agreements {
            if 3 * count >= 2 * self.roles[own].1 {
                self.partners.insert(own.clone(), other.clone());
            }
        }
    }

    /// Tries doing without each setting, the least likely first. An echo must go even if it is
    /// sometimes the only right value, or it would hide a wrong answer.
    fn find_spare(&mut self, key: &Key, runs: &[Pair]) {
        // For each setting: how many values it has, and in how many runs they are all answers.
        let mut tally = BTreeMap::<&Arc<Setting>, [usize; 2]>::new();
        for Pair { due, got } in runs {
            let wanted = Vec::from_iter(key.answers(&due.reading).map(|it| due.reading.piece(it)));
            for (setting, given) in by_setting(got, got.values.iter()) {
                let mut rest = wanted.iter();
                let [values, fitting] = tally.entry(setting).or_default();
                *values += given.len();
                *fitting += usize::from(
                    given.iter().all(|it| rest.any(|due| key.strictness.is_like(due, it))),
                );
            }
        }
        let mut settings = Vec::from_iter(self.roles.clone());
        settings.sort_by_key(|(_, (_, uses))| std::cmp::Reverse(*uses));
        settings.truncate(MAX_SETTINGS);
        settings.sort_by_key(|(setting, (role, uses))| {
            let has_partner = self.partners.contains_key(setting);
            (!role.is_wording() || has_partner, 100 * tally[setting][1] / uses, has_partner)
        });

        self.spare.clear();
        let mut hits: Vec<usize> = runs.iter().map(|run| self.hits(key, run)).collect();
        for (setting, (role, _)) in settings {
            self.spare.insert(setting.clone());
            let has_it = |run: &Pair| run.got.values.iter().any(|it| it.setting == setting);
            let without = |(run, &hits)| if has_it(run) { self.hits(key, run) } else { hits };
            let after: Vec<usize> = runs.iter().zip(&hits).map(without).collect();
            let lost: usize = hits.iter().zip(&after).map(|(a, b)| a.saturating_sub(*b)).sum();
            if lost == 0 || role.is_wording() && 3 * lost < 2 * tally[&setting][0] {
                hits = after;
            } else {
                self.spare.remove(&setting);
            }
        }
    }

    /// Whether `setting` has the label of another answer than its own, and that one has its.
    pub fn is_mislabelled(&self, setting: &Setting) -> bool {
        let speaks_of = |own: &Setting, this: &Setting, that: &Setting| {
            this.names.difference(&that.names).any(|name| own.names.contains(name))
        };
        let is_swapped = |own: &Setting, partner: &Setting, other: &Setting| {
            speaks_of(own, other, partner) && !speaks_of(own, partner, other)
        };
        let Some(partner) = self.partners.get(setting) else { return false };
        let mut kept =
            self.partners.iter().filter(|it| !self.spare.contains(it.0) && self.roles[it.0].1 > 1);
        kept.any(|(second, other)| {
            is_swapped(setting, partner, other) && is_swapped(second, other, partner)
        })
    }

    /// Whether some label of the program's says which answer it stands for.
    pub fn is_labelled(&self) -> bool {
        let is_own = |name: &String, partner: &Arc<Setting>| {
            self.partners.values().all(|other| other == partner || !other.names.contains(name))
        };
        self.partners.iter().any(|(own, partner)| {
            own.names.intersection(&partner.names).any(|name| is_own(name, partner))
        })
    }
}

fn are_like(wanted: &[&Piece], got: &[&Piece], strictness: Strictness) -> bool {
    wanted.len() == got.len() && wanted.iter().zip(got).all(|(a, b)| strictness.is_like(a, b))
}
