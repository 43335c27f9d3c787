//! The eye and the bow, which are slices of circles too.

use anstyle::RgbColor;

use crate::args::Args;
use crate::sheet::{Fan, Point};
use crate::{circle, on_circle};

pub const BLACK: RgbColor = RgbColor(0, 0, 0);
pub const BOW: RgbColor = RgbColor(232, 16, 48);

/// Whichever of them was asked for, on a body of this centre and radius.
pub fn eye_and_bow(centre: Point, radius: f32, args: &Args) -> Vec<Fan> {
    let mut fans = Vec::new();
    if !args.circle && !args.no_eye {
        fans.push(circle(on_circle(centre, 0.58 * radius, 78), 0.13 * radius, 0..=360, BLACK));
    }
    if args.bow {
        let knot = on_circle(centre, 0.93 * radius, 132);
        fans.push(circle(knot, 0.38 * radius, 14..=70, BOW));
        fans.push(circle(knot, 0.38 * radius, 194..=250, BOW));
        fans.push(circle(knot, 0.1 * radius, 0..=360, BOW));
    }
    fans
}
