//! A teacher's own folder of cases.

use predicates::str::contains;
use serde_json::json;

use crate::*;

type Files = &'static [(&'static str, &'static str)];

#[test]
fn a_folder_of_cases_grades_any_assignment() {
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().join("sum");
    fs::create_dir(&cases).unwrap();
    let unread = format!("1 2\n{}", "x".repeat(1 << 20));
    for (name, text) in [
        ("a.in", &*unread),
        ("a.out", "Sum: 13\n"),
        ("b.in", "\u{feff}3 4\r\n"),
        ("b.args", "'2 0'"),
        ("b.out", "Sum: 19\r\n"),
        ("ten", "10"),
    ] {
        fs::write(cases.join(name), text).unwrap();
    }
    for (print, verdict, exact) in [
        ("Sum: $s", "correct", true),
        ("  SUM :$s", "correct", false),
        ("Total: $s", "review", false),
        ("Sum: -$s", "wrong", false),
        ("Sum: $s 0", "wrong", false),
        ("Sum: ${s%?} ${s#?}", "wrong", false),
    ] {
        let body =
            format!("read a b; s=$((a + b + $(cat ten) + ${{#1}} * 2 / 3)); echo \"{print}\"");
        fs::write(folder.path().join("s.sh"), body).unwrap();
        for title in ["", "sum"] {
            let result = results(
                grade().within(&folder).args("--run sh --cases sum").args(title).arg("s.sh"),
            )
            .remove(0);
            assert_eq!(
                [&result["program"], &result["verdict"], &result["exact"]],
                [&json!("sum"), &json!(verdict), &json!(exact)],
                "{print}"
            );
        }
    }
    fs::remove_file(cases.join("b.out")).unwrap();
    grade().arg("--cases").arg(cases).arg("s.sh").is_misuse("\"b\" has no .out");
}

#[test]
fn feedback_shows_the_first_line_that_differs() {
    let lines = |changed: u32| {
        (1..=60).map(|n| format!("{}\n", n + 100 * u32::from(n == changed))).collect::<String>()
    };
    let folder = folder_of(&[("cases/one.out", &lines(0)), ("printed", &lines(47))]);
    for format in ["text", "json", "csv", "junit", "gradescope"] {
        let grade =
            grade().within(&folder).args("--cases cases --run cat printed --format").arg(format);
        grade.feed("").stdout(contains("Expected in line 47")).stdout(contains("| 147"));
    }
}

fn criteria(result: &Value) -> Vec<String> {
    let all = result["criteria"].as_array().unwrap().iter();
    all.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["weight"])).collect()
}

#[test]
fn the_layouts_that_teachers_have() {
    let layouts: [(Files, &[&str]); 6] = [
        (&[("a.in", "x"), ("a.ans", "x"), ("a.out", "only for show")], &["a 9"]),
        (
            &[
                ("input01.txt", "x"),
                ("output1.txt", "x"),
                ("Input2.txt", "y"),
                ("Output2.txt", "y"),
            ],
            &["1 9", "2 9"],
        ),
        (&[("input/input00.txt", "x"), ("output/output00.txt", "x")], &["0 9"]),
        (
            &[("easy/a.in", "x"), ("easy/a.out", "x"), ("easy/b.out", ""), ("memory/a.out", "")],
            &["easy 9", "memory-case 9"],
        ),
        (
            &[
                ("1/input", "x"),
                ("1/output", "x"),
                ("1/settings.yml", "weight: 3"),
                ("2/output", ""),
            ],
            &["1 27", "2 9"],
        ),
        (
            &[
                ("problem.yaml", "name: Echo"),
                ("submissions/accepted/old.ans", "not a case"),
                ("data/sample/1.yaml", "args: [own]"),
                ("data/sample/1.files/own", "x"),
                ("data/sample/1.ans", "x"),
                ("data/secret/big/test_group.yaml", "args: ['-n']"),
                ("data/secret/big/1.in", "y\n"),
                ("data/secret/big/1.ans", "     1\ty\n"),
            ],
            &["sample 9", "secret/big 9"],
        ),
    ];
    for (files, expected) in layouts {
        let folder = folder_of(&[("s.sh", "cat \"$@\"")]);
        files.iter().for_each(|(name, text)| put(folder.path().join("cases").join(name), text));
        let grade = grade().within(&folder).args("--run sh --cases cases --compare exact s.sh");
        grade.feed("").success().stderr("");
        assert_eq!(criteria(&results(grade)[0]), expected);
    }
}

#[test]
fn a_program_is_given_data_but_no_solution_or_answer() {
    let folder = folder_of(&[
        ("cases/a.in", "notes.py input1.txt\n"),
        (
            "cases/a.out",
            "./a.yaml\n./answer-key.txt\n./input1.txt\n./maps/small/one.map\n./notes.py\n",
        ),
        ("cases/input1.txt", "data, since a case names it"),
        ("cases/a.yaml", "[ not: settings"),
        ("cases/answer-key.txt", "for a quiz"),
        ("cases/notes.py", "so is this"),
        ("cases/maps/small/one.map", "###"),
        ("cases/solution.c", "int main(void) {}"),
        ("cases/b.expected", "42"),
        ("cases/hidden/key.txt", "42"),
        ("s.sh", "find . -type f | LC_ALL=C sort"),
    ]);
    let run = grade()
        .within(&folder)
        .args("--run sh --cases cases --compare lines s.sh")
        .feed("")
        .success();
    run.stderr(contains("solution.c\" is a program"))
        .stderr(contains("b.expected\" looks like part of a case"));
    put(folder.path().join("cases/more/lone.in"), "1");
    grade()
        .within(&folder)
        .args("--cases cases")
        .feed("")
        .stderr(contains("lone.in\" looks like a case"));
}

#[test]
fn arguments_and_inputs_arrive_as_they_are() {
    let folder = folder_of(&[
        ("cases/a.args", "#1 '#2' b#3 c\n"),
        ("cases/a.out", "#1|#2|b#3|c| 63 61 66 e9 0a\n"),
        ("cases/b.out", "| ff 00 0d 0a 80\n"),
        ("s.sh", "printf '%s|' \"$@\"; od -An -tx1"),
    ]);
    put(folder.path().join("cases/a.in"), b"caf\xe9\r\n");
    put(folder.path().join("cases/b.in"), b"\xff\0\r\n\x80");
    assert_eq!(verdicts(&folder, "--run sh --cases cases --compare exact s.sh"), ["correct"]);
}

#[test]
fn lines_and_exact_are_strict() {
    let printed = ["a\n  b\n", "a\r\n  b\r\n", "a \n  b\n\n", "a\n  b", "a\nb\n", "A\n  b\n"];
    let folder = folder_of(&[("cases/one.out", "a\n  b\n")]);
    printed
        .iter()
        .zip(0..)
        .for_each(|(text, at)| put(folder.path().join(format!("{at}.txt")), text));
    for (compare, passing) in [("lines", 4), ("exact", 2)] {
        let args = format!(
            "--run cat --cases cases --compare {compare} 0.txt 1.txt 2.txt 3.txt 4.txt 5.txt"
        );
        let expected: Vec<_> =
            (0..6).map(|at| if at < passing { "correct" } else { "wrong" }).collect();
        assert_eq!(verdicts(&folder, &args), expected);
    }
}
