//! Finds a file under the names that students and their platforms give it.

use crate::source::{self, Language};
use crate::{Files, NoProgram};

/// How far a name is from the one wanted, the nearest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    Same,
    /// `Evens.c`, `evens.cpp`, `evens.c.txt`.
    Respelled,
    /// `evens-1.c`, `evens (2).c`, `hw3_evens.c`, `evens/main.c`.
    Decorated,
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The name without its extension, and the extension. Notepad adds `.txt` to either.
pub fn stem_and_extension(path: &str) -> (&str, &str) {
    let name = base_name(path);
    let name = name.strip_suffix(".txt").filter(|rest| rest.contains('.')).unwrap_or(name);
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// The words and numbers of a name, in lower case: `myEvens-2` is `my`, `evens` and `2`.
fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let is_joined = |a: &char, b: &char| {
        a.is_numeric() && b.is_numeric()
            || a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    let words = characters.chunk_by(is_joined).filter(|word| word[0].is_alphanumeric());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}

fn distance(path: &str, wanted: &str) -> Option<Distance> {
    let [(stem, extension), (wanted_stem, wanted_extension)] =
        [path, wanted].map(stem_and_extension);
    let are_sources = Language::of(path).and(Language::of(wanted)).is_some();
    if !are_sources && !extension.eq_ignore_ascii_case(wanted_extension) {
        return None;
    }
    let (have, want) = (words(stem), words(wanted_stem));
    let is_main_of_its_folder = have == ["main"] && words(base_name(folder_of(path))) == want;
    // `read_graphic.c` is another exercise than `graphic.c`.
    let holds = |at: usize| have[at..].starts_with(&want) && (at == 0 || have[at - 1] != "read");
    if base_name(path) == base_name(wanted) {
        Some(Distance::Same)
    } else if have.concat() == want.concat() {
        Some(Distance::Respelled)
    } else {
        ((0..have.len()).any(holds) || is_main_of_its_folder).then_some(Distance::Decorated)
    }
}

impl Files {
    /// The file that stands for `wanted`: the one that no other beats in both name and depth.
    pub fn find(&self, wanted: &str) -> Result<&str, NoProgram> {
        if let Some(exact) = self.names().find(|name| *name == wanted) {
            return Ok(exact);
        }
        let rank = |name| Some((name, distance(name, wanted)?, name.matches('/').count()));
        let ranked: Vec<(&str, Distance, usize)> = self.names().filter_map(rank).collect();
        let is_beaten = |&&(_, distance, depth): &&(&str, Distance, usize)| {
            ranked.iter().any(|&(_, nearer, higher)| {
                nearer <= distance && higher <= depth && (nearer, higher) != (distance, depth)
            })
        };
        let best = ranked.iter().filter(|file| !is_beaten(file)).map(|file| file.0);
        self.the_one(best.collect(), wanted)
    }

    /// The only C or C++ program, for an exercise that names no file.
    pub(crate) fn only_program(&self) -> Result<&str, NoProgram> {
        self.the_one(self.programs().collect(), "C or C++ program")
    }

    /// The C and C++ sources that have a `main`.
    pub fn programs(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|name| source::has_main(self, name))
    }

    /// Copies of one file are as good as one.
    pub(crate) fn the_one<'a>(
        &self,
        names: Vec<&'a str>,
        what: &str,
    ) -> Result<&'a str, NoProgram> {
        match names[..] {
            [] => Err(NoProgram::Missing(format!(
                "There is no {what}. What was handed in: {}.",
                self.listing()
            ))),
            [first, ..] if names.iter().all(|name| self.get(name) == self.get(first)) => Ok(first),
            _ => Err(NoProgram::Undecided(format!(
                "It is not clear which is the {what}: {}.",
                names.join(" or ")
            ))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_name_wins_and_a_tie_is_undecided() {
        for (names, found) in [
            ("evens.c evens-1.c Evens.c old/evens.c", "evens.c"),
            ("Evens.c evens-1.c", "Evens.c"),
            ("evens-1.c triple.c", "evens-1.c"),
            ("evens.cpp evens.h evens.o evens", "evens.cpp"),
            ("hw3/evens.c hw3/old/evens.c", "hw3/evens.c"),
            ("evens.c.txt", "evens.c.txt"),
            ("myEvens2.c", "myEvens2.c"),
            ("evens/main.c triple/main.c", "evens/main.c"),
            ("evens-1.c evens-2.c", "undecided"),
            ("a/evens.c b/evens.c", "undecided"),
            ("evens-1.c old/evens.c", "undecided"),
            ("sevens.c evens.pdf main.c", "missing"),
        ] {
            let mut files = Files::default();
            names.split(' ').for_each(|name| files.add(name, name.as_bytes()).unwrap());
            let outcome = files.find("evens.c").unwrap_or_else(|why| match why {
                NoProgram::Missing(_) => "missing",
                _ => "undecided",
            });
            assert_eq!(outcome, found, "{names}");
        }
    }
}
