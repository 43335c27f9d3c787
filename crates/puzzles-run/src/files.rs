//! A student's files, read into memory from a folder or a zip, within limits.

use std::collections::BTreeMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Cursor, Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use zip::ZipArchive;

use crate::{Context, Result};

const MAX_BYTES: u64 = 64 << 20;
const MAX_ENTRIES: usize = 2_000;
const MAX_ZIPS_DEEP: usize = 2;
const MAX_FOLDERS_DEEP: usize = 16;

/// Files by their paths, which have `/` between their parts and never lead outside.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Files {
    files: BTreeMap<String, File>,
    /// What was there and was not read, with the reason.
    left_out: BTreeMap<String, &'static str>,
    bytes: u64,
    entries: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct File {
    bytes: Vec<u8>,
    is_executable: bool,
}

/// Why an upload is not opened.
#[derive(Debug, Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Unpacked, it is too large.
    #[error("it is past the limit of 64 MiB")]
    Size,
    /// It has too many files.
    #[error("it is past the limit of 2,000 files")]
    Count,
    /// It has a zip in a zip in a zip, or too many folders in one another.
    #[error("it is past the limit of 2 zips or 16 folders in one another")]
    Depth,
    /// This name leads outside, or cannot be a file's.
    #[error("the name {0:?} is not safe to unpack")]
    Name(String),
    /// This file cannot be read, for this reason.
    #[error("{0:?} cannot be read: {1}")]
    Unreadable(String, String),
}

type Added = std::result::Result<(), Refusal>;

/// Whether a path is, or is inside, something that a system or an editor adds.
pub fn is_clutter(path: &str) -> bool {
    path.split('/').any(|part| {
        part.starts_with('.') && !matches!(part, "." | "..")
            || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&part)
    })
}

/// Whether a file is named as a zip.
pub fn is_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}

/// An entry's path. macOS writes UTF-8 without saying so, and PowerShell once wrote `\`.
pub fn name_in_zip<R: Read>(entry: &zip::read::ZipFile<R>) -> String {
    let declared = || entry.name().unwrap_or_default().into_owned();
    String::from_utf8(entry.name_raw().into()).unwrap_or_else(|_| declared()).replace('\\', "/")
}

impl Files {
    /// Everything in a folder or a zip, or else one file.
    pub fn open(path: &Path) -> std::result::Result<Self, Refusal> {
        let mut files = Self::default();
        let name = path.file_name().filter(|_| !path.is_dir()).unwrap_or_default();
        let real = path.canonicalize().map_err(unreadable(&path.to_string_lossy()))?;
        files.add_path(&name.to_string_lossy(), &real, &real)?;
        Ok(files)
    }

    /// Adds a file or a folder as `name`. A link is followed only to a file under `root`.
    pub fn add_path(&mut self, name: &str, path: &Path, root: &Path) -> Added {
        let kind = path.symlink_metadata().map_err(unreadable(name))?.file_type();
        let stays_inside = || path.canonicalize().is_ok_and(|real| real.starts_with(root));
        if kind.is_dir() {
            self.count(name)?;
            for entry in fs::read_dir(path).map_err(unreadable(name))? {
                let entry = entry.map_err(unreadable(name))?;
                let part = entry.file_name().display().to_string();
                if !is_clutter(&part) {
                    self.add_path(&format!("{name}/{part}"), &entry.path(), root)?;
                }
            }
            Ok(())
        } else if kind.is_file() || path.is_file() && stays_inside() {
            let file = fs::File::open(path).map_err(unreadable(name))?;
            let mode = file.metadata().map_err(unreadable(name))?.permissions().mode();
            self.add_nested(name, file, mode, 0)
        } else {
            self.add_link(name)
        }
    }

    /// Adds a file. A zip is unpacked into a folder of its name.
    pub fn add(&mut self, name: &str, content: impl Read) -> Added {
        self.add_nested(name, content, 0, 0)
    }

    /// Notes a link, which is not followed.
    pub fn add_link(&mut self, name: &str) -> Added {
        let name = self.count(name)?;
        self.left_out.insert(name, "a link, which is not followed");
        Ok(())
    }

    fn add_nested(&mut self, name: &str, content: impl Read, mode: u32, zips: usize) -> Added {
        let name = self.count(name)?;
        let mut bytes = Vec::new();
        let read = content.take(MAX_BYTES - self.bytes + 1).read_to_end(&mut bytes);
        self.bytes += read.map_err(unreadable(&name))? as u64;
        if self.bytes > MAX_BYTES {
            return Err(Refusal::Size);
        }
        if is_zip(&name) {
            return self.unpack(name, &bytes, zips + 1);
        }
        // A zip can name one thing as both a file and a folder.
        let is_inside = |inner: &str, outer: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'))
        };
        if name.is_empty()
            || self.names().any(|other| is_inside(other, &name) || is_inside(&name, other))
        {
            return Err(Refusal::Name(name));
        }
        self.files.insert(name, File { bytes, is_executable: mode & 0o100 != 0 });
        Ok(())
    }

    fn unpack(&mut self, name: String, bytes: &[u8], zips: usize) -> Added {
        if zips > MAX_ZIPS_DEEP {
            return Err(Refusal::Depth);
        }
        let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else {
            self.left_out.insert(name, "damaged, or no zip");
            return Ok(());
        };
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(unreadable(&name))?;
            let inner = name_in_zip(&entry);
            let (path, mode) = (format!("{name}/{inner}"), entry.unix_mode().unwrap_or_default());
            if entry.is_symlink() {
                self.add_link(&path)?;
            } else if !inner.ends_with('/') && !is_clutter(&inner) {
                self.add_nested(&path, Box::new(entry) as Box<dyn Read>, mode, zips)?;
            }
        }
        Ok(())
    }

    /// Counts one more entry, and gives its name in the plain form.
    fn count(&mut self, name: &str) -> std::result::Result<String, Refusal> {
        let parts: Vec<&str> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let is_unsafe = |part: &&str| *part == ".." || part.contains('\0') || part.len() > 255;
        self.entries += 1;
        match () {
            () if parts.iter().any(is_unsafe) || name.len() > 1024 => {
                Err(Refusal::Name(name.into()))
            }
            () if parts.len() > MAX_FOLDERS_DEEP => Err(Refusal::Depth),
            () if self.entries > MAX_ENTRIES => Err(Refusal::Count),
            () => Ok(parts.join("/")),
        }
    }

    /// Every path, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.files.keys().map(String::as_str)
    }

    /// The bytes of the file at `name`.
    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(name).map(|file| &file.bytes[..])
    }

    /// Whether there is nothing to read.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Whether something was there that has not been read, such as a link.
    pub fn has_left_out(&self) -> bool {
        !self.left_out.is_empty()
    }

    /// What is there, for a student who expected something else to be.
    pub fn listing(&self) -> String {
        let left_out = self.left_out.iter().map(|(name, why)| format!("{name} ({why})"));
        let names: Vec<String> = left_out.chain(self.names().map(String::from)).collect();
        match names.len() {
            0 => "nothing".into(),
            1..=12 => names.join(", "),
            count => format!("{} and {} more", names[..10].join(", "), count - 10),
        }
    }

    /// Those for which `is_kept` holds.
    pub(crate) fn only(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let files = self.files.iter().filter(|(name, _)| is_kept(name));
        let files = files.map(|(name, file)| (name.clone(), file.clone())).collect();
        Self { files, ..Self::default() }
    }

    /// Writes them all under `folder`, over what is there.
    pub(crate) fn write_into(&self, folder: &Path) -> Result<()> {
        let write = |name: &str, file: &File| -> io::Result<()> {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            let mode = if file.is_executable { 0o700 } else { 0o600 };
            let mut options = OpenOptions::new();
            let mut out = options.write(true).create(true).truncate(true).mode(mode).open(path)?;
            out.write_all(&crate::source::for_a_compiler(name, &file.bytes))
        };
        let written = self.files.iter().try_for_each(|(name, file)| write(name, file));
        written.context("a temporary file cannot be written")
    }
}

fn unreadable<E: ToString>(name: &str) -> impl Fn(E) -> Refusal {
    move |cause| Refusal::Unreadable(name.trim_start_matches('/').into(), cause.to_string())
}
