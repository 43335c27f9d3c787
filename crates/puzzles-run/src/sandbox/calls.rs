//! The system calls that seccomp refuses, because Landlock does not cover them.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::{env, thread};

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

// Newer calls have the same number everywhere, and `libc` does not name them all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;

const REFUSED: &[c_long] = &[
    // The network, local services, and a way around this filter.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the process group, by which a run is ended.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Things that outlive a process.
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    // A file's owner and attributes.
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SETXATTRAT,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// The calls that change a file's mode, and which of their arguments the mode is.
const CHMODS: &[(c_long, u8)] = &[
    (libc::SYS_fchmod, 1),
    (libc::SYS_fchmodat, 2),
    (FCHMODAT2, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chmod, 1),
];

/// The filter, if this kernel takes it. A thread that ends at once is the test.
pub fn filter() -> Option<&'static BpfProgram> {
    static FILTER: LazyLock<Option<BpfProgram>> = LazyLock::new(|| {
        let filter = compile().ok()?;
        let trial =
            thread::scope(|scope| scope.spawn(|| seccompiler::apply_filter(&filter)).join());
        matches!(trial, Ok(Ok(()))).then_some(filter)
    });
    FILTER.as_ref()
}

fn compile() -> Result<BpfProgram, BackendError> {
    let argument = |index: u8, test: SeccompCmpOp, value: u64| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)
    };
    let mut refused: BTreeMap<c_long, Vec<SeccompRule>> =
        REFUSED.iter().map(|&call| (call, Vec::new())).collect();
    let mut refuse_if = |call, conditions| {
        SeccompRule::new(conditions).map(|rule| refused.insert(call, vec![rule]))
    };
    // Another process's limits, and datagrams, which can be sent to a service by its path.
    refuse_if(libc::SYS_prlimit64, vec![argument(0, Ne, 0)?])?;
    refuse_if(libc::SYS_socketpair, vec![argument(1, MaskedEq(6), libc::SOCK_DGRAM as u64)?])?;
    // A linker must make its output executable. With our umask that is this one mode.
    for &(call, mode) in CHMODS {
        refuse_if(call, vec![argument(mode, Ne, 0o700)?])?;
    }
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?
        .try_into()
}
