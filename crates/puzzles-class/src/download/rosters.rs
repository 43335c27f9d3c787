//! The platforms' own files that say who the students are.

use std::collections::BTreeMap;

use yaml_rust2::{Yaml, YamlLoader};

use super::names::Claim;
use crate::marks::Person;

/// Gives Blackboard's claims their real ids and names from the `receipts`, which have the same
/// order. A file that has lost its pattern goes to the one attempt whose receipt lists it.
pub fn apply_receipts(tops: &[&str], claims: &mut [Option<Claim>], receipts: &[Option<String>]) {
    let (mut people, mut listed) = (BTreeMap::new(), BTreeMap::<&str, Vec<Claim>>::new());
    for (claim, receipt) in
        claims.iter().zip(receipts).filter_map(|it| it.0.as_ref().zip(it.1.as_ref()))
    {
        // The labels are in the site's language.
        for value in receipt.lines().filter_map(|line| Some(line.split_once(':')?.1.trim())) {
            let named = value.strip_suffix(')').and_then(|value| value.rsplit_once(" ("));
            if let Some((name, id)) =
                named.filter(|(_, id)| claim.person.id.ends_with(&format!("_{id}")))
            {
                let person = Person { name: name.into(), id: id.into(), late: false };
                people.entry(claim.person.id.clone()).or_insert(person);
            }
            listed.entry(value).or_default().push(claim.clone());
        }
    }
    for (top, claim) in tops.iter().zip(&mut *claims).filter(|it| it.1.is_none()) {
        let owners = listed.remove(top).unwrap_or_default();
        let is_one = owners.iter().all(|other| other.person == owners[0].person);
        let latest = owners.into_iter().max_by_key(|owner| owner.attempt.clone());
        *claim = latest.filter(|_| is_one).map(|owner| Claim { name: (*top).into(), ..owner });
    }

    // Without a receipt, the id is what follows the assignment's name.
    let owners: Vec<String> =
        claims.iter().flatten().map(|claim| claim.person.id.clone()).collect();
    let known = people.iter().find_map(|(owner, person)| owner.strip_suffix(&person.id));
    let starts = owners
        .iter()
        .take(1)
        .flat_map(|first| first.rmatch_indices('_').map(|(at, _)| &first[..=at]));
    let assignment =
        known.into_iter().chain(starts).find(|start| owners.iter().all(|it| it.starts_with(start)));
    for Claim { person, .. } in claims.iter_mut().flatten() {
        let id = &person.id[assignment.map_or(0, str::len)..];
        *person = people.get(&person.id).cloned().unwrap_or(Person {
            name: id.into(),
            id: id.into(),
            late: false,
        });
    }
}

/// The students behind each folder, from Gradescope's `submission_metadata.yml`.
pub fn gradescope(metadata: &str) -> BTreeMap<String, Vec<Person>> {
    let text = |value: &Yaml| match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        other => other.as_i64().map(|number| number.to_string()),
    };
    let person = |submitter: &Yaml| {
        let id = [":sid", ":email", ":name"].iter().find_map(|key| text(&submitter[*key]))?;
        Some(Person { name: text(&submitter[":name"]).unwrap_or(id.clone()), id, late: false })
    };
    let documents = YamlLoader::load_from_str(metadata).unwrap_or_default();
    let folders = documents.iter().filter_map(Yaml::as_hash).flatten();
    let of_folder = |(folder, about): (&Yaml, &Yaml)| {
        let people: Vec<Person> =
            about[":submitters"].as_vec()?.iter().filter_map(person).collect();
        Some((text(folder)?, people)).filter(|it| !it.1.is_empty())
    };
    folders.filter_map(of_folder).collect()
}
