//! What a file's name says about the case that it belongs to.

use crate::judge::text::is_in;

/// What a file is to its case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Input,
    Args,
    /// An expected output, unless there is an answer.
    Output,
    Answer,
    Settings,
}

/// The case's name, which ends in `/` if it has a folder to itself, and the file's purpose.
pub fn purpose(path: &str) -> Option<(String, Purpose)> {
    let (folder, file) = path.split_at(path.rfind('/').map_or(0, |at| at + 1));
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let named = |purpose| Some((format!("{folder}{stem}"), purpose));
    match (stem, &*extension.to_lowercase()) {
        (_, "in") => named(Purpose::Input),
        (_, "args") => named(Purpose::Args),
        (_, "out") => named(Purpose::Output),
        (_, "ans") => named(Purpose::Answer),
        ("test_group", "yaml") => None,
        (_, "yaml") => named(Purpose::Settings),
        // Gradescope's example has a folder for each case.
        ("input", "") if !folder.is_empty() => Some((folder.into(), Purpose::Input)),
        ("output", "") if !folder.is_empty() => Some((folder.into(), Purpose::Output)),
        ("settings", "yml") if !folder.is_empty() => Some((folder.into(), Purpose::Settings)),
        (_, "txt") => numbered(folder, &stem.to_lowercase()),
        _ => None,
    }
}

/// `input01.txt` goes with `output1.txt`, and each may be in a folder of its kind.
fn numbered(folder: &str, stem: &str) -> Option<(String, Purpose)> {
    [("input", Purpose::Input), ("output", Purpose::Output)].into_iter().find_map(
        |(kind, purpose)| {
            let digits = stem.strip_prefix(kind)?.trim_start_matches(['_', '-']);
            let number: u64 = digits.parse().ok()?;
            let outer = folder
                .strip_suffix(&format!("{kind}/"))
                .filter(|it| it.is_empty() || it.ends_with('/'));
            Some((format!("{}{number}", outer.unwrap_or(folder)), purpose))
        },
    )
}

/// Whether `path` is under a folder whose cases students are not to see.
pub fn is_hidden(path: &str) -> bool {
    path.to_lowercase().rsplit('/').skip(1).any(|folder| ["secret", "hidden"].contains(&folder))
}

/// Whether a file that belongs to no case was probably meant to give one's expected output.
pub fn looks_like_an_answer(path: &str) -> bool {
    let path = path.to_lowercase();
    let file = path.rsplit('/').next().unwrap_or_default();
    let has = |words: &str| path.split(|c: char| !c.is_alphabetic()).any(|it| is_in(words, it));
    has("output outputs expected stdout")
        || has("out ans answer") && path.contains(|c: char| c.is_ascii_digit())
        || ["autograding.json", "err"].contains(&file)
}
