//! The machine's compilers, and the headers and library that every program is built with.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs};

use tempfile::TempDir;

use crate::process::Job;
use crate::runner::{check_room, private_folder};
use crate::source::Language;
use crate::{Context, Ending, Error, Result, Run, Runner};

macro_rules! c_files {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../c/", $name)))),*] };
}

const C_FILES: &[(&str, &str)] = c_files![
    "support.c",
    "batch.c",
    "steady.c",
    "textbook.c",
    "graphics.c",
    "windows.c",
    "include/genlib.h",
    "include/simpio.h",
    "include/strlib.h",
    "include/random.h",
    "include/graphics.h",
    "include/extgraph.h",
    "include/conio.h",
    "include/windows.h",
    "include/visual-studio.h"
];

/// Other names for those headers.
const ALIASES: [(&str, &str); 3] =
    [("Windows.h", "windows.h"), ("stdafx.h", "stdio.h"), ("pch.h", "stdio.h")];

const ZEROED: &str = "-ftrivial-auto-var-init=zero";
/// Before version 16, clang asks for this with it.
const REALLY_ZEROED: &str = "-ftrivial-auto-var-init=zero \
    -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";

pub struct Compiler {
    /// `cc`, or the words of `CC`.
    words: Vec<OsString>,
    /// Where it is installed, which it and its programs must be able to read.
    pub folders: Vec<PathBuf>,
    /// Flags that make locals start at zero, if it has any.
    pub zeroing: &'static str,
    /// Flags that let a C++ function end without its `return`, as gcc 12 does.
    pub leniency: &'static str,
}

/// The files of `c/`, unpacked and compiled.
pub struct Support {
    folder: TempDir,
    shared_library: OnceLock<Result<PathBuf>>,
}

impl Compiler {
    pub fn find(language: Language, runner: &Runner) -> Result<Self> {
        let (variable, usual) = if language == Language::C { ("CC", "cc") } else { ("CXX", "c++") };
        let name = env::var(variable).ok().filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or(usual.into());
        let words = shlex::split(&name).filter(|_| !Path::new(&name).is_file());
        let mut words: Vec<OsString> =
            words.unwrap_or(vec![name.clone()]).into_iter().map(Into::into).collect();
        let Some(program) = words.first().and_then(|word| locate(Path::new(word))) else {
            let advice = format!("Install one, or name it in {variable}");
            return Err(Error::Setup(format!("there is no compiler {name:?}. {advice}")));
        };
        words[0] = program.clone().into();
        let mut compiler = Self { words, folders: Vec::new(), zeroing: "", leniency: "" };

        let folder = private_folder()?;
        let ask = |flags: &str| {
            let mut job = compiler.job(folder.path());
            job.command.args(flags.split_whitespace());
            job.run(runner)
        };
        let first_taken = |choices: [&'static str; 2]| {
            for flags in choices {
                if ask(&format!("{flags} -E -x c /dev/null"))?.ending == Ending::Exit(0) {
                    return Ok(flags);
                }
            }
            Ok::<_, Error>("")
        };
        let zeroing = first_taken([ZEROED, REALLY_ZEROED])?;
        let leniency = match language {
            Language::C => "",
            Language::Cpp => first_taken(["-fno-unreachable-traps", "-fno-strict-return"])?,
        };
        let listed = String::from_utf8_lossy(&ask("-print-search-dirs")?.stdout).into_owned();
        let listed = listed.split([':', '=', '\n']).map(|path| PathBuf::from(path.trim()));
        compiler.folders = installed_with(listed.chain([program]));
        Ok(Self { zeroing, leniency, ..compiler })
    }

    pub fn job<'a>(&self, folder: &'a Path) -> Job<'a> {
        let mut job = Job::new(&self.words, folder);
        let passed_on = ["LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "SDKROOT", "DEVELOPER_DIR"];
        let variables = passed_on.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        // Its cache is outside the folder.
        job.command.envs(variables).env("CCACHE_DISABLE", "1");
        job
    }

    /// Turns a failure to compile something of ours into an error.
    pub fn blame(&self, run: Run, what: &str, folder: &Path) -> Result<()> {
        if run.ending == Ending::Exit(0) {
            return Ok(());
        }
        check_room(folder)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let cause = stderr.lines().find(|line| line.contains("error")).or(stderr.lines().next());
        let (name, cause) = (&self.words[0], cause.unwrap_or("it gives no reason"));
        Err(Error::Setup(format!("the compiler {name:?} cannot build {what}: {cause}")))
    }
}

impl Support {
    pub fn build(compiler: &Compiler, runner: &Runner) -> Result<Self> {
        let support = Self { folder: private_folder()?, shared_library: OnceLock::new() };
        let write = || {
            fs::create_dir(support.headers())?;
            for (alias, header) in ALIASES {
                fs::write(support.headers().join(alias), format!("#include <{header}>\n"))?;
            }
            C_FILES.iter().try_for_each(|(name, text)| fs::write(support.path().join(name), text))
        };
        write().context("a temporary file cannot be written")?;
        let flags = "-x c -std=gnu17 -w -fPIC -c support.c -o support.o";
        support.compile(flags, compiler, runner)?;
        Ok(support)
    }

    fn compile(&self, flags: &str, compiler: &Compiler, runner: &Runner) -> Result<()> {
        let mut job = Job { readable: Some(&compiler.folders), ..compiler.job(self.path()) };
        job.command.args(flags.split(' '));
        compiler.blame(job.run(runner)?, "the course library", self.path())
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn headers(&self) -> PathBuf {
        self.path().join("include")
    }

    pub fn object(&self) -> PathBuf {
        self.path().join("support.o")
    }

    /// The same library, to be loaded into a program that the teacher's command has built.
    pub fn shared_library(&self, compiler: &Compiler, runner: &Runner) -> Result<PathBuf> {
        let build = || self.compile("-shared support.o -o support.so -lm", compiler, runner);
        self.shared_library.get_or_init(|| build().map(|()| self.path().join("support.so"))).clone()
    }
}

/// Where a shell would find `program`.
pub fn locate(program: &Path) -> Option<PathBuf> {
    let places: Vec<PathBuf> = match program.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(program)).collect(),
        _ => vec![program.into()],
    };
    std::path::absolute(places.into_iter().find(|path| path.is_file())?).ok()
}

/// `paths`, and the `bin`, `lib` and `include` of each installation that they are part of. The
/// installation itself is left out, since it may be a home folder.
pub fn installed_with(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];
    let mut found = Vec::new();
    for path in paths.into_iter().filter(|path| path.is_absolute()).flat_map(fs::canonicalize) {
        let parts = path.ancestors().filter(|part| PARTS.iter().any(|name| part.ends_with(name)));
        found.extend(parts.flat_map(|part| PARTS.map(|name| part.with_file_name(name))));
        found.push(path);
    }
    found.retain(|path| path.exists());
    found.sort();
    found.dedup_by(|inner, outer| inner.starts_with(outer));
    found
}
