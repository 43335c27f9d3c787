//! What all the runs of one command share.

use std::collections::BTreeSet;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::{env, io};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use tempfile::TempDir;

use crate::compiler::{Compiler, Support};
use crate::sandbox::Sandbox;
use crate::source::Language;
use crate::{Context, Error, Result};

/// With less free space than this, a failure may be the disk's.
const MIN_FREE_BYTES: u64 = 4 << 20;

/// Builds and runs programs. Compilers are looked for when they are first needed.
pub struct Runner<'a> {
    stop: &'a AtomicBool,
    is_abandoned: AtomicBool,
    tell: &'a (dyn Fn(&str) + Sync),
    told: Mutex<BTreeSet<String>>,
    pub(crate) sandbox: Option<Sandbox>,
    compilers: [OnceLock<Result<Compiler>>; 2],
    support: OnceLock<Result<Support>>,
}

impl<'a> Runner<'a> {
    /// Setting `stop` ends every run. `tell` hears once of each thing that this machine lacks.
    pub fn new(is_sandboxed: bool, stop: &'a AtomicBool, tell: &'a (dyn Fn(&str) + Sync)) -> Self {
        let sandbox = is_sandboxed.then(Sandbox::new);
        if let Some(missing) = sandbox.as_ref().and_then(Sandbox::missing) {
            tell(&format!("on this system the sandbox cannot restrict {missing}"));
        }
        let (is_abandoned, told, compilers, support) = Default::default();
        Self { stop, is_abandoned, tell, told, sandbox, compilers, support }
    }

    /// Fails once the user has given up, or [`stop`](Self::stop) has been called.
    pub fn check_not_stopped(&self) -> Result<()> {
        if self.was_interrupted() || self.is_abandoned.load(Ordering::Relaxed) {
            Err(Error::Stopped)
        } else {
            Ok(())
        }
    }

    /// Ends every run, because their results are no longer wanted.
    pub fn stop(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    /// Whether programs run in the sandbox.
    pub fn is_sandboxed(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Whether the user gave up.
    pub fn was_interrupted(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Passes `notice` on to the user, unless it has been already.
    pub fn tell_once(&self, notice: &str) {
        if self.told.lock().is_ok_and(|mut told| told.insert(notice.into())) {
            (self.tell)(notice);
        }
    }

    pub(crate) fn compiler(&self, language: Language) -> Result<&Compiler> {
        let compiler = &self.compilers[language as usize];
        compiler.get_or_init(|| Compiler::find(language, self)).as_ref().map_err(Error::clone)
    }

    /// Our headers and library. Either language's compiler can build them.
    pub(crate) fn support(&self, compiler: &Compiler) -> Result<&Support> {
        self.support.get_or_init(|| Support::build(compiler, self)).as_ref().map_err(Error::clone)
    }
}

/// A temporary folder that only this user can enter.
pub(crate) fn private_folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    let folder = builder.prefix("grade-").permissions(Permissions::from_mode(0o700)).tempdir();
    folder.map_err(|error| {
        Error::Setup(format!("there is no temporary folder at {:?}: {error}", env::temp_dir()))
    })
}

/// Fails if the disk under `folder` is full.
pub(crate) fn check_room(folder: &Path) -> Result<()> {
    let disk = rustix::fs::statvfs(folder).context("the temporary folder is gone")?;
    let has_no_inodes = disk.f_files > 0 && disk.f_favail == 0;
    if disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < MIN_FREE_BYTES || has_no_inodes {
        return Err(Error::Setup(format!("the disk of {:?} is full", env::temp_dir())));
    }
    Ok(())
}

/// A flag that Ctrl+C, `kill` or a hang-up sets. Under `nohup` a hang-up stays ignored.
pub fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM].into_iter().chain((!is_hang_up_ignored()).then_some(SIGHUP)) {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    Ok(stop)
}

#[allow(unsafe_code)]
fn is_hang_up_ignored() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
