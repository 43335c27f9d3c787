//! One round of IDA*: a depth-first search for a solution within a bound, on one thread or several.

use std::cmp::Reverse;
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Instant;

use super::Engine;
use super::batch::{BATCH, Batch, Node};
use super::position::Position;

/// A long round is cut into about so many subtrees, so that its threads finish together.
const SUBTREES: usize = 8_192;

/// Why a round stopped before it had tried everything.
#[derive(Clone, Copy)]
pub enum Stop {
    Solved(Node),
    OutOfTime,
}

pub struct Round<'a> {
    engine: &'a Engine,
    root: Node,
    bound: u8,
    deadline: Option<Instant>,
    stop: OnceLock<Stop>,
}

impl<'a> Round<'a> {
    /// A search for a solution of at most `bound` moves.
    pub fn new(engine: &'a Engine, start: Position, bound: u8, deadline: Option<Instant>) -> Self {
        Self { engine, root: Node::root(start), bound, deadline, stop: OnceLock::new() }
    }

    /// Searches on this thread. `None` means that there is no solution within the bound.
    pub fn run(self) -> Option<Stop> {
        self.work(&Mutex::new(vec![self.root]));
        self.stop.into_inner()
    }

    /// The same on several threads, which is worth it for a long round.
    pub fn run_on(self, threads: usize) -> Option<Stop> {
        let waiting = Mutex::new(self.subtrees());
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(|| self.work(&waiting));
            }
            self.work(&waiting);
        });
        self.stop.into_inner()
    }

    /// All the nodes at the first depth that has enough of them.
    fn subtrees(&self) -> Vec<Node> {
        let (mut layer, mut batch) = (vec![self.root], Batch::new());
        while (1..SUBTREES).contains(&layer.len()) {
            let children = |nodes: &[Node]| {
                let mut stack = nodes.to_vec();
                self.expand(&mut batch, &mut stack);
                stack
            };
            layer = layer.chunks(BATCH).flat_map(children).collect();
        }
        // A solution is likeliest under the nodes that have come closest, so those are taken first.
        layer.sort_by_key(|node| Reverse(node.position.estimate()));
        layer
    }

    /// Searches subtrees until none is `waiting`, or some thread stops the round.
    fn work(&self, waiting: &Mutex<Vec<Node>>) {
        let (mut stack, mut batch, mut batches) = (Vec::new(), Batch::new(), 0_u8);
        while self.stop.get().is_none() {
            if stack.len() < BATCH {
                stack.extend(waiting.lock().expect("no thread panics while it pops").pop());
            }
            if stack.is_empty() {
                return;
            }
            self.expand(&mut batch, &mut stack);
            batches = batches.wrapping_add(1);
            if batches == 0 && self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
                let _ = self.stop.set(Stop::OutOfTime);
            }
        }
    }

    fn expand(&self, batch: &mut Batch, stack: &mut Vec<Node>) {
        if let Some(goal) = batch.expand(stack, self.bound, self.engine) {
            let _ = self.stop.set(Stop::Solved(goal));
        }
    }
}
