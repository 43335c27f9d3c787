//! `grade class`, `settle`, `check` and `init`.

use std::process::{Command, Stdio};

use predicates::prelude::*;
use predicates::str::contains;

use crate::*;

/// A quick assignment: a script that says hello, and a text that is marked by hand.
pub const QUICK: &str = "title = 'Lab'\n\
    [[part]]\nname = 'hello'\ncases = 'cases'\nrun = 'sh'\npoints = 7.5\n\
    [[part]]\nname = 'essay'\nfile = 'essay.txt'\nby_hand = true\npoints = 2\nextra = true\n";
pub const HELLO: &str = "echo hello";

/// A folder with `lab.toml`, and with `files`.
pub fn course(files: &[(&str, &str)]) -> TempDir {
    folder_of(&[&[("lab.toml", QUICK), ("cases/one.out", "hello\n")], files].concat())
}

pub fn run(course: &TempDir, args: &str) -> assert_cmd::assert::Assert {
    hasty().within(course).args(args).feed("")
}

pub fn read(course: &TempDir, name: &str) -> String {
    fs::read_to_string(course.path().join(name)).unwrap()
}

/// The gradebook's rows, without its heading.
pub fn rows(course: &TempDir) -> Vec<String> {
    read(course, "marks/gradebook.csv").lines().skip(1).map(String::from).collect()
}

fn records(course: &TempDir) -> usize {
    let names = fs::read_dir(course.path().join("marks/.records")).into_iter().flatten();
    names.filter(|it| it.as_ref().unwrap().path().extension().is_some()).count()
}

#[test]
fn the_sample_class_goes_from_download_to_upload() {
    if !has_sanitizers() {
        return;
    }
    let course = tempfile::tempdir().unwrap();
    let sample = repository().join("fixtures/class");
    let class = hasty().within(&course).args("class brynmawr").arg(sample.join("submissions"));
    let marked = class.arg("--gradebook").arg(sample.join("export.csv")).feed("").success();
    marked
        .stdout(contains("Open marks/index.html"))
        .stderr(contains("nothing handed in: Student, E"));
    assert_eq!(
        read(&course, "marks/gradebook.csv"),
        "\u{feff}student,id,late,evens,triple,fifteen,total,status\n\
         studenta,101,,10,20,70,100,marked\n\
         studentb,102,,10,5,70,85,review triple\n\
         studentc,103,yes,9,17,56,82,marked\n\
         studentd,104,,0,20,63,83,missing evens\n"
    );
    assert!(read(&course, "marks/upload.csv").contains("102,103,CS 246,41.00,\n"));
    assert!(read(&course, "marks/index.html").contains("grade settle marks 102 triple --accept"));
    assert!(read(&course, "marks/feedback/studentc-103.txt").contains("evens.c:6: index 9"));

    run(&course, "settle marks ntb triple --accept --note Spanish").success();
    assert_eq!(rows(&course)[1], "studentb,102,,10,20,70,100,marked");
    assert!(read(&course, "marks/upload.csv").contains("102,103,CS 246,41.00,100\n"));
    assert!(read(&course, "marks/feedback/studentb-102.txt").contains("note: Spanish"));
}

#[test]
fn the_labs_parts_are_marked_separately() {
    let course = folder_of(&[
        ("class/a/warmup.c", &source("warmup/correct-plain.c")),
        ("class/a/basic.c", &source("basic/wrong-no-reverse.c")),
        ("class/a/graphic.c", &source("graphic/wrong-no-file-input.c")),
    ]);
    run(&course, "class usna class").success();
    assert_eq!(rows(&course), ["a,a,,30,40,0,5,5,0,0,80,marked"]);
    assert_eq!(
        read(&course, "marks/feedback/a.txt").matches("`reverse` is not understood").count(),
        1
    );
}

#[test]
fn columbia_keeps_the_drawing_and_waits_for_the_marks_by_hand() {
    let course = folder_of(&[("class/a/pacman.c", &source("pacman/correct-plain.c"))]);
    run(&course, "class columbia class").success();
    assert!(
        rows(&course)[0].starts_with("a,a,,0,0,1,0,0,0,1,review pacman-style; missing perfect;")
    );
    assert!(read(&course, "marks/students/a.html").contains("students/a.3.svg"));
    assert!(read(&course, "marks/students/a.3.svg").starts_with("<svg"));
}

#[test]
fn a_second_run_marks_only_what_changed() {
    let course = course(&[("class/a/hello.sh", HELLO), ("class/b/hello.sh", "echo bye")]);
    run(&course, "class lab.toml class").success();
    put(course.path().join("lab.toml"), QUICK.replace("7.5", "20"));
    // With no shell to be found, nothing could be run.
    hasty().within(&course).env("PATH", "/nowhere").args("class lab.toml class").feed("").success();
    assert_eq!(rows(&course), ["a,a,,20,0,20,marked", "b,b,,0,0,0,marked"]);

    put(course.path().join("class/b/hello.sh"), "echo  hello");
    run(&course, "class lab.toml class").success();
    assert_eq!((records(&course), &rows(&course)[1][..]), (3, "b,b,,20,0,20,marked"));
    put(course.path().join("cases/one.out"), "bye");
    run(&course, "class lab.toml class").success();
    assert_eq!(rows(&course)[0], "a,a,,0,0,0,marked");
}

#[test]
fn weights_replace_the_criterias_own() {
    let weighted = "[[part]]\nexercise = 'perfect'\npoints = 10\ncriteria = ['examples', 'one']\nweights = { examples = 3, one = 1 }";
    let course = folder_of(&[
        ("w.toml", weighted),
        ("perfect.c", &source("perfect/wrong-one-is-perfect.c")),
    ]);
    run(&course, "check w.toml").code(1).stdout(contains("Total: 7.5 of 10"));
}

#[test]
fn a_decision_outlasts_later_runs_but_not_other_files() {
    let course = course(&[("class/a/hello.sh", HELLO), ("class/a/essay.txt", "first")]);
    let status_after =
        |args| run(&course, args).try_success().map(|_| rows(&course).remove(0)).unwrap();
    assert_eq!(status_after("class lab.toml class"), "a,a,,7.5,0,7.5,review essay");
    put(
        course.path().join("marks/decisions.toml"),
        read(&course, "marks/decisions.toml") + "# mine",
    );
    assert_eq!(status_after("settle marks a essay --points 1.5"), "a,a,,7.5,1.5,9,marked");
    assert_eq!(status_after("class lab.toml class"), "a,a,,7.5,1.5,9,marked");
    put(course.path().join("class/a/essay.txt"), "second");
    assert_eq!(status_after("class lab.toml class"), "a,a,,7.5,0,7.5,review essay");
    put(course.path().join("class/a/essay.txt"), "first");
    assert_eq!(status_after("class lab.toml class"), "a,a,,7.5,1.5,9,marked");
    assert!(read(&course, "marks/decisions.toml").contains("# mine"));
}

#[test]
fn a_decision_of_version_1_is_applied() {
    // The fingerprint is the start of the SHA-256 of the name and the bytes, each after its length.
    let decisions = "version = 1\n[[decision]]\nstudent = 'a'\npart = 'hello'\npoints = 3\nfiles = '4b0efb2fa1b0ea3b9dfb82e2baadab66'";
    let course = course(&[("class/a/hello.sh", HELLO), ("marks/decisions.toml", decisions)]);
    run(&course, "class lab.toml class").success();
    assert_eq!(rows(&course), ["a,a,,3,0,3,marked"]);
}

#[test]
fn commands_at_once_lose_nothing() {
    let names: Vec<String> = (0..8).map(|number| format!("class/s{number}/hello.sh")).collect();
    let course = course(&names.iter().map(|name| (&name[..], HELLO)).collect::<Vec<_>>());
    run(&course, "class lab.toml class").success();
    let commands = (0..8).flat_map(|it| {
        [format!("settle marks s{it} hello --points 1"), "class lab.toml class".into()]
    });
    let start = |args: String| {
        hasty().within(&course).args(&args).command().stdout(Stdio::null()).spawn().unwrap()
    };
    for mut command in commands.map(start).collect::<Vec<_>>() {
        assert!(command.wait().unwrap().success());
    }
    assert_eq!(rows(&course).iter().filter(|row| row.ends_with(",1,0,1,marked")).count(), 8);
}

#[test]
fn a_killed_run_damages_nothing_and_resumes() {
    let course = course(&[("class/a/hello.sh", HELLO)]);
    run(&course, "class lab.toml class").success();
    let gate = course.path().join("gate");
    put(course.path().join("class/b/hello.sh"), "echo  hello");
    put(course.path().join("class/c/hello.sh"), format!("[ -e {gate:?} ] || sleep 60; echo hello"));
    let class =
        hasty().within(&course).env("TMPDIR", course.path()).args("class lab.toml class --jobs 1");
    let mut marking = class.command().spawn().unwrap();
    while records(&course) < 2 {
        std::thread::yield_now();
    }
    marking.kill().and_then(|()| marking.wait()).unwrap();
    assert_eq!(rows(&course).len(), 1);
    put(gate, "");
    class.feed("").success();
    assert_eq!(rows(&course).iter().filter(|row| row.ends_with("7.5,marked")).count(), 3);
}

#[test]
fn a_newer_format_is_refused_by_name() {
    for (name, newer, args) in [
        ("lab.toml", "version = 2\nnew = 1", "class lab.toml class"),
        ("marks/decisions.toml", "version = 2\nnew = 1", "class lab.toml class"),
        ("marks/decisions.toml", "version = 2\nnew = 1", "settle marks a hello --accept"),
        ("marks/marks.json", r#"{"version": 2}"#, "class lab.toml class"),
        ("marks/marks.json", r#"{"version": 2}"#, "settle marks a hello --accept"),
    ] {
        let course = course(&[("class/a/hello.sh", HELLO)]);
        run(&course, "class lab.toml class").success();
        put(course.path().join(name), newer);
        let file = name.trim_start_matches("marks/");
        hasty().within(&course).args(args).is_misuse(&format!("{file} has format version 2"));
        assert_eq!(read(&course, name), newer);
    }
}

#[test]
fn mistakes_are_named() {
    let course = course(&[("class/ann a/hello.sh", HELLO), ("class/ann b/hello.sh", HELLO)]);
    run(&course, "class lab.toml class").success();
    for (args, cause) in [
        ("settle marks ann hello --accept", "ann a, ann b"),
        ("settle marks zed hello --accept", "no student"),
        ("settle marks b helo --accept", "hello, essay"),
        ("settle marks b hello --points 8", "only 7.5"),
        ("settle marks b hello", "--accept"),
        ("settle cases b hello --accept", "no marks.json"),
        ("class yale class", "brynmawr, usna, columbia"),
        ("class lab.toml cases", "It has: one.out"),
        ("class lab.toml lab.toml", "no whole zip"),
    ] {
        hasty().within(&course).args(args).is_misuse(cause);
    }
    for (part, cause) in [
        ("exercise = 'evens'\npionts = 1", "line 3"),
        ("exercise = 'odds'\npoints = 1", "\"odds\" is not one of"),
        ("exercise = 'evens'\npoints = -1", "from 0"),
        (
            "exercise = 'evens'\npoints = 1\nweights = { win = 1 }",
            "\"win\" is not one of its criteria",
        ),
        ("name = 'total'\nby_hand = true\npoints = 1", "taken"),
        ("name = 'x'\npoints = 1", "needs one of"),
    ] {
        put(course.path().join("bad.toml"), format!("[[part]]\n{part}"));
        hasty().within(&course).args("check bad.toml").is_misuse(cause);
    }
}

#[test]
fn a_failure_of_ours_writes_no_marks() {
    let course = folder_of(&[("class/a/evens.c", "int main(void) {}")]);
    hasty()
        .within(&course)
        .env("CC", "no-such-cc")
        .args("class brynmawr class")
        .is_misuse("no compiler");
    assert!(!course.path().join("marks/gradebook.csv").exists() && records(&course) == 0);
}

#[test]
fn a_students_text_stays_text() {
    let script = "echo '<script>alert(1)</script>'";
    let course =
        course(&[("class/=1+1 <b>;$(x)/hello.sh", script), ("class/=1+1 <b>;$(x)/essay.txt", "")]);
    run(&course, "class lab.toml class").success();
    assert!(rows(&course)[0].starts_with("'=1+1 <b>;$(x),'=1+1"));
    for page in ["marks/index.html", "marks/students/1-1-b-x.html"] {
        let page = read(&course, page);
        assert!(!page.contains("<script") && page.contains("&lt;script&gt;"));
        assert!(page.contains("grade settle marks '=1+1 &lt;b&gt;;$(x)' essay"));
    }
}

#[test]
fn check_succeeds_only_if_nothing_is_lost() {
    let course = course(&[("a/hello.sh", HELLO), ("a/essay.txt", ""), ("b/hello.sh", "echo bye")]);
    run(&course, "check lab.toml a").success().stdout(contains("hello: 7.5 of 7.5"));
    run(&course, "check lab.toml b")
        .code(1)
        .stdout(contains("hello: 0 of 7.5").and(contains("\"bye\"")));
}

#[test]
fn init_prints_an_assignment_that_can_be_used() {
    for name in ["brynmawr", "usna", "columbia"] {
        let text = hasty().arg("init").arg(name).output("");
        let course = folder_of(&[("hw.toml", &text)]);
        let built_in = stdout(&hasty().within(&course).arg("check").arg(name));
        assert!(
            built_in.contains("missing")
                && built_in == stdout(&hasty().within(&course).args("check hw.toml"))
        );
    }
}

#[test]
fn a_terminal_shows_progress() {
    let course =
        course(&[("class/a/hello.sh", "sleep 0.5"), ("class/b/hello.sh", "sleep 0.5; true")]);
    hasty()
        .within(&course)
        .args("class lab.toml class --jobs 1")
        .on_terminal()
        .shows("1/2")
        .exits(0)
        .shows("Marked 2");
}

#[test]
#[cfg(target_os = "linux")]
fn the_autograder_marks_a_mock_submission_as_nobody() {
    if !["c++", "make", "setpriv"].into_iter().all(has) {
        return;
    }
    let assignment = "[[part]]\nname = 'who'\ncases = '../cases'\nrun = 'sh'\npoints = 1\n\
        [[part]]\nexercise = 'perfect'\npoints = 10\n";
    let mock = folder_of(&[
        ("hw/lab.toml", assignment),
        ("cases/one.out", "not root"),
        ("submission/who.sh", "[ $(id -u) -ne 0 ] && echo not root"),
        ("submission/perfect.c", &source("perfect/wrong-one-is-perfect.c")),
    ]);
    run(&mock, "init hw/lab.toml --gradescope a.zip").success();
    let zip = fs::File::open(mock.path().join("a.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(mock.path().join("source")).unwrap();
    let script = |name: &str, compiler: &str| {
        let mut bash = Command::new("bash");
        bash.arg(mock.path().join("source").join(name))
            .env("AUTOGRADER", mock.path())
            .env("CC", compiler);
        bash.output().unwrap().status.success()
    };
    assert!(script("setup.sh", "cc"));
    assert!(!script("run_autograder", "no-such-cc") && !mock.path().join("results").exists());
    assert!(script("run_autograder", "cc"));
    let results: Value = serde_json::from_str(&read(&mock, "results/results.json")).unwrap();
    let sum = |field| {
        results["tests"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[field].as_f64().unwrap())
            .sum::<f64>()
    };
    assert_eq!(
        (results["score"].as_f64(), sum("score"), sum("max_score")),
        (Some(10.0), 10.0, 11.0)
    );
}
