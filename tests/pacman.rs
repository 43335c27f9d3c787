//! `pacman`, driven as its users drive it.

use std::fs;
use std::io::Cursor;

use puzzles_testkit::Program;

const BLACK: [u8; 3] = [0, 0, 0];
const YELLOW: [u8; 3] = [255, 255, 0];

fn pacman() -> Program {
    Program::new(assert_cmd::cargo::cargo_bin_cmd!("pacman"))
}

fn file(args: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(pacman().args(args).args("-o").arg(name).within(&folder).output(""), "");
    fs::read(folder.path().join(name)).unwrap()
}

/// The rows of pixels in the PNG, which must have no transparency.
fn picture(args: &str) -> Vec<Vec<[u8; 3]>> {
    let mut reader = png::Decoder::new(Cursor::new(file(args, "x.PNG"))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb);
    bytes.chunks(frame.line_size).map(|row| row.as_chunks().0.to_vec()).collect()
}

#[test]
fn conventions() {
    pacman().keeps_the_conventions("");
}

#[test]
fn a_circle_is_round_smooth_and_has_no_pinholes() {
    for radius in [2, 3, 7, 16, 29, 64, 200, 701] {
        let rows = picture(&format!("--circle --radius {radius}"));
        let centre = rows.len() as f64 / 2.0 - 0.5;
        for (y, row) in rows.iter().enumerate() {
            for (x, &pixel) in row.iter().enumerate() {
                match (x as f64 - centre).hypot(y as f64 - centre) - f64::from(radius) {
                    ..-1.0 => assert_eq!(pixel, YELLOW, "radius {radius} at {x}, {y}"),
                    1.0.. => assert_eq!(pixel, BLACK, "radius {radius} at {x}, {y}"),
                    _ => {}
                }
            }
        }
        assert!(rows.concat().iter().any(|pixel| ![BLACK, YELLOW].contains(pixel)));
    }
}

#[test]
fn mouths_alternate_from_open_and_face_right_and_figures_stand_apart() {
    let rows = picture("--count 3 --rows 2 --radius 80");
    assert_eq!((rows[0].len(), rows.len()), (540, 360));
    for y in [90, 270] {
        assert_eq!([130, 310, 490].map(|x| rows[y][x]), [BLACK, YELLOW, BLACK]);
        assert_eq!([50, 230, 410].map(|x| rows[y][x]), [YELLOW; 3]);
    }
    let with_bows = picture("--bow --radius 80");
    assert!(with_bows.iter().all(|row| row[356..364] == [BLACK; 8]));
}

#[test]
fn the_fill_the_eye_and_the_bow_are_options() {
    let count =
        |args, colour| picture(args).concat().iter().filter(|&&pixel| pixel == colour).count();
    assert_eq!(
        count("--fill HotPink", [255, 105, 180]),
        count("--fill #123456", [0x12, 0x34, 0x56])
    );
    assert!(count("--fill hotpink", [255, 105, 180]) > 40_000);
    assert!(count("--no-eye", YELLOW) > count("", YELLOW));
    assert!(count("--bow", [232, 16, 48]) > 0 && count("", [232, 16, 48]) == 0);
}

#[test]
fn the_svg_is_lines_from_the_centre_on_black() {
    let svg = String::from_utf8(file("--circle --radius 80 --fill red", "x.svg")).unwrap();
    assert!(
        svg.contains(r#"<rect width="180" height="180" fill="black"/>"#) && svg.contains("#ff0000")
    );
    assert_eq!(svg.matches(r#"<line x1="90.00" y1="90.00""#).count(), 361);
    assert!(svg.contains(r#"x2="90.00" y2="10.00""#));
    let rows = String::from_utf8(file("--count 3 --rows 2", "x.svg")).unwrap();
    assert_eq!([0, 1].map(|id| rows.matches(&format!("\"#figure{id}\"")).count()), [4, 2]);
}

#[test]
fn a_pipe_gets_ascii_in_any_colour() {
    let text = pacman().output("");
    assert!(
        text.is_ascii() && text.contains("########") && text.lines().all(|line| line.len() <= 80)
    );
    assert_eq!(pacman().args("--fill black").output(""), text);
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_half_blocks_that_fit() {
    for (args, blocks) in [("--radius 500", 72 * 9), ("--count 15", 15 * 8 * 4)] {
        let mut terminal = pacman().args(args).on_terminal();
        assert_eq!(terminal.exits(0).coloured().replace('▄', "▀"), "▀".repeat(blocks));
        assert!((0..60).all(|row| !terminal.screen().row_wrapped(row)));
    }
    let mut plain = pacman().env("NO_COLOR", "1").on_terminal();
    assert_eq!(plain.exits(0).shows("####").coloured(), "");
}

#[test]
fn bad_options_are_refused() {
    for (args, cause) in [
        ("--radius 0", "--radius"),
        ("--count 0", "--count"),
        ("--circle --radius 4445", "100 million pixels"),
        ("--radius 4294967295 --count 4294967295 --rows 4294967295", "100 million pixels"),
        ("--fill transparent", "CSS name"),
        ("--fill yelow", "CSS name"),
        ("-o x.gif", ".png or .svg"),
        ("--echo", "--echo"),
    ] {
        pacman().args(args).is_misuse(cause);
    }
    pacman().args("-o no-such-folder/x.png").refuses("", "cannot write");
}

#[cfg(unix)]
mod files {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_link_is_written_through_and_permissions_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("links")).unwrap();
        symlink("links/second", path("x.svg")).unwrap();
        symlink("../real", path("links/second")).unwrap();
        let pacman = pacman().args("-o x.svg").within(&folder);
        pacman.output("");
        assert_eq!(fs::read(path("real")).unwrap(), file("", "x.svg"));

        fs::set_permissions(path("real"), PermissionsExt::from_mode(0o600)).unwrap();
        pacman.arg("--bow").output("");
        assert_eq!(fs::read(path("real")).unwrap(), file("--bow", "x.svg"));
        assert_eq!(fs::metadata(path("real")).unwrap().permissions().mode() & 0o777, 0o600);
        assert!(path("x.svg").is_symlink() && path("links/second").is_symlink());
    }

    #[test]
    fn a_link_may_lead_to_a_pipe_but_not_to_itself() {
        let folder = tempfile::tempdir().unwrap();
        symlink("/dev/stdout", folder.path().join("out.svg")).unwrap();
        symlink("loop.svg", folder.path().join("loop.svg")).unwrap();
        let pacman = pacman().within(&folder).arg("-o");
        assert_eq!(pacman.clone().arg("out.svg").output("").as_bytes(), file("", "x.svg"));
        pacman.arg("loop.svg").refuses("", "cannot write");
    }

    /// A limit on the size of files brings a fatal signal in the middle of the write.
    #[test]
    fn an_interrupted_write_leaves_only_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("x.svg"), "old").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -c 0; ulimit -f 1; exec "$0" -o x.svg"#]).arg(pacman().path());
        assert!(shell.current_dir(&folder).status().unwrap().signal().is_some());
        assert_eq!(fs::read_to_string(folder.path().join("x.svg")).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
