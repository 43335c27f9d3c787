//! One round of IDA*: a depth-first search for a solution within a bound.
//!
//! A look-up is usually a cache miss. So nodes are expanded in batches, and a batch's look-ups are
//! all prefetched before the first is needed.

use std::time::Instant;

use super::automaton::{Automaton, PRUNED};
use super::position::{Position, Step};
use super::tables::Tables;
use super::{prefetch, towards};

const BATCH: usize = 48;
/// No board needs more moves.
const DEEPEST: usize = 80;

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The automaton's.
    state: u32,
    depth: u8,
    /// The gap's directions so far, two bits each.
    trail: [u8; DEEPEST / 4],
}

/// A move from one of a batch's nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    direction: u8,
    state: u32,
    steps: [Step; 2],
}

/// Nodes that are expanded together.
struct Batch {
    nodes: Vec<Node>,
    children: [Child; 256],
    /// Which children are still within the bound: the first `count` of these.
    alive: [u8; 256],
    count: usize,
}

/// How a search ended.
pub enum Outcome {
    /// The gap's cells on a solution.
    Solved(Vec<u8>),
    /// There is no solution within the bound.
    Exhausted,
    OutOfTime,
}

/// Looks for a solution of at most `bound` moves.
pub fn within(
    start: Position,
    bound: u8,
    tables: &Tables,
    automaton: &Automaton,
    deadline: Instant,
) -> Outcome {
    let mut stack = vec![Node {
        position: start,
        state: start.gap.into(),
        depth: 0,
        trail: Default::default(),
    }];
    let mut batch =
        Batch { nodes: Vec::new(), children: [Child::default(); 256], alive: [0; 256], count: 0 };
    let mut batches = 0_u8;
    while !stack.is_empty() {
        let first = stack.len().saturating_sub(BATCH);
        stack[first..].clone_into(&mut batch.nodes);
        stack.truncate(first);
        if let Some(goal) = batch.nodes.iter().find(|node| node.position.estimate() == 0) {
            return Outcome::Solved(goal.path(start.gap));
        }
        batches = batches.wrapping_add(1);
        if batches == 0 && Instant::now() > deadline {
            return Outcome::OutOfTime;
        }
        batch.branch(automaton);
        batch.prune::<0>(bound, tables);
        batch.prune::<1>(bound, tables);
        batch.push_onto(&mut stack, automaton);
    }
    Outcome::Exhausted
}

// These loops write first and then decide whether to keep, since a branch would be a coin toss.
impl Batch {
    fn branch(&mut self, automaton: &Automaton) {
        let mut count = 0_u8;
        for (parent, node) in (0..).zip(&self.nodes) {
            for (direction, &state) in (0..).zip(automaton.next(node.state)) {
                let child = &mut self.children[usize::from(count)];
                (child.parent, child.direction, child.state) = (parent, direction, state);
                count += u8::from(state != PRUNED);
            }
        }
        self.alive = std::array::from_fn(|child| child as u8);
        self.count = count.into();
    }

    fn prune<const VIEW: usize>(&mut self, bound: u8, tables: &Tables) {
        for &child in &self.alive[..self.count] {
            let child = &mut self.children[usize::from(child)];
            let position = &self.nodes[usize::from(child.parent)].position;
            child.steps[VIEW] = position.step(VIEW, towards(position.gap, child.direction), tables);
            tables.prefetch(child.steps[VIEW].address);
        }
        let mut kept = 0;
        for place in 0..self.count {
            self.alive[kept] = self.alive[place];
            let child = &mut self.children[usize::from(self.alive[place])];
            child.steps[VIEW].settle(tables.bit(child.steps[VIEW].address));
            kept += usize::from(
                self.nodes[usize::from(child.parent)].depth + child.steps[VIEW].estimate < bound,
            );
        }
        self.count = kept;
    }

    fn push_onto(&self, stack: &mut Vec<Node>, automaton: &Automaton) {
        let children =
            self.alive[..self.count].iter().map(|&child| &self.children[usize::from(child)]);
        let first = stack.len();
        stack.extend(children.clone().map(|child| self.nodes[usize::from(child.parent)]));
        for (node, child) in stack[first..].iter_mut().zip(children) {
            node.position.advance(towards(node.position.gap, child.direction), &child.steps);
            node.trail[usize::from(node.depth / 4)] |= child.direction << (node.depth % 4 * 2);
            (node.state, node.depth) = (child.state, node.depth + 1);
            prefetch(automaton.next(node.state));
        }
    }
}

impl Node {
    fn path(&self, mut gap: u8) -> Vec<u8> {
        let step = |depth: usize| {
            gap = towards(gap, self.trail[depth / 4] >> (depth % 4 * 2) & 3);
            gap
        };
        (0..self.depth.into()).map(step).collect()
    }
}
