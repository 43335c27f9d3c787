//! `gradebook.csv`.

use puzzles_grade::workspace::{BYTE_ORDER_MARK, as_text};

use super::{points, shown};
use crate::assignment::Scheme;
use crate::score::Row;

pub fn csv(rows: &[Row], scheme: &Scheme) -> csv::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let parts = scheme.parts.iter().map(|part| &*part.name);
    let headings = ["student", "id", "late"].into_iter().chain(parts).chain(["total", "status"]);
    csv.write_record(headings.map(as_text))?;
    for row in rows {
        let person = &row.student.person;
        let late = if person.late { "yes" } else { "" };
        let marks = row.marks.iter().map(|mark| mark.points).chain([row.total]).map(points);
        let cells = [&*person.name, &person.id, late].map(String::from).into_iter().chain(marks);
        csv.write_record(cells.chain([row.status()]).map(|cell| as_text(&shown(&cell))))?;
    }
    csv.into_inner().map_err(|error| error.into_error().into())
}
