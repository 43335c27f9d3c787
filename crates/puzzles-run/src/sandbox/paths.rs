//! Landlock's rules: where a child may read and write, and that it signals only its own kind.

use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

/// The newest version whose rights we have thought about. Older kernels get what they know of it.
const VERSION: ABI = ABI::V6;

/// Not all of `/usr` or `/etc`: a course may live in `/usr/src`. The sanitizers read `/proc`.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /nix/store /proc /sys/devices/system/cpu \
    /usr/bin /usr/sbin /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 /usr/local/libexec \
    /etc/ld.so.cache /etc/localtime /etc/clang /dev/zero /dev/random /dev/urandom";

/// What this kernel's Landlock cannot restrict.
pub fn missing() -> Option<&'static str> {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
        Some("files or signals (Landlock, from Linux 5.13)")
    } else if strict().handle_access(AccessFs::Truncate).is_err() {
        Some("the emptying of files or signals (Landlock, from Linux 6.2 and 6.12)")
    } else if strict().scope(Scope::Signal).is_err() {
        Some("signals (Landlock, from Linux 6.12)")
    } else {
        None
    }
}

/// The rules for a child in `folder`, or `None` without Landlock.
pub fn rules(folder: &Path, readable: Option<&[PathBuf]>) -> Result<Option<OwnedFd>, RulesetError> {
    let readable: Vec<&Path> = match readable {
        Some(own) => {
            SYSTEM.split(' ').map(Path::new).chain(own.iter().map(AsRef::as_ref)).collect()
        }
        None => vec![Path::new("/")],
    };
    let rules = Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(
            [folder, Path::new("/dev/null")],
            AccessFs::from_all(VERSION),
        ))?;
    Ok(rules.into())
}
