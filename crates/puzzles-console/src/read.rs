//! Reading a whole file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::input::with_plain_newlines;

/// Reads a text file, or gives `None` if it has more than `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then(|| with_plain_newlines(&UTF_8.decode(&bytes).0)))
}
