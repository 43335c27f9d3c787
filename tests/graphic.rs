//! `graphic`, driven as its users drive it.

use std::fs;

use puzzles_testkit::{Program, fixture};

fn graphic() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("graphic"))
}

#[test]
fn transcripts() {
    graphic().matches_its_transcripts();
}

#[test]
fn conventions() {
    graphic().keeps_the_conventions("N = 2 : 2 1");
}

#[test]
fn a_seed_gives_the_board_of_gena() {
    let typed = graphic().arg("N = 8 : 2 8 1 8 6 8 2 4").output("");
    assert_eq!(graphic().args("--seed 1").output(""), typed);
}

#[test]
fn cycleleft_wraps_however_large() {
    let once = graphic().output("N = 2 : 2 1 cycleleft 1");
    assert!(once.ends_with("1 points! (1 moves)\n"));
    for count in ["3", "+03", &"9".repeat(4_000)] {
        assert_eq!(graphic().output(format!("N = 2 : 2 1 cycleleft {count}")), once);
    }
    assert!(
        graphic()
            .output("N = 2 : 2 1 cycleleft 0 cycleleft 2 cycleleft 1")
            .ends_with("3 points! (3 moves)\n")
    );
}

#[test]
fn a_bad_count_costs_nothing() {
    for (count, cause) in
        [("-1", "is negative"), ("x", "is not a whole number"), ("1,000", "could be one")]
    {
        let output = graphic().output(format!("N = 2 : 2 1 cycleleft {count} cycleleft 1"));
        assert!(output.contains(&format!("command: Can't cycle: \"{count}\" {cause}")), "{output}");
        assert!(output.ends_with("1 points! (1 moves)\n"));
    }
}

#[test]
fn a_bar_is_0_to_1000_high() {
    assert!(graphic().output("N = 2 : 0 0").contains("board: -----\n A B\n"));
    assert_eq!(graphic().output("N = 2 : 0 1000").matches("   #\n").count(), 1_000);
    graphic().refuses("N = 2 : 0 1001", "limit of 1,000");
}

#[test]
fn a_file_is_named_by_the_whole_line_or_else_its_first_word() {
    let folder = tempfile::tempdir().unwrap();
    let graphic = graphic().within(&folder);
    let expected = graphic.output("N = 2 : 2 1 swap A B");
    for name in ["my board (1).txt", "N", "N=2", "Nine", "a,b"] {
        fs::write(folder.path().join(name), "N = 2 : 2 1").unwrap();
        assert_eq!(graphic.output(format!(" {name} \r\nswap A B")), expected, "{name}");
    }
    assert_eq!(graphic.leaves_out(format!("Nine swap A B{}", " x".repeat(50_000)), "x"), expected);
}

#[test]
fn a_file_may_be_saved_by_powershell() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let bytes: Vec<u8> =
        "\u{feff}N = 2 : 1 2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&file, bytes).unwrap();
    assert!(
        graphic().arg(file.path()).output("").ends_with(" # #\n-----\n A B\n0 points! (0 moves)\n")
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    graphic().refuses("no-such-file swap A B", "\"no-such-file\": ");
    graphic().refuses("fixtures", "\"fixtures\": ");
    graphic().refuses("x".repeat(5_000), "4,096 bytes");
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, cause) in [
        ("", "missing"),
        ("N = 3 : 1 2", "too few"),
        ("N = 2 : 1 2 3", "too many"),
        (&fixture("readgraphic/z.8.12.122"), "readgraphic"),
        (&format!("N = 1 : 1{}", " ".repeat(1 << 20)), "1 MiB"),
    ] {
        fs::write(&file, text).unwrap();
        graphic().arg(file.path()).refuses("", cause);
    }
}

#[test]
fn undo_takes_back_the_points_and_the_count() {
    for detour in [
        "cycleleft 2 undo",
        "swap A B reverse A C undo undo",
        "swap A B undo redo restart",
        "swip undo",
    ] {
        let output = graphic().output(format!("N = 4 : 4 1 2 3\n{detour} cycleleft 1"));
        assert!(output.ends_with("\n1 points! (1 moves)\n"), "{detour}");
    }
    assert!(
        graphic()
            .output("N = 4 : 4 1 2 3 cycleleft 3 undo redo cycleleft 2")
            .ends_with("\n2 points! (2 moves)\n")
    );
}

#[test]
fn hints_lead_home_for_the_points_that_they_promise() {
    let (hints, end) =
        graphic().arg("N = 8 : 2 8 1 8 6 8 2 4").over_pipes().follow_hints("command: ", "moves)\n");
    assert!(hints[0].ends_with(" (7 points to go).") && end.contains("\n7 points! ("));

    let values: String =
        (0..26).map(|column| format!(" {}", column * column * column % 29)).collect();
    let (hints, end) = graphic()
        .arg(format!("N = 26 :{values}"))
        .over_pipes()
        .follow_hints("command: ", "moves)\n");
    let number = |text: &str| text.split(' ').next().unwrap().parse::<u32>().unwrap();
    assert!(
        number(end.lines().last().unwrap()) <= number(hints[0].split_once("(at most ").unwrap().1)
    );
}
