//! Whole files, read and written.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::input::with_plain_newlines;

/// Reads a text file, or gives `None` if it has more than `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then(|| with_plain_newlines(&UTF_8.decode(&bytes).0)))
}

/// Writes a file whole or not at all.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // `create_new` gives the usual permissions, where a temporary file would be private.
    let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    let mut out = BufWriter::new(draft.as_file());
    write(&mut out)?;
    out.into_inner()?;
    draft.persist(path)?;
    Ok(())
}
