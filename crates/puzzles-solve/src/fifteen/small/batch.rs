//! The inner loop of the search: nodes in, and their children within the bound out.
//!
//! This is written for speed. A look-up is usually a cache miss, so nodes are expanded in batches,
//! and a batch's look-ups are all prefetched before the first is needed.

use super::automaton::PRUNED;
use super::position::{Position, Step};
use super::{Engine, prefetch};

/// The most nodes in a batch. Their children must be fewer than 256.
pub const BATCH: usize = 48;
/// How many of its first moves a node remembers. More would not fit in a cache line.
const REMEMBERED: u8 = 96;

/// A position, and how the search came to it.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The automaton's.
    state: u32,
    pub depth: u8,
    /// The gap's first directions, two bits each.
    trail: [u8; REMEMBERED as usize / 4],
}

/// A move from one of a batch's nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    direction: u8,
    /// The cell of the tile that moves.
    from: u8,
    state: u32,
    steps: [Step; 2],
}

/// Nodes that are expanded together.
pub struct Batch {
    nodes: Vec<Node>,
    children: [Child; 256],
    /// Which children are still within the bound: the first `count` of these.
    alive: [u8; 256],
    count: usize,
}

impl Node {
    pub fn root(position: Position) -> Self {
        Self { position, state: position.gap.into(), depth: 0, trail: Default::default() }
    }

    /// The gap's directions from the root, as far as they are remembered.
    pub fn first_directions(self) -> impl Iterator<Item = u8> {
        let direction = move |depth: u8| self.trail[usize::from(depth / 4)] >> (depth % 4 * 2) & 3;
        (0..self.depth.min(REMEMBERED)).map(direction)
    }
}

// These loops write first and then decide whether to keep, since a branch would be a coin toss.
impl Batch {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), children: [Child::default(); 256], alive: [0; 256], count: 0 }
    }

    /// Replaces the top nodes of `stack` with those of their children that are within `bound`.
    /// If one of those nodes is solved, returns it.
    pub fn expand(&mut self, stack: &mut Vec<Node>, bound: u8, engine: &Engine) -> Option<Node> {
        let first = stack.len().saturating_sub(BATCH);
        stack[first..].clone_into(&mut self.nodes);
        stack.truncate(first);
        self.branch(engine);
        self.prune::<0>(bound, engine);
        self.prune::<1>(bound, engine);
        self.push_onto(stack, engine);
        self.nodes.iter().find(|node| node.position.estimate() == 0).copied()
    }

    /// Lists the moves that the automaton allows.
    fn branch(&mut self, Engine { automaton, .. }: &Engine) {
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

    /// Drops the children whose estimate in one view is past the bound.
    fn prune<const VIEW: usize>(&mut self, bound: u8, Engine { tables, .. }: &Engine) {
        let nodes = &self.nodes[..];
        for &child in &self.alive[..self.count] {
            let child = &mut self.children[usize::from(child)];
            let position = &nodes[usize::from(child.parent)].position;
            if VIEW == 0 {
                child.from = tables.grid.towards(position.gap, child.direction);
            }
            child.steps[VIEW] = position.step(VIEW, child.from, tables);
            tables.prefetch(child.steps[VIEW].address);
        }
        let mut kept = 0;
        for place in 0..self.count {
            self.alive[kept] = self.alive[place];
            let child = &mut self.children[usize::from(self.alive[place])];
            child.steps[VIEW].settle(tables.bit(child.steps[VIEW].address));
            kept += usize::from(
                nodes[usize::from(child.parent)].depth + child.steps[VIEW].estimate < bound,
            );
        }
        self.count = kept;
    }

    fn push_onto(&self, stack: &mut Vec<Node>, Engine { automaton, .. }: &Engine) {
        let children =
            self.alive[..self.count].iter().map(|&child| &self.children[usize::from(child)]);
        let first = stack.len();
        stack.extend(children.clone().map(|child| self.nodes[usize::from(child.parent)]));
        for (node, child) in stack[first..].iter_mut().zip(children) {
            node.position.advance(child.from, &child.steps);
            if let Some(four_moves) = node.trail.get_mut(usize::from(node.depth / 4)) {
                *four_moves |= child.direction << (node.depth % 4 * 2);
            }
            (node.state, node.depth) = (child.state, node.depth + 1);
            prefetch(automaton.next(node.state));
        }
    }
}
