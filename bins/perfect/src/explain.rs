//! What `--explain` adds.

use puzzles_core::perfect::Integer;

/// The longest list of factors that is shown whole.
const SHOWN: usize = 32;

/// The sum of the factors written out, or why it is not.
pub fn explanation(integer: &Integer) -> String {
    let terms =
        |factors: &[u64]| factors.iter().map(u64::to_string).collect::<Vec<_>>().join(" + ");
    match integer.factors() {
        None if integer.is_positive() => {
            "Factors are listed only for integers of up to 64 bits.".into()
        }
        None => "Only a positive integer can be perfect.".into(),
        Some(factors) => {
            let sum: u128 = factors.iter().copied().map(u128::from).sum();
            match factors.len() {
                0 => "1 has no factors but itself, so their sum is 0.".into(),
                1..=SHOWN => format!("{} = {sum}", terms(&factors)),
                count => format!(
                    "{} + ... + {} = {sum}",
                    terms(&factors[..8]),
                    terms(&factors[count - 2..])
                ),
            }
        }
    }
}
