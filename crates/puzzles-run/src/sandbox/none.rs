//! Other systems have no sandbox, and say so.

use std::io;
use std::path::{Path, PathBuf};

pub struct Sandbox;
pub struct Entrance;
pub struct Tether;
pub struct TetherEnd;

impl Sandbox {
    pub fn new() -> Self {
        Self
    }

    pub fn missing(&self) -> Option<String> {
        Some("anything: it needs Linux".into())
    }

    pub fn entrance(&self, _: &Path, _: Option<&[PathBuf]>) -> io::Result<Entrance> {
        Ok(Entrance)
    }
}

impl Entrance {
    pub fn enter(&self) -> io::Result<()> {
        Ok(())
    }
}

impl Tether {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn end(&self) -> TetherEnd {
        TetherEnd
    }
}

impl TetherEnd {
    pub fn tie(&self) -> io::Result<()> {
        Ok(())
    }
}

pub fn fix_addresses() {}
