//! Writing a whole file.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

/// Writes a file whole or not at all. A symbolic link is followed, and a file that is replaced
/// keeps its permissions. While `write` runs the draft has no name, so a program that is
/// interrupted then leaves nothing behind.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if old.is_file() => Some(old.permissions()),
        // A device or a pipe must not be replaced.
        Ok(_) => return fill(&File::create(path)?, write),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    let unnamed = tempfile::tempfile_in(folder)?;
    fill(&unnamed, write)?;
    // Only a file with a name can take another's place in one step.
    let draft = tempfile::Builder::new().make_in(folder, |name| give_name(&unnamed, name))?;
    if let Some(permissions) = permissions {
        // Some disks, such as a memory stick's, have no permissions to set.
        let _ = fs::set_permissions(draft.path(), permissions);
    }
    Ok(draft.persist(path)?)
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    out.flush()
}

/// Where `path` leads. Unlike [`fs::canonicalize`], this needs no file to be there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    while let Ok(target) = fs::read_link(&path) {
        path.set_file_name(target);
    }
    Ok(path)
}

/// Linux can name the file itself, on most disks. Anywhere else it takes a copy.
fn give_name(unnamed: &File, name: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, linkat};
        use std::os::fd::AsRawFd;

        let handle = format!("/proc/self/fd/{}", unnamed.as_raw_fd());
        if linkat(CWD, handle, CWD, name, AtFlags::SYMLINK_FOLLOW).is_ok() {
            return Ok(());
        }
    }
    copy(unnamed, name)
}

fn copy(mut file: &File, name: &Path) -> io::Result<()> {
    file.rewind()?;
    let copied = io::copy(&mut file, &mut File::create_new(name)?);
    if copied.is_err() {
        fs::remove_file(name)?;
    }
    copied.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let failed = write_file(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(failed.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    /// A file whose name was removed cannot be given another, on Linux either.
    #[test]
    fn a_file_that_cannot_be_named_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let mut unnamed = tempfile::NamedTempFile::new_in(&folder).unwrap().into_file();
        unnamed.write_all(b"whole").unwrap();
        give_name(&unnamed, &folder.path().join("file")).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("file")).unwrap(), "whole");
    }
}
