//! A teacher's own folder of cases.

use predicates::str::contains;
use serde_json::json;

use crate::*;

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
