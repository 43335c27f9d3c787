//! `grade`, on our own programs and on the submissions in `fixtures/submissions/`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use predicates::str::contains;
use puzzles_testkit::{Program, repository};
use serde_json::{Value, json};

/// With time enough for a busy machine.
fn grade() -> Program {
    hasty().args("--timeout 30")
}

fn hasty() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("grade"))
}

fn submission(name: &str) -> PathBuf {
    Path::new("fixtures/submissions").join(name)
}

fn stdout(grade: &Program) -> String {
    String::from_utf8(grade.feed("").get_output().stdout.clone()).unwrap()
}

fn results(grade: Program) -> Vec<Value> {
    stdout(&grade.args("--format json"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn result(program: &str, name: &str) -> Value {
    results(grade().arg(program).arg(submission(name))).remove(0)
}

fn case<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["cases"].as_array().unwrap().iter().find(|case| case["name"] == name).unwrap()
}

fn script(path: PathBuf, body: &str) -> PathBuf {
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

/// Our program is correct and exact, and each fixture gets the verdict in its name.
fn marks_the_class(program: &str, exact: Value) {
    let folder = fs::read_dir(repository().join(submission(program))).unwrap();
    let class: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    let ours = grade().sibling(program);
    let results = results(class.iter().fold(grade().arg(program).arg(ours.path()), Program::arg));
    assert_eq!((&results[0]["verdict"], &results[0]["exact"]), (&json!("correct"), &exact));
    assert!(results[0]["cases"].as_array().unwrap().iter().all(|case| case["result"] == "pass"));
    assert_eq!(results.len(), 1 + class.len());
    for (path, result) in class.iter().zip(&results[1..]) {
        let name = path.file_name().unwrap().to_str().unwrap();
        // Rust needs a C compiler anyway, but the tests must pass without one for C++.
        let lacks_compiler = name.ends_with(".cpp") && Command::new("c++").output().is_err();
        let verdict = if lacks_compiler { "broken" } else { name.split('-').next().unwrap() };
        assert_eq!(result["submission"], path.to_str().unwrap());
        assert_eq!(result["verdict"], verdict, "{result:#}");
        assert_eq!(result["score"] == result["max_score"], verdict == "correct");
    }
}

macro_rules! classes {
    ($($program:ident: $exact:tt,)*) => {$(
        #[test]
        fn $program() {
            marks_the_class(stringify!($program), json!($exact));
        }
    )*};
}

classes! {
    evens: true,
    triple: true,
    fifteen: true,
    warmup: true,
    basic: true,
    graphic: true,
    readgraphic: null,
    diagonal: null,
    perfect: null,
    mastermind: null,
}

#[test]
fn conventions() {
    grade().arg("perfect").arg(submission("perfect/correct-plain.c")).keeps_the_conventions("");
}

#[test]
fn exact_and_correct_are_separate() {
    assert_eq!(result("evens", "evens/wrong-hard-coded.c")["exact"], true);
    assert_eq!(result("evens", "evens/correct-sentences.c")["exact"], false);
}

#[test]
fn a_flood_at_the_end_of_input_costs_nothing() {
    let result = result("fifteen", "fifteen/correct-plain.c");
    assert_eq!((&result["verdict"], &result["exact"]), (&json!("correct"), &json!(true)));
    let case = case(&result, "end-of-input");
    assert_eq!((&case["basis"], &case["result"]), (&json!("unspecified"), &json!("fail")));
}

#[test]
fn feedback_has_the_smallest_input() {
    let run = grade().arg("evens").arg(submission("evens/wrong-negative-odd.c")).feed("").code(1);
    run.stdout(contains("wrong    yes"))
        .stdout(contains("Input:\n  | -1\n  | 0\nExpected: -1\nGot: no numbers\n"));
    let wraps = grade().arg("fifteen").arg(submission("fifteen/wrong-wraps.c")).feed("");
    wraps.stdout(contains(
        "After move 4 (tile 8), expected: 1 10 15 4 / 13 6 3 8 / 2 9 7 / 14 5 12 11\n",
    ));
}

#[test]
fn the_seed_names_the_generated_cases() {
    let run =
        |seed| results(grade().arg("evens").arg(submission("evens/correct-plain.c")).args(seed));
    assert_eq!(run(""), run("--seed 1"));
    assert_ne!(run(""), run("--seed 2"));
}

#[test]
fn what_does_not_compile_or_start_is_broken() {
    for (name, cause) in [
        ("evens/broken-undeclared.c", "missing"),
        ("absent.c", "cannot be read"),
        ("README.md", "does not start"),
    ] {
        let result = result("evens", name);
        assert_eq!((&result["verdict"], &result["score"]), (&json!("broken"), &json!(0)));
        assert!(result["cases"][0]["reason"].as_str().unwrap().contains(cause), "{result}");
    }
}

#[test]
fn a_flood_or_a_crash_fails_even_after_the_right_answer() {
    for (name, cause) in [
        ("flood", "Flood"),
        ("flood-on-stderr", "Flood"),
        ("crash", "SIGABRT"),
        ("memory-hog", "Crash"),
    ] {
        let result = result("evens", &format!("misbehaving/{name}.c"));
        assert_eq!((&result["verdict"], &result["score"]), (&json!("wrong"), &json!(0)));
        let reason = case(&result, "handout")["reason"].as_str().unwrap();
        assert!(
            reason.contains(cause) && reason.contains("Output so far") && reason.len() < 2_000,
            "{reason}"
        );
    }
}

#[test]
fn a_program_that_always_hangs_is_given_up() {
    for name in ["misbehaving/hang.c", "misbehaving/hang-with-pipes-closed.c"] {
        let result = results(hasty().args("evens --timeout 0.5").arg(submission(name))).remove(0);
        assert_eq!(
            (&result["verdict"], result["cases"].as_array().unwrap().len()),
            (&json!("wrong"), 3)
        );
        assert!(result["max_score"].as_u64() > Some(20));
        assert!(result["cases"][0]["reason"].as_str().unwrap().starts_with("Hang"));
    }
}

#[test]
fn other_misbehaviour_is_judged_on_what_was_printed() {
    for name in ["child-left-behind", "not-utf8", "wants-a-clean-start"] {
        let grade = grade().env("SECRET", "1").arg("evens");
        grade.arg(submission(&format!("misbehaving/{name}.c"))).feed("").success();
    }
}

/// Grades a script that leaves a child behind, and waits for that child to die.
fn kills_the_group(then: &str, interrupt: bool) -> Option<i32> {
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("fifo");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    fs::write(folder.path().join("one.out"), "").unwrap();
    let path = script(folder.path().join("s.sh"), &format!("exec 3>{fifo:?}\nsleep 900 &\n{then}"));
    let mut grader = grade()
        .arg("--cases")
        .arg(folder.path())
        .arg(path)
        .command()
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut held = fs::File::open(fifo).unwrap();
    if interrupt {
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -INT {}", grader.id()))
                .status()
                .unwrap()
                .success()
        );
    }
    // The end of the file comes when the last process that holds it has gone.
    assert_eq!(std::io::copy(&mut held, &mut std::io::sink()).unwrap(), 0);
    grader.wait().unwrap().code()
}

#[test]
fn the_whole_group_dies_at_the_end_and_on_ctrl_c() {
    assert_eq!(kills_the_group("exit", false), Some(0));
    assert_eq!(kills_the_group("wait", true), Some(130));
}

#[test]
fn a_path_stays_one_argument() {
    let folder = tempfile::tempdir().unwrap();
    let name = "-a b'\"; $(touch hit) {}.sh";
    fs::write(
        folder.path().join(name),
        "read n; case $n in 6|28|496|8128) echo yes;; *) echo no;; esac",
    )
    .unwrap();
    grade()
        .within(&folder)
        .args("perfect --run")
        .arg("sh {}")
        .arg("--")
        .arg(name)
        .feed("")
        .success();
    fs::copy(
        repository().join(submission("perfect/correct-plain.c")),
        folder.path().join("-o x.c"),
    )
    .unwrap();
    grade().within(&folder).args("perfect --").arg("-o x.c").feed("").success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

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
fn a_students_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "=1+1\x1b[31m\u{9b}<&\n.c";
    let source =
        format!("#include {:?}", repository().join(submission("misbehaving/never-reads.c")));
    fs::write(folder.path().join(name), source).unwrap();
    let report =
        |format| stdout(&grade().within(&folder).args("evens --format").arg(format).arg(name));
    for format in ["text", "json", "csv", "junit", "gradescope"] {
        assert!(!report(format).contains(|c: char| c.is_control() && c != '\n'), "{format}");
    }
    assert!(report("text").contains(r"7\u{7}\u{1b}[2J\u{1b}]0;title\u{7}\u{9b} <b>&\xff·"));
    assert_eq!(serde_json::from_str::<Value>(&report("json")).unwrap()["submission"], name);
    let rows: Vec<_> =
        csv::Reader::from_reader(report("csv").as_bytes()).records().map(Result::unwrap).collect();
    assert!(rows.len() == 1 && rows[0][0].starts_with("'=1+1") && &rows[0][2] == "wrong");
    assert!(report("junit").contains("&lt;b&gt;&amp;"));
}

#[test]
fn junit_has_failures_and_errors() {
    let class = ["wrong-tenth-dropped.c", "review-in-words.c", "broken-undeclared.c"];
    let grade = class
        .iter()
        .fold(grade().arg("evens"), |grade, name| grade.arg(submission("evens").join(name)));
    let xml = stdout(&grade.clone().args("--format junit"));
    let mut reader = quick_xml::Reader::from_str(&xml);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    let results = results(grade);
    let count = |index: usize, outcome| {
        results[index]["cases"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|case| case["result"] == outcome)
            .count()
    };
    let (failures, errors) = (count(0, "fail"), count(1, "review") + 1);
    assert!(failures > 0 && errors > 1);
    assert_eq!(
        (xml.matches("<failure ").count(), xml.matches("<error ").count()),
        (failures, errors)
    );
    assert!(
        xml.lines()
            .nth(1)
            .unwrap()
            .ends_with(&format!("failures=\"{failures}\" errors=\"{errors}\">"))
    );
}

#[test]
fn gradescope_scores_add_up_to_the_points() {
    for name in ["evens/wrong-tenth-dropped.c", "evens/broken-undeclared.c"] {
        let report =
            stdout(&grade().args("evens --format gradescope --points 10").arg(submission(name)));
        let report: Value = serde_json::from_str(&report).unwrap();
        let tests = report["tests"].as_array().unwrap();
        let sum = |field| tests.iter().map(|test| test[field].as_f64().unwrap()).sum::<f64>();
        assert!(
            (sum("max_score") - 10.0).abs() < 0.01
                && (sum("score") - report["score"].as_f64().unwrap()).abs() < 0.01
        );
        assert!(tests.iter().any(|test| test["status"] == "failed"
            && test["output"] != ""
            && test["visibility"] == "visible"));
    }
}

#[test]
fn a_terminal_shows_progress_and_then_only_the_report() {
    let mut terminal =
        hasty().args("evens --timeout 0.3").arg(submission("misbehaving/hang.c")).on_terminal();
    terminal.shows("0/1").exits(1).shows("Not run after 3 hangs");
    assert!(!terminal.text().contains('░'));
}

#[test]
fn misuse() {
    for (args, cause) in [
        ("evens", "no SUBMISSION"),
        ("pacman x.c", "not one of"),
        ("evens x.c --format pdf", "formats"),
        ("evens x.c y.c --format gradescope", "one submission"),
        ("evens x.c --timeout 0", "seconds"),
        ("evens x.c --points nan", "points"),
        ("evens x.c --jobs 0", "--jobs"),
        ("--cases docs x.c", "no cases"),
    ] {
        hasty().args(args).is_misuse(cause);
    }
    grade().args("evens x.py --run").arg("sh -c 'python3 {}'").is_misuse("quoted together");
}
