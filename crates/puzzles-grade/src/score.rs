//! From a record to points. No report does arithmetic.

use crate::record::{Outcome, Record};

/// To four decimal places, which is all that any report shows.
pub fn rounded(points: f64) -> f64 {
    // Adding zero turns the -0 of an empty sum into 0.
    (points * 1e4).round() / 1e4 + 0.0
}

/// `points` in proportion to `weights`, rounded so that they still add up to it.
pub fn share_out(points: f64, weights: &[f64]) -> Vec<f64> {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    let (mut weighed, mut given) = (0.0, 0.0);
    let share = |weight: &f64| {
        weighed += weight;
        let share = rounded(points * (weighed / total) - given);
        given += share;
        share
    };
    weights.iter().map(share).collect()
}

/// What a submission earned.
pub struct Score {
    pub earned: f64,
    pub most: f64,
    /// What each criterion is worth. Without points it is the cases that count, one each.
    pub worths: Option<Vec<f64>>,
}

impl Score {
    pub fn of(record: &Record, points: Option<f64>) -> Self {
        let Some(points) = points else {
            let (earned, most) = (record.count(Outcome::Pass) as f64, record.counted as f64);
            return Self { earned, most, worths: None };
        };
        let weights: Vec<f64> = record.criteria.iter().map(|it| it.weight.into()).collect();
        let worths = share_out(points, &weights);
        let met = record.criteria.iter().zip(&worths).filter(|it| it.0.result == Outcome::Pass);
        Self {
            earned: rounded(met.map(|it| it.1).sum()),
            most: rounded(points),
            worths: Some(worths),
        }
    }
}
