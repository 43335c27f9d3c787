//! The order in which an input gives its values, and a walk through it that reads or makes one.

use std::ops::Range;

use crate::judge::pieces::{Kind, Piece};

/// Numbers the places of a shape. Every row of a list has the same places.
pub type PlaceId = usize;

#[derive(Debug, Clone)]
pub enum Part {
    /// One number, word or sign, or with no kind the rest of a line.
    One(PlaceId, Option<Kind>),
    List(Length, Vec<Part>),
    /// One of these commands, and what follows it.
    Menu(PlaceId, Vec<(String, Vec<Part>)>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Length {
    /// The number at an earlier place, plus this.
    Count(PlaceId, isize),
    /// Up to the row that has this closing value, so far into it.
    Until(usize, String),
    UntilNegative,
    ToLineEnd,
    ToEnd,
}

/// One value of an input.
#[derive(Debug, Clone)]
pub struct Field {
    pub place: PlaceId,
    pub text: String,
    /// The white space before it.
    pub gap: String,
    /// It is the first of a list.
    pub opens: bool,
    /// The earlier fields that it may be bound by: those outside its list or in its own row, and
    /// the one above it in its list.
    pub elders: Vec<usize>,
}

#[derive(Debug, Clone)]
pub struct List {
    /// The first place of its rows, and how deep it is, which together name it.
    pub id: (PlaceId, usize),
    /// The field that announces its length.
    pub count: Option<usize>,
    pub rows: Vec<Range<usize>>,
}

/// An input, as far as it has been walked.
#[derive(Debug, Clone, Default)]
pub struct Walk {
    pub fields: Vec<Field>,
    pub lists: Vec<List>,
    in_sight: Vec<usize>,
    /// The first field of each list that is under way.
    list_starts: Vec<usize>,
}

/// Where a walk gets its values.
pub trait Source {
    /// Fills in the text of `field`, and its gap if it has one.
    fn fill(&mut self, field: &mut Field, kind: Option<Kind>, earlier: &[Field]) -> Option<()>;
    /// Fills in a menu's command.
    fn command(&mut self, field: &mut Field, earlier: &[Field]) -> Option<()>;
    /// Whether a list that has no count has another row.
    fn goes_on(&mut self, length: &Length, list: &List) -> bool;
}

const MAX_ELDERS: usize = 8;
const MAX_FIELDS: usize = 5_000;

impl Part {
    pub fn first_place(&self) -> PlaceId {
        match self {
            Self::One(place, _) | Self::Menu(place, _) => *place,
            Self::List(_, row) => row[0].first_place(),
        }
    }
}

impl Field {
    pub fn number(&self) -> Option<f64> {
        self.text
            .starts_with(|c: char| c == '-' || c.is_ascii_digit())
            .then(|| self.text.parse().ok())?
    }
}

impl Walk {
    pub fn through(&mut self, parts: &[Part], source: &mut dyn Source) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            Part::One(place, kind) => {
                self.add(*place, |field, earlier| source.fill(field, *kind, earlier))
            }
            Part::Menu(place, commands) => {
                self.add(*place, |field, earlier| source.command(field, earlier))?;
                let word = &self.fields.last()?.text;
                self.through(&commands.iter().find(|command| command.0 == *word)?.1, source)
            }
            Part::List(length, row) => self.list(length, row, source),
        })
    }

    fn add(
        &mut self,
        place: PlaceId,
        fill: impl FnOnce(&mut Field, &[Field]) -> Option<()>,
    ) -> Option<()> {
        let at = Some(self.fields.len()).filter(|&at| at < MAX_FIELDS)?;
        let list_start = self.list_starts.last().copied();
        let above = (list_start.unwrap_or(at)..at).rfind(|&it| self.fields[it].place == place);
        let elders = self.in_sight.iter().rev().take(MAX_ELDERS).copied().chain(above).collect();
        let (text, gap) = Default::default();
        let mut field = Field { place, text, gap, opens: list_start == Some(at), elders };
        fill(&mut field, &self.fields)?;
        self.fields.push(field);
        self.in_sight.push(at);
        Some(())
    }

    fn list(&mut self, length: &Length, row: &[Part], source: &mut dyn Source) -> Option<()> {
        let id = (row[0].first_place(), self.list_starts.len());
        let (mut list, mut counted) = (List { id, count: None, rows: Vec::new() }, None);
        if let Length::Count(place, more) = *length {
            let at = self.fields.iter().rposition(|field| field.place == place)?;
            counted = Some(self.fields[at].text.parse::<usize>().ok()?.checked_add_signed(more)?);
            list.count = Some(at);
        }
        self.list_starts.push(self.fields.len());
        while counted.map_or_else(|| source.goes_on(length, &list), |it| list.rows.len() < it) {
            let (start, in_sight) = (self.fields.len(), self.in_sight.len());
            self.through(row, source).filter(|()| self.fields.len() > start)?;
            list.rows.push(start..self.fields.len());
            self.in_sight.truncate(in_sight);
        }
        self.list_starts.pop();
        self.lists.push(list);
        Some(())
    }
}

/// An input that is being read.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub rest: &'a [Piece],
}

impl Cursor<'_> {
    fn take(&mut self, count: usize, field: &mut Field) -> Option<()> {
        let taken = self.rest.split_off(..count)?;
        field.text = self.text[taken.first()?.start..taken.last()?.end()].into();
        field.gap.clone_from(&taken[0].gap);
        Some(())
    }
}

impl Source for Cursor<'_> {
    fn fill(&mut self, field: &mut Field, kind: Option<Kind>, _: &[Field]) -> Option<()> {
        let first = self.rest.first()?;
        if let Some(kind) = kind {
            // One character, such as one to draw with, may be a letter or a sign.
            let is_character = first.text.len() == 1 && ![first.kind, kind].contains(&Kind::Number);
            return self.take(usize::from(first.kind == kind || is_character), field);
        }
        self.take(self.rest.iter().take_while(|piece| piece.line == first.line).count(), field)?;
        if first.starts_a_line() {
            let indent = field.gap.split_off(field.gap.rfind('\n').map_or(0, |at| at + 1));
            field.text.insert_str(0, &indent);
        }
        Some(())
    }

    fn command(&mut self, field: &mut Field, _: &[Field]) -> Option<()> {
        self.take(1, field)
    }

    fn goes_on(&mut self, length: &Length, list: &List) -> bool {
        self.rest.first().is_some_and(|next| match length {
            Length::Until(at, closer) => self.rest.get(*at).is_some_and(|it| it.text != *closer),
            Length::UntilNegative => !next.text.starts_with('-'),
            Length::ToLineEnd => list.rows.is_empty() || !next.starts_a_line(),
            _ => true,
        })
    }
}
