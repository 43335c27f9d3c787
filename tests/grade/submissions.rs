//! What a submission may be: a file, a folder or a zip, in any dialect.

use predicates::prelude::*;
use predicates::str::contains;

use crate::*;

const MAIN: &str = "#include <stdio.h>\n#include \"sum.h\"\nint main(void) {\n\
    int n; scanf(\"%d\", &n); puts(sum(n) == n ? \"perfect\" : \"not perfect\"); }";
const HEADER: &str = "int sum(int n);";
const SUM: &str =
    "int sum(int n) { int s = 0; for (int d = 1; d < n; d++) s += n % d ? 0 : d; return s; }";

#[test]
fn a_program_is_linked_with_the_sources_that_it_needs() {
    let folder = folder_of(&[
        ("a/hw/Perfect-1.c", MAIN),
        ("a/hw/include/Sum.h", HEADER),
        ("a/hw/sum.c", SUM),
        ("a/hw/sum_old.c", "int sum(int n) { return 0; }"),
        ("a/hw/notes.c", "this does not compile"),
        ("a/hw/evens.c", "int main(void) {}"),
        ("b/perfect.c", SUM),
        ("b/main.c", MAIN),
        ("b/sum-1.h", HEADER),
        ("c/perfect.c", MAIN),
        ("c/sum.h", HEADER),
        ("c/sum.c", SUM),
    ]);
    let files = [
        ("x\\perfect.c", MAIN),
        ("x\\sum.h", HEADER),
        ("x\\sum.c", SUM),
        ("__MACOSX/x/._perfect.c", ""),
    ];
    let inner = zipped(&files.map(|(name, text)| (name, text.as_bytes())));
    put(folder.path().join("d.zip"), zipped(&[("inner.zip", &inner)]));
    assert_eq!(verdicts(&folder, "perfect a b c/perfect.c d.zip"), ["correct"; 4]);
}

#[test]
fn a_missing_or_doubtful_file_is_named() {
    let folder = folder_of(&[
        ("a/perfect.pdf", ""),
        ("b/perfect-1.c", "1"),
        ("b/perfect-2.c", "2"),
        ("secret.c", SUM),
    ]);
    std::os::unix::fs::symlink("../secret.c", folder.path().join("a/perfect.c")).unwrap();
    assert_eq!(verdicts(&folder, "perfect a b"), ["broken", "review"]);
    grade().within(&folder).args("perfect a b").feed("").stdout(
        contains("There is no perfect.c. What was handed in: perfect.c (a link, which is not followed), perfect.pdf.")
            .and(contains("perfect-1.c or perfect-2.c")),
    );
}

#[test]
fn an_upload_past_a_limit_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let nested = zipped(&[("b.zip", &zipped(&[("c.zip", &zipped(&[]))]))]);
    let names: Vec<String> = (0..2_001).map(|number| number.to_string()).collect();
    for (zip, cause) in [
        (zipped(&[("../perfect.c", b"")]), "not safe to unpack"),
        (zipped(&[("a", b""), ("a/perfect.c", b"")]), "not safe to unpack"),
        (nested, "2 zips"),
        (
            zipped(&names.iter().map(|name| (&name[..], &b""[..])).collect::<Vec<_>>()),
            "2,000 files",
        ),
    ] {
        put(folder.path().join("a.zip"), zip);
        grade()
            .within(&folder)
            .args("perfect a.zip")
            .feed("")
            .code(1)
            .stdout(contains("review").and(contains(cause)));
    }
    fs::create_dir(folder.path().join("big")).unwrap();
    fs::File::create(folder.path().join("big/video")).unwrap().set_len(65 << 20).unwrap();
    grade().within(&folder).args("perfect big").feed("").stdout(contains("64 MiB"));
}

#[test]
fn the_teachers_files_and_flags_reach_the_build() {
    let folder = folder_of(&[
        ("library/sum.h", HEADER),
        ("library/sum.c", &SUM.replace("d = 1", "d = FIRST")),
        ("library/solution.c", &source("perfect/correct-plain.c")),
        ("driver/sum.h", HEADER),
        ("driver/main.c", MAIN),
        ("main.c", MAIN),
        ("functions.c", SUM),
    ]);
    let with_library = "perfect --with library --cflags -DFIRST=1 main.c functions.c";
    assert_eq!(verdicts(&folder, with_library), ["correct", "broken"]);
    assert_eq!(verdicts(&folder, "perfect --with driver functions.c"), ["correct"]);
}

#[test]
fn the_teachers_command_builds_a_copy() {
    let sleepy = source("fifteen/correct-sleep.c").replace("50000", "900000");
    let folder = folder_of(&[("a/hw/fifteen.c", &sleepy), ("b/fifteen.c", "int x = ;")]);
    if has("make") {
        let results =
            results(hasty().within(&folder).args("fifteen a b --build").arg("make fifteen"));
        assert_eq!([&results[0]["verdict"], &results[1]["verdict"]], ["correct", "broken"]);
    }
}

#[test]
fn a_script_is_found_in_its_folder() {
    let body = "read n; case $n in 6|28|496|8128) echo yes;; *) echo no;; esac";
    assert_eq!(
        verdicts(&folder_of(&[("a/hw/Perfect.sh", body)]), "perfect --run sh a"),
        ["correct"]
    );
}

#[test]
fn sources_build_as_students_save_and_write_them() {
    let plain = source("perfect/correct-plain.c");
    let own_getline =
        plain.replace("int main", "int getline(char line[], int most) { return 0; }\nint main");
    let reads_a_file = plain.replace(
        "int n, sum = 0;",
        "int n, sum; fscanf(fopen(\"zero.txt\", \"r\"), \"%d\", &sum);",
    );
    let folder =
        folder_of(&[("a.c", &own_getline), ("c/perfect.c", &reads_a_file), ("c/zero.txt", "0")]);
    let utf16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    put(folder.path().join("b.c"), utf16);
    assert_eq!(verdicts(&folder, "perfect a.c b.c c"), ["correct"; 3]);
}

#[test]
fn the_course_library_does_what_the_textbook_says() {
    let program = r#"
        #include "simpio.h"
        #include "strlib.h"
        #include "random.h"
        #include "extgraph.h"
        #include <windows.h>
        int main(void) {
            int n = GetInteger(), seen = 0;
            string line = GetLine();
            char word[9], c;
            scanf_s("%8s %c %d", word, 9, &c, 1, &n);
            printf("%s %c %d\n", word, c, n);
            printf("%d %c [%s] [%s]\n", StringLength(line), IthChar(line, 1), SubString(line, -2, 2), SubString(line, 3, 1));
            printf("%s %d %d\n", Concat(ConvertToUpperCase(line), IntegerToString(7)), FindChar('c', line, 0), FindString("x", line, 0));
            printf("%d %d %s\n", StringEqual(line, "ab cd"), StringToInteger(" 42 "), RealToString(StringToReal("2.50")));
            for (int i = 0; i < 200; i++) seen |= 1 << RandomInteger(1, 4);
            InitGraphics(), MovePen(2, 1), DrawArc(1, 0, 90), Sleep(99999);
            printf("%d %.1f %.1f\n", seen, GetCurrentX(), GetCurrentY());
            IthChar(line, 6);
            puts("not reached");
        }"#;
    let expected = "That line is not one number.\nRetry: hi x 3\n5 b [ab ] []\nAB CD7 3 -1\n1 42 2.5\n30 1.0 2.0\n";
    let folder = folder_of(&[
        ("s.c", program),
        ("cases/a.in", "1 2\n 5 \nab cd\nhi x 3\n"),
        ("cases/a.out", expected),
    ]);
    let result = results(grade().within(&folder).args("--cases cases s.c")).remove(0);
    assert!(result["verdict"] == "correct" && result["exact"] == true, "{result:#}");
}

#[test]
fn a_students_own_copy_of_the_library_comes_first() {
    let folder = folder_of(&[
        (
            "a/s.c",
            "#include <stdio.h>\n#include \"random.h\"\nint main(void) { printf(\"%d\", RandomInteger(1, OWN)); }",
        ),
        ("a/lib/random.h", "#define OWN 2\nint RandomInteger(int, int);"),
        ("a/lib/random.c", "int RandomInteger(int low, int high) { return 99; }"),
        ("cases/a.out", "99"),
    ]);
    assert_eq!(verdicts(&folder, "--cases cases ./a"), ["correct"]);
}
