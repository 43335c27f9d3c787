//! Any other assignment, as a folder of `.in`, `.out` and `.args` files.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use puzzles_run::{Input, MAX_OUTPUT};

use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::Fault;
use crate::judge::{Printed, Question, Sample, transcript};
use crate::{Suite, show};

const MAX_INPUT: usize = 16 << 20;

#[derive(Clone)]
struct Transcript {
    input: Input,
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
            let stdin = part("in", MAX_INPUT)?.unwrap_or_default().into();
            let input = Input { stdin, args, files: files.clone(), ..Input::default() };
            let name = show::escaped(name.as_bytes());
            let transcript = Transcript { input, expected: expected.clone() };
            Ok(Case::new(&name, &name, transcript).showing(&expected))
        };
        let cases: Vec<_> = names.iter().map(case).collect::<io::Result<_>>()?;
        let criteria = cases.iter().map(|case| Criterion::new(&case.heading.name, 9, "")).collect();
        Ok(Self { program: program.into(), ..Self::new(criteria, cases) })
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
    type Wording = ();

    fn input(&self) -> Input {
        self.input.clone()
    }

    fn learn(_: &[Sample<Self>]) {}

    fn judge(&self, printed: &Printed, (): &()) -> Vec<Fault> {
        transcript::check(&printed.text, &self.expected).err().into_iter().collect()
    }
}
