//! Standard input, line by line, read on a thread of its own.
//!
//! The console cannot do this job: while it waited for a board, it could not print the last plan.

use std::io::{self, Read};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

use encoding_rs::UTF_8;

use crate::input::{MAX_INPUT, TOO_BIG};

/// Why the lines ended early, if they did.
pub type Failure = Arc<OnceLock<String>>;

/// The lines as they come. The thread reads ahead, so that too long an input is refused at once.
pub fn lines(failure: Failure) -> impl Iterator<Item = String> {
    let (sender, texts) = mpsc::channel();
    let reported = failure.clone();
    thread::spawn(move || send_whole_lines(&sender).map_err(|cause| reported.set(cause)));
    let lines = |text: String| text.lines().map(String::from).collect::<Vec<_>>();
    texts.into_iter().flat_map(lines).take_while(move |_| failure.get().is_none())
}

fn send_whole_lines(sender: &Sender<String>) -> Result<(), String> {
    let (mut decoder, mut bytes) = (UTF_8.new_decoder(), [0; 16 << 10]);
    let (mut unsent, mut total, mut after_cr) = (String::new(), 0, false);
    loop {
        let count = io::stdin()
            .read(&mut bytes)
            .map_err(|error| format!("cannot read the input: {error}"))?;
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(count).unwrap_or(0));
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
        let mut whole = 0;
        for character in text.chars() {
            // A line ends at a CR or an LF, and a CRLF is one ending.
            let is_repeat =
                std::mem::replace(&mut after_cr, character == '\r') && character == '\n';
            match character {
                _ if is_repeat => continue,
                '\r' | '\n' => {
                    unsent.push('\n');
                    whole = unsent.len();
                }
                _ => unsent.push(character),
            }
            total += character.len_utf8();
        }
        if total > MAX_INPUT {
            return Err(TOO_BIG.into());
        }
        let ready: String = unsent.drain(..if count == 0 { unsent.len() } else { whole }).collect();
        if sender.send(ready).is_err() || count == 0 {
            return Ok(());
        }
    }
}
