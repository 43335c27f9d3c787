//! The formats, as their readers see them.

use crate::*;

#[test]
fn a_students_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "=1+1\x1b[31m\u{9b}<&\n.c";
    put(folder.path().join(name), source("misbehaving/never-reads.c"));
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
            .filter(|case| case["result"] == outcome && case["basis"] != "unspecified")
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
            (sum("max_score") - 10.0).abs() < 1e-9
                && (sum("score") - report["score"].as_f64().unwrap()).abs() < 1e-9
        );
        assert!(tests.iter().any(|test| test["status"] == "failed"
            && test["output"] != ""
            && test["visibility"] == "visible"));
    }
}

#[test]
fn excel_finds_the_encoding_and_real_line_breaks() {
    let folder = folder_of(&[("Zoë.c", &source("evens/wrong-negative-odd.c"))]);
    let report = stdout(&grade().within(&folder).args("evens Zoë.c --format csv"));
    assert!(report.starts_with("\u{feff}submission,") && !report.contains('¶'));
    let row = csv::Reader::from_reader(report.as_bytes()).records().next().unwrap().unwrap();
    assert!(&row[0] == "Zoë.c" && row[6].contains("\nExpected: -1\n"));
}

#[test]
fn what_costs_nothing_does_not_show_as_failed() {
    let grade = grade().arg("fifteen").arg(submission("fifteen/correct-plain.c"));
    let xml = stdout(&grade.clone().args("--format junit"));
    assert!(xml.contains(r#"skipped="1" failures="0" errors="0""#), "{xml}");
    assert!(
        xml.contains(r#"classname="fifteen.fixtures/submissions/fifteen/correct-plain.c.handout""#)
    );
    let report = stdout(&grade.args("--format gradescope"));
    assert!(report.contains("Flood") && !report.contains("\"failed\""));
}

#[test]
fn junit_skips_the_cases_that_were_not_run() {
    let folder = folder_of(&[("s.sh", "sleep 60")]);
    let xml =
        stdout(&hasty().within(&folder).args("perfect --run sh s.sh --timeout 0.1 --format junit"));
    assert!(xml.contains(r#"tests="34" skipped="31" failures="3""#), "{xml}");
}
