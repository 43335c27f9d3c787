//! Writing a whole file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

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
