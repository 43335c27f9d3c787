//! `pacman`, which reads nothing and draws with `graphics.h`.

use puzzles_run::Input;

use super::typed;
use crate::case::Case;
use crate::criteria::Criterion;
use crate::fault::{Fault, Finding};
use crate::judge::drawing::Drawing;
use crate::judge::figures::Figures;
use crate::judge::{Printed, Question, Sample};

/// One look at the picture.
#[derive(Clone)]
pub struct Look(fn(&Figures) -> Finding);

pub fn criteria() -> Vec<Criterion> {
    vec![
        Criterion::new("disc", 40, "fills a circle with lines from its centre"),
        Criterion::new("row", 20, "draws a row of them").needing("disc"),
        Criterion::new("mouths", 30, "opens and closes their mouths in turn").needing("disc"),
    ]
}

pub fn cases() -> Vec<Case<Look>> {
    vec![
        Case::new("filled-disc", "disc", Look(Figures::check_disc)),
        Case::new("in-a-row", "row", Look(Figures::check_row)),
        Case::new("mouths-in-turn", "mouths", Look(Figures::check_mouths)),
    ]
}

impl Question for Look {
    type Wording = ();

    fn input(&self) -> Input {
        typed(String::new())
    }

    fn learn(_: &[Sample<Self>]) {}

    fn judge(&self, printed: &Printed, (): &()) -> Vec<Fault> {
        if printed.drawing.is_empty() {
            return vec![
                Fault::unclear("Expected a drawing made with graphics.h.\nGot: none").at(0),
            ];
        }
        self.0(&Figures::find(&Drawing::read(printed.drawing))).err().into_iter().collect()
    }
}
