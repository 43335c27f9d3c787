//! The little that must be known of C source without compiling it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::names::stem_and_extension;
use crate::{Files, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
}

impl Language {
    pub fn of(name: &str) -> Option<Self> {
        match stem_and_extension(name).1 {
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" | "C" | "CPP" => Some(Self::Cpp),
            _ => None,
        }
    }
}

pub fn is_header(name: &str) -> bool {
    matches!(stem_and_extension(name).1, "h" | "H" | "hh" | "hpp" | "inc")
}

pub fn is_code(name: &str) -> bool {
    is_header(name) || Language::of(name).is_some()
}

/// Visual Studio may save UTF-16, which no compiler here reads.
pub fn for_a_compiler<'a>(name: &str, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    match Encoding::for_bom(bytes).filter(|_| is_code(name)) {
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

pub fn text<'a>(files: &'a Files, name: &str) -> Cow<'a, str> {
    encoding_rs::UTF_8.decode(files.get(name).unwrap_or_default()).0
}

pub fn all_code(files: &Files) -> String {
    files.names().filter(|name| is_code(name)).map(|name| text(files, name)).collect()
}

/// Whether the file `name` is a whole program.
pub fn has_main(files: &Files, name: &str) -> bool {
    Language::of(name).is_some() && defines_main(&text(files, name))
}

pub fn defines_main(text: &str) -> bool {
    let code = without_comments_and_strings(text);
    code.match_indices("main").any(|(at, _)| {
        !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && code[at + 4..].trim_start().starts_with('(')
    })
}

fn without_comments_and_strings(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(at) = text.find(['/', '"', '\'']) {
        code += &text[..at];
        let rest = &text[at + 1..];
        let end = match (&text[at..=at], rest.chars().next()) {
            ("/", Some('*')) => rest[1..].find("*/").map(|end| end + 3),
            ("/", Some('/')) => rest.find('\n'),
            ("/", _) => Some(0),
            (quote, _) => {
                let mut is_escaped = false;
                let closes = |c: char| {
                    let closes = c == '\n' || quote.starts_with(c) && !is_escaped;
                    is_escaped = c == '\\' && !is_escaped;
                    closes
                };
                rest.find(closes).map(|end| end + 1)
            }
        };
        code.push(' ');
        text = &rest[end.unwrap_or(rest.len())..];
    }
    code + text
}

/// The names in its `#include "…"` lines.
pub fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        Some(rest.trim_start().strip_prefix('"')?.split_once('"')?.0)
    })
}

/// A source file that was given alone, with the files around it that are its own, and its name
/// among them. Its neighbours may be other students' work, so it gets only what it includes: a
/// header in its folder, below it or in a folder above, and a source that is no whole program.
pub fn with_own_files(path: &Path) -> Result<(Files, String), Refusal> {
    let unreadable =
        |error: std::io::Error| Refusal::Unreadable(path.display().to_string(), error.to_string());
    let home = std::path::absolute(path).map_err(unreadable)?;
    let home = home.parent().unwrap_or(&home).canonicalize().map_err(unreadable)?;
    let main = home.join(path.file_name().unwrap_or_default());
    let read = |path: &Path| text_at(path).unwrap_or_default();
    let is_own = |path: &PathBuf| {
        let name = path.to_string_lossy();
        let is_above = path.parent().is_some_and(|folder| home.starts_with(folder));
        let is_part = Language::of(&name).is_some() && !defines_main(&read(path));
        is_header(&name) && is_above || path.starts_with(&home) && (is_header(&name) || is_part)
    };
    let (mut own, mut unread) = (BTreeSet::from([main.clone()]), vec![main.clone()]);
    while let Some(file) = unread.pop() {
        for name in includes(&read(&file)) {
            let included = file.with_file_name(name);
            let its_sources = ["c", "cpp"].map(|end| included.with_extension(end));
            let found = its_sources.iter().chain([&included]).flat_map(|path| path.canonicalize());
            unread.extend(found.filter(|path| is_own(path) && own.insert(path.clone())));
        }
    }
    let holds_all = |folder: &&Path| own.iter().all(|path| path.starts_with(folder));
    let root = home.ancestors().find(holds_all).unwrap_or(&home);
    let name = |path: &Path| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let mut files = Files::default();
    for path in &own {
        files.add(&name(path), fs::File::open(path).map_err(unreadable)?)?;
    }
    Ok((files, name(&main)))
}

/// The text of a regular file. One that is past the limit will be refused later.
fn text_at(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() < 64 << 20)?;
    Some(encoding_rs::UTF_8.decode(&fs::read(path).ok()?).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::defines_main;

    #[test]
    fn main_in_a_comment_or_a_string_is_no_main() {
        for (text, has_main) in [
            ("int main (void) {}", true),
            ("char c = '\"'; int d = 4 / 2; /* a */ main() {}", true),
            ("/* called from main() */ // main()\nvoid draw() { puts(\"\\\" main()\"); }", false),
            ("int domain(int x); int main_menu();", false),
        ] {
            assert_eq!(defines_main(text), has_main, "{text}");
        }
    }
}
