//! Our ends of a child's three pipes, served by one thread.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Each pipe is dropped when it is done.
pub struct Pipes<'a> {
    input: Option<File>,
    unsent: &'a [u8],
    keeps_input_open: bool,
    outputs: [Option<File>; 2],
    /// Standard output and standard error.
    pub printed: [Vec<u8>; 2],
}

impl<'a> Pipes<'a> {
    pub fn new(child: &mut Child, unsent: &'a [u8], keeps_input_open: bool) -> io::Result<Self> {
        fn file(pipe: Option<impl Into<OwnedFd>>) -> Option<File> {
            pipe.map(|pipe| pipe.into().into())
        }
        let input = file(child.stdin.take());
        input.iter().try_for_each(|input| rustix::io::ioctl_fionbio(input, true))?;
        let outputs = [file(child.stdout.take()), file(child.stderr.take())];
        Ok(Self { input, unsent, keeps_input_open, outputs, printed: Default::default() })
    }

    pub fn has_output(&self) -> bool {
        self.outputs.iter().any(Option::is_some)
    }

    /// Whether the input is still open, and the child has taken all that there is.
    pub fn is_input_used_up(&self) -> bool {
        let is_empty = |pipe| rustix::io::ioctl_fionread(pipe) == Ok(0);
        self.unsent.is_empty() && self.input.as_ref().is_some_and(is_empty)
    }

    /// Sends what fits, waits at most `patience` for output, and says whether any came.
    pub fn exchange(&mut self, patience: Duration) -> io::Result<bool> {
        if let Some(input) = self.input.as_mut().filter(|_| !self.unsent.is_empty()) {
            match input.write(self.unsent) {
                Ok(count) => self.unsent = &self.unsent[count..],
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Err(_) => self.unsent = &[], // the program has stopped reading
            }
        }
        self.input.take_if(|_| self.unsent.is_empty() && !self.keeps_input_open);

        let readable = self.outputs.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let writable = self.input.iter().filter(|_| !self.unsent.is_empty());
        let writable = writable.map(|pipe| PollFd::new(pipe, PollFlags::OUT));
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
