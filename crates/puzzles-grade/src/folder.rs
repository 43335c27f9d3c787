//! Any other assignment, as a folder of `.in`, `.out` and `.args` files.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use crate::case::{Case, Fault, Finding, Input, Question, Suite};
use crate::facts::{Printed, Token};
use crate::process::MAX_OUTPUT;
use crate::sitting::{Attempt, Sitting};
use crate::visible;

const MAX_INPUT: usize = 16 << 20;

struct Transcript {
    input: Input,
    /// The folder's other files, which every case may read.
    files: Arc<Vec<(String, Vec<u8>)>>,
    expected: String,
}

impl Suite {
    /// The cases in `folder`, under the name `program`.
    pub fn from_folder(program: &str, folder: &Path) -> io::Result<Self> {
        let (mut names, mut files) = (BTreeSet::new(), Vec::new());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            match name.rsplit_once('.') {
                _ if name.starts_with('.') || !entry.path().is_file() => {}
                Some((case, "in" | "out" | "args")) => drop(names.insert(case.to_owned())),
                Some((_, "screen")) => {}
                _ => files.push((name, fs::read(entry.path())?)),
            }
        }
        if names.is_empty() {
            return Err(io::Error::other("it has no cases: each is a NAME.in with a NAME.out"));
        }
        let files = Arc::new(files);
        let case = |name: &String| {
            let part =
                |extension: &str, limit: usize| read(folder, &format!("{name}.{extension}"), limit);
            let fault = |cause: &str| io::Error::other(format!("the case {name:?} {cause}"));
            let expected = part("out", MAX_OUTPUT)?.ok_or_else(|| fault("has no .out file"))?;
            let args = shlex::split(&part("args", MAX_OUTPUT)?.unwrap_or_default());
            let args =
                args.ok_or_else(|| fault("has a quote that is not closed in its .args file"))?;
            let input = Input { args, ..part("in", MAX_INPUT)?.unwrap_or_default().into() };
            let transcript = Transcript { input, files: files.clone(), expected: expected.clone() };
            Ok(Case::shown(&visible::escaped(name.as_bytes()), &expected, transcript))
        };
        Ok(Self {
            program: program.into(),
            cases: names.iter().map(case).collect::<io::Result<_>>()?,
        })
    }
}

fn read(folder: &Path, name: &str, limit: usize) -> io::Result<Option<String>> {
    match puzzles_console::read_file(&folder.join(name), limit) {
        Ok(None) => {
            Err(io::Error::other(format!("{name:?} is past the limit of {} MiB", limit >> 20)))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => text,
    }
}

impl Question for Transcript {
    fn ask(&self, sitting: &mut Sitting) -> Attempt {
        let input = Input { files: self.files.to_vec(), ..self.input.clone() };
        sitting.attempt(input, |printed| self.judge(printed))
    }
}

impl Transcript {
    /// With no rules to tell a fact from a flourish, only spacing and case are safe to ignore.
    fn judge(&self, printed: &Printed) -> Finding {
        let expected = Printed::new(self.expected.as_bytes(), b"");
        if pieces(&expected) == pieces(printed) {
            return Ok(());
        }
        let mut reason = format!("Expected:\n{}", visible::excerpt(self.expected.as_bytes()));
        if !self.input.args.is_empty() {
            reason = format!("Arguments: {:?}\n{reason}", self.input.args);
        }
        let (wanted, got) = (answers(&expected), answers(printed));
        let has_number = |line: &&Vec<Token>| line.iter().any(|token| token.number().is_some());
        let mut rest = got.iter();
        let is_embellished = wanted.iter().all(|line| rest.any(|other| other == line))
            && wanted.iter().filter(has_number).eq(got.iter().filter(has_number));
        if is_embellished && !wanted.is_empty() {
            return Err(Fault::Unclear(format!(
                "The answers are there, but the text around them differs.\n{reason}"
            )));
        }
        Err(Fault::Wrong(reason))
    }
}

/// Words, numbers and single symbols, whatever the spaces between them.
fn pieces(printed: &Printed) -> Vec<&[u8]> {
    let is_joined = |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
    let is_number = |a: &u8, b: &u8| matches!((a, b), (b'-' | b'.', b'0'..=b'9'));
    let words = printed.lowercase().split_whitespace();
    words
        .flat_map(|word| word.as_bytes().chunk_by(move |a, b| is_joined(a, b) || is_number(a, b)))
        .collect()
}

/// The clauses that are no prompt or label.
fn answers(printed: &Printed) -> Vec<Vec<Token<'_>>> {
    printed
        .clauses()
        .into_iter()
        .filter(|clause| !clause.is_label())
        .map(|clause| clause.tokens)
        .collect()
}
