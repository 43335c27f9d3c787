//! Examples, the form that is found in them, and what every new input must be like.

use super::Form;

type Check = fn(&[i64]) -> bool;

/// The form of examples that are parted by `|`, with `;` for a newline.
fn form(examples: &str) -> Option<Form> {
    let examples: Vec<String> =
        examples.split('|').map(|it| it.replace(';', "\n") + "\n").collect();
    Form::infer(&Vec::from_iter(examples.iter().map(String::as_str)), false)
}

/// New inputs, and the smaller forms of some.
fn inputs(examples: &str) -> Vec<String> {
    let form = form(examples).unwrap();
    let made: Vec<String> = form.inputs(1, &[]).take(60).collect();
    assert!(made.len() >= 20, "{form} gives only {made:?}");
    let smaller: Vec<String> = made.iter().take(8).flat_map(|input| form.smaller(input)).collect();
    assert!(!smaller.is_empty(), "{form}");
    [made, smaller].concat()
}

fn numbers(input: &str) -> Vec<i64> {
    let words = input.split(|c: char| c != '-' && !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_form_in_words() {
    for (examples, words) in [
        ("2 6 8|9 2 6|8 8 2", "A (2 to 9), then B (2 to 8), then C (2 to 8)."),
        ("3;1 5 2|2;-4 7", "A (2 to 3), then A times [B (-4 to 7)]."),
        ("12.5 3 -1|8 20.25 6 -1", "2 to 3 times [A (3 to 20.25)], then -1."),
        ("3 4;1 2;5 3;0 0|7 5;0 0", "1 to 3 times [A (1 to 7), B (2 to 5)], then 0, then 0."),
        (
            "3;1 4 9;4|2;2 7;7",
            "A (2 to 3), then A times [B (1 to 9)], then C (4 to 7).\nAlways: B < the next B; C is among the B.",
        ),
        (
            "push 5;pop;push 2;end|push 3;push 1;push 9;pop;end",
            "3 to 4 times [\"push\" A (1 to 9) or \"pop\"], then \"end\".",
        ),
        ("GATTACA|CCG", "A (text of 3 to 7 characters from \"ACGT\")."),
        (
            "to be;go on|a;it|we do;us",
            "A (text of 1 to 5 characters from \"a-z \"), then B (text of 2 to 5 characters from \"a-z \").",
        ),
        ("March|June|May", "A (June or March or May)."),
    ] {
        assert_eq!(form(examples).unwrap().to_string(), words);
    }
    assert!(form("3 4 +|5 1 2 + 4 * +|9").is_none());
}

#[test]
fn new_inputs_keep_what_the_examples_have_in_common() {
    let rows: [(&str, Check); 14] = [
        ("3;1 5 2|2;-4 7|4;9 9 0 3", |it| {
            it[0] as usize == it.len() - 1 && it[1..].iter().all(|n| (-4..=9).contains(n))
        }),
        ("4 -2 7 0|-9 15 0|3 0", |it| it.iter().position(|&n| n == 0) == Some(it.len() - 1)),
        ("2 3;1 2 3;9 5 6|3 2;4 1;2 8;7 0", |it| (it[0] * it[1]) as usize == it.len() - 2),
        ("2;3;1 5 2;1;9|1;2;7 4", |it| {
            (0..it[0]).fold(1, |at, _| at + 1 + it[at] as usize) == it.len()
        }),
        ("2;1 5 2|1;4 7|3;9 0 3 8", |it| it[0] as usize == it.len() - 2),
        ("4;1 5 8 30|3;2 3 20", |it| it[1..].is_sorted_by(|a, b| a < b)),
        ("4;2 4 1 3|3;3 1 2|5;5 1 4 2 3", |it| (1..=it[0]).all(|n| it[1..].contains(&n))),
        ("5;9;-1|2;7;8;1;3;3;-1|4;2;9;6;-1", |it| it.len() % 2 == 1),
        ("1 50|20 30|40 90", |it| it[0] < it[1]),
        ("31 12 1999|28 2 2021|1 1 2004", |it| {
            it[0] <= [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][it[1] as usize - 1]
        }),
        ("3 4 5|10 7 4|2 9 8", |it| it.iter().sum::<i64>() > 2 * it.iter().max().unwrap()),
        ("08:45 09:10|11:05 11:50|09:00 17:05", |it| it[..2] < it[2..]),
        ("1011|110|10000110", |it| it[0].to_string().chars().all(|c| "01".contains(c))),
        ("1;50;2;20;3;0|3;1;70;1;15;2;40;0", |it| {
            let mut at = 0;
            while it[at] != 0 {
                at += [1, 2, 2, 1][it[at] as usize];
            }
            at + 1 == it.len()
        }),
    ];
    for (examples, holds) in rows {
        inputs(examples)
            .iter()
            .for_each(|it| assert!(holds(&numbers(it)), "{it:?} from {examples}"));
    }
    for input in inputs("Hello there world.|The lazy dog sleeps.|Go.") {
        let words: Vec<&str> = input.strip_suffix(".\n").unwrap().split(' ').collect();
        assert!(
            words.iter().all(|it| !it.is_empty() && it.chars().all(char::is_alphabetic)),
            "{input:?}"
        );
        assert!(input.len() <= 21 && input.starts_with(char::is_uppercase), "{input:?}");
    }
    let on_one_line = inputs("3 + 4 y 6 * 2 n|8 - 1 n|2 * 5 y 9 + 9 y 1 - 7 n");
    for input in [on_one_line, inputs("3 + 4;n|10 - 6;y;7 * 8;n|9 * 0;y;12 + 30;n")].concat() {
        let words: Vec<&str> = input.split_whitespace().collect();
        assert!(
            words.chunks(4).all(|row| "+-*".contains(row[1]) && "yn".contains(row[3])),
            "{input:?}"
        );
    }
}

#[test]
fn new_inputs_try_ties_zeros_signs_ends_and_other_orders() {
    let inputs = inputs("1 2 30|30 -20 5|-8 40 -9|5 3 2");
    let tried: [Check; 6] = [
        |it| it[0] == it[1] && it[1] == it[2],
        |it| it[1] == it[2] && it[0] < it[1],
        |it| it.contains(&0),
        |it| it.iter().all(|&n| n < 0),
        |it| it[1] == -20,
        |it| it[1] < it[0] && it[0] < it[2],
    ];
    for (at, is_tried) in tried.iter().enumerate() {
        assert!(inputs[..60].iter().any(|input| is_tried(&numbers(input))), "{at}");
    }
}

#[test]
fn a_seed_names_its_inputs() {
    let form = form("3;1 5 2|2;-4 70").unwrap();
    let made = |seed| form.inputs(seed, &[]).take(20).collect::<Vec<_>>();
    assert_eq!(made(7), made(7));
    assert_ne!(made(7), made(8));
}
