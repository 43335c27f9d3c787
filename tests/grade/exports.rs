//! The teacher's export, filled in and otherwise unchanged.

use predicates::str::contains;

use crate::class::{HELLO, course, run};
use crate::*;

/// Student 1 has 7.5, student 2 waits for a decision, and student 3 has 0.
fn three_students() -> TempDir {
    course(&[
        ("class/a_1_9_hello.sh", HELLO),
        ("class/b_2_9_hello.sh", HELLO),
        ("class/b_2_9_essay.txt", ""),
        ("class/c_3_9_hello.sh", ""),
    ])
}

#[test]
fn an_export_keeps_its_form() {
    type Saving = fn(&str) -> Vec<u8>;
    let utf8: Saving = |text| text.into();
    let latin1: Saving = |text| text.chars().map(|c| c as u8).collect();
    let utf16: Saving = |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let course = three_students();
    // `[old|new]` is a cell before and after.
    for (form, saved) in [
        (
            "Student,ID,SIS User ID,Lab 2 (7),Lab (8)\n\"Z, \"\"A\"\"\",1,3,1.5,[|7.5]\nB,2,2,,4\nC,3,1,,[9|0]",
            utf8,
        ),
        (
            "\u{feff}Student;ID;Lab (8)\r\n    Points Possible;;7,50\r\nZoë, A;1;[|7,5]\r\n;;\r\nC;3;EX\r\n",
            utf8,
        ),
        ("Student,ID,Lab（8）\nA,1.0,[|7.5]\n", utf8),
        ("Student;ID;Lab (8);Other\r\nZoë;1;[|7,5];\r\n", latin1),
        ("Marks\n\nStudent,ID,Other,Lab\nA,1,\"2,5\"[|,\"7,5\"]\n", utf8),
        (
            "Identifier,Grade,Feedback comments\n\"Participant 1\",[|7.5],\"one\ntwo\"\nParticipant 13,,\n",
            utf8,
        ),
        ("ID,Vollständiger Name,Bewertung\nTeilnehmer/in3,C,[|0]\n", utf8),
        ("\u{feff}\"Username\"\t\"Lab [Total Pts: 7.5] |12\"\r\n\"1\"\t\"[|7.5]\"\r\n", utf16),
    ] {
        let version = |new: bool| {
            let cells = form.split('[').enumerate().map(|(at, piece)| {
                match piece.split_once('|').filter(|_| at > 0) {
                    Some((old, rest)) if !old.contains(']') => {
                        let (filled, rest) = rest.split_once(']').unwrap();
                        format!("{}{rest}", if new { filled } else { old })
                    }
                    _ => format!("{}{piece}", if at > 0 { "[" } else { "" }),
                }
            });
            saved(&cells.collect::<String>())
        };
        put(course.path().join("export.csv"), version(false));
        run(&course, "class lab.toml class --gradebook export.csv").success();
        assert_eq!(
            fs::read(course.path().join("marks/upload.csv")).unwrap(),
            version(true),
            "{form}"
        );
    }
}

#[test]
fn what_does_not_match_is_reported() {
    let course = three_students();
    put(course.path().join("export.csv"), "Student,ID,Quiz (8)\nPoints Possible,,10\nA,1,\nD,4,\n");
    let class = hasty().within(&course).args("class lab.toml class --gradebook export.csv");
    class.is_misuse(
        "no column for \"Lab\". Name one with --column: \"Student\", \"ID\", \"Quiz (8)\"",
    );
    let marked = class.args("--column quiz").feed("").success();
    marked
        .stderr(contains("not in the export, so not in upload.csv: b (2), c (3)"))
        .stderr(contains("nothing handed in: D 4"))
        .stderr(contains("10 there and 7.5 here"));
}

#[test]
fn folders_are_matched_by_login_or_by_a_name_that_only_one_has() {
    for (folder, filled) in [("al1", true), ("Ann Lee", true), ("Bo Li", false), ("2", false)] {
        let course = course(&[(&format!("class/{folder}/hello.sh"), HELLO)]);
        let export = "Student,ID,SIS User ID,SIS Login ID,Lab\n\"Lee, Ann\",7,2,al1,\n\"Li, Bo\",8,,,\n\"Li, Bo\",9,,,\n";
        put(course.path().join("export.csv"), export);
        run(&course, "class lab.toml class --gradebook export.csv").success();
        let expected = if filled { export.replace("al1,", "al1,7.5") } else { export.into() };
        assert_eq!(
            fs::read_to_string(course.path().join("marks/upload.csv")).unwrap(),
            expected,
            "{folder}"
        );
    }
}
