//! A short solution without a proof, for when time runs out.

use std::time::Instant;

use super::beside;
use super::position::Position;
use super::tables::Tables;

const NARROWEST: usize = 64;
const WIDEST: usize = 16_384;

/// The gap's cells on the shortest solution that wider and wider beams find by `deadline`.
pub fn short(start: Position, tables: &Tables, lower_bound: u8, deadline: Instant) -> Vec<u8> {
    let (mut best, mut width) = (None::<Vec<u8>>, NARROWEST);
    loop {
        let began = Instant::now();
        best =
            within(start, best.as_ref().map_or(200, |best| best.len() - 2), tables, width).or(best);
        width *= 2;
        let is_last = width > WIDEST || Instant::now() + 2 * began.elapsed() > deadline;
        if let Some(best) = best.take_if(|best| is_last || best.len() == lower_bound.into()) {
            return best;
        }
    }
}

/// A breadth-first search, for at most `bound` moves, that keeps only the best of each layer.
fn within(start: Position, bound: usize, tables: &Tables, width: usize) -> Option<Vec<u8>> {
    let mut layer = vec![start];
    // For each position of each layer: its gap, and its parent's place in the layer before.
    let mut trails = vec![vec![(start.gap, 0)]];
    let (mut children, mut ranks) = (Vec::new(), Vec::new());
    while layer.first()?.estimate() > 0 {
        let depth = trails.len();
        for (parent, position) in layer.iter().enumerate() {
            let came_from = trails[depth.saturating_sub(2)][trails[depth - 1][parent].1].0;
            for from in beside(position.gap).into_iter().flatten().filter(|&from| from != came_from)
            {
                let mut steps = [0, 1].map(|view| position.step(view, from, tables));
                steps.iter_mut().for_each(|step| step.settle(tables.bit(step.address)));
                if steps.iter().all(|step| depth + usize::from(step.estimate) <= bound) {
                    let (child, _) = children.push_mut((*position, parent));
                    child.advance(from, &steps);
                }
            }
        }
        ranks.extend(children.iter().map(|(child, _)| child.rank()).zip(0..));
        ranks.sort_unstable_by_key(|&(rank, _)| rank);
        ranks.dedup_by_key(|&mut (rank, _)| rank);
        let best = ranks.iter().take(width).map(|&(_, child): &(u128, usize)| children[child]);
        trails.push(best.clone().map(|(child, parent)| (child.gap, parent)).collect());
        layer = best.map(|(child, _)| child).collect();
        children.clear();
        ranks.clear();
    }
    let back = |place: &mut usize, trail: &Vec<(u8, usize)>| {
        let gap;
        (gap, *place) = trail[*place];
        Some(gap)
    };
    let mut path: Vec<u8> = trails[1..].iter().rev().scan(0, back).collect();
    path.reverse();
    Some(path)
}
