//! Bytes into text, and text into words and lines, in constant memory.

use std::io::Read;

use encoding_rs::{Decoder, UTF_8};
use puzzles_core::number::{has_thousands, is_separator};

use crate::output::Output;
use crate::{Error, Result};

/// The most bytes in a word.
pub const MAX_WORD: usize = 4_096;
const CHUNK: usize = 16 << 10;

pub(crate) fn with_plain_newlines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A window on a stream of text. Whatever may wait for more takes the output, to flush it first.
pub(crate) struct Input {
    source: Box<dyn Read>,
    /// `None` once the stream has ended.
    decoder: Option<Decoder>,
    window: String,
    /// Where the unread part of `window` starts.
    at: usize,
    /// How much text has left the window.
    dropped: u64,
    /// The last chunk ended in a CR, whose LF may start the next.
    after_cr: bool,
    /// Nothing but commas has come since the last word.
    within_list: bool,
    /// The position at which skipping blanks gives up.
    pub ceiling: u64,
}

impl Input {
    pub fn new(source: impl Read + 'static) -> Self {
        Self {
            source: Box::new(source),
            decoder: Some(UTF_8.new_decoder()),
            window: String::new(),
            at: 0,
            dropped: 0,
            after_cr: false,
            within_list: false,
            ceiling: u64::MAX,
        }
    }

    /// How many bytes of text have been consumed.
    pub fn position(&self) -> u64 {
        self.dropped + self.at as u64
    }

    pub fn unread(&self) -> &str {
        &self.window[self.at..]
    }

    /// Consumes `length` bytes that a scan has already found.
    pub fn take(&mut self, length: usize) -> &str {
        self.within_list = true;
        self.at += length;
        &self.window[self.at - length..self.at]
    }

    pub fn skip_newline(&mut self) {
        self.within_list = false;
        self.at += usize::from(self.unread().starts_with('\n'));
    }

    /// Consumes characters while `skip` holds, and returns the one after them.
    pub fn skip(
        &mut self,
        skip: impl Fn(char) -> bool,
        output: &mut Output,
    ) -> Result<Option<char>> {
        loop {
            let found = self.unread().char_indices().find(|&(_, c)| !skip(c));
            let length = found.map_or(self.unread().len(), |(length, _)| length);
            self.at += length;
            self.within_list &=
                self.window[self.at - length..self.at].bytes().all(|byte| byte == b',');
            if found.is_some() || self.position() > self.ceiling || !self.fill(output)? {
                return Ok(found.map(|(_, c)| c));
            }
        }
    }

    /// The length of the text before `is_end` holds. Gives up soon after `limit`.
    pub fn scan(
        &mut self,
        is_end: impl Fn(char) -> bool,
        limit: usize,
        output: &mut Output,
    ) -> Result<usize> {
        let mut scanned = 0;
        loop {
            if let Some(end) = self.unread()[scanned..].find(&is_end) {
                return Ok(scanned + end);
            }
            scanned = self.unread().len();
            if scanned > limit || !self.fill(output)? {
                return Ok(scanned);
            }
        }
    }

    /// Skips to the next word and returns its length, which is 0 at the end of the input.
    /// A number that may have thousands marked, such as `1,000`, is one word.
    pub fn scan_word(&mut self, output: &mut Output) -> Result<usize> {
        if self.skip(is_separator, output)?.is_none() {
            return Ok(0);
        }
        let length = self.scan(is_separator, MAX_WORD, output)?;
        if length > MAX_WORD {
            return Err(Error::data("a word is past the limit of 4,096 bytes"));
        }
        if !self.within_list && self.unread()[length..].starts_with(',') {
            let list = self.scan(|c| c != ',' && is_separator(c), MAX_WORD, output)?;
            let list = self.unread()[..list].trim_end_matches(',');
            if list.len() <= MAX_WORD && has_thousands(list) {
                return Ok(list.len());
            }
        }
        Ok(length)
    }

    /// Reads once more, and says whether the stream was still open.
    #[cold]
    fn fill(&mut self, output: &mut Output) -> Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        output.flush()?;
        let mut bytes = [0; CHUNK];
        let read = self.source.read(&mut bytes);
        let count =
            read.map_err(|error| Error::data(format_args!("cannot read the input: {error}")))?;
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(count).unwrap_or(0));
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
        if count == 0 {
            self.decoder = None;
        }
        self.window.drain(..self.at);
        self.dropped += std::mem::take(&mut self.at) as u64;
        if !text.is_empty() {
            let rest = text.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(&text);
            self.window += &with_plain_newlines(rest);
            self.after_cr = text.ends_with('\r');
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Gives one byte for each read, as a slow pipe might.
    struct Trickle(io::Cursor<Vec<u8>>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn words(source: impl Read + 'static) -> Vec<String> {
        let mut input = Input::new(source);
        let next = || match input.scan_word(&mut Output::default()).unwrap() {
            0 => None,
            length => Some(input.take(length).to_owned()),
        };
        std::iter::from_fn(next).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_bytes_give_the_same_words_however_they_arrive(
            bytes in proptest::string::bytes_regex("(?-u)(\\xff\\xfe|\\xef\\xbb\\xbf)?([ ,\r\n]|1|000|\\xc2\\xa0|.){0,60}").unwrap(),
        ) {
            prop_assert_eq!(words(Trickle(io::Cursor::new(bytes.clone()))), words(io::Cursor::new(bytes)));
        }
    }
}
