//! A short name for some bytes, which changes when they do.

use puzzles_run::Files;
use sha2::{Digest, Sha256};

/// Decisions keep the fingerprint of a student's files, so it must be the same in every release.
#[derive(Clone, Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update((bytes.as_ref().len() as u64).to_le_bytes());
        self.0.update(bytes);
    }

    pub fn add_files(&mut self, files: &Files) {
        for name in files.names() {
            self.add(name);
            self.add(files.get(name).unwrap_or_default());
        }
    }

    pub fn finish(self) -> String {
        self.0.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}
