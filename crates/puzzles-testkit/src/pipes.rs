//! A dialogue over pipes, one prompt at a time.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

use crate::{PATIENCE, Program};

/// A running program whose input stays open.
pub struct Pipes {
    child: Child,
    output: Receiver<Vec<u8>>,
}

/// Passes on what `source` gives as it comes, so that a wait for it can time out.
pub(crate) fn chunks(mut source: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = source.read(&mut buffer)
            && sender.send(buffer[..count].to_vec()).is_ok()
        {}
    });
    receiver
}

impl Program {
    /// Starts it on pipes.
    pub fn over_pipes(&self) -> Pipes {
        let mut child =
            self.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Pipes { output: chunks(child.stdout.take().unwrap()), child }
    }
}

impl Pipes {
    /// Sends one line.
    pub fn say(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Waits until the new output ends in one of `endings`, and returns that output.
    #[track_caller]
    pub fn until(&mut self, endings: &[&str]) -> String {
        let mut text = String::new();
        while !endings.iter().any(|ending| text.ends_with(ending)) {
            let Ok(chunk) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {endings:?} after {text:?}")
            };
            text += &String::from_utf8_lossy(&chunk);
        }
        text
    }

    /// Checks that the program succeeds with no more output, though its input is still open.
    #[track_caller]
    pub fn ends(mut self) {
        assert_eq!(self.output.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Pipes {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
