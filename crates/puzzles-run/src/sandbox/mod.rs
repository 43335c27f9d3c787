//! What a child cannot do. The parent prepares an [`Entrance`], which it takes before `exec`.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod none;
#[cfg(target_os = "linux")]
mod paths;

#[cfg(target_os = "linux")]
pub use linux::{Entrance, Sandbox, Tether, TetherEnd, fix_addresses};
#[cfg(not(target_os = "linux"))]
pub use none::{Entrance, Sandbox, Tether, TetherEnd, fix_addresses};
