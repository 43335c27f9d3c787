//! `warmup`, driven as its users drive it.

use puzzles_testkit::{Program, fixture};

fn warmup() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("warmup"))
}

#[test]
fn transcripts() {
    warmup().matches_its_transcripts();
}

#[test]
fn conventions() {
    warmup().keeps_the_conventions("N = 1 : 1");
}

#[test]
fn any_spacing_gives_the_same_board() {
    for input in ["N=3:8 7 2", "n = 3 : [8, 7, 2]", "N\n=\n3\n:\n8\n7\n2\n", " N =\t+03:(08,7,2)"] {
        assert_eq!(
            warmup().output(input),
            " 8 7 2\n-------\n A B C\nIs not in order!\n",
            "{input:?}"
        );
    }
}

#[test]
fn input_left_over_earns_a_note() {
    let expected = warmup().output("N = 3 : 1 2 3");
    for (more, word) in [(" 0", "0"), (",0", "0"), (" 5 6", "5"), ("\n\nN = 1 : 1\n", "N")] {
        assert_eq!(warmup().leaves_out(format!("N = 3 : 1 2 3{more}"), word), expected);
    }
}

#[test]
fn it_does_not_wait_to_see_whether_more_comes() {
    let mut pipes = warmup().over_pipes();
    pipes.say("N = 1 : 1");
    pipes.until(&["Is in order!\n"]);
    pipes.ends();
}

#[test]
fn the_count_says_that_commas_separate() {
    assert!(warmup().output("N = 2 : 100,200").starts_with(" 100 200\n"));
    warmup().refuses("N = 3 : 1,000 5 7", "\"1,000\" could be one number or several");
}

#[test]
fn one_pair_out_of_order_is_found_anywhere() {
    for pair in 0..25 {
        let mut values: Vec<String> = (0..26).map(|value| value.to_string()).collect();
        values.swap(pair, pair + 1);
        assert!(
            warmup()
                .output(format!("N = 26 : {}", values.join(" ")))
                .ends_with("Z\nIs not in order!\n")
        );
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    for (input, cause) in [
        ("", "missing"),
        ("N = 3", "cut short"),
        ("3 1 2", "this has \"3\""),
        ("N = x : 1", "this has \"x\""),
        ("N = 3 1 2 3", "this has \"1\""),
        ("N = 0 :", "1 to 26"),
        ("N = 27 : 1", "1 to 26"),
        ("N = 3 : 1 2", "too few values: N is 3, but the board has 2"),
        ("N = 2 : 1 -2", "value 2 of the board: \"-2\" is not a number from 0"),
        ("N = 2 : 1 3.5", "\"3.5\""),
        ("N = 1 : 18446744073709551616", "\"18446744073709551616\""),
        (&fixture("readgraphic/z.8.12.122"), "picture: use readgraphic"),
        (&format!("N = 2 : 1{}2", " ".repeat(1 << 20)), "1 MiB"),
        (&format!("N = 2 : 1{}2", "\n".repeat(1 << 20)), "1 MiB"),
    ] {
        warmup().refuses(input, cause);
    }
}
