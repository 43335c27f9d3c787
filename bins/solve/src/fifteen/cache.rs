//! Keeps the large tables on disk between runs.

use std::env;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use puzzles_console::{Console, Result, write_file};
use puzzles_solve::fifteen::{Solver, TableSize};

use crate::progress::with_spinner;

pub fn large_solver(console: &mut Console) -> Result<Solver> {
    let path = folder().map(|folder| folder.join("puzzles/fifteen-7-8.tables"));
    if let Some(path) = &path
        && let Ok(solver) = File::open(path).and_then(|file| Solver::load(TableSize::Large, file))
    {
        return Ok(solver);
    }
    let solver = with_spinner("Building the large tables", || Solver::new(TableSize::Large))?;
    match path.as_ref().map(|path| (path, save(&solver, path))) {
        Some((_, Ok(()))) => {}
        Some((path, Err(error))) => {
            console.note(format_args!("warning: cannot cache the tables in {path:?}: {error}"))?
        }
        None => console.note("warning: cannot cache the tables: set XDG_CACHE_HOME")?,
    }
    Ok(solver)
}

/// The XDG specification says to ignore a value that is not an absolute path.
fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    chosen.or_else(|| Some(env::home_dir()?.join(".cache")))
}

/// Two processes may both get here. Each renames a whole file into place, with the same bytes.
fn save(solver: &Solver, path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_file(path, |file| solver.save(file))
}
