//! The array operations of `evens` and `triple`.

/// The most numbers that `evens` and `triple` take.
pub const MAX_NUMBERS: usize = 10;

/// The even numbers and then the odd ones, each in the order given.
pub fn evens_first(numbers: &[i64]) -> Vec<i64> {
    let mut evens = Vec::new();
    let mut odds = Vec::new();
    for &number in numbers {
        // Ask whether the remainder is 0, not whether it is 1: `-3 % 2` is -1.
        if number % 2 == 0 {
            evens.push(number);
        } else {
            odds.push(number);
        }
    }
    evens.extend(odds);
    evens
}

/// The list without its first run, if it has one: three neighbours, each one more than the last.
pub fn without_first_run(numbers: &[i64]) -> Option<Vec<i64>> {
    for last in 2..numbers.len() {
        let (first, middle) = (last - 2, last - 1);
        if is_next(numbers[first], numbers[middle]) && is_next(numbers[middle], numbers[last]) {
            let mut others = numbers.to_vec();
            others.drain(first..=last);
            return Some(others);
        }
    }
    None
}

/// Whether `b` is one more than `a`. Comparing them first keeps `a + 1` from overflowing.
fn is_next(a: i64, b: i64) -> bool {
    a < b && a + 1 == b
}
