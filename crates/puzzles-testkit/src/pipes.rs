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
    /// Asks for a hint at each `prompt` and plays it, until the output ends in `win`.
    /// Returns each hint's text after `Hint: `, and the last output.
    #[track_caller]
    pub fn follow_hints(&mut self, prompt: &str, win: &str) -> (Vec<String>, String) {
        let mut hints = Vec::new();
        loop {
            let output = self.until(&[prompt, win]);
            if output.ends_with(win) {
                return (hints, output);
            }
            assert!(hints.len() < 200, "the hints go round in circles");
            self.say("hint");
            let output = self.until(&[prompt]);
            let hint = output.lines().next().unwrap().strip_prefix("Hint: ").unwrap();
            self.say(
                hint.split(" (")
                    .next()
                    .unwrap()
                    .trim_start_matches("move ")
                    .trim_start_matches("try "),
            );
            hints.push(hint.into());
        }
    }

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
