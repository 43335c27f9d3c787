//! A teacher's folder, in any of the layouts that teachers have: its cases and its data files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use puzzles_run::{Context, Error, Input, MAX_OUTPUT, Result, is_clutter, is_program, split_words};
use walkdir::WalkDir;
use yaml_rust2::{Yaml, YamlLoader};

use super::layouts::{Purpose, is_hidden, looks_like_an_answer, purpose};
use crate::show;

const MAX_INPUT: usize = 16 << 20;
const MAX_DATA: u64 = 64 << 20;

/// One of the teacher's own cases.
pub struct Example {
    pub name: String,
    pub criterion: String,
    pub is_hidden: bool,
    /// Its criterion's, where the folder gives one.
    pub weight: Option<f64>,
    pub input: Input,
    pub expected: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Folder {
    pub examples: Vec<Example>,
    /// What was left out, and why.
    pub notices: Vec<String>,
}

/// The files of one case, by their paths in the folder.
type CaseFiles = BTreeMap<Purpose, String>;
type Data = Vec<(String, Vec<u8>)>;

struct Reader<'a> {
    root: &'a Path,
    names: BTreeSet<String>,
    /// These are data, whatever they are called.
    named: BTreeSet<String>,
    notices: Vec<String>,
}

impl Folder {
    /// `withheld` are the reference and the generator. With them a case needs no expected output.
    pub fn open(root: &Path, withheld: &[PathBuf]) -> Result<Self> {
        let mut reader =
            Reader { root, names: file_names(root)?, named: BTreeSet::new(), notices: Vec::new() };
        reader.find_named();
        let (cases, others) = reader.sort(!withheld.is_empty())?;
        let mut examples: Vec<Example> =
            cases.iter().map(|(name, files)| reader.example(name, files)).collect::<Result<_>>()?;
        let shared = Arc::new(reader.data(others, withheld)?);
        for example in &mut examples {
            example.input.files = match &example.input.files[..] {
                [] => shared.clone(),
                own => Arc::new([&shared[..], own].concat()),
            };
        }
        Ok(Self { examples, notices: reader.notices })
    }
}

fn file_names(root: &Path) -> Result<BTreeSet<String>> {
    fs::read_dir(root).context("it cannot be read")?;
    let name = |entry: &walkdir::DirEntry| {
        entry.path().strip_prefix(root).unwrap_or(entry.path()).display().to_string()
    };
    let entries =
        WalkDir::new(root).follow_links(true).into_iter().filter_entry(|it| !is_clutter(&name(it)));
    let mut names: BTreeSet<String> =
        entries.flatten().filter(|it| it.file_type().is_file()).map(|it| name(&it)).collect();
    // The rest of a Kattis package is its statement, its solutions and its validators.
    let is_in_package = |name: &String| {
        ["data/sample/", "data/secret/"].iter().any(|folder| name.starts_with(folder))
    };
    if names.contains("problem.yaml") && names.iter().any(is_in_package) {
        names.retain(|name| is_in_package(name) || name == "data/test_group.yaml");
    }
    Ok(names)
}

/// Text loses its byte-order mark and its carriage returns. Bytes that are not UTF-8 stay.
fn plain(bytes: Vec<u8>) -> Vec<u8> {
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        _ if bytes.contains(&0) => bytes,
        _ => (0..bytes.len())
            .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
            .map(|at| bytes[at])
            .collect(),
    }
}

impl Reader<'_> {
    fn read(&self, name: &str, limit: usize) -> Result<Vec<u8>> {
        let path = self.root.join(name);
        if path.metadata().context(format!("{name:?}"))?.len() > limit as u64 {
            return Err(Error::Setup(format!("{name:?} is past the limit of {} MiB", limit >> 20)));
        }
        fs::read(path).context(format!("{name:?}"))
    }

    fn text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&plain(self.read(name, MAX_OUTPUT)?)).into())
    }

    fn tell(&mut self, name: &str, what: &str) {
        self.notices.push(format!("{:?} {what}", self.root.join(name)));
    }

    /// Notes the files that some case's input or arguments name.
    fn find_named(&mut self) {
        let is_input =
            |name: &&String| matches!(purpose(name), Some((_, Purpose::Input | Purpose::Args)));
        for name in self.names.iter().filter(is_input) {
            let text = self.text(name).unwrap_or_default();
            let words =
                text.split([' ', '\n', '"', '\'', '=']).map(|it| it.trim_start_matches("./"));
            self.named.extend(words.filter_map(|word| self.names.get(word)).cloned());
        }
    }

    /// The files of each case, and the files that belong to none.
    fn sort(&mut self, has_reference: bool) -> Result<(BTreeMap<String, CaseFiles>, Vec<String>)> {
        let (mut cases, mut others) = (BTreeMap::<String, CaseFiles>::new(), Vec::new());
        for name in self.names.clone() {
            let is_plain =
                !name.contains('/') && [".in", ".out", ".args"].iter().any(|it| name.ends_with(it));
            // Only a Kattis case has its settings beside it.
            let is_data = self.named.contains(&name) && !is_plain
                || name
                    .strip_suffix(".yaml")
                    .is_some_and(|it| !self.names.contains(&format!("{it}.ans")));
            match purpose(&name).filter(|_| !is_data && !name.contains(".files/")) {
                Some(_) if name.ends_with("a.out") && is_program(&self.root.join(&name)) => {
                    others.push(name)
                }
                Some((case, purpose)) => {
                    if let Some(twin) = cases.entry(case).or_default().insert(purpose, name.clone())
                    {
                        self.tell(&twin, &format!("is not used, since {name:?} is"));
                    }
                }
                None => others.push(name),
            }
        }
        for (name, files) in cases.clone() {
            let has = |purpose| files.contains_key(&purpose);
            let has_input = has(Purpose::Input) || has(Purpose::Args);
            if has(Purpose::Output) || has(Purpose::Answer) || has_input && has_reference {
                continue;
            }
            if has_input
                && !name.contains('/')
                && files.values().any(|it| it.ends_with(".in") || it.ends_with(".args"))
            {
                return Err(Error::Setup(format!(
                    "the case {name:?} has no .out file, and there is no --reference"
                )));
            }
            if let Some(file) = files.values().next().filter(|_| has_input) {
                self.tell(file, "looks like a case, but has no expected output");
            }
            others.extend(cases.remove(&name).into_iter().flat_map(CaseFiles::into_values));
        }
        Ok((cases, others))
    }

    fn settings(&self, name: &str) -> Result<Yaml> {
        let text = if self.names.contains(name) { self.text(name)? } else { String::new() };
        Ok(YamlLoader::load_from_str(&text)
            .context(format!("{name:?}"))?
            .pop()
            .unwrap_or(Yaml::Null))
    }

    fn example(&mut self, name: &str, files: &CaseFiles) -> Result<Example> {
        let read = |purpose, limit| {
            files.get(&purpose).map(|it| self.read(it, limit).map(plain)).transpose()
        };
        let stdin = read(Purpose::Input, MAX_INPUT)?.unwrap_or_default();
        let expected = read(Purpose::Answer, MAX_OUTPUT)?.or(read(Purpose::Output, MAX_OUTPUT)?);

        // A case's own settings come before those of the folders above it.
        let folders = name.rmatch_indices('/').map(|(at, _)| &name[..=at]).chain([""]);
        let groups = folders.map(|folder| format!("{folder}test_group.yaml"));
        let settings = files.get(&Purpose::Settings).cloned().into_iter().chain(groups);
        let settings: Vec<Yaml> =
            settings.map(|name| self.settings(&name)).collect::<Result<_>>()?;
        let word = |word: &Yaml| match word {
            Yaml::String(text) | Yaml::Real(text) => text.clone(),
            other => other.as_i64().map(|number| number.to_string()).unwrap_or_default(),
        };
        let args = match files.get(&Purpose::Args) {
            Some(file) => split_words(&self.text(file)?).context(format!("{file:?}"))?,
            None => settings
                .iter()
                .find_map(|it| it["args"].as_vec())
                .into_iter()
                .flatten()
                .map(word)
                .collect(),
        };

        let own_folder = format!("{name}.files/");
        let own =
            self.names.iter().filter_map(|file| Some((file, file.strip_prefix(&own_folder)?)));
        let own = own.map(|(file, inner)| Ok((inner.to_owned(), self.read(file, MAX_INPUT)?)));
        let files = Arc::new(own.collect::<Result<Data>>()?);
        let is_hidden = is_hidden(name);
        let name = name.strip_prefix("data/").filter(|it| it.contains('/')).unwrap_or(name);
        let criterion = name.rsplit_once('/').map_or(name, |(folder, _)| folder);
        Ok(Example {
            name: show::escaped(name.trim_end_matches('/').as_bytes()),
            criterion: show::escaped(criterion.as_bytes()),
            is_hidden,
            weight: settings.first().and_then(|it| word(&it["weight"]).parse().ok()),
            input: Input { stdin, args, files, ..Input::default() },
            expected,
        })
    }

    /// The files that every case is given. Nothing that could be a solution or an answer is.
    fn data(&mut self, names: Vec<String>, withheld: &[PathBuf]) -> Result<Data> {
        let secrets: Vec<Vec<u8>> =
            withheld.iter().filter_map(|path| fs::read(path).ok()).collect();
        let homes: Vec<PathBuf> =
            withheld.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let (mut data, mut size) = (Data::new(), 0);
        for name in
            names.into_iter().filter(|name| !name.ends_with(".screen") && !name.contains(".files/"))
        {
            let path = self.root.join(&name);
            let is_withheld =
                path.canonicalize().is_ok_and(|it| homes.iter().any(|home| it.starts_with(home)));
            if is_withheld || name.ends_with("test_group.yaml") {
                continue;
            }
            size += path.metadata().map_or(0, |it| it.len());
            if size > MAX_DATA {
                return Err(Error::Setup(format!(
                    "with {name:?} its data files are past the limit of 64 MiB"
                )));
            }
            let bytes = self.read(&name, MAX_DATA as usize)?;
            let why_not = match () {
                () if secrets.contains(&bytes) && !bytes.is_empty() => {
                    "is a copy of the reference or the generator"
                }
                () if is_program(&path) => "is a program",
                () if looks_like_an_answer(&name) => "looks like part of a case, but is not used",
                () if is_hidden(&name) => "is among hidden cases",
                () => "",
            };
            if why_not.is_empty() || !secrets.contains(&bytes) && self.named.contains(&name) {
                data.push((name, bytes));
            } else {
                self.tell(&name, &format!("{why_not}, and no submission is given it"));
            }
        }
        Ok(data)
    }
}
