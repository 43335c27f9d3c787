//! Runs one untrusted program to its end, within limits. This is no sandbox.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, setrlimit};

/// For standard output and standard error together.
pub const MAX_OUTPUT: usize = 1 << 20;
const MAX_FILE: u64 = 64 << 20;
/// The longest that an exit or a Ctrl+C can go unnoticed.
const TICK: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub memory: u64,
    /// Set when the user gives up.
    pub stop: &'a AtomicBool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exit { success: bool },
    Crash { signal: i32 },
    Flood,
    Hang,
}

pub struct Run {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
}

/// A child that leads its own process group. However a run ends, the group ends with it.
struct Group(Child);

impl Group {
    fn kill(&self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        // The leader may have moved to another group.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn run(command: &mut Command, stdin: &[u8], limits: Limits) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    cap(command, limits.memory);
    let mut group = Group(command.spawn()?);
    let mut pipes = Pipes::new(&mut group.0, stdin)?;
    let start = Instant::now();
    let mut exit = None;
    let ending = loop {
        // After the exit only drain the pipes: a child left behind may hold them open for ever.
        let patience = match exit {
            Some(_) => Duration::ZERO,
            None if pipes.outputs.iter().any(Option::is_some) => TICK,
            None => TICK.min(start.elapsed() / 16),
        };
        let was_busy = pipes.exchange(patience)?;
        if pipes.printed.iter().map(Vec::len).sum::<usize>() > MAX_OUTPUT {
            break Ending::Flood;
        }
        match exit {
            Some(status) if !was_busy => break ending(status),
            Some(_) => {}
            None => exit = group.0.try_wait()?.inspect(|_| group.kill()),
        }
        if start.elapsed() > limits.time || limits.stop.load(Ordering::Relaxed) {
            break exit.map_or(Ending::Hang, ending);
        }
    };
    let [stdout, stderr] = pipes.printed;
    Ok(Run { stdout, stderr, ending })
}

fn ending(status: ExitStatus) -> Ending {
    status
        .signal()
        .map_or(Ending::Exit { success: status.success() }, |signal| Ending::Crash { signal })
}

/// Caps writable memory and not address space, of which Java and Go reserve far more than they use.
#[allow(unsafe_code)]
fn cap(command: &mut Command, memory: u64) {
    let set_limits = move || {
        for (resource, limit) in
            [(Resource::Data, memory), (Resource::Fsize, MAX_FILE), (Resource::Core, 0)]
        {
            // It fails only where a tighter limit holds already.
            let _ = setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) });
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls: no lock, no allocation.
    unsafe { command.pre_exec(set_limits) };
}

/// Our ends of a child's three pipes, served by one thread. Each is dropped when it is done.
struct Pipes<'a> {
    input: Option<File>,
    unsent: &'a [u8],
    outputs: [Option<File>; 2],
    printed: [Vec<u8>; 2],
}

impl<'a> Pipes<'a> {
    fn new(child: &mut Child, unsent: &'a [u8]) -> io::Result<Self> {
        fn file(pipe: Option<impl Into<OwnedFd>>) -> Option<File> {
            pipe.map(|pipe| pipe.into().into())
        }
        let input = file(child.stdin.take());
        input.iter().try_for_each(|input| rustix::io::ioctl_fionbio(input, true))?;
        Ok(Self {
            input,
            unsent,
            outputs: [file(child.stdout.take()), file(child.stderr.take())],
            printed: [vec![], vec![]],
        })
    }

    /// Sends what fits, waits at most `patience` for output, and says whether any came.
    fn exchange(&mut self, patience: Duration) -> io::Result<bool> {
        if let Some(input) = &mut self.input {
            match input.write(self.unsent) {
                Ok(count) => self.unsent = &self.unsent[count..],
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(_) => self.unsent = &[], // the program has stopped reading
            }
        }
        self.input.take_if(|_| self.unsent.is_empty());

        let readable = self.outputs.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let writable = self.input.iter().map(|pipe| PollFd::new(pipe, PollFlags::OUT));
        let mut watched: Vec<PollFd> = readable.chain(writable).collect();
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)))?;
        let mut ready =
            watched.iter().map(|pipe| !pipe.revents().is_empty()).collect::<Vec<_>>().into_iter();

        let mut was_busy = false;
        for (slot, printed) in self.outputs.iter_mut().zip(&mut self.printed) {
            if let Some(pipe) = slot
                && ready.next() == Some(true)
            {
                let mut chunk = [0; 16 << 10];
                match pipe.read(&mut chunk)? {
                    0 => *slot = None,
                    count => printed.extend(&chunk[..count]),
                }
                was_busy = true;
            }
        }
        Ok(was_busy)
    }
}
