//! The teacher's own export from Canvas, Moodle or Blackboard, and filling in one of its columns.

mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use puzzles_run::{Context, Result};
use table::Table;
use unicode_normalization::UnicodeNormalization;

use crate::assignment::Scheme;
use crate::marks::Person;
use crate::score::Row;
use crate::write::{listed, points};

const MAX_BYTES: u64 = 64 << 20;
/// Where Canvas, Moodle and Blackboard keep the id that is in their downloads.
const ID_COLUMNS: [&str; 3] = ["id", "identifier", "username"];
/// Moodle's column, in some of its languages.
const GRADE_COLUMNS: [&str; 7] =
    ["grade", "bewertung", "calificación", "note", "nota", "valutazione", "cijfer"];

/// An export whose column for the marks has been found.
pub struct Export {
    original: Vec<u8>,
    /// The encoding that its byte-order mark names, and the mark's length.
    marked: Option<(&'static Encoding, usize)>,
    table: Table,
    heading: usize,
    column: usize,
}

pub struct Filled {
    pub bytes: Vec<u8>,
    pub count: usize,
    /// What the teacher should know, each with the names that it is about.
    pub remarks: Vec<(String, Vec<String>)>,
}

fn words(name: &str) -> BTreeSet<String> {
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

impl Export {
    /// Finds the `column` that is named, or else the one with the `title`, or else Moodle's.
    pub fn open(path: &Path, column: Option<&str>, title: &str) -> Result<Self> {
        let (mut bytes, name) = (Vec::new(), format!("{path:?}"));
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .context(&name)?;
        match () {
            () if bytes.len() as u64 > MAX_BYTES => Err("it is past the limit of 64 MiB".into()),
            () if bytes.starts_with(b"PK\x03\x04") => {
                Err("it is a workbook. Save it as CSV".into())
            }
            () => Self::read(bytes, column, title),
        }
        .context(name)
    }

    pub(crate) fn read(
        original: Vec<u8>,
        column: Option<&str>,
        title: &str,
    ) -> std::result::Result<Self, String> {
        let marked = Encoding::for_bom(&original);
        let decoded = marked.map(|(encoding, _)| encoding.decode(&original).0.as_bytes().to_vec());
        let table = Table::new(decoded.unwrap_or(original.clone()));
        let is_heading =
            |&row: &usize| table.texts(row).filter(|cell| !cell.is_empty()).count() > 1;
        let has_ids =
            |&row: &usize| table.texts(row).any(|cell| ID_COLUMNS.contains(&&*cell.to_lowercase()));
        let rows = 0..table.rows.len().min(10);
        let heading = rows
            .clone()
            .find(has_ids)
            .or(rows.clone().find(is_heading))
            .ok_or("it has no row of headings")?;

        let headings: Vec<String> = table.texts(heading).collect();
        let plain = |text: &str| {
            Vec::from_iter(text.split_whitespace())
                .join(" ")
                .nfkc()
                .collect::<String>()
                .to_lowercase()
        };
        let wanted = plain(column.unwrap_or(title));
        // Each platform adds its own number to the title.
        let is_numbered = |rest: &str| match rest.trim_start().split_at_checked(1) {
            Some(("(", rest)) => rest.trim_end_matches(')').parse::<u64>().is_ok(),
            Some(("[" | "|", _)) => true,
            _ => rest.starts_with(" points grade"),
        };
        let tests: [&dyn Fn(&str) -> bool; 3] = [
            &|heading| heading == wanted,
            &|heading| heading.strip_prefix(&wanted).is_some_and(is_numbered),
            &|heading| column.is_none() && GRADE_COLUMNS.contains(&heading),
        ];
        let passing = |test: &&dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..headings.len()).filter(|&at| test(&plain(&headings[at]))).collect()
        };
        match tests.iter().map(passing).find(|found| !found.is_empty()).as_deref() {
            Some(&[column]) => Ok(Self { original, marked, table, heading, column }),
            found => {
                let (how_many, name) =
                    (if found.is_some() { "more than one" } else { "no" }, column.unwrap_or(title));
                let choices = listed(headings.iter().map(|heading| format!("\"{heading}\"")));
                Err(format!(
                    "it has {how_many} column for {name:?}. Name one with --column: {choices}"
                ))
            }
        }
    }

    pub(crate) fn original(&self) -> &[u8] {
        &self.original
    }

    pub(crate) fn column(&self) -> String {
        self.table.text(self.heading, self.column)
    }

    fn body(&self) -> std::ops::Range<usize> {
        self.heading + 1..self.table.rows.len()
    }

    /// For each row that is some student's, which of `people` that is.
    fn owners(&self, people: &[&Person]) -> BTreeMap<usize, usize> {
        let ids: BTreeMap<String, usize> =
            people.iter().map(|it| it.id.to_lowercase()).zip(0..).collect();
        let by_id = |column: usize, is_trusted: bool| -> BTreeMap<usize, usize> {
            let owner = |row: usize| {
                let cell =
                    self.table.text(row, column).trim_start_matches(['#', '\'']).to_lowercase();
                // A spreadsheet may give a whole number decimals.
                let is_zeros =
                    |text: &str| !text.is_empty() && text.bytes().all(|byte| byte == b'0');
                let whole = cell
                    .rsplit_once(['.', ','])
                    .filter(|it| is_zeros(it.1) && it.0.parse::<u64>().is_ok());
                let cell = whole.map_or(cell.clone(), |it| it.0.into());
                // In any other column a bare number could be anything.
                let whole =
                    ids.get(&cell).filter(|_| is_trusted || cell.contains(char::is_alphabetic));
                // Moodle's "Participant 8123", in the teacher's language.
                let number = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
                let is_moodle = (is_trusted || column == 0) && cell.len() > number.len() + 7;
                Some((row, *whole.or(ids.get(number).filter(|_| is_moodle))?))
            };
            self.body().filter_map(owner).collect()
        };
        let by_name = |columns: &[usize]| -> BTreeMap<usize, usize> {
            let name = |row| {
                words(&columns.iter().map(|&at| self.table.text(row, at) + " ").collect::<String>())
            };
            let mut named = BTreeMap::<_, [Vec<usize>; 2]>::new();
            self.body().for_each(|row| named.entry(name(row)).or_default()[0].push(row));
            (0..people.len())
                .for_each(|at| named.entry(words(&people[at].name)).or_default()[1].push(at));
            let only = |[rows, people]: &[Vec<usize>; 2]| {
                (rows.len() == 1 && people.len() == 1).then(|| (rows[0], people[0]))
            };
            named.values().filter_map(only).collect()
        };
        let headings: Vec<String> =
            self.table.texts(self.heading).map(|it| it.to_lowercase()).collect();
        let trusted =
            ID_COLUMNS.iter().filter_map(|name| headings.iter().position(|it| it == name));
        let others = (0..headings.len()).map(|column| by_id(column, false));
        let others =
            || others.chain([&[0][..], &[1], &[0, 1]].map(by_name)).rev().max_by_key(BTreeMap::len);
        trusted
            .map(|column| by_id(column, true))
            .find(|owners| !owners.is_empty())
            .or_else(others)
            .unwrap_or_default()
    }

    /// Whether its numbers are written as `8,5`.
    fn has_decimal_commas(&self) -> bool {
        let has = |mark: char| {
            let is_digits =
                |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            let is_decimal = |cell: String| {
                cell.split_once(mark)
                    .is_some_and(|(a, b)| is_digits(a) && is_digits(b) && b.len() != 3)
            };
            self.body().any(|row| self.table.texts(row).any(is_decimal))
        };
        has(',') || self.table.separator == b';' && !has('.')
    }

    /// What the platform takes for full marks, if the file says.
    fn most(&self) -> Option<f64> {
        let canvas = self.body().find(|&row| self.table.text(row, 0).contains("Points Possible"));
        let moodle =
            self.table.texts(self.heading).position(|it| it.eq_ignore_ascii_case("maximum grade"));
        let blackboard =
            || Some(self.column().split_once("Pts: ")?.1.split([' ', ']']).next()?.to_owned());
        let cell = canvas.map(|row| (row, self.column)).or(self.body().next().zip(moodle));
        cell.map(|(row, column)| self.table.text(row, column))
            .or_else(blackboard)?
            .replace(',', ".")
            .parse()
            .ok()
    }

    pub(crate) fn fill(&self, rows: &[Row], scheme: &Scheme) -> Filled {
        let people: Vec<&Person> = rows.iter().map(|row| &row.student.person).collect();
        let (owners, mark) =
            (self.owners(&people), if self.has_decimal_commas() { "," } else { "." });
        let is_excused = |row: usize| self.table.text(row, self.column).eq_ignore_ascii_case("EX");
        let given =
            owners.iter().filter(|&(&row, &owner)| rows[owner].is_settled() && !is_excused(row));
        let changes: Vec<_> = given
            .map(|(&row, &owner)| (row, points(rows[owner].total).replace('.', mark)))
            .collect();

        let matched: BTreeSet<usize> = owners.values().copied().collect();
        let unmatched =
            (0..people.len()).filter(|at| !matched.contains(at)).map(|at| people[at].label());
        let excused = owners.iter().filter(|it| is_excused(*it.0)).map(|it| people[*it.1].label());
        let absent = self.body().filter(|row| {
            !owners.contains_key(row) && !self.table.text(*row, 0).contains("Points Possible")
        });
        let absent = absent.filter(|&row| !self.table.text(row, 0).is_empty());
        let absent = absent.map(|row| self.table.texts(row).take(2).collect::<Vec<_>>().join(" "));
        let is_above = |row: &&Row| self.most().is_some_and(|most| row.total > most);
        let above = rows.iter().filter(is_above).map(|row| row.student.person.label());
        let differs = self.most().filter(|&most| most != scheme.most());
        let differs = differs.map(|most| format!("{most} there and {} here", scheme.most()));
        let remarks = [
            ("not in the export, so not in upload.csv", unmatched.collect()),
            ("in the export, with nothing handed in", absent.collect()),
            ("excused in the export, and left so", excused.collect()),
            ("above the export's full marks, which Moodle skips", above.collect()),
            ("full marks differ, and nothing is scaled", Vec::from_iter(differs)),
        ];
        let remarks = remarks
            .into_iter()
            .filter(|it| !it.1.is_empty())
            .map(|(what, names)| (what.into(), names));
        Filled {
            bytes: self.encoded(self.table.with(self.column, &changes)),
            count: changes.len(),
            remarks: remarks.collect(),
        }
    }

    /// `encoding_rs` does not write UTF-16.
    fn encoded(&self, bytes: Vec<u8>) -> Vec<u8> {
        let Some((encoding, length)) = self.marked else { return bytes };
        let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        let wide = || String::from_utf8_lossy(&bytes).encode_utf16().flat_map(unit).collect();
        [self.original[..length].to_vec(), if encoding == UTF_8 { bytes.clone() } else { wide() }]
            .concat()
    }
}
