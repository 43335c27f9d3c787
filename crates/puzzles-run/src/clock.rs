//! The time that a run is charged: what it computes and sleeps, and not what it waits for a core.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// How often, within one time limit, the processes are looked at.
const LOOKS: u32 = 20;

pub struct Clock {
    group: u32,
    start: Instant,
    interval: Duration,
    last_look: Instant,
    computed: Duration,
    slept: Duration,
}

/// One line of `/proc/PID/stat`.
struct Status {
    /// It has work to do, and at most lacks a core or the disk.
    is_ready: bool,
    group: u32,
    /// Processor time, with that of the children that it has waited for.
    ticks: u64,
}

impl Clock {
    pub fn start(group: u32, limit: Duration) -> Self {
        let (start, interval) = (Instant::now(), (limit / LOOKS).min(Duration::from_secs(1)));
        let (computed, slept) = Default::default();
        Self { group, start, interval, last_look: start, computed, slept }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    pub fn charged(&mut self) -> Duration {
        if self.last_look.elapsed() >= self.interval {
            self.look();
        }
        // Threads may compute for longer than the run has lasted.
        (self.computed + self.slept).min(self.elapsed())
    }

    /// Where there is no `/proc` nothing is seen to be ready, so all the time is charged.
    fn look(&mut self) {
        let (mut ticks, mut is_ready) = (0, false);
        for process in fs::read_dir("/proc").into_iter().flatten().flatten() {
            let Ok(id) = process.file_name().to_string_lossy().parse::<u32>() else { continue };
            let Some(status) = status(&process.path()) else { continue };
            if status.group == self.group || id == self.group {
                ticks += status.ticks;
                let threads = fs::read_dir(process.path().join("task")).into_iter().flatten();
                let mut threads = threads.flatten().filter_map(|task| self::status(&task.path()));
                is_ready |= threads.any(|thread| thread.is_ready);
            }
        }
        let seconds = ticks as f64 / rustix::param::clock_ticks_per_second() as f64;
        self.computed = self.computed.max(Duration::from_secs_f64(seconds));
        if !is_ready {
            // A longer gap means that we were kept waiting ourselves.
            self.slept += self.last_look.elapsed().min(2 * self.interval);
        }
        self.last_look = Instant::now();
    }
}

fn status(process: &Path) -> Option<Status> {
    let line = fs::read(process.join("stat")).ok()?;
    // The name comes before this bracket, and may hold anything.
    let line = String::from_utf8_lossy(line.rsplit(|&byte| byte == b')').next()?);
    let fields: Vec<&str> = line.split_whitespace().collect();
    Some(Status {
        is_ready: matches!(*fields.first()?, "R" | "D"),
        group: fields.get(2)?.parse().ok()?,
        ticks: fields.get(11..15)?.iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum(),
    })
}

/// Whether `process` is blocked in a read of its standard input.
#[cfg(target_os = "linux")]
pub fn is_reading(process: u32) -> bool {
    fs::read_to_string(format!("/proc/{process}/syscall"))
        .is_ok_and(|call| call.starts_with(&format!("{} 0x0 ", libc::SYS_read)))
}

#[cfg(not(target_os = "linux"))]
pub fn is_reading(_: u32) -> bool {
    false
}
