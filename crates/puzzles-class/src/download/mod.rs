//! A class's download: which layout it has, and which of its files are whose.

mod entries;
mod names;
mod rosters;

use std::collections::BTreeMap;
use std::path::Path;

use entries::Entries;
use names::Claim;
use puzzles_run::{Error, Files, Refusal, Result, is_zip};
use unicode_normalization::UnicodeNormalization;

use crate::marks::Person;
use crate::write::listed;

type Reader = fn(&str) -> Option<Claim>;

const BLACKBOARD: &str = "a Blackboard download";
/// Canvas has the loosest pattern, and so loses a tie.
const PLATFORMS: [(&str, Reader); 4] = [
    ("a Canvas download", names::canvas),
    ("a Brightspace download", names::brightspace),
    (BLACKBOARD, names::blackboard),
    ("a Moodle download", names::moodle),
];
const GRADESCOPE_ROSTER: &str = "submission_metadata.yml";

/// A zip or a folder with a whole class's work.
pub struct Download {
    entries: Entries,
    layout: &'static str,
    /// In the order of the students' names.
    pub(crate) uploads: Vec<Upload>,
    /// What belongs to nobody.
    pub(crate) strays: Vec<String>,
}

/// One student's last attempt.
pub(crate) struct Upload {
    pub person: Person,
    attempt: String,
    /// Each entry, its name among the student's files, and the path of what they handed in.
    files: Vec<(usize, String, String)>,
}

/// The files and folders at the top, each with the entries in it and their paths from there on.
type Tops<'a> = BTreeMap<&'a str, Vec<(usize, &'a str)>>;

fn is_folder(entries: &[(usize, &str)]) -> bool {
    entries.iter().any(|(_, rest)| rest.starts_with('/'))
}

/// Whether it would be one student's, in a download with a folder or a zip for each.
fn is_bundle(top: &str, entries: &[(usize, &str)]) -> bool {
    !matches!(top, "" | "..") && (is_folder(entries) || is_zip(top))
}

fn is_from_a_platform(top: &str) -> bool {
    PLATFORMS.iter().any(|(_, read)| read(top).is_some())
}

fn tops<'a>(entries: impl Iterator<Item = (usize, &'a str)>) -> Tops<'a> {
    let mut tops = Tops::new();
    for (at, path) in entries.filter(|(_, path)| !path.is_empty()) {
        let (top, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        tops.entry(top).or_default().push((at, rest));
    }
    tops
}

/// The tops inside any folders that are only around the class, and what lies beside those folders.
fn unwrapped(entries: &Entries) -> (Tops<'_>, Vec<String>) {
    let (mut outer, mut strays) =
        (tops(entries.paths.iter().map(String::as_str).enumerate()), Vec::new());
    loop {
        let bundles: Vec<&str> =
            outer.iter().filter(|it| is_bundle(it.0, it.1)).map(|it| *it.0).collect();
        let &[wrapper] = &bundles[..] else { break };
        let inner = tops(
            outer[wrapper].iter().map(|&(at, rest)| (at, rest.strip_prefix('/').unwrap_or(rest))),
        );
        let is_students =
            |(top, entries): (&&str, &Vec<_>)| is_bundle(top, entries) || is_from_a_platform(top);
        let holds_a_class =
            2 * inner.iter().filter(|it| is_students(*it)).count() >= inner.len().max(1);
        if !holds_a_class
            || outer.keys().any(|top| is_from_a_platform(top) || *top == GRADESCOPE_ROSTER)
        {
            break;
        }
        let beside = outer.iter().filter(|it| *it.0 != wrapper).flat_map(|it| it.1);
        strays.extend(beside.map(|&(at, _)| entries.paths[at].clone()));
        outer = inner;
    }
    (outer, strays)
}

/// The layout, and the claims on each top. A group's folder has several.
fn claims(tops: &Tops, entries: &Entries) -> (&'static str, Vec<Vec<Claim>>) {
    let matched = |read: Reader| tops.keys().filter(|top| read(top).is_some()).count();
    let (layout, read) =
        PLATFORMS.into_iter().max_by_key(|it| matched(it.1)).unwrap_or(PLATFORMS[0]);
    let other_bundles =
        tops.iter().filter(|(top, entries)| is_bundle(top, entries) && read(top).is_none());
    if matched(read) >= other_bundles.count().max(1) {
        let mut claims: Vec<Option<Claim>> = tops.keys().map(|top| read(top)).collect();
        if layout == BLACKBOARD {
            let receipt = |(claim, of_top): (&Option<Claim>, &Vec<(usize, &str)>)| {
                claim
                    .as_ref()
                    .filter(|claim| claim.name.is_empty())
                    .map(|_| entries.text(of_top[0].0))
            };
            let receipts: Vec<_> = claims.iter().zip(tops.values()).map(receipt).collect();
            rosters::apply_receipts(&Vec::from_iter(tops.keys().copied()), &mut claims, &receipts);
        }
        return (layout, claims.into_iter().map(Vec::from_iter).collect());
    }
    let roster = tops.get(GRADESCOPE_ROSTER).map(|it| rosters::gradescope(&entries.text(it[0].0)));
    let of_top = |(&top, of_top): (&&str, &Vec<_>)| {
        let (person, name) = if is_folder(of_top) {
            (top, "")
        } else {
            (top.rsplit_once('.').map_or(top, |it| it.0), top)
        };
        let by_name = is_bundle(top, of_top).then(|| Person {
            name: person.into(),
            id: person.into(),
            late: false,
        });
        match roster.as_ref().and_then(|roster| roster.get(top)) {
            // A student in two groups has both folders, side by side.
            Some(people) => people
                .iter()
                .map(|it| Claim { person: it.clone(), name: top.into(), ..Claim::default() })
                .collect(),
            None => Vec::from_iter(by_name.map(|person| Claim {
                person,
                name: name.into(),
                ..Claim::default()
            })),
        }
    };
    let layout =
        if roster.is_some() { "a Gradescope export" } else { "a folder or a zip for each" };
    (layout, tops.iter().map(of_top).collect())
}

impl Download {
    /// Lists the download, without reading the students' files. The folder `out` is no student.
    pub fn open(path: &Path, out: &Path) -> Result<Self> {
        let entries = Entries::open(path, out)?;
        let (tops, mut strays) = unwrapped(&entries);
        let (layout, claims) = claims(&tops, &entries);
        let mut uploads = BTreeMap::<String, Upload>::new();
        for ((&top, of_top), claims) in tops.iter().zip(claims) {
            let files = of_top.iter().filter(|(_, rest)| !rest.ends_with('/'));
            if claims.is_empty() && top != GRADESCOPE_ROSTER {
                strays.extend(files.clone().map(|&(at, _)| entries.paths[at].clone()));
            }
            for Claim { person, attempt, name } in claims {
                // macOS writes an accent apart from its letter.
                let person = Person {
                    name: person.name.nfc().collect(),
                    id: person.id.nfc().collect(),
                    ..person
                };
                let new = || Upload {
                    person: person.clone(),
                    attempt: attempt.clone(),
                    files: Vec::new(),
                };
                let upload = uploads.entry(person.id.clone()).or_insert_with(new);
                if attempt > upload.attempt {
                    *upload = new();
                }
                upload.person.late |= person.late;
                let file = |&(at, rest): &(usize, &str)| {
                    let own = entries.paths[at].strip_suffix(rest).unwrap_or_default();
                    Some((at, format!("{name}{rest}"), own.into())).filter(|it| !it.1.is_empty())
                };
                upload
                    .files
                    .extend(files.clone().filter(|_| attempt == upload.attempt).filter_map(file));
            }
        }
        if uploads.is_empty() {
            let found = Some(listed(strays.into_iter()))
                .filter(|it| !it.is_empty())
                .unwrap_or("nothing".into());
            let needed = "a download from Canvas, Moodle or Blackboard, \
                or have a folder or a zip for each student";
            return Err(Error::Setup(format!("{path:?} should be {needed}. It has: {found}")));
        }
        let mut uploads: Vec<Upload> = uploads.into_values().collect();
        uploads.sort_by_cached_key(|upload| {
            upload.person.name.to_lowercase().nfd().collect::<String>()
        });
        Ok(Self { entries, layout, uploads, strays })
    }

    /// How many students it has.
    pub fn students(&self) -> usize {
        self.uploads.len()
    }

    pub(crate) fn layout(&self) -> &'static str {
        self.layout
    }

    pub(crate) fn files(&self, upload: &Upload) -> std::result::Result<Files, Refusal> {
        let mut files = Files::default();
        upload
            .files
            .iter()
            .try_for_each(|(at, name, own)| self.entries.add(*at, name, own, &mut files))?;
        Ok(files)
    }
}
