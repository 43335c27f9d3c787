//! Each platform's download, as a zip and as a folder, and uploads that are bad.

use predicates::str::contains;

use crate::class::{HELLO, course, rows, run};
use crate::*;

const WRONG: &str = "echo bye";

/// Checks the layout and the rows, with and without a folder around everything.
fn is_read(files: &[(&str, &str)], layout: &str, expected: &[&str], stray: &str) {
    for around in ["", "Lab 3/"] {
        let files: Vec<_> =
            files.iter().map(|(name, text)| (format!("{around}{name}"), text.as_bytes())).collect();
        let course = course(&[]);
        files.iter().for_each(|(name, bytes)| put(course.path().join("class").join(name), bytes));
        put(
            course.path().join("class.zip"),
            zipped(&files.iter().map(|it| (&it.0[..], it.1)).collect::<Vec<_>>()),
        );
        for download in ["class", "class.zip"] {
            let marked = run(&course, &format!("class lab.toml {download}"))
                .success()
                .stdout(contains(layout));
            let notice = format!("grade: files that belong to nobody: {around}{stray}\n");
            marked.stderr(if stray.is_empty() { String::new() } else { notice });
            assert_eq!(rows(&course), expected, "{download}");
        }
    }
}

#[test]
fn canvas() {
    let files = [
        ("same_1_90_hello-1.sh", HELLO),
        ("same_LATE_2_91_hello.sh", WRONG),
        ("typed_3_text.html", "<p>hello"),
        ("__MACOSX/._same_1_90_hello-1.sh", ""),
        ("notes.txt", ""),
    ];
    let rows = [
        "same,1,,7.5,0,7.5,marked",
        "same,2,yes,0,0,0,marked",
        "typed,3,,0,0,0,missing hello; handed in: text.html",
    ];
    is_read(&files, "Canvas", &rows, "notes.txt");
}

#[test]
fn moodle() {
    let files = [
        ("A B_1_assignsubmission_file/lab/hello.sh", HELLO),
        ("A B_1_assignsubmission_onlinetext/onlinetext.html", ""),
        ("C D_2_assignsubmission_file_/hello.sh", HELLO),
        ("Zoe\u{308}_3_assignsubmission_file_hello.sh", WRONG),
    ];
    is_read(
        &files,
        "Moodle",
        &["A B,1,,7.5,0,7.5,marked", "C D,2,,7.5,0,7.5,marked", "Zoë,3,,0,0,0,marked"],
        "",
    );
}

#[test]
fn blackboard() {
    let files = [
        ("Lab_3_s_a_attempt_2024-09-24-09-00-00_hello.sh", WRONG),
        ("Lab_3_s_a_attempt_2024-09-24-21-00-00_Hello.sh", HELLO),
        ("Lab_3_s_a_attempt_2024-09-24-21-00-00.txt", "Name: A B (s_a)\r\n"),
        (
            "Lab_3_s_b_attempt_2024-09-24-21-00-00.txt",
            "Nom : C D (s_b)\nFiles:\n\tFilename: hello.sh\n",
        ),
        ("hello.sh", HELLO),
        ("Lab_3_s_c_attempt_2024-09-24-21-00-00_hello.sh", WRONG),
    ];
    is_read(
        &files,
        "Blackboard",
        &["A B,s_a,,7.5,0,7.5,marked", "C D,s_b,,7.5,0,7.5,marked", "s_c,s_c,,0,0,0,marked"],
        "",
    );
}

#[test]
fn brightspace() {
    let files = [
        ("5-7 - A B - Sep 24, 2024 1005 PM/hello.sh", HELLO),
        ("5-7 - A B - Sep 24, 2024 926 PM/hello.sh", WRONG),
        ("6-7 - C D - Sep 24, 2024 926 PM - hello.sh", HELLO),
        ("index.html", ""),
    ];
    is_read(
        &files,
        "Brightspace",
        &["A B,5-7,,7.5,0,7.5,marked", "C D,6-7,,7.5,0,7.5,marked"],
        "index.html",
    );
}

#[test]
fn gradescope() {
    let roster = "---\nsubmission_1:\n  :submitters:\n  - :name: A B\n    :sid: '007'\n  - :name: C D\n    \
        :email: c@example.org\n  :results:\n    output: |\n      submission_2:\n";
    let files = [
        ("submission_1/hello.sh", HELLO),
        ("submission_2/hello.sh", WRONG),
        ("submission_metadata.yml", roster),
    ];
    let rows = [
        "A B,007,,7.5,0,7.5,marked",
        "C D,c@example.org,,7.5,0,7.5,marked",
        "submission_2,submission_2,,0,0,0,marked",
    ];
    is_read(&files, "Gradescope", &rows, "");
}

#[test]
fn a_folder_for_each() {
    let files = [
        ("hw-a/.git/hello.sh", WRONG),
        ("hw-a/src/hello.sh", HELLO),
        ("hw-b/hello.sh", HELLO),
        ("README.md", ""),
    ];
    is_read(
        &files,
        "a folder or a zip",
        &["hw-a,hw-a,,7.5,0,7.5,marked", "hw-b,hw-b,,7.5,0,7.5,marked"],
        "README.md",
    );
}

#[test]
fn a_bad_upload_costs_only_its_row() {
    let course = course(&[
        ("class/good/hello.sh", HELLO),
        ("class/pdf/hello.pdf", "%PDF"),
        ("class/link/x", ""),
    ]);
    let class = course.path().join("class");
    fs::create_dir(class.join("empty")).unwrap();
    std::os::unix::fs::symlink("../good/hello.sh", class.join("link/hello.sh")).unwrap();
    put(class.join("zipped.zip"), zipped(&[("hello.sh", HELLO.as_bytes())]));
    put(class.join("damaged.zip"), "PK");
    put(class.join("escape.zip"), zipped(&[("../../escaped", b"")]));
    put(class.join("nested.zip"), zipped(&[("b.zip", &zipped(&[("c.zip", &zipped(&[]))]))]));
    put(class.join("spaces.zip"), zipped(&[("hello.sh", &vec![b' '; 65 << 20])]));
    run(&course, "class lab.toml class").success();
    let expected = [
        ("damaged", "missing hello; handed in: damaged.zip (damaged, or no zip)"),
        ("empty", "missing hello"),
        ("escape", "not safe to unpack"),
        ("good", "7.5,marked"),
        ("link", "hello.sh (a link, which is not followed)"),
        ("nested", "2 zips"),
        ("pdf", "missing hello; handed in: hello.pdf"),
        ("spaces", "review hello; review essay; upload refused: it is past the limit of 64 MiB"),
        ("zipped", "7.5,marked"),
    ];
    assert_eq!(rows(&course).len(), expected.len());
    for (row, (name, status)) in rows(&course).iter().zip(expected) {
        assert!(row.starts_with(name) && row.contains(status), "{row}");
    }
}

#[test]
fn a_student_who_is_gone_is_reported() {
    let course = course(&[("class/a/hello.sh", HELLO), ("class/b/hello.sh", HELLO)]);
    run(&course, "class lab.toml class").success();
    fs::remove_dir_all(course.path().join("class/b")).unwrap();
    run(&course, "class lab.toml class").success().stderr(contains("not in this download: b"));
    assert!(!course.path().join("marks/feedback/b.txt").exists());
}
