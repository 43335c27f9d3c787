//! Programs that misbehave, and failures that are not the student's.

use std::process::{Command, Stdio};

use predicates::str::contains;
use serde_json::json;

use crate::*;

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
        .args("--no-sandbox --cases")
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
    put(folder.path().join("-o x.c"), source("perfect/correct-plain.c"));
    grade().within(&folder).args("perfect --").arg("-o x.c").feed("").success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_terminal_shows_progress_and_then_only_the_report() {
    let mut terminal =
        hasty().args("evens --timeout 0.3").arg(submission("misbehaving/hang.c")).on_terminal();
    terminal.shows("0/1").exits(1).shows("Not run after 3 hangs");
    assert!(!terminal.text().contains('░'));
}

#[test]
fn our_failures_give_no_score_and_status_2() {
    let folder = folder_of(&[
        ("s/evens.c", &source("evens/correct-plain.c")),
        ("bad/x.c", "int x = ;"),
        ("s/wrong.c", "int y(void); int main(void) { y(); }"),
    ]);
    let grade = grade().within(&folder).args("evens --format gradescope");
    for (grade, cause) in [
        (grade.clone().arg("s").env("PATH", "/nowhere"), "no compiler \"cc\""),
        (grade.clone().arg("s").env("CC", "false"), "cannot build"),
        (grade.clone().arg("s").env("TMPDIR", "/nowhere"), "no temporary folder"),
        (grade.clone().args("s --cflags --no-such-flag"), "--no-such-flag"),
        (grade.clone().args("s/wrong.c --with bad"), "the teacher's sources"),
        (grade.clone().args("s --build no-such-tool"), "no-such-tool"),
        (grade.clone().args("s/evens.c --run no-such-tool"), "no-such-tool"),
    ] {
        grade.is_misuse(cause);
    }
}

/// `grade`, started by a shell after `setup`.
fn after(setup: &str, folder: &TempDir) -> Program {
    let shell = Program::new(assert_cmd::Command::new("sh")).within(folder);
    shell.arg("-c").arg(format!("{setup}; exec \"$@\"")).arg("sh").arg(grade().path())
}

#[test]
fn the_stack_limit_is_ours() {
    let deep = |megabytes: u32| {
        let array =
            format!("int main(void) {{ volatile char deep[{megabytes} << 20]; deep[0] = 1;");
        source("perfect/correct-plain.c").replace("int main(void) {", &array)
    };
    let folder = folder_of(&[("4.c", &deep(4)), ("40.c", &deep(40))]);
    after("ulimit -S -s 1024", &folder).args("perfect 4.c").feed("").success();
    after("ulimit -S -s $(ulimit -H -s)", &folder)
        .args("perfect 40.c")
        .feed("")
        .code(1)
        .stdout(contains(if has_sanitizers() { "the stack overflows" } else { "SIGSEGV" }));
}

#[test]
fn where_the_sanitizers_cannot_start_nobody_loses() {
    let folder = folder_of(&[("a.c", &source("evens/wrong-uninitialised.c"))]);
    let run = after("ulimit -v 4000000", &folder).args("evens a.c a.c").feed("").success();
    let stderr = String::from_utf8_lossy(&run.get_output().stderr);
    assert_eq!(stderr.matches("memory is not checked").count(), 1, "{stderr}");
}

#[test]
fn waiting_for_a_core_is_not_charged() {
    // It computes for 0.1 s, and eight of it share each core.
    let busy = "#include <stdio.h>\n#include <sys/times.h>\nint main(void) {\n\
        struct tms t; do times(&t); while (t.tms_utime + t.tms_stime < 10); puts(\"done\"); }";
    let folder = folder_of(&[("busy.c", busy), ("cases/one.out", "done\n")]);
    assert!(Command::new("cc").arg("busy.c").current_dir(&folder).status().unwrap().success());
    let crowd = 8 * std::thread::available_parallelism().unwrap().get();
    let grade =
        hasty().within(&folder).args(&format!("--cases cases --timeout 0.4 --jobs {crowd}"));
    grade.args(&"./a.out ".repeat(crowd)).feed("").success();
}

#[test]
fn nohup_survives_a_hang_up() {
    let folder = folder_of(&[("cases/one.out", "done\n")]);
    script(folder.path().join("s.sh"), "kill -HUP $PPID; sleep 0.1; echo done");
    let args = "--no-sandbox --cases cases ./s.sh";
    after("trap '' HUP", &folder).args(args).feed("").success();
}
