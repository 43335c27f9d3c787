//! `perfect`, driven as its users drive it.

use num_bigint::BigUint;
use puzzles_testkit::Program;

fn perfect() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("perfect"))
}

#[test]
fn transcripts() {
    perfect().matches_its_transcripts();
}

#[test]
fn conventions() {
    perfect().keeps_the_conventions("6");
}

fn explain(integer: &str) -> String {
    perfect().arg("--explain").arg(integer).output("").lines().nth(1).unwrap().into()
}

#[test]
fn zero_one_and_negative_numbers_are_not_perfect() {
    for integer in ["0", "1", "-6", "-28"] {
        assert_eq!(perfect().arg(integer).output(""), format!("{integer} is not perfect.\n"));
    }
}

#[test]
fn the_sum_of_factors_hands_over_to_the_theorem() {
    // 24 is the sum of its first few factors, and 8192 misses by 1.
    for (integers, verdict) in [("28 496 8128 33550336", ""), ("2 24 945 8192 10000 10001", "not ")]
    {
        for integer in integers.split(' ') {
            assert_eq!(
                perfect().arg(integer).output(""),
                format!("{integer} is {verdict}perfect.\n")
            );
        }
    }
}

#[test]
fn spelling_changes_nothing() {
    for input in ["8,128", " +08128\u{a0}\r\n", "\n(8128)"] {
        assert_eq!(perfect().output(input), "Please enter an integer: 8128 is perfect.\n");
    }
}

#[test]
fn a_second_number_earns_a_note() {
    for input in ["8128;6", "8128 6", "8,128, 6", "8128\n6\n", "8128 6\n7"] {
        assert_eq!(perfect().leaves_out(input, "6"), "Please enter an integer: 8128 is perfect.\n");
    }
    assert_eq!(perfect().arg("2;8").leaves_out("", "8"), "2 is not perfect.\n");
}

#[test]
fn large_numbers_are_exact() {
    // 2281 is the largest Mersenne exponent within the limit. 11, 2287 and 2477 are mere primes.
    for (p, verdict) in [
        (31, ""),
        (127, ""),
        (2281, ""),
        (11, "not "),
        (2287, "not "),
        (2477, "not "),
        (2490, "not "),
    ] {
        let integer = ((BigUint::from(1u8) << p) - 1u8) << (p - 1u32);
        assert_eq!(
            perfect().arg(integer.to_string()).output(""),
            format!("{integer} is {verdict}perfect.\n")
        );
    }
}

#[test]
fn the_integer_has_a_limit() {
    assert!(perfect().output(format!("000{}", "9".repeat(1_500))).ends_with("9 is not perfect.\n"));
    perfect().refuses("9".repeat(1_501), "1,500 digits");
    perfect().refuses("9".repeat(1_000_000), "1,500 digits");
    perfect().refuses("0".repeat(100_000) + "6", "4,096 bytes");
}

#[test]
fn a_bad_answer_is_quoted() {
    for word in ["six", "6.0", "28abc", "81,28", "8,128.0"] {
        perfect().refuses(word, &format!("\"{word}\" is not a whole number"));
    }
    perfect().refuses("8 128", "\"8 128\" could be one number or two");
    perfect().refuses(" \n", "no integer");
    perfect().arg("six").refuses("", "\"six\"");
}

#[test]
fn explain_adds_the_factors() {
    assert_eq!(explain("6"), "1 + 2 + 3 = 6");
    assert_eq!(explain("10"), "1 + 2 + 5 = 8");
    assert_eq!(explain("18446744073709551557"), "1 = 1");
    assert_eq!(explain("18446744030759878681"), "1 + 4294967291 = 4294967292");
    assert_eq!(explain("18446743979220271189"), "1 + 4294967279 + 4294967291 = 8589934571");
    assert!(explain("1").contains("sum is 0"));
    assert!(explain("-6").contains("positive"));
    assert!(explain("18446744073709551616").contains("64 bits"));
}

#[test]
fn a_long_sum_is_abridged() {
    let line = explain("2305843008139952128");
    assert!(line.starts_with("1 + 2 + 4 + ") && line.contains(" + ... + "));
    assert!(line.ends_with(" + 1152921504069976064 = 2305843008139952128"));
    let sum: u128 = explain("18401055938125660800").rsplit(' ').next().unwrap().parse().unwrap();
    assert!(sum > u64::MAX.into());
}
