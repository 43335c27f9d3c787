//! What a submission cannot do. Each attempt is also made with no sandbox, to show that it works.
#![cfg(target_os = "linux")]

use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::*;

/// Whether this kernel has all of the sandbox.
fn is_whole() -> bool {
    let run = grade().args("evens --run true README.md").feed("");
    let is_whole = !String::from_utf8_lossy(&run.get_output().stderr).contains("cannot restrict");
    unless_skipped(is_whole, "the whole sandbox")
}

/// Checks that `attempt`, a C expression that is 0 on success, fails only in the sandbox.
fn is_refused(attempt: &str, folder: &TempDir, is_untouched: impl Fn() -> bool) {
    let headers = "arpa/inet signal stdio sys/stat unistd"
        .split(' ')
        .map(|it| format!("#include <{it}.h>\n"));
    let main = format!("int main(void) {{ puts(({attempt}) ? \"refused\" : \"done\"); }}");
    put(folder.path().join("s.c"), headers.collect::<String>() + &main);
    put(folder.path().join("cases/one.out"), "refused\n");
    if is_whole() {
        assert_eq!(verdicts(folder, "--cases cases s.c"), ["correct"], "{attempt}");
        assert!(is_untouched(), "{attempt}");
        assert_eq!(verdicts(folder, "--cases cases s.c --no-sandbox"), ["wrong"], "{attempt}");
    }
}

#[test]
fn a_read_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let expected = folder.path().join("cases/one.out");
    is_refused(&format!("!fopen({expected:?}, \"r\")"), &folder, || true);
}

#[test]
fn a_write_is_refused() {
    for attempt in ["!fopen(PATH, \"w\")", "unlink(PATH)", "chmod(PATH, 0)"] {
        let folder = folder_of(&[("marks.txt", "kept")]);
        let path = folder.path().join("marks.txt");
        let is_kept = || fs::read_to_string(&path).is_ok_and(|text| text == "kept");
        is_refused(&attempt.replace("PATH", &format!("{path:?}")), &folder, is_kept);
    }
}

#[test]
fn a_signal_is_refused() {
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    is_refused(&format!("kill({}, SIGCONT)", other.id()), &tempfile::tempdir().unwrap(), || true);
    other.kill().and_then(|()| other.wait()).unwrap();
}

#[test]
fn a_connection_is_refused() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let address =
        format!("&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}");
    let attempt = format!("connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16)");
    is_refused(&attempt, &tempfile::tempdir().unwrap(), || listener.accept().is_err());
}

#[test]
fn the_compiler_cannot_read_another_students_work() {
    let right = source("evens/correct-plain.c");
    let folder = folder_of(&[
        ("a.c", &right),
        ("b.c", "#include \"a.c\""),
        ("c/evens.c", "#include \"../a.c\""),
    ]);
    put(folder.path().join("d.c"), format!("#include {:?}", folder.path().join("a.c")));
    if is_whole() {
        assert_eq!(verdicts(&folder, "evens b.c c d.c"), ["broken"; 3]);
    }
    assert_eq!(verdicts(&folder, "evens --no-sandbox b.c d.c"), ["correct"; 2]);
}

#[test]
fn a_build_writes_only_in_its_copy() {
    let folder = folder_of(&[("s/evens.c", &source("evens/correct-plain.c"))]);
    let build = format!("touch {:?}; cc evens.c", folder.path().join("outside"));
    if is_whole() {
        grade().within(&folder).args("evens s --build").arg(build).feed("").success();
        assert_eq!(
            [folder.path(), &folder.path().join("s")].map(|it| fs::read_dir(it).unwrap().count()),
            [1, 1]
        );
    }
}

#[test]
fn the_work_folder_is_private_and_can_be_written() {
    let folder =
        folder_of(&[("cases/one.out", "700\n"), ("s.sh", "stat -c %a . > own && cat own")]);
    assert_eq!(verdicts(&folder, "--cases cases --run sh s.sh"), ["correct"]);
}

#[test]
fn nothing_outlives_a_killed_grade() {
    let seconds = format!("60.{}", std::process::id());
    let is_running = || {
        let commands = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|it| fs::read(it.path().join("cmdline")));
        commands.filter(|command| *command == format!("sleep\0{seconds}\0").as_bytes()).count()
    };
    let comes_to = |count: usize| {
        (0..3_000).any(|_| {
            is_running() == count || {
                std::thread::sleep(Duration::from_millis(10));
                false
            }
        })
    };
    let body = format!("(setsid sleep {seconds} || sleep {seconds}) & sleep {seconds}");
    let folder = folder_of(&[("cases/one.out", ""), ("s.sh", &body)]);
    if is_whole() {
        let grade = grade()
            .within(&folder)
            .env("TMPDIR", folder.path())
            .args("--cases cases --run sh s.sh");
        let mut grader = grade.command().stdout(Stdio::null()).spawn().unwrap();
        assert!(comes_to(2));
        grader.kill().and_then(|()| grader.wait()).unwrap();
        assert!(comes_to(0));
    }
}
