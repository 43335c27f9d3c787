//! A program that is ready, and its runs: each in a fresh folder.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use crate::compile::Sources;
use crate::process::Job;
use crate::runner::{check_room, private_folder};
use crate::{Context, Ending, Error, Result, Run, Runner, Template};

const MAX_MEMORY: u64 = 512 << 20;
/// Where `c/graphics.c` records.
const DRAWING: &str = ".drawing";
/// Leaks do not count, and the rest makes every version of the sanitizers look for the same.
const ASAN_OPTIONS: &str = "detect_leaks=0:halt_on_error=0:handle_abort=1:print_legend=0:\
    mmap_limit_mb=1536:allocator_may_return_null=1:alloc_dealloc_mismatch=0:\
    new_delete_type_mismatch=0:detect_odr_violation=0:detect_stack_use_after_return=0:\
    verify_asan_link_order=0:allow_addr2line=1";

/// Everything that one run is given.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// Its standard input.
    pub stdin: Vec<u8>,
    /// Its arguments.
    pub args: Vec<String>,
    /// The files in its folder.
    pub files: Arc<Vec<(String, Vec<u8>)>>,
    /// Chooses the time of day and the process id, from which programs seed their random numbers.
    pub seed: u32,
    /// The input is what a person would type, who never ends it. A program that asks for more and
    /// then trips over the end is stopped at its question: see [`Ending::WantsMore`].
    pub is_typed: bool,
}

/// A submission that can be run.
pub struct Program<'a> {
    pub(crate) runner: &'a Runner<'a>,
    command: Vec<OsString>,
    /// If it does not start, that is no fault of the student's.
    is_our_command: bool,
    has_own_sanitizers: bool,
    /// What it may read, or `None` for anything.
    readable: Option<Vec<PathBuf>>,
    /// Our library, where it could not be linked in.
    preloaded: Option<PathBuf>,
    /// The student's own data files.
    data: Vec<(String, Vec<u8>)>,
    pub(crate) sources: Option<Sources<'a>>,
    pub(crate) sanitized: OnceLock<Option<PathBuf>>,
    /// What has been found at each place where the sanitizers stopped.
    pub(crate) places: Mutex<HashMap<String, String>>,
    /// Of the last run on a typed input.
    last_ending: Mutex<Ending>,
    _work: Option<TempDir>,
}

impl<'a> Program<'a> {
    fn new(runner: &'a Runner, command: Vec<OsString>, work: Option<TempDir>) -> Self {
        Self {
            runner,
            command,
            is_our_command: false,
            has_own_sanitizers: false,
            readable: None,
            preloaded: None,
            data: Vec::new(),
            sources: None,
            sanitized: OnceLock::new(),
            places: Mutex::default(),
            last_ending: Mutex::new(Ending::Exit(0)),
            _work: work,
        }
    }

    pub(crate) fn by_template(
        runner: &'a Runner,
        template: &Template,
        path: &Path,
        work: Option<TempDir>,
    ) -> Self {
        let is_our_command = !template.starts_the_submission();
        Self { is_our_command, ..Self::new(runner, template.filled(path), work) }
    }

    pub(crate) fn ready_made(runner: &'a Runner, binary: &Path, work: Option<TempDir>) -> Self {
        let has_own_sanitizers = has_sanitizers(binary);
        Self { has_own_sanitizers, ..Self::new(runner, vec![binary.into()], work) }
    }

    pub(crate) fn compiled(
        runner: &'a Runner,
        binary: PathBuf,
        sources: Sources<'a>,
        work: TempDir,
    ) -> Self {
        let readable = sources.compiler_folders().into();
        let program = Self::ready_made(runner, &binary, Some(work)).confined(readable, None);
        Self { is_our_command: true, sources: Some(sources), ..program }
    }

    pub(crate) fn confined(self, readable: Vec<PathBuf>, preloaded: Option<PathBuf>) -> Self {
        Self { readable: Some(readable), preloaded, ..self }
    }

    pub(crate) fn with_data(self, data: Vec<(String, Vec<u8>)>) -> Self {
        Self { data, ..self }
    }

    /// Whether we compiled it, so that [`Input::seed`] decides its luck and memory can be checked.
    pub fn is_compiled(&self) -> bool {
        self.sources.is_some()
    }

    /// Runs it on `input`.
    pub fn run(&self, input: &Input, timeout: Duration) -> Result<Run> {
        let run = self.converse(input, timeout, None)?;
        if run.ending == Ending::NotStarted && self.is_our_command {
            let cause = String::from_utf8_lossy(&run.stderr);
            return Err(Error::Setup(format!("{:?} cannot be run: {cause}", self.command[0])));
        }
        Ok(run)
    }

    /// The compiler's warnings that may explain a failure, each with its line.
    pub fn warnings(&self) -> Result<Vec<String>> {
        self.sources.as_ref().map_or(Ok(Vec::new()), Sources::warnings)
    }

    /// If a program ends badly, finds out whether it only tripped over the end of a typed input.
    /// That takes our library, which gets a stopped program's output out of its buffer.
    pub(crate) fn converse(
        &self,
        input: &Input,
        time: Duration,
        other: Option<(&Path, bool)>,
    ) -> Result<Run> {
        let run = |keeps_input_open| self.run_once(input, time, other, keeps_input_open);
        if !input.is_typed || !self.is_compiled() && self.preloaded.is_none() {
            return run(false);
        }
        let mut last_ending = self.last_ending.lock().unwrap_or_else(PoisonError::into_inner);
        // After a bad ending the open run is likely to be needed, and often it is all that is.
        let open = (!matches!(*last_ending, Ending::Exit(_))).then(|| run(true)).transpose()?;
        let is_enough = |open: &Run| match open.ending {
            Ending::WantsMore => *last_ending == Ending::WantsMore,
            ending => ending != Ending::Hang,
        };
        let chosen = match open {
            Some(open) if is_enough(&open) => open,
            _ => match run(false)? {
                closed @ Run { ending: Ending::Exit(_), .. } => closed,
                closed => Some(open.map_or_else(|| run(true), Ok)?)
                    .filter(|it| it.ending == Ending::WantsMore)
                    .unwrap_or(closed),
            },
        };
        *last_ending = chosen.ending;
        Ok(chosen)
    }

    fn run_once(
        &self,
        input: &Input,
        time: Duration,
        sanitized: Option<(&Path, bool)>,
        keeps_input_open: bool,
    ) -> Result<Run> {
        let folder = private_folder()?;
        for (name, bytes) in self.data.iter().chain(input.files.iter()) {
            let path = folder.path().join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(&path));
            made.and_then(|()| fs::write(path, bytes))
                .context("a case's file cannot be written")?;
        }
        let words = sanitized.map_or(self.command.clone(), |(binary, _)| vec![binary.into()]);
        let readable =
            self.readable.as_ref().map(|it| [it, &[words[0].clone().into()][..]].concat());
        let mut job = Job {
            readable: readable.as_deref(),
            stdin: &input.stdin,
            keeps_input_open,
            time,
            memory: (sanitized.is_none() && !self.has_own_sanitizers).then_some(MAX_MEMORY),
            ..Job::new(&words, folder.path())
        };
        job.command.args(&input.args).envs(self.preloaded.iter().map(|path| ("LD_PRELOAD", path)));
        if readable.is_some() {
            job.command.env("GRADE_SEED", input.seed.to_string());
        }
        if job.memory.is_none() {
            let wants_line = u8::from(sanitized.is_some_and(|(_, wants_line)| wants_line));
            job.command.env("ASAN_OPTIONS", format!("{ASAN_OPTIONS}:symbolize={wants_line}"));
            job.command.envs(sanitized.map(|_| ("GRADE_SANITIZED", "1")));
        }
        let mut run = job.run(self.runner)?;
        // The program could have put a link here, to a file that it cannot read itself.
        let drawing = folder.path().join(DRAWING);
        if drawing.symlink_metadata().is_ok_and(|file| file.is_file()) {
            check_room(folder.path())?;
            run.drawing = fs::read(drawing).unwrap_or_default();
        }
        Ok(run)
    }
}

impl Runner<'_> {
    /// A command of the teacher's, such as a generator of inputs.
    pub fn teachers_command(&self, words: &[String]) -> Program<'_> {
        let command = words.iter().map(Into::into).collect();
        Program { is_our_command: true, ..Program::new(self, command, None) }
    }
}

/// Whether it was built with AddressSanitizer, whose names come early in the file.
fn has_sanitizers(binary: &Path) -> bool {
    let mut start = Vec::new();
    let file = fs::File::open(binary).ok().filter(|_| binary.is_file());
    file.map(|file| file.take(128 << 10).read_to_end(&mut start));
    String::from_utf8_lossy(&start).contains("__asan_")
}
