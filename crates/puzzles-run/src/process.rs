//! Runs one job to its end, within limits. Compilers and students' programs all come through here.

use std::ffi::OsStr;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, io};

use rustix::fs::Mode;
use rustix::io::Errno;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, setrlimit};

use crate::clock::{Clock, is_reading};
use crate::pipes::Pipes;
use crate::{Context, Error, Result, Runner, sandbox};

/// The most bytes on standard output and standard error together.
pub const MAX_OUTPUT: usize = 1 << 20;
const MAX_FILE: u64 = 64 << 20;
/// What a student's own Linux or macOS gives.
const STACK: u64 = 8 << 20;
/// The longest that an exit or a Ctrl+C can go unnoticed.
const TICK: Duration = Duration::from_millis(5);
/// For a program that is told to end, to empty its buffers.
const GRACE: Duration = Duration::from_millis(200);
/// How many times its limit a run may last, before the machine counts as too busy to mark on.
const MAX_SLOWDOWN: u32 = 1_000;

/// How a run came to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, with this status.
    Exit(i32),
    /// It asked for more input than there is, and was stopped there.
    WantsMore,
    /// By this signal.
    Crash(i32),
    /// It printed more than [`MAX_OUTPUT`].
    Flood,
    /// It passed its time limit.
    Hang,
    /// The file is no program. The cause stands for its standard error.
    NotStarted,
}

impl Ending {
    /// Whether the program did nothing wrong by ending so.
    pub fn is_clean(self) -> bool {
        matches!(self, Self::Exit(_) | Self::WantsMore)
    }
}

/// What a program did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: Vec<u8>,
    /// What it drew with `graphics.h`, in the format that `c/graphics.c` describes.
    pub drawing: Vec<u8>,
    /// How it ended.
    pub ending: Ending,
}

pub(crate) struct Job<'a> {
    pub command: Command,
    /// Where it runs, and the only place where it may write.
    pub folder: &'a Path,
    /// What it may read besides that and the system's files, or `None` for anything.
    pub readable: Option<&'a [PathBuf]>,
    pub stdin: &'a [u8],
    pub keeps_input_open: bool,
    pub time: Duration,
    /// `None` is for the sanitizers, which reserve terabytes and keep a limit of their own.
    pub memory: Option<u64>,
}

impl<'a> Job<'a> {
    /// A job with a compiler's limits and an empty environment.
    pub fn new(words: &[impl AsRef<OsStr>], folder: &'a Path) -> Self {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).env_clear().env("TMPDIR", folder);
        // Interpreters and `#!/usr/bin/env` need the search path.
        command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        let (time, memory) = (Duration::from_secs(30), Some(2 << 30));
        Self { command, folder, readable: None, stdin: b"", keeps_input_open: false, time, memory }
    }

    pub fn run(mut self, runner: &Runner) -> Result<Run> {
        runner.check_not_stopped()?;
        let sandbox = runner.sandbox.as_ref();
        let entrance = sandbox.map(|sandbox| sandbox.entrance(self.folder, self.readable));
        let entrance = entrance.transpose().context("the sandbox cannot be set up")?;
        let tether = sandbox::Tether::new().context("a program cannot be started")?;
        self.prepare_child(tether.end(), entrance);
        let child = match self.command.spawn() {
            Ok(child) => child,
            Err(error) if is_about_the_file(&error) => {
                let (stdout, drawing) = Default::default();
                let stderr = error.to_string().into();
                return Ok(Run { stdout, stderr, drawing, ending: Ending::NotStarted });
            }
            Err(error) => return Err(error).context("a program cannot be started"),
        };
        let run = self.watch(&mut Group(child), runner)?;
        if run.ending == Ending::Crash(libc::SIGSEGV) && !can_have_the_stack() {
            return Err(Error::Setup("a program crashed, and `ulimit -s` is below 8 MiB".into()));
        }
        Ok(run)
    }

    #[allow(unsafe_code)]
    fn prepare_child(&mut self, tether: sandbox::TetherEnd, entrance: Option<sandbox::Entrance>) {
        let memory = self.memory;
        let prepare = move || {
            // It fails only where a tighter limit holds already.
            let limit = |resource, most: u64| {
                setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).is_ok()
            };
            limit(Resource::Fsize, MAX_FILE);
            limit(Resource::Core, 0);
            limit(Resource::Stack, STACK);
            match memory {
                // Writable memory and not address space, of which Java reserves more than it uses.
                Some(most) => drop(limit(Resource::Data, most)),
                None => sandbox::fix_addresses(),
            }
            rustix::process::umask(Mode::RWXG | Mode::RWXO);
            tether.tie()?;
            entrance.as_ref().map_or(Ok(()), sandbox::Entrance::enter)
        };
        let command = self.command.process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // SAFETY: between fork and exec it only makes system calls: no lock, no allocation.
        unsafe { command.pre_exec(prepare) };
    }

    fn watch(&self, group: &mut Group, runner: &Runner) -> Result<Run> {
        const LOST: &str = "a program cannot be watched";
        let id = group.0.id();
        let mut pipes =
            Pipes::new(&mut group.0, self.stdin, self.keeps_input_open).context(LOST)?;
        let mut clock = Clock::start(id, self.time);
        let (mut exit, mut cut_short) = (None, None);
        let ending = loop {
            runner.check_not_stopped()?;
            // After the exit only drain the pipes: a child left behind may hold them open for ever.
            let patience = match exit {
                Some(_) => Duration::ZERO,
                None if pipes.has_output() => TICK,
                None => TICK.min(clock.elapsed() / 16),
            };
            let was_busy = pipes.exchange(patience).context(LOST)?;
            if pipes.printed.iter().map(Vec::len).sum::<usize>() > MAX_OUTPUT {
                break Ending::Flood;
            }
            match exit {
                Some(status) if !was_busy => break cut_short.unwrap_or(ending(status)),
                Some(_) => continue,
                None => exit = group.0.try_wait().context(LOST)?,
            }
            let charged = clock.charged();
            if exit.is_some() {
                group.signal(Signal::KILL);
            } else if let Some(ending) = cut_short {
                if charged > self.time + GRACE {
                    break ending;
                }
            } else {
                let wants_more = !was_busy && pipes.is_input_used_up() && is_reading(id);
                cut_short = wants_more.then_some(Ending::WantsMore);
                cut_short = cut_short.or((charged > self.time).then_some(Ending::Hang));
                cut_short.inspect(|_| group.signal(Signal::TERM));
            }
            if clock.elapsed() > self.time.max(GRACE).saturating_mul(MAX_SLOWDOWN) {
                return Err(Error::Setup("the machine is too busy to run anything".into()));
            }
        };
        let [stdout, stderr] = pipes.printed;
        Ok(Run { stdout, stderr, drawing: Vec::new(), ending })
    }
}

fn ending(status: ExitStatus) -> Ending {
    status.signal().map_or(Ending::Exit(status.code().unwrap_or_default()), Ending::Crash)
}

/// Other reasons not to start, such as a lack of memory, are the machine's.
fn is_about_the_file(error: &io::Error) -> bool {
    let causes = [Errno::NOENT, Errno::ACCESS, Errno::NOEXEC, Errno::NOTDIR, Errno::LOOP];
    Errno::from_io_error(error).is_some_and(|cause| causes.contains(&cause))
}

fn can_have_the_stack() -> bool {
    let most = rustix::process::getrlimit(Resource::Stack).maximum;
    most.is_none_or(|most| most >= STACK) || rustix::process::geteuid().is_root()
}

/// A child that leads its own process group. However a run ends, the group ends with it.
struct Group(Child);

impl Group {
    fn signal(&self, signal: Signal) {
        let _ = kill_process_group(Pid::from_child(&self.0), signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        // With no sandbox the leader may have moved to another group.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
