//! The array operations of `evens` and `triple`.

/// The most numbers that `evens` and `triple` take.
pub const MAX_NUMBERS: usize = 10;

/// The even numbers and then the odd ones, each in the order given.
pub fn evens_first(numbers: &[i64]) -> Vec<i64> {
    let (evens, odds): (Vec<i64>, Vec<i64>) = numbers.iter().partition(|&number| number % 2 == 0);
    [evens, odds].concat()
}

/// The list without its first run, if it has one: three neighbours, each one more than the last.
pub fn without_first_run(numbers: &[i64]) -> Option<Vec<i64>> {
    let is_run = |three: &[i64]| three.is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
    let start = numbers.windows(3).position(is_run)?;
    Some([&numbers[..start], &numbers[start + 3..]].concat())
}
