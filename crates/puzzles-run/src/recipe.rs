//! The teacher's choices about how submissions are built and run.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::names::{base_name, stem_and_extension};
use crate::source::{self, Language};
use crate::{Context, Files, NoProgram, Template, split_words};

/// The extensions of files that an interpreter takes.
const SCRIPTS: [&str; 9] = ["py", "sh", "js", "rb", "pl", "lua", "php", "java", "go"];

/// How submissions become programs.
#[derive(Debug, Clone, Default)]
pub struct Recipe {
    /// The file to look for in a folder, such as `evens.c`. Without it, the only program there.
    pub file: Option<String>,
    /// The command that runs a submission.
    pub run: Option<Template>,
    /// A shell command that builds a copy of the submission.
    pub build: Option<String>,
    /// More flags for the compiler.
    pub cflags: Vec<String>,
    /// The teacher's headers and sources.
    pub with: Files,
    /// The sanitized build also stops where arithmetic overflows. That is for a reference, whose
    /// answer to such an input must not be asked of anyone.
    pub finds_overflow: bool,
}

impl Recipe {
    /// With these flags for the compiler, and the teacher's folder `with`.
    pub fn compiling(cflags: Option<&str>, with: Option<&Path>) -> crate::Result<Self> {
        let open = |folder: &Path| Files::open(folder).context(format!("--with {folder:?}"));
        Ok(Self {
            cflags: split_words(cflags.unwrap_or_default()).context("--cflags")?,
            with: with.map(open).transpose()?.unwrap_or_default(),
            ..Self::default()
        })
    }

    /// The one of `files` that is marked.
    pub fn choose<'a>(&self, files: &'a Files) -> std::result::Result<&'a str, NoProgram> {
        let stem = self.file.as_deref().map(|file| stem_and_extension(file).0);
        let mut scripts = SCRIPTS.iter().filter(|_| self.run.is_some());
        let script = scripts.find_map(|end| files.find(&format!("{}.{end}", stem?)).ok());
        match &self.file {
            Some(file) if Language::of(file).is_some() => {
                script.map_or_else(|| files.find(file), Ok)
            }
            Some(file) => files.find(file),
            None if self.run.is_some() => {
                files.the_one(files.names().filter(is_script).collect(), "program")
            }
            None => files.only_program(),
        }
    }

    /// Those of `files` that could change the program. Another exercise's source cannot.
    pub fn files_that_matter(&self, files: &Files) -> Files {
        let is_ours_to_compile = self.run.is_none() && self.build.is_none();
        let main = self
            .choose(files)
            .ok()
            .filter(|main| is_ours_to_compile && source::has_main(files, main));
        let Some(main) = main else { return files.clone() };
        let code = source::all_code(files);
        files.only(|name| {
            let is_part = source::is_code(name) && !source::has_main(files, name);
            name == main || is_part || code.contains(&format!("{}\"", base_name(name)))
        })
    }

    /// The teacher's files that a student's build may see. A whole program may be the solution.
    pub(crate) fn parts_of_the_teacher(&self) -> Files {
        self.with.only(|name| source::is_code(name) && !source::has_main(&self.with, name))
    }

    /// The file in a folder that a command such as `python3 {}` is to be given.
    pub(crate) fn script<'a>(&self, files: &'a Files) -> Option<&'a str> {
        let is_named =
            self.run.as_ref().is_some_and(Template::ends_in_the_path) && self.file.is_some();
        self.choose(files).ok().filter(|name| is_named && is_script(name))
    }
}

/// Whether `path` is C or C++.
pub fn is_source(path: &Path) -> bool {
    Language::of(&path.to_string_lossy()).is_some()
}

/// Whether the file is a whole program, and so may be a solution: a source, a script or a binary.
pub fn is_program(path: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(path).map(|file| file.take(1 << 20).read_to_end(&mut start));
    let is_executable =
        [&b"\x7fELF"[..], b"\xcf\xfa\xed\xfe", b"#!/"].iter().any(|it| start.starts_with(it));
    is_executable
        || is_script(&&*path.to_string_lossy())
        || is_source(path) && source::defines_main(&String::from_utf8_lossy(&start))
}

fn is_script(name: &&str) -> bool {
    SCRIPTS.contains(&stem_and_extension(name).1)
}
