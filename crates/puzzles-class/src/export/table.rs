//! Where each cell of a CSV file is, so that one can be changed and every other byte kept.

use std::ops::Range;

pub struct Table {
    /// In any encoding that agrees with ASCII.
    pub bytes: Vec<u8>,
    pub separator: u8,
    pub rows: Vec<Vec<Range<usize>>>,
}

impl Table {
    /// Splits at whichever separator gives the most rows the same several cells.
    pub fn new(bytes: Vec<u8>) -> Self {
        let fit = |rows: &Vec<Vec<Range<usize>>>| {
            let width = rows.iter().take(10).map(Vec::len).find(|&width| width > 2).unwrap_or(2);
            (rows.iter().filter(|row| row.len() == width).count(), width)
        };
        let splits = [b'\t', b';', b','].map(|separator| (separator, split(&bytes, separator)));
        let (separator, rows) = splits.into_iter().max_by_key(|it| fit(&it.1)).unwrap_or_default();
        Self { bytes, separator, rows }
    }

    /// A cell's text, without its quotes or the spaces around it.
    pub fn text(&self, row: usize, column: usize) -> String {
        let cell = self.rows[row].get(column).map_or(&[][..], |cell| &self.bytes[cell.clone()]);
        let cell = String::from_utf8_lossy(cell);
        let cell = cell.trim();
        let quoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
        quoted.map_or(cell.into(), |cell| cell.replace("\"\"", "\"").trim().into())
    }

    pub fn texts(&self, row: usize) -> impl Iterator<Item = String> {
        (0..self.rows[row].len()).map(move |column| self.text(row, column))
    }

    /// The bytes with these rows, which are in order, changed in one column.
    pub fn with(&self, column: usize, changes: &[(usize, String)]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        for (row, text) in changes {
            let cells = &self.rows[*row];
            let last = &cells[column.min(cells.len() - 1)];
            // Excel leaves out the empty cells at the end of a row.
            let lacking = (column + 1).saturating_sub(cells.len());
            bytes.extend(&self.bytes[copied..if lacking > 0 { last.end } else { last.start }]);
            bytes.extend(std::iter::repeat_n(self.separator, lacking));
            let was_quoted = self.bytes[last.clone()].starts_with(b"\"");
            let quote =
                if was_quoted || text.as_bytes().contains(&self.separator) { "\"" } else { "" };
            bytes.extend(format!("{quote}{text}{quote}").bytes());
            copied = last.end;
        }
        [&bytes, &self.bytes[copied..]].concat()
    }
}

fn split(bytes: &[u8], separator: u8) -> Vec<Vec<Range<usize>>> {
    let (mut rows, mut row, mut start, mut is_quoted) = (Vec::new(), Vec::new(), 0, false);
    for (at, &byte) in bytes.iter().chain(b"\n").enumerate() {
        // A quote in a cell that did not start with one is only a character.
        if byte == b'"' && bytes[start..].trim_ascii_start().starts_with(b"\"") {
            is_quoted = !is_quoted;
        } else if !is_quoted && (matches!(byte, b'\n' | b'\r') || byte == separator) {
            row.push(start..at);
            start = at + 1;
            if byte != separator {
                rows.push(std::mem::take(&mut row));
            }
        }
    }
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    rows
}
