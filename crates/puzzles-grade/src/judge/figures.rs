//! Pac-Men in a drawing: discs made of lines from a centre, or of arcs around one.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Point, Shape, Stroke, WHITE};
use crate::fault::{Fault, Finding};

/// Fewer strokes at one point make no disc.
const MIN_STROKES: usize = 8;
/// In degrees: the widest step between the lines of a filled disc, and of one that may pass for it.
const FILLED: usize = 3;
const SPARSE: usize = 6;
/// In degrees: the widest mouth that is still closed.
const CLOSED: usize = 20;
/// And the widest that still leaves a disc.
const OPEN: usize = 150;

/// The strokes around one centre.
struct Figure {
    centre: Point,
    radius: f32,
    is_round: bool,
    /// The usual step from one painted degree to the next.
    step: usize,
    /// The widest stretch of degrees that is not painted.
    mouth: usize,
}

/// The figures of a drawing.
pub struct Figures {
    all: Vec<Figure>,
    size: Point,
    /// Every stroke that could matter has been understood.
    is_understood: bool,
}

/// A stroke as it is seen from a centre.
struct Ray {
    length: f32,
    degrees: std::ops::RangeInclusive<i32>,
    colour: u32,
    /// An arc that is not filled, and so paints only with many others.
    is_ring: bool,
}

fn rays(stroke: &Stroke) -> Vec<(Point, Ray)> {
    let ray = |length, from: f32, to: f32, is_ring| Ray {
        length,
        degrees: from.min(to).round() as i32..=from.max(to).round() as i32,
        colour: stroke.colour,
        is_ring,
    };
    let line = |from: Point, to: Point| {
        let (across, up) = (to[0] - from[0], to[1] - from[1]);
        let angle = up.atan2(across).to_degrees();
        (from, ray(across.hypot(up), angle, angle, false))
    };
    match stroke.shape {
        Shape::Line(a, b) => {
            let middle = [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0];
            vec![line(a, b), line(b, a), line(middle, a), line(middle, b)]
        }
        Shape::Arc { centre, radii, start, sweep } => {
            vec![(
                centre,
                ray(radii[0].max(radii[1]), start, start + sweep, stroke.region.is_none()),
            )]
        }
    }
}

impl Figure {
    fn new(centre: Point, rays: &[Ray]) -> Self {
        let mut lengths: Vec<f32> = rays.iter().map(|ray| ray.length).collect();
        lengths.sort_by(f32::total_cmp);
        let has_arcs = rays.iter().any(|ray| ray.degrees.start() != ray.degrees.end());
        let radius = lengths[if has_arcs { lengths.len() - 1 } else { lengths.len() / 2 }];
        let reaches = |ray: &&Ray| (ray.length - radius).abs() <= radius / 8.0;
        let has_rings = rays.iter().filter(|ray| ray.is_ring).count() >= MIN_STROKES;
        let mut paint = [None; 360];
        for ray in rays.iter().filter(reaches).filter(|ray| has_rings || !ray.is_ring) {
            for degree in ray.degrees.clone() {
                let old = &mut paint[degree.rem_euclid(360) as usize];
                // A mouth may be painted over the disc, in the colour of some background.
                let is_over =
                    old.is_some_and(|old| old != ray.colour) && matches!(ray.colour, 0 | WHITE);
                *old = (!is_over && (ray.colour != WHITE || rays[0].colour == WHITE))
                    .then_some(ray.colour);
            }
        }
        let painted: Vec<usize> = (0..360).filter(|&degree| paint[degree].is_some()).collect();
        let next = painted.iter().cycle().skip(1);
        let mut steps: Vec<usize> =
            painted.iter().zip(next).map(|(a, b)| (b + 359 - a) % 360 + 1).collect();
        steps.sort_unstable();
        let step = steps.get(steps.len() / 2).copied().unwrap_or(360);
        let is_round = has_arcs || 10 * rays.iter().filter(reaches).count() >= 7 * rays.len();
        Self {
            centre,
            radius,
            is_round,
            step,
            mouth: steps.last().map_or(360, |widest| widest - step),
        }
    }

    fn is_disc(&self) -> bool {
        self.is_round && self.step <= SPARSE && self.mouth <= OPEN
    }
}

impl Figures {
    pub fn find(drawing: &Drawing) -> Self {
        let mut around = BTreeMap::<[i32; 2], (Point, Vec<Ray>, Vec<usize>)>::new();
        for (at, stroke) in drawing.strokes.iter().enumerate() {
            for (centre, ray) in rays(stroke).into_iter().filter(|it| it.1.length > 0.0) {
                // The offset keeps round coordinates away from the edge of a cell.
                let cell = centre.map(|inches| (inches * 1000.0 + 0.377).floor() as i32);
                let (_, rays, strokes) = around.entry(cell).or_insert((centre, vec![], vec![]));
                rays.push(ray);
                strokes.push(at);
            }
        }
        let (mut all, mut is_used) = (Vec::new(), vec![false; drawing.strokes.len()]);
        for (centre, rays, strokes) in around.values() {
            let mut directions: Vec<i32> =
                rays.iter().flat_map(|ray| ray.degrees.clone()).collect();
            directions.sort_unstable();
            directions.dedup();
            if directions.len() >= MIN_STROKES {
                all.push(Figure::new(*centre, rays));
                strokes.iter().for_each(|&at| is_used[at] = true);
            }
        }
        let unused = drawing.strokes.iter().zip(is_used).filter(|it| !it.1).map(|it| it.0);
        let is_understood = !drawing.is_cut_short
            && unused.clone().all(|stroke| stroke.region.is_none())
            && unused.count() < 30;
        Self { all, size: drawing.size, is_understood }
    }

    fn fault(&self, reason: String) -> Fault {
        Fault::wrong_if(self.is_understood, reason)
    }

    pub fn check_disc(&self) -> Finding {
        let expected = "Expected a filled disc, of lines from its centre to its edge.";
        match self.all.iter().filter(|it| it.is_round && it.mouth <= OPEN).map(|it| it.step).min() {
            Some(..=FILLED) => Ok(()),
            Some(step @ ..=SPARSE) => {
                Err(Fault::unclear(format!("{expected}\nGot: a line every {step} degrees")))
            }
            Some(step) => Err(self.fault(format!("{expected}\nGot: a line every {step} degrees"))),
            None => Err(self.fault(format!("{expected}\nGot: none"))),
        }
    }

    /// The discs of one size and height, from left to right. Eyes and pellets are too small.
    fn rows(&self) -> Vec<Vec<&Figure>> {
        let discs = || self.all.iter().filter(|figure| figure.is_disc());
        let largest = discs().map(|disc| disc.radius).fold(0.0, f32::max);
        let is_part = |it: &Figure| {
            let holds = |disc: &Figure| {
                let distance = (disc.centre[0] - it.centre[0]).hypot(disc.centre[1] - it.centre[1]);
                it.radius < 0.7 * disc.radius && distance < 1.3 * disc.radius
            };
            discs().any(holds)
                || it.radius < largest / 2.0
                    && discs().filter(|big| big.radius > 2.0 * it.radius).count() > 1
        };
        let mut rows: Vec<Vec<&Figure>> = Vec::new();
        for disc in discs().filter(|disc| !is_part(disc)) {
            let is_beside = |row: &&mut Vec<&Figure>| {
                (row[0].centre[1] - disc.centre[1]).abs().max((row[0].radius - disc.radius).abs())
                    < disc.radius / 4.0
            };
            match rows.iter_mut().find(is_beside) {
                Some(row) => row.push(disc),
                None => rows.push(vec![disc]),
            }
        }
        rows
    }

    pub fn check_row(&self) -> Finding {
        let (expected, rows) = ("Expected a row of figures, side by side.", self.rows());
        let is_in_window =
            |it: &&&Figure| (0..2).all(|axis| (0.0..=self.size[axis]).contains(&it.centre[axis]));
        let is_apart = |two: &[&Figure]| two[1].centre[0] - two[0].centre[0] >= 1.5 * two[0].radius;
        let is_row = |row: &Vec<&Figure>| {
            row.iter().filter(is_in_window).count() > 1 && row.windows(2).all(is_apart)
        };
        match rows.iter().map(Vec::len).sum() {
            _ if rows.iter().any(is_row) => Ok(()),
            0 | 1 => Err(self.fault(format!("{expected}\nGot: fewer than two"))),
            count => Err(Fault::unclear(format!(
                "{expected}\nGot: {count} that overlap, leave the window or are not level"
            ))),
        }
    }

    pub fn check_mouths(&self) -> Finding {
        let mut rows = self.rows();
        if rows.iter().all(|row| row.len() == 1) {
            rows = vec![rows.concat()];
        }
        let alternates = |row: &[&Figure], widest_closed: usize| {
            let differ = |two: &[&Figure]| {
                two[0].mouth.abs_diff(two[1].mouth) >= 10
                    && two[0].mouth.min(two[1].mouth) <= widest_closed
            };
            let turns_back = |three: &[&Figure]| {
                (three[0].mouth < three[1].mouth) == (three[2].mouth < three[1].mouth)
            };
            row.len() > 1 && row.windows(2).all(differ) && row.windows(3).all(turns_back)
        };
        if rows.iter().any(|row| alternates(row, CLOSED)) {
            return Ok(());
        }
        let longest = rows.iter().max_by_key(|row| row.len()).map_or(&[][..], |row| row);
        let mouths: Vec<String> =
            longest.iter().take(20).map(|it| format!("{}°", it.mouth)).collect();
        let reason = format!(
            "Expected open and closed mouths in turn.\nGot: mouths of {}",
            mouths.join(", ")
        );
        // The circle of the first part may lead the row.
        let is_near =
            alternates(longest, 180) || longest.len() > 3 && alternates(&longest[1..], CLOSED);
        Err(if is_near { Fault::unclear(reason) } else { self.fault(reason) })
    }
}
