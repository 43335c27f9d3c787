//! A teacher's own exercise, from a solution and a few inputs.

use predicates::prelude::*;
use predicates::str::contains;

use crate::*;

const DOUBLE: &str = "read n; echo \"Twice: $((2 * n))\"";

/// Three inputs, a reference that doubles them, and `more`.
fn doubling(more: &[(&str, &str)]) -> TempDir {
    let cases = [
        ("cases/a.in", "1\n"),
        ("cases/b.in", "9\n"),
        ("cases/c.in", "50\n"),
        ("reference.sh", DOUBLE),
    ];
    folder_of(&[&cases[..], more].concat())
}

fn marking(folder: &TempDir) -> Program {
    grade().within(folder).args("--run sh --reference reference.sh --cases cases")
}

fn failing(result: &Value) -> Vec<(&str, &str)> {
    let cases = result["cases"].as_array().unwrap().iter().filter(|case| case["result"] != "pass");
    cases.map(|case| (case["name"].as_str().unwrap(), case["input"].as_str().unwrap())).collect()
}

/// The right program is `correct`, and the wrong one fails only on new inputs: first on `smallest`.
fn marks_the_fixture(name: &str, smallest: impl Fn(&str) -> bool) {
    let folder = repository().join("fixtures/own").join(name);
    let mut programs: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()).collect();
    programs.retain(|name| name.to_string_lossy().contains('-'));
    programs.sort();
    let grade = grade().within(&folder).args("--reference reference.c --cases cases");
    let results = results(programs.into_iter().fold(grade, Program::arg));
    assert_eq!(failing(&results[0]), []);
    assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["correct", "wrong"]);
    let failing = failing(&results[1]);
    assert!(failing.iter().all(|case| case.0.starts_with("generated")), "{failing:?}");
    assert!(
        smallest(failing.iter().map(|case| case.1).min_by_key(|it| it.len()).unwrap()),
        "{failing:?}"
    );
}

#[test]
fn a_counted_list() {
    marks_the_fixture("largest", |input| input.starts_with("2\n") && input.len() <= 7);
}

#[test]
fn real_numbers() {
    marks_the_fixture("fare", |input| input == "10\n");
}

#[test]
fn a_closing_value() {
    marks_the_fixture("average", |input| ["0 1 -1\n", "1 0 -1\n"].contains(&input));
}

#[test]
fn a_line_of_text() {
    marks_the_fixture("shout", |input| input.len() == 3 && input.contains('z'));
}

#[test]
fn a_drawing() {
    marks_the_fixture("box", |input| input == "1 3\n");
}

#[test]
fn a_menu() {
    marks_the_fixture("bank", |input| input.lines().count() == 5);
}

#[test]
fn with_no_submission_it_shows_its_guesses() {
    let folder = doubling(&[]);
    let shown = stdout(&marking(&folder).args("--generate 5"));
    for part in ["The input is A (1 to 50).", "3 cases of yours, and 5 new ones", "| Twice: «2»"]
    {
        assert!(shown.contains(part), "{shown}");
    }
    assert_eq!(stdout(&marking(&folder).args("--generate 5")), shown);
    assert_ne!(stdout(&marking(&folder).args("--generate 5 --seed 2")), shown);
}

#[test]
fn the_reference_is_asked_once_for_the_whole_class() {
    let wrong = "read n; echo $((n % 7 ? 2 * n : 0))";
    let folder = doubling(&[("a.sh", wrong), ("b.sh", wrong), ("c.sh", wrong)]);
    let log = folder.path().join("log");
    put(folder.path().join("reference.sh"), format!("echo >> {log:?}; {DOUBLE}"));
    let runs = |class: &str| {
        put(log.clone(), "");
        let report = stdout(&marking(&folder).args("--no-sandbox --generate 20").args(class));
        (fs::read(&log).unwrap().len(), report)
    };
    let (three, report) = runs("a.sh b.sh c.sh");
    assert_eq!(three, runs("a.sh").0);
    assert!(report.contains("    3  \"7\"  a.sh, b.sh, c.sh\n"), "{report}");
}

#[test]
fn an_input_that_troubles_the_reference_is_dropped() {
    if !has_sanitizers() {
        return;
    }
    let reference = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(void) {
            int n, small[2] = {0}, unset;
            scanf("%d", &n);
            if (n == 2) return 1;
            if (n == 3) puts("Invalid input");
            if (n == 4) n += small[n - 2];
            if (n == 5) abort();
            if (n == 6) n = time(NULL) % 1000;
            if (n == 7) n *= 2000000000;
            if (n == 8) n += unset;
            while (n == 9) puts("again");
            printf("%d\n", n + 100);
        }"#;
    let folder = folder_of(&[
        ("r.c", reference),
        ("cases/a.in", "1\n"),
        ("cases/b.in", "11\n"),
        ("s.sh", "read n; echo $((n + 100))"),
    ]);
    let result =
        results(grade().within(&folder).args("--run sh --reference r.c --cases cases s.sh"))
            .remove(0);
    let inputs: Vec<&Value> =
        result["cases"].as_array().unwrap().iter().map(|it| &it["input"]).collect();
    assert_eq!(inputs, ["1\n", "11\n", "10\n"]);
}

#[test]
fn a_setback_that_no_example_shows_is_for_review() {
    let reference = "read n; [ $n = 5 ] && echo No answer || echo $((2 * n))";
    let folder = doubling(&[
        ("reference.sh", reference),
        ("cases/c.in", "4\n"),
        ("s.sh", "read n; [ $n = 5 ] && kill -SEGV $$; echo $((2 * n))"),
    ]);
    assert_eq!(results(marking(&folder).arg("s.sh"))[0]["verdict"], "review");
}

#[test]
fn text_that_fills_the_references_buffer_is_for_review() {
    let length = |size: u32| {
        format!(
            "#include <stdio.h>\n#include <string.h>\nint main(void) {{ char line[{size}];\n\
            fgets(line, sizeof line, stdin); printf(\"%zu\", strcspn(line, \"\\n\")); }}"
        )
    };
    let folder = folder_of(&[
        ("cases/a.in", "hello to all\n"),
        ("cases/b.in", "why\n"),
        ("cases/c.in", "quick fox\n"),
    ]);
    [14, 18, 80]
        .iter()
        .for_each(|&size| put(folder.path().join(format!("{size}.c")), length(size)));
    let verdict = |reference| {
        verdicts(&folder, &format!("--reference {reference} --cases cases --generate 12 14.c"))
    };
    assert_eq!([verdict("18.c"), verdict("80.c")], [["review"], ["correct"]]);
}

#[test]
fn arguments_are_varied_where_there_is_no_input() {
    let folder = folder_of(&[
        ("cases/a.args", "1 9"),
        ("cases/b.args", "8 2"),
        ("reference.sh", "echo $(($1 - $2))"),
        ("s.sh", "[ $1 = $2 ] || echo $(($1 - $2))"),
    ]);
    marking(&folder)
        .args("--generate 20 s.sh")
        .feed("")
        .code(1)
        .stdout(contains(r#"Arguments: ["2", "2"]"#));
}

#[test]
fn a_generator_takes_the_place_of_our_inputs() {
    let folder = doubling(&[
        ("cases/make.sh", "echo $((1000 + $1))"),
        ("s.sh", "read n; ls; echo $((2 * n))"),
    ]);
    let result = results(
        marking(&folder).args("--generate 3 --generator").arg("sh cases/make.sh {}").arg("s.sh"),
    )
    .remove(0);
    assert_eq!(result["max_score"], 6);
    assert_eq!([&case(&result, "generated-3")["input"], &result["verdict"]], ["1003\n", "correct"]);
    marking(&folder)
        .arg("--generator")
        .arg("sh -c 'exit {}'")
        .arg("s.sh")
        .is_misuse("generator fails for the seed 1");
}

#[test]
fn a_fault_of_the_set_up_is_nobodys_mark() {
    for (file, text, cause) in [
        ("cases/b.out", "Twice: 19\n", "disagrees with the expected output of \"b\""),
        ("reference.sh", "kill -SEGV $$", "fails the case \"a\". Crash"),
        ("reference.sh", "echo $$", "different outputs"),
    ] {
        let folder = doubling(&[(file, text), ("s.sh", DOUBLE)]);
        marking(&folder).arg("s.sh").is_misuse(cause);
    }
    let folder = doubling(&[("bad.c", "int main(")]);
    for (args, cause) in [
        ("--reference nowhere.c --cases cases", "nowhere.c"),
        ("--reference reference.sh --cases cases", "A script needs --run"),
        ("--reference bad.c --cases cases", "does not compile"),
        ("--reference reference.sh s.sh", "give cases or a generator"),
        ("--cases cases --generate 5 s.sh", "need a reference"),
        ("--cases cases --tolerance=-1 s.sh", "from 0 up"),
        ("--cases cases --tolerance 1 --compare lines s.sh", "only for comparing answers"),
        ("--cases cases --compare words s.sh", "answers, lines and exact"),
        ("--reference bad.c --cases cases --generate 10001", "at most 10000"),
        ("evens --compare lines s.sh", "built-in exercise"),
    ] {
        grade().within(&folder).args(args).is_misuse(cause);
    }
}

#[test]
fn an_assignment_takes_the_same_options_and_hides_hidden_cases() {
    let assignment = "[[part]]\nname = 'twice'\npoints = 10\nrun = 'sh'\ncases = 'cases'\n\
        reference = 'reference.sh'\ngenerate = 4\ngenerator = 'sh make.sh {}'\ntolerance = 0.01\n\
        compare = 'answers'\nweights = { generated = 0, secret = 27 }\n";
    let folder = doubling(&[
        ("a.toml", assignment),
        ("make.sh", "echo $((100 + $1))"),
        ("cases/secret/big.in", "77777\n"),
        ("class/ann/twice.sh", "read n; echo $((2 * n)).001"),
        ("class/bob/twice.sh", "read n; echo $((2 * n % 1000))"),
    ]);
    hasty().within(&folder).args("class a.toml class").feed("").success();
    let read = |name: &str| fs::read_to_string(folder.path().join("marks").join(name)).unwrap();
    assert!(read("gradebook.csv").contains("ann,,10,10,marked"), "{}", read("gradebook.csv"));
    assert!(read("gradebook.csv").contains("bob,,5,5,marked"), "{}", read("gradebook.csv"));
    let is_hidden = || contains("secret").and(contains("77777").not()).and(contains("554").not());
    assert!(is_hidden().eval(&read("feedback/bob.txt")), "{}", read("feedback/bob.txt"));
    assert!(read("marks.json").contains("77777"));
    for format in ["text", "gradescope"] {
        hasty()
            .within(&folder)
            .args("check a.toml class/bob --format")
            .arg(format)
            .feed("")
            .stdout(is_hidden());
    }
    for format in ["text", "json", "csv", "junit", "gradescope"] {
        let grade =
            marking(&folder).args("--generate 3 --verbose class/bob/twice.sh --format").arg(format);
        grade.feed("").stdout(is_hidden());
    }
    hasty().within(&folder).args("init a.toml --gradescope a.zip").feed("").success();
    let zip = zip::ZipArchive::new(fs::File::open(folder.path().join("a.zip")).unwrap()).unwrap();
    assert!(
        ["assignment/reference.sh", "assignment/make.sh"]
            .iter()
            .all(|it| zip.index_for_name(it).is_some())
    );
}
