//! The report as pages that open from the disk. They have no script, and load nothing from outside.

mod groups;
mod index;
mod student;

pub use index::index;
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use student::student;

use super::{Class, points, shown};
use crate::score::{Mark, Row, State};

fn page(title: &str, body: Markup) -> String {
    let policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:";
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// A link from the index to a student's page, at one part or at the top.
fn link(class: &Class, row: usize, part: Option<usize>) -> Markup {
    let place = part.map(|part| format!("#part-{}", part + 1)).unwrap_or_default();
    let name = shown(&class.rows[row].student.person.name);
    html! { a href={ (class.page_file(row)) (place) } { (name) } }
}

fn lateness(row: &Row) -> Markup {
    html! { @if row.student.person.late { " " span.tag { "late" } } }
}

/// The command that gives the student the benefit of the doubt, or confirms that a part is missing.
fn settle_command(class: &Class, row: &Row, mark: &Mark) -> Markup {
    let folder = class.folder.to_string_lossy();
    let words = [&*folder, &row.student.person.id, &mark.part.name];
    let is_all = mark.points_at_best >= mark.part.points || mark.points_at_best == mark.points;
    let award = match mark.state {
        State::Missing => "--points 0".into(),
        _ if is_all && !mark.part.by_hand => "--accept".into(),
        _ => format!("--points {}", points(mark.points_at_best)),
    };
    let quoted = shlex::try_join(words).unwrap_or_default();
    let is_like_an_option = words.iter().any(|word| word.starts_with('-'));
    let rest = if is_like_an_option {
        format!("{award} -- {quoted}")
    } else {
        format!("{quoted} {award}")
    };
    html! { code.command { "grade settle " (rest) } }
}

/// The style of a mark's points.
fn tone(row: &Row, mark: &Mark) -> &'static str {
    match mark.state {
        _ if row.waits_for(mark) => "review",
        State::NotTried => "quiet",
        _ if mark.points >= mark.part.points => "pass",
        _ => "fail",
    }
}
