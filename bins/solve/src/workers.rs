//! Works through a stream of jobs on several threads, and keeps their order.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::input::Stream;

/// How many results may wait behind a slow job. This is what bounds memory.
const MAX_WAITING: usize = 4_096;

struct Shared<Job, Done> {
    jobs: Mutex<Stream<Job>>,
    work: Box<dyn Fn(Job) -> Done + Send + Sync>,
    /// Takes the place of each job's result, in the order of the jobs.
    places: SyncSender<Receiver<Done>>,
}

/// The result of each job, as soon as those before it are done.
///
/// The threads are never joined, so a closed pipe ends the program even while they wait for input.
pub fn results<Job: 'static, Done: Send + 'static>(
    jobs: Stream<Job>,
    threads: usize,
    work: impl Fn(Job) -> Done + Send + Sync + 'static,
) -> impl Iterator<Item = Done> {
    let (places, in_order) = mpsc::sync_channel(MAX_WAITING);
    let jobs = Mutex::new(Box::new(jobs.fuse()) as _);
    start(Arc::new(Shared { jobs, work: Box::new(work), places }), threads);
    in_order.into_iter().map(|place| place.recv().expect("a worker finishes the job that it took"))
}

/// Starts a worker, which starts the next when it gets a job. So one job never costs many threads.
fn start<Job: 'static, Done: Send + 'static>(shared: Arc<Shared<Job, Done>>, threads: usize) {
    thread::spawn(move || {
        let mut others = threads - 1;
        while let Some((job, place)) = shared.take() {
            if others > 0 {
                start(shared.clone(), std::mem::take(&mut others));
            }
            let _ = place.send((shared.work)(job));
        }
    });
}

impl<Job, Done> Shared<Job, Done> {
    fn take(&self) -> Option<(Job, SyncSender<Done>)> {
        let mut jobs = self.jobs.lock().ok()?;
        let (job, (sender, receiver)) = (jobs.next()?, mpsc::sync_channel(1));
        self.places.send(receiver).ok()?;
        Some((job, sender))
    }
}
