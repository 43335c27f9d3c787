//! What each kind of program earns, and what it is told.

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

use crate::*;

/// Our program is correct and exact, and each fixture gets the verdict in its name.
fn marks_the_class(program: &str, exact: Value) {
    let folder = fs::read_dir(repository().join(submission(program))).unwrap();
    let mut class: Vec<PathBuf> = folder.map(|entry| entry.unwrap().path()).collect();
    class.retain(|path| path.extension().unwrap() != "cpp" || has("c++"));
    let is_about_memory = |path: &PathBuf| {
        ["wrong-array-of-nine.c", "wrong-uninitialised.c"].iter().any(|name| path.ends_with(name))
    };
    class.retain(|path| !is_about_memory(path) || has_sanitizers());
    let ours = grade().sibling(program);
    let results = results(class.iter().fold(grade().arg(program).arg(ours.path()), Program::arg));
    assert_eq!((&results[0]["verdict"], &results[0]["exact"]), (&json!("correct"), &exact));
    assert!(results[0]["cases"].as_array().unwrap().iter().all(|case| case["result"] == "pass"));
    assert_eq!(results.len(), 1 + class.len());
    for (path, result) in class.iter().zip(&results[1..]) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let verdict = name.split('-').next().unwrap();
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
fn pacman_is_marked_by_its_drawing() {
    let out = tempfile::tempdir().unwrap();
    let class =
        ["correct-plain.c", "wrong-always-open.c"].map(|name| submission("pacman").join(name));
    let results =
        results(class.iter().fold(grade().args("pacman --drawings").arg(out.path()), Program::arg));
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["correct", "wrong"]);
    let saved = out.path().join("fixtures-submissions-pacman-correct-plain.c.svg");
    let svg = fs::read_to_string(saved).unwrap();
    assert_eq!(results[0]["drawing"], svg);
    assert_eq!(svg.matches('M').count(), 2 * 291 + 2 * 361);
}

#[test]
fn one_bug_costs_its_criteria_on_every_seed() {
    for (program, name, points, unmet) in [
        ("fifteen", "wrong-never-wins.c", 80, "win"),
        ("fifteen", "wrong-unaligned.c", 90, "alignment"),
        ("basic", "wrong-no-reverse.c", 65, "reverse price"),
        ("basic", "wrong-reverse-price.c", 90, "price"),
        ("evens", "wrong-array-of-nine.c", 90, "memory"),
        ("evens", "wrong-uninitialised.c", 90, "memory"),
        ("evens", "wrong-negative-odd.c", 90, "negatives"),
    ] {
        for seed in ["1", "77"].into_iter().filter(|_| unmet != "memory" || has_sanitizers()) {
            let grade = grade().arg(program).arg(submission(program).join(name));
            let result = results(grade.args("--points 100 --seed").arg(seed)).remove(0);
            let criteria = result["criteria"].as_array().unwrap().iter();
            let failed =
                criteria.filter(|it| it["result"] != "pass").map(|it| it["name"].as_str().unwrap());
            assert_eq!(failed.collect::<Vec<_>>().join(" "), unmet, "{name}, seed {seed}");
            assert_eq!(result["score"], points, "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_constant_earns_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (program, transcript) in [
        ("evens", "handout"),
        ("triple", "handout-no-run"),
        ("triple", "handout-run"),
        ("fifteen", "handout-solution"),
        ("warmup", "handout-ordered"),
        ("basic", "handout-reverse"),
        ("graphic", "handout-cycle-6"),
        ("diagonal", "handout"),
        ("perfect", "handout-10"),
        ("mastermind", "handout-423"),
    ] {
        let text = repository().join(format!("fixtures/{program}/{transcript}.out"));
        let constant = script(folder.path().join(transcript), &format!("cat {text:?}"));
        let result = results(grade().arg(program).arg(constant).args("--points 100")).remove(0);
        assert_eq!(
            (&result["verdict"], &result["score"]),
            (&json!("wrong"), &json!(0)),
            "{program}"
        );
    }
}

#[test]
fn feedback_gives_the_cause_and_the_students_line() {
    let feedback =
        |name: &str| grade().arg(name.split('/').next().unwrap()).arg(submission(name)).feed("");
    feedback("basic/wrong-no-reverse.c")
        .stdout(contains("`reverse` is not understood").and(contains("Flood").not()));
    feedback("basic/wrong-aborts-at-exit.c")
        .stdout(contains("SIGABRT").and(contains("3 points! (1 moves)")));
    feedback("triple/review-spanish.c").stdout(
        contains("\"secuencia encontrada\" means").and(contains("\"sin secuencia\" means")),
    );
    if !has_sanitizers() {
        return;
    }
    feedback("evens/wrong-array-of-nine.c").stdout(contains("wrong-array-of-nine.c:6: index 9"));

    let heap = "#include <stdlib.h>\nint main(void) {\n  int *a = malloc(8);\n  a[2] = 1;\n}\n";
    let unset = source("perfect/correct-plain.c").replace("int n, sum = 0;", "int n, sum;");
    let folder = folder_of(&[("heap.c", heap), ("unset.c", &unset)]);
    let feedback = |args| grade().within(&folder).args(args).feed("");
    feedback("perfect heap.c").stdout(contains("heap.c:4: it goes past the end of an array"));
    feedback("perfect unset.c --points 10").stdout(
        contains("9/10")
            .and(contains("only by luck"))
            .and(contains("unset.c:1").and(contains("'sum'"))),
    );
}

#[test]
fn verbose_shows_every_case_that_did_not_pass() {
    let grade = grade().arg("evens").arg(submission("evens/wrong-negative-odd.c"));
    let cases = results(grade.clone()).remove(0)["cases"].as_array().unwrap().clone();
    let not_passed = cases.iter().filter(|case| case["result"] != "pass").count();
    assert!(not_passed > 5);
    assert_eq!(stdout(&grade.args("--verbose")).matches("\nCase ").count(), not_passed);
}

#[test]
fn debugging_on_standard_error_switches_no_check_off() {
    let noisy = |name| {
        source(name).replace("int at = 0;", "int at = 0; fprintf(stderr, \"got %d\\n\", tile);")
    };
    let (right, wrong) =
        (noisy("fifteen/correct-plain.c"), noisy("fifteen/wrong-silent-refusal.c"));
    assert!(right.contains("stderr"));
    let folder = folder_of(&[("right.c", &right), ("wrong.c", &wrong)]);
    assert_eq!(verdicts(&folder, "fifteen right.c wrong.c"), ["correct", "wrong"]);
}

#[test]
fn a_program_may_ask_for_another_go() {
    let again = "#include <stdio.h>\nint main(void) { for (int n = 1, s;;) {\n\
        printf(\"Number: \"); scanf(\"%d\", &n); s = 0;\n\
        for (int d = 1; d < n; d++) s += n % d ? 0 : d;\n\
        puts(s == n ? \"perfect\" : \"not perfect\"); } }";
    assert_eq!(verdicts(&folder_of(&[("again.c", again)]), "perfect again.c"), ["correct"]);
}

#[test]
fn the_same_source_gets_the_same_report() {
    let grade = grade().arg("mastermind").arg(submission("mastermind/wrong-double-count.c"));
    assert_eq!(results(grade.clone()), results(grade));
}

#[test]
fn an_executable_that_seeds_itself_from_the_clock_is_played_for_longer() {
    let folder = folder_of(&[("m.c", &source("mastermind/correct-reversed.c"))]);
    assert!(
        std::process::Command::new("cc")
            .arg("m.c")
            .current_dir(&folder)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(verdicts(&folder, "mastermind ./a.out"), ["correct"]);
}
