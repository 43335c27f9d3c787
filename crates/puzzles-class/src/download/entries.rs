//! The paths in a download, which is a zip or a folder, and the way to read each.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use puzzles_run::{Context, Files, Refusal, Result, is_clutter, name_in_zip};
use walkdir::WalkDir;
use zip::ZipArchive;

/// Deeper than any upload may be, under any folders around the download.
const MAX_DEPTH: usize = 24;
/// For the platforms' own files.
const MAX_TEXT: u64 = 256 << 20;

pub struct Entries {
    /// With `/` between the parts, and after a folder.
    pub paths: Vec<String>,
    store: Store,
}

enum Store {
    Zip(Mutex<ZipArchive<BufReader<File>>>, Vec<usize>),
    Folder(PathBuf, Vec<PathBuf>),
}

impl Entries {
    /// Leaves out clutter, and the folder `except`.
    pub fn open(path: &Path, except: &Path) -> Result<Self> {
        let name = format!("{path:?}");
        let (root, except) = (path.canonicalize().context(&name)?, except.canonicalize().ok());
        if !root.is_dir() {
            let file = BufReader::new(File::open(path).context(&name)?);
            let mut zip =
                ZipArchive::new(file).context(format!("{name} is no folder, and no whole zip"))?;
            let mut named = Vec::new();
            for index in 0..zip.len() {
                named.push((name_in_zip(&zip.by_index_raw(index).context(&name)?), index));
            }
            named.retain(|(path, _)| !is_clutter(path));
            let (paths, indices) = named
                .into_iter()
                .map(|(path, at)| (path.trim_start_matches("./").to_owned(), at))
                .unzip();
            return Ok(Self { paths, store: Store::Zip(Mutex::new(zip), indices) });
        }
        let is_wanted = |entry: &walkdir::DirEntry| {
            !is_clutter(&entry.file_name().to_string_lossy())
                && Some(entry.path()) != except.as_deref()
        };
        let (mut paths, mut places) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(&root)
            .min_depth(1)
            .max_depth(MAX_DEPTH)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
        {
            // What cannot be listed fails again when its student's files are read.
            let (place, end) = match entry {
                Ok(entry) => {
                    (entry.path().to_owned(), if entry.file_type().is_dir() { "/" } else { "" })
                }
                Err(error) => (error.path().unwrap_or(&root).to_owned(), "/."),
            };
            paths.push(format!("{}{end}", place.strip_prefix(&root).unwrap_or(&place).display()));
            places.push(place);
        }
        Ok(Self { paths, store: Store::Folder(root, places) })
    }

    /// Adds an entry to `files` as `name`. A link may lead anywhere under the path `own`.
    pub fn add(
        &self,
        at: usize,
        name: &str,
        own: &str,
        files: &mut Files,
    ) -> std::result::Result<(), Refusal> {
        match &self.store {
            Store::Folder(root, places) => files.add_path(name, &places[at], &root.join(own)),
            Store::Zip(zip, indices) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                match zip.by_index(indices[at]) {
                    Ok(entry) if entry.is_symlink() => files.add_link(name),
                    Ok(entry) => files.add(name, entry),
                    Err(error) => Err(Refusal::Unreadable(name.into(), error.to_string())),
                }
            }
        }
    }

    /// One of the platform's own files, or nothing if it cannot be read.
    pub fn text(&self, at: usize) -> String {
        let mut bytes = Vec::new();
        let mut read = |file: &mut dyn Read| file.take(MAX_TEXT).read_to_end(&mut bytes).ok();
        match &self.store {
            Store::Folder(_, places)
                if places[at].symlink_metadata().is_ok_and(|it| it.is_file()) =>
            {
                File::open(&places[at]).ok().and_then(|mut file| read(&mut file))
            }
            Store::Folder(..) => None,
            Store::Zip(zip, indices) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                zip.by_index(indices[at]).ok().and_then(|mut entry| read(&mut entry))
            }
        };
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }
}
