//! `readgraphic`, driven as its users drive it.

use puzzles_testkit::Program;

fn readgraphic() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("readgraphic"))
}

#[test]
fn transcripts() {
    readgraphic().matches_its_transcripts();
}

#[test]
fn conventions() {
    readgraphic().keeps_the_conventions("N = 2 : 2 1");
}

/// Runs `check` with the text typed, and then with it in a file whose name is typed.
fn typed_and_from_a_file(text: &str, check: impl Fn(&str)) {
    check(text);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    check(file.path().to_str().unwrap());
}

#[test]
fn every_form_of_a_picture_is_the_same_board() {
    let expected = readgraphic().output("N = 4 : 0 2 1 0");
    assert!(expected.contains("board:    #    \n   # #  \n---------\n A B C D\ncommand: "));
    for picture in [
        "N = 4\n   #    \n   # #  \n---------\n A B C D\n",
        "   #\n   # #\n---------\n A B C D",
        "\nn=4\n\n   #\n\n   # #\t\n\n--------\n\n a b c d\n\n",
        "  #\n  # #\n--------\nA B C D\n",
        "     #\n   \u{a0} # #\n  ---------\n   A B C D\n",
    ] {
        typed_and_from_a_file(picture, |input| {
            assert_eq!(readgraphic().output(input), expected, "{picture:?}")
        });
    }
}

#[test]
fn a_picture_may_have_no_bars() {
    assert!(readgraphic().output("-----\n A B\n").ends_with("0 points! (0 moves)\n"));
}

#[test]
fn a_bad_picture_is_refused_with_its_line() {
    for (picture, cause) in [
        ("N = 2\n # #\n #\n-----\n A B\n", "line 2: the # in column B has a hole under it"),
        (" #\n\n # #\n   #\n-----\n A B\n", "line 3: the # in column A has a hole"),
        ("N = 3\n # #\n-----\n A B\n", "line 1: N is 3, but line 4 has 2 letters"),
        (" # # #\n-----\n A B\n", "line 1: the # at character 6 stands over no letter"),
        (" # *\n-----\n A B\n", "line 1: found '*'"),
        (" #\n * #\n-----\n A B\n", "line 2: found '*'"),
        (" # #\n-----\n A C\n", "line 3: found 'C' where the letter B is due"),
        (" #\t#\n-----\n A B\n", "line 1: a tab"),
        (" # #\n-----\n", "line 2: the picture ends without"),
        (" # #\n A B\n", "line 2: the picture ends without"),
        (
            &format!("---\n{} A", ('A'..='Z').map(|c| format!(" {c}")).collect::<String>()),
            "1 to 26",
        ),
        (&(" #\n".repeat(1_001) + "---\n A\n"), "limit of 1,000"),
        (&" #\n".repeat(400_000), "1 MiB"),
    ] {
        typed_and_from_a_file(picture, |input| readgraphic().refuses(input, cause));
    }
}
