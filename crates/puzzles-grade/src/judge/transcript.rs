//! An output beside the teacher's, line by line.

use crate::fault::{Fault, Finding};
use crate::show;

/// The lines of `bytes`, without their ends.
fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    let lines = bytes.split(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).collect()
}

/// The same bytes, apart from the kind of line ends.
pub fn check_bytes(printed: &[u8], expected: &[u8]) -> Finding {
    check(&lines(printed), &lines(expected))
}

/// The same lines, apart from space at their ends and blank lines at the end.
pub fn check_lines(printed: &[u8], expected: &[u8]) -> Finding {
    let [got, wanted] = [printed, expected].map(|bytes| {
        Vec::from_iter(lines(bytes.trim_ascii_end()).into_iter().map(<[u8]>::trim_ascii_end))
    });
    check(&got, &wanted)
}

fn check(got: &[&[u8]], wanted: &[&[u8]]) -> Finding {
    let at = got.iter().zip(wanted).take_while(|(a, b)| a == b).count();
    let reason = match (wanted.get(at), got.get(at)) {
        (None, None) => return Ok(()),
        (Some([]), None) if at + 1 == wanted.len() => "The last line has no newline.".into(),
        (None, Some([])) if at + 1 == got.len() => "The last line should have no newline.".into(),
        (a, b) => {
            let same =
                a.zip(b).map_or(0, |(a, b)| a.iter().zip(*b).take_while(|(a, b)| a == b).count());
            let [a, b] = [a, b]
                .map(|line| line.map_or("nothing".into(), |it| show::quoted_around(it, same)));
            format!("Expected in line {}: {a}\nGot: {b}", at + 1)
        }
    };
    Err(Fault::wrong(reason).at(at))
}
