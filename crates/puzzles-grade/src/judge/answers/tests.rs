//! Tables of what a reference and a program print, and what the judge finds.

use super::{Answers, Key};

type Program = fn(&str) -> String;

/// `pass`, `review` or `wrong`: the worst that is found on any of the inputs.
fn finding(
    inputs: &[String],
    reference: Program,
    program: impl Fn(&str) -> String,
) -> &'static str {
    with_tolerance(None, inputs, reference, program)
}

fn with_tolerance(
    tolerance: Option<f64>,
    inputs: &[String],
    reference: impl Fn(&str) -> String,
    program: impl Fn(&str) -> String,
) -> &'static str {
    let expected: Vec<String> = inputs.iter().map(|input| reference(input)).collect();
    let printed: Vec<String> = inputs.iter().map(|input| program(input)).collect();
    let runs: Vec<(&str, &str)> = inputs.iter().zip(&expected).map(|(a, b)| (&**a, &**b)).collect();
    let commands = ["push", "pop"].into_iter().filter(|_| inputs[0].contains("pop"));
    let key = Key::learn(&runs, commands.map(String::from).collect(), tolerance);
    let dues: Vec<_> = runs.iter().map(|run| key.due(run.0, run.1, inputs.len() > 9)).collect();
    let runs = || dues.iter().zip(printed.iter().map(String::as_str));
    let answers = Answers::learn(&key, runs().collect());
    let faults = runs().filter_map(|(due, output)| answers.check(&key, due, output).err());
    match faults.map(|fault| fault.is_wrong()).max() {
        None => "pass",
        Some(false) => "review",
        Some(true) => "wrong",
    }
}

fn table(inputs: &[String], reference: Program, rows: &[(&str, Program)]) {
    for (expected, program) in rows {
        let shown: Vec<String> = inputs.iter().take(3).map(|input| program(input)).collect();
        assert_eq!(finding(inputs, reference, program), *expected, "{shown:#?}");
    }
}

fn texts(inputs: &[&str]) -> Vec<String> {
    inputs.iter().map(|&input| input.into()).collect()
}

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

fn first(input: &str) -> i64 {
    numbers(input)[0]
}

fn joined(numbers: impl IntoIterator<Item = i64>, gap: &str) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(gap)
}

/// Forty lists of two to five numbers.
fn lists() -> Vec<String> {
    (0..40)
        .map(|n| joined((0..2 + n % 4).map(|at| (n * n + at * (n + 7) * 5) % 23 - 4), " "))
        .collect()
}

fn one_to(last: i64) -> Vec<String> {
    (1..=last).map(|number| number.to_string()).collect()
}

fn mean(input: &str) -> f64 {
    numbers(input).iter().sum::<i64>() as f64 / numbers(input).len() as f64
}

fn ends(input: &str) -> (i64, i64) {
    (*numbers(input).iter().min().unwrap(), *numbers(input).iter().max().unwrap())
}

fn prompts(input: &str) -> String {
    (1..=numbers(input).len()).map(|at| format!("Value #{at}: ")).collect()
}

#[test]
fn an_average_in_any_wording() {
    let rows: &[(&str, Program)] = &[
        ("pass", |it| format!("{:.6}", mean(it))),
        ("pass", |it| format!("{}\nLa media es {}.\nAdiós", prompts(it), mean(it))),
        ("pass", |it| {
            format!("The mean of [{it}] ({} values) is {:.2}", numbers(it).len(), mean(it))
        }),
        ("pass", |it| format!("Sum = {}, mean :-{:.3}", numbers(it).iter().sum::<i64>(), mean(it))),
        ("pass", |it| format!("Values from 1 to 9{:.2}", mean(it))),
        ("review", |it| format!("Average: {:.1}", mean(it))),
        ("wrong", |it| format!("Average: {}", mean(it).trunc())),
        ("wrong", |it| format!("Average: {:.2}", mean(it).trunc())),
        ("wrong", |it| format!("Average: {:.2} 0", mean(it))),
        ("wrong", |it| format!("You typed {it}")),
    ];
    let reference: Program = |it| format!("Enter up to 10 numbers: Average: {:.2}\n", mean(it));
    table(&lists(), reference, rows);
    table(&texts(&["1 2 4", "10 20", "3 3 4 9"]), reference, rows);
}

#[test]
fn numbers_match_by_the_expected_digits() {
    for (expected, printed, tolerance, found) in [
        ("2.33", "2.333333", None, "pass"),
        ("2.00", "2", None, "pass"),
        ("0.00", "-0.00", None, "pass"),
        ("1234567.891", "1234567.875", None, "pass"),
        ("1500.0", "1.5e+03", None, "pass"),
        ("2", "2.000", None, "pass"),
        ("2", "2.0000001", None, "wrong"),
        ("12345678901234567890", "12345678901234567891", None, "wrong"),
        ("12345678.00", "12345679", None, "wrong"),
        ("2.33", "2.34", None, "wrong"),
        ("2.333", "2.33", None, "review"),
        ("07", "7", None, "review"),
        ("2.33", "2.34", Some(0.011), "pass"),
        ("1000", "1009", Some(0.01), "pass"),
        ("1000", "1011", Some(0.01), "wrong"),
    ] {
        let found_here =
            with_tolerance(tolerance, &texts(&[""]), |_| expected.into(), |_| printed.into());
        assert_eq!(found_here, found, "{printed} for {expected}");
    }
}

#[test]
fn a_last_digit_may_slip_but_not_always_one_way() {
    table(
        &one_to(60),
        |it| format!("{:.2}", first(it) as f64 / 7.0),
        &[
            ("pass", |it| {
                format!("{:.2}", first(it) as f64 / 7.0 + if it == "30" { 0.01 } else { 0.0 })
            }),
            ("wrong", |it| format!("{:.2}", (first(it) * 100 / 7) as f64 / 100.0)),
        ],
    );
}

#[test]
fn labels_are_believed_and_echoes_hide_nothing() {
    table(
        &lists(),
        |it| format!("Min: {}\nMax: {}\n", ends(it).0, ends(it).1),
        &[
            ("pass", |it| format!("{} {}", ends(it).0, ends(it).1)),
            ("pass", |it| {
                format!(
                    "Of {it}, the largest is {}, and the smallest is {}",
                    ends(it).1,
                    ends(it).0
                )
            }),
            ("review", |it| format!("{} {}", ends(it).1, ends(it).0)),
            ("review", |it| format!("Max: {}", ends(it).1)),
            ("pass", |it| {
                let trace = |count| {
                    format!(
                        "{count}: so far {:?}\n",
                        ends(&joined(numbers(it)[..count].to_vec(), " "))
                    )
                };
                format!(
                    "{}From {} to {}",
                    String::from_iter((1..=numbers(it).len()).map(trace)),
                    ends(it).0,
                    ends(it).1
                )
            }),
            ("wrong", |it| format!("Largest: {} Smallest: {}", ends(it).0, ends(it).1)),
            ("wrong", |it| format!("Min: {}\nMax: {}", ends(it).1, ends(it).0)),
            ("wrong", |it| format!("Min: 0\nMax: {}", ends(it).1)),
            ("wrong", |it| format!("Of {it}: min {}, max {}", ends(it).0.min(0), ends(it).1)),
        ],
    );
}

#[test]
fn what_a_reference_says_besides_is_not_held_against_anyone() {
    let chatty: Program =
        |it| format!("{}\nRead {} numbers\n{:.2}\n", prompts(it), numbers(it).len(), mean(it));
    table(
        &lists(),
        chatty,
        &[
            ("pass", |it| format!("n = {}, mean = {:.2}", numbers(it).len(), mean(it))),
            ("review", |it| format!("{}[{it}] gives {:.2}", prompts(it), mean(it))),
            ("wrong", |it| format!("{}[{it}] gives {:.2}", prompts(it), mean(it).trunc())),
        ],
    );
    table(
        &lists(),
        |it| format!("{} {:.2}", ends(it).0, mean(it)),
        &[
            ("review", |it| format!("Mean={:.2} Least={}", mean(it), ends(it).0)),
            ("wrong", |it| format!("Mean={:.2} Least={}", mean(it), ends(it).0.min(0))),
        ],
    );
}

#[test]
fn a_list_in_any_layout() {
    fn sorted(input: &str) -> Vec<i64> {
        let mut list = numbers(input);
        list.sort_unstable();
        list
    }
    table(
        &lists(),
        |it| joined(sorted(it), " "),
        &[
            ("pass", |it| format!("Before: {it}\nAfter: [{}]", joined(sorted(it), ", "))),
            ("pass", |it| format!("{}\n{}\nBye", prompts(it), joined(sorted(it), "\n"))),
            ("pass", |it| joined(sorted(it), " -> ")),
            ("review", |it| format!("{it}\n{}", joined(sorted(it), " "))),
            ("wrong", |it| format!("Sorted: {it}")),
            ("wrong", |it| joined(sorted(it).into_iter().rev(), " ")),
            ("wrong", |it| joined(sorted(it).into_iter().skip(1), " ")),
            ("wrong", |it| joined(sorted(it).into_iter().chain([0]), " ")),
        ],
    );
}

#[test]
fn verdicts_must_sort_the_inputs() {
    fn by(is_prime: bool, yes: &str, no: &str) -> String {
        if is_prime { yes } else { no }.into()
    }
    fn prime(input: &str) -> bool {
        first(input) > 1 && (2..first(input)).all(|factor| first(input) % factor != 0)
    }
    table(
        &one_to(40),
        |it| format!("{it} {}\n", by(prime(it), "is prime", "is not prime")),
        &[
            ("pass", |it| by(prime(it), "Prime", "Not prime")),
            ("pass", |it| {
                by(prime(it), "Yes, that's a prime number!", "No, it isn't a prime number.")
            }),
            ("review", |it| by(prime(it), "Es primo", "No es primo")),
            ("review", |it| by(prime(it), "not composite", "composite")),
            ("review", |it| by(prime(it), "1", "0")),
            ("wrong", |it| by(prime(it), "not prime", "prime")),
            ("wrong", |it| by(prime(it) || it == "1", "Prime", "Not prime")),
            ("wrong", |it| by(prime(it) || it == "9", "Es primo", "No es primo")),
            ("wrong", |it| by(prime(it), "prime", &by(it == "9", "not prime\nprime", "not prime"))),
            ("wrong", |it| format!("{it} is prime")),
        ],
    );
}

#[test]
fn words_among_numbers() {
    fn game(input: &str, words: [&str; 3], gap: &str) -> String {
        let word = |n: i64| {
            [15, 3, 5]
                .iter()
                .position(|it| n % it == 0)
                .map_or(n.to_string(), |at| words[at].into())
        };
        Vec::from_iter((1..=first(input)).map(word)).join(gap)
    }
    table(
        &one_to(40)[4..],
        |it| game(it, ["FizzBuzz", "Fizz", "Buzz"], "\n"),
        &[
            ("pass", |it| {
                format!("FizzBuzz\nUp to {it}: {}", game(it, ["Fizz Buzz", "fizz", "buzz"], ", "))
            }),
            ("wrong", |it| game(it, ["Fizz", "Fizz", "Buzz"], "\n")),
            ("wrong", |it| game(it, ["FizzBuzz", "Buzz", "Fizz"], "\n")),
        ],
    );
}

#[test]
fn text_keeps_its_case_and_its_spaces() {
    let rows: &[(&str, Program)] = &[
        ("pass", |it| format!("Type a line >\"{}\" is the result", it.to_uppercase())),
        ("pass", |it| format!("Original: {it}\nShouted: {}\n", it.to_uppercase())),
        ("pass", |it| format!("Type a line{}", it.to_uppercase())),
        ("wrong", |it| format!("Result: {}", it.to_lowercase())),
        ("wrong", |it| format!("Result: {it}")),
        ("wrong", |it| format!("Result: {}", it.to_uppercase().replace('Z', "z"))),
        ("wrong", |it| format!("Result: {}", it.to_uppercase().replace(',', ""))),
        ("wrong", |it| format!("Result: {}", it.to_uppercase().replace("  ", " "))),
    ];
    let lines = texts(&["hello, world", "the lazy  dog is here", "Result 42", "abc"]);
    table(&lines, |it| format!("Result: {}\n", it.to_uppercase()), rows);
    fn backwards(input: &str) -> String {
        input.chars().rev().collect()
    }
    table(
        &lines,
        backwards,
        &[
            ("pass", |it| format!("Enter text: Reversed: {}.", backwards(it))),
            ("wrong", |it| backwards(&it[1..])),
            ("wrong", |it| backwards(it).to_lowercase()),
        ],
    );
}

#[test]
fn a_drawing_keeps_its_shape() {
    fn pyramid(input: &str, indent: fn(usize) -> usize, ink: &str) -> String {
        let height = first(input) as usize;
        (0..height)
            .map(|row| " ".repeat(indent(height - row - 1)) + &ink.repeat(2 * row + 1) + "\n")
            .collect()
    }
    table(
        &texts(&["3", "4", "6"]),
        |it| pyramid(it, |n| n, "*"),
        &[
            ("pass", |it| {
                format!(
                    "=====\nHeight (1-9): {}\nDone!",
                    pyramid(it, |n| n, "*").replace('\n', " \n")
                )
            }),
            ("pass", |it| format!("A pyramid of {it} rows\n\n{}", pyramid(it, |n| n, "*"))),
            ("review", |it| pyramid(it, |n| n, "#")),
            ("review", |it| pyramid(it, |n| n + 1, "*")),
            ("wrong", |it| pyramid(it, |_| 0, "*")),
            ("wrong", |it| pyramid(it, |n| 2 * n, "*")),
            ("wrong", |it| pyramid(&(first(it) + 1).to_string(), |n| n, "*")),
            ("wrong", |it| pyramid(it, |n| n, "*").replace('\n', "")),
        ],
    );
}

#[test]
fn a_table_keeps_its_rows() {
    fn times(input: &str, cell: fn(i64) -> String, end: &str) -> String {
        let row = |a: i64| (1..=first(input)).map(|b| cell(a * b)).collect::<String>() + end;
        (1..=first(input)).map(row).collect()
    }
    table(
        &one_to(9),
        |it| times(it, |n| format!("{n:4}"), "\n"),
        &[
            ("pass", |it| format!("Size? {}", times(it, |n| format!("{n}\t"), "\n\n"))),
            ("review", |it| times(it, |n| format!("{n} "), "\n")),
            ("wrong", |it| times(it, |n| format!("{n:4}"), "")),
        ],
    );
}

#[test]
fn a_column_that_numbers_the_rows_is_wording() {
    fn squares(input: &str, row: fn(i64) -> String) -> String {
        (1..=first(input)).map(|n| row(n) + "\n").collect()
    }
    let (numbered, bare): (Program, Program) = (
        |it| squares(it, |n| format!("{n:3}{:5}", n * n + 2)),
        |it| squares(it, |n| format!("{}", n * n + 2)),
    );
    table(
        &one_to(9),
        numbered,
        &[("pass", bare), ("wrong", |it| squares(it, |n| format!("{n} {}", n + 2)))],
    );
    table(&one_to(9), bare, &[("pass", numbered)]);
}

#[test]
fn a_menu_is_wording() {
    fn stack(input: &str, [menu, pushed, popped, empty]: [&str; 4], is_queue: bool) -> String {
        let (mut stack, mut text) = (Vec::new(), String::new());
        for line in input.lines() {
            text += &match (line.strip_prefix("push "), stack.len()) {
                (Some(value), _) => (stack.push(value), pushed.replace("{}", value)).1,
                (None, 0) => empty.into(),
                (None, size) => {
                    popped.replace("{}", stack.remove(if is_queue { 0 } else { size - 1 }))
                }
            };
            text += menu;
        }
        text
    }
    let line = |n: i64, at: i64| {
        if (n >> at) % 2 == 0 { "pop\n".into() } else { format!("push {}\n", n + 7 * at) }
    };
    let inputs: Vec<String> =
        (1..48).map(|n| (0..4 + n % 3).map(|at| line(n, at)).collect()).collect();
    const MENU: &str = "\n1) push\n2) pop\nChoice: ";
    table(
        &inputs,
        |it| stack(it, [MENU, "Pushed {}", "Popped {}", "The stack is empty"], false),
        &[
            ("pass", |it| stack(it, ["\n", "", "{}", "empty"], false)),
            ("pass", |it| stack(it, ["\n> ", "OK", "Got {}.", "Error: stack empty!"], false)),
            ("review", |it| stack(it, ["\n", "", "{}", "Pila vacía"], false)),
            ("wrong", |it| stack(it, [MENU, "Pushed {}", "Popped {}", "The stack is empty"], true)),
        ],
    );
}

#[test]
fn with_too_few_runs_other_wording_is_for_review() {
    table(
        &texts(&["go north"]),
        |_| "Enter 2 words: GO NORTH\n  x\n".into(),
        &[
            ("pass", |_| "enter 2 words:GO NORTH \n  x".into()),
            ("review", |_| "Words? GO NORTH\n  x\n".into()),
            ("review", |_| "Enter 2 words: GO NORTH\nx\n".into()),
            ("review", |_| "Enter 2 words:\nGO NORTH\n  x\n".into()),
            ("wrong", |_| "Enter 2 words: go north\n  x\n".into()),
        ],
    );
}
