//! Landlock guards files and signals, seccomp the rest, and a tether ends what is left behind.

// These system calls have no safe wrapper that may be used between fork and exec.
#![allow(unsafe_code)]

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::path::{Path, PathBuf};

use rustix::thread::{self, CapabilitySet, CapabilitySets};
use seccompiler::BpfProgram;

use super::{calls, paths};

/// As much as this kernel can do.
pub struct Sandbox {
    filter: Option<&'static BpfProgram>,
}

pub struct Entrance {
    rules: Option<OwnedFd>,
    filter: Option<&'static BpfProgram>,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { filter: calls::filter() }
    }

    pub fn missing(&self) -> Option<String> {
        let network = self.filter.is_none().then_some("the network (seccomp)");
        let missing: Vec<&str> = paths::missing().into_iter().chain(network).collect();
        (!missing.is_empty()).then(|| missing.join(" or "))
    }

    pub fn entrance(&self, folder: &Path, readable: Option<&[PathBuf]>) -> io::Result<Entrance> {
        let rules = paths::rules(folder, readable).map_err(io::Error::other)?;
        Ok(Entrance { rules, filter: self.filter })
    }
}

impl Entrance {
    pub fn enter(&self) -> io::Result<()> {
        thread::set_no_new_privs(true)?;
        // Root keeps only its way into other users' folders, where submissions may be.
        let kept = thread::capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
        let inheritable = CapabilitySet::empty();
        thread::set_capabilities(
            None,
            CapabilitySets { effective: kept, permitted: kept, inheritable },
        )?;
        if let Some(rules) = &self.rules {
            // SAFETY: the call takes an open descriptor and no pointer.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0)
            })?;
        }
        let applied = self.filter.map_or(Ok(()), |filter| seccompiler::apply_filter(filter));
        applied.map_err(|_| io::ErrorKind::Unsupported.into())
    }
}

/// A pipe of which we hold both ends. When either closes, as it does even if we are killed, the
/// kernel signals the owner of the other: here, with SIGKILL to the child's process group.
pub struct Tether(PipeReader, PipeWriter);

pub struct TetherEnd([RawFd; 2]);

impl Tether {
    pub fn new() -> io::Result<Self> {
        io::pipe().map(|(reader, writer)| Self(reader, writer))
    }

    pub fn end(&self) -> TetherEnd {
        TetherEnd([self.0.as_raw_fd(), self.1.as_raw_fd()])
    }
}

impl TetherEnd {
    /// Called by the child, once it leads its group.
    pub fn tie(&self) -> io::Result<()> {
        const F_SETSIG: libc::c_int = 10;
        let group = -rustix::process::getpid().as_raw_nonzero().get();
        let settings =
            [(libc::F_SETOWN, group), (F_SETSIG, libc::SIGKILL), (libc::F_SETFL, libc::O_ASYNC)];
        for end in self.0 {
            for (setting, value) in settings {
                // SAFETY: each of these takes an integer, and the parent keeps the pipe open.
                checked(unsafe { libc::fcntl(end, setting, value) }.into())?;
            }
        }
        Ok(())
    }
}

/// Older sanitizers fail at random to start where newer kernels scatter the addresses.
pub fn fix_addresses() {
    // SAFETY: the call takes an integer. A container may refuse it, which does no harm.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as _) };
}

fn checked(status: libc::c_long) -> io::Result<()> {
    if status < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
