//! The text that is sent to a student.

use puzzles_grade::workspace::{Detail, Verdict, feedback};

use super::{points, shown};
use crate::assignment::Scheme;
use crate::score::{Mark, Row, State};

pub fn text(row: &Row, scheme: &Scheme) -> String {
    let person = &row.student.person;
    let whose =
        if person.id.is_empty() { String::new() } else { format!(": {}", shown(&person.label())) };
    let late = if person.late { ", handed in late" } else { "" };
    let so_far = if row.is_settled() { "" } else { " so far" };
    let mut text = format!("{}{whose}{late}\n", scheme.title);
    text += &format!("Total{so_far}: {} of {}\n", points(row.total), points(scheme.most()));
    for mark in &row.marks {
        text += &format!("\n== {}\n", heading(mark));
        let details = feedback(&mark.record.for_its_student(), Detail::Brief);
        let is_overruled = mark.state == State::Settled
            && (mark.points >= mark.part.points || mark.record.verdict == Verdict::Review);
        let is_worth_reading = !is_overruled
            && mark.state != State::NotTried
            && mark.record.verdict != Verdict::Correct;
        let note =
            mark.decision.filter(|_| mark.state == State::Settled).and_then(|it| it.note.as_ref());
        let note = note.map(|note| format!("Your teacher's note: {note}"));
        text.extend(
            note.into_iter().chain(is_worth_reading.then_some(details)).map(|part| part + "\n"),
        );
    }
    text
}

/// The part's name, its points, and how they came about.
pub fn heading(mark: &Mark) -> String {
    let extra = if mark.part.extra { " extra" } else { "" };
    let how = match mark.state {
        State::Marked => "",
        State::Settled => ", decided by the teacher",
        State::Review => " so far, and the teacher will look at it",
        State::Missing => ", missing",
        State::NotTried => ", not handed in",
    };
    format!(
        "{}: {} of {}{extra}{how}",
        mark.part.name,
        points(mark.points),
        points(mark.part.points)
    )
}
