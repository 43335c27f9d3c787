//! What a program drew with `graphics.h`, and a picture of it.

use std::fmt::Write;

/// A picture keeps at most this many strokes, evenly chosen.
const MAX_SHOWN: usize = 12_000;
/// Strokes are in inches, and the picture in these.
const UNITS_PER_INCH: f32 = 100.0;

pub type Point = [f32; 2];

pub struct Drawing {
    pub size: Point,
    pub strokes: Vec<Stroke>,
    /// There was more than could be recorded.
    pub is_cut_short: bool,
}

pub struct Stroke {
    pub shape: Shape,
    /// As `0xRRGGBB`. The eraser draws in white.
    pub colour: u32,
    /// Which filled region it bounds.
    pub region: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Line(Point, Point),
    /// Angles are in degrees, anticlockwise.
    Arc {
        centre: Point,
        radii: Point,
        start: f32,
        sweep: f32,
    },
}

pub const WHITE: u32 = 0xffffff;

impl Drawing {
    /// Reads the records that `puzzles-run` describes in `c/graphics.c`.
    pub fn read(bytes: &[u8]) -> Self {
        let mut drawing = Self { size: [7.0, 4.0], strokes: Vec::new(), is_cut_short: false };
        let floats: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&it| f32::from_ne_bytes(it)).collect();
        let is_sane = |record: &&[f32; 9]| record[3..].iter().all(|it| it.abs() < 1e6);
        let mut regions = 0;
        for &[kind, colour, is_filling, a, b, c, d, start, sweep] in
            floats.as_chunks().0.iter().filter(is_sane)
        {
            let colour = if colour < 0.0 { WHITE } else { colour as u32 & WHITE };
            let stroke =
                |shape| Stroke { shape, colour, region: (is_filling != 0.0).then_some(regions) };
            match kind as u8 {
                0 => (drawing.size, drawing.strokes) = ([a, b], Vec::new()),
                1 => drawing.strokes.push(stroke(Shape::Line([a, b], [c, d]))),
                2 => {
                    let sweep = sweep.clamp(-360.0, 360.0);
                    drawing.strokes.push(stroke(Shape::Arc {
                        centre: [a, b],
                        radii: [c, d],
                        start,
                        sweep,
                    }));
                }
                3 => regions += 1,
                _ => drawing.is_cut_short = true,
            }
        }
        drawing
    }

    /// The window as an SVG document. It holds only numbers of the student's.
    pub fn to_svg(&self) -> String {
        let [width, height] = self.size.map(|inches| inches * UNITS_PER_INCH);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             stroke-width=\"1.5\"><rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
        );
        let step = self.strokes.len().div_ceil(MAX_SHOWN).max(1);
        for alike in self
            .strokes
            .chunk_by(|a, b| (a.colour, a.region) == (b.colour, b.region))
            .take(MAX_SHOWN)
        {
            let (colour, is_filled) =
                (format!("#{:06x}", alike[0].colour), alike[0].region.is_some());
            let mut path = String::new();
            for stroke in alike.iter().step_by(step) {
                for (at, [x, y]) in stroke.shape.points().into_iter().enumerate() {
                    let pen = if at == 0 && (path.is_empty() || !is_filled) { 'M' } else { 'L' };
                    let (x, y) = (x * UNITS_PER_INCH, height - y * UNITS_PER_INCH);
                    let _ = write!(path, "{pen}{x:.1} {y:.1}");
                }
            }
            let fill = if is_filled { &colour } else { "none" };
            let _ = write!(svg, "<path stroke=\"{colour}\" fill=\"{fill}\" d=\"{path}\"/>");
        }
        svg + "</svg>\n"
    }
}

impl Shape {
    fn points(self) -> Vec<Point> {
        match self {
            Self::Line(from, to) => vec![from, to],
            Self::Arc { centre: [x, y], radii: [across, up], start, sweep } => {
                let steps = (sweep.abs() / 10.0).ceil().max(1.0);
                let angles = (0..=steps as u8)
                    .map(|at| (start + sweep * f32::from(at) / steps).to_radians());
                angles.map(|angle| [x + across * angle.cos(), y + up * angle.sin()]).collect()
            }
        }
    }
}
