//! Output as clauses of words and numbers.

use std::fmt::Display;

/// What a run printed, without colour codes, control characters or bytes that are not text.
pub struct Printed {
    text: String,
    lowercase: String,
    stderr: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(i64),
}

/// A stretch of one line, up to a mark that ends a prompt, a label or a sentence.
#[derive(Debug)]
pub struct Clause<'a> {
    pub line: usize,
    pub tokens: Vec<Token<'a>>,
    pub end: char,
}

impl Printed {
    pub fn new(stdout: &[u8], stderr: &[u8]) -> Self {
        let clean = |bytes| {
            let text = String::from_utf8_lossy(bytes).replace('\u{fffd}', " ").replace('\r', "");
            anstream::adapter::strip_str(&text).to_string()
        };
        let text = clean(stdout);
        Self { lowercase: text.to_ascii_lowercase(), text, stderr: clean(stderr) }
    }

    pub fn lines(&self) -> Vec<&str> {
        self.text.lines().collect()
    }

    pub fn lowercase(&self) -> &str {
        &self.lowercase
    }

    pub fn stderr(&self) -> Self {
        Self::new(self.stderr.as_bytes(), b"")
    }

    /// Messages may go to standard error, where their order against the output is lost.
    pub fn has_message_on_stderr(&self) -> bool {
        self.stderr.contains(char::is_alphabetic)
    }

    pub fn clauses(&self) -> Vec<Clause<'_>> {
        let mut clauses = Vec::new();
        for (line, text) in self.lowercase.lines().enumerate() {
            split(line, text, &mut clauses);
        }
        clauses
    }
}

fn split<'a>(line: usize, text: &'a str, clauses: &mut Vec<Clause<'a>>) {
    let mut clause = Clause { line, tokens: Vec::new(), end: '\n' };
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        if c != ' '
            && let Some((token, length)) = token(before, rest)
        {
            clause.tokens.push(token);
            at += length;
            continue;
        }
        at += c.len_utf8();
        // `2. ` or `2) ` at the start of a line numbers an item, and is no item itself.
        let is_numbering = || {
            before.trim_start().parse::<u8>().is_ok()
                && rest[1..].starts_with(' ')
                && !rest[1..].trim().is_empty()
        };
        clause.end = match c {
            ':' | '=' | '?' | '>' => c,
            '.' | ')' if is_numbering() => ':',
            '.' | ')' | '!' | ';' if clause.words().next().is_some() => c,
            ',' | '(' if matches!(clause.tokens.last(), Some(Token::Word(_))) => c,
            _ => continue,
        };
        if !clause.tokens.is_empty() {
            clauses.push(Clause { tokens: std::mem::take(&mut clause.tokens), ..clause });
        }
    }
    if !clause.tokens.is_empty() {
        clauses.push(Clause { end: '\n', ..clause });
    }
}

/// The word or number at the start of `rest`, and its length.
fn token<'a>(before: &str, rest: &'a str) -> Option<(Token<'a>, usize)> {
    let span =
        |text: &str, is_part: fn(char) -> bool| text.find(|c| !is_part(c)).unwrap_or(text.len());
    if rest.starts_with(char::is_alphabetic) {
        let length = span(rest, |c| c.is_alphabetic() || c == '\'' || c == '’');
        return Some((Token::Word(rest[..length].trim_end_matches('\'')), length));
    }
    // A hyphen in `1-15` or at the end of a rule is no sign.
    let sign = usize::from(
        rest.starts_with('-') && !before.ends_with(|c: char| c.is_ascii_digit() || c == '-'),
    );
    let length = sign + span(&rest[sign..], |c| c.is_ascii_digit());
    if length == sign {
        return None;
    }
    let number = Token::Number(rest[..length].parse().unwrap_or(i64::MAX));
    // `2.000000` is 2.
    let fraction = rest[length..]
        .strip_prefix('.')
        .map_or("", |rest| &rest[..span(rest, |c| c.is_ascii_digit())]);
    let is_whole = !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0');
    Some((number, if is_whole { length + 1 + fraction.len() } else { length }))
}

impl Token<'_> {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl<'a> Clause<'a> {
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens
            .iter()
            .filter_map(|token| if let Token::Word(word) = *token { Some(word) } else { None })
    }

    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(Token::number)
    }

    /// Each stretch of numbers with no word in it.
    pub fn runs(&self) -> impl Iterator<Item = Vec<i64>> {
        let runs =
            self.tokens.split(|token| token.number().is_none()).filter(|run| !run.is_empty());
        runs.map(|run| run.iter().filter_map(Token::number).collect())
    }

    /// Whether it has one of `words`, which are separated by spaces.
    pub fn mentions(&self, words: &str) -> bool {
        self.words().any(|word| is_in(words, word))
    }

    /// Whether it introduces what follows, as `Evens:` and `Which tile?` do.
    pub fn is_label(&self) -> bool {
        matches!(self.end, ':' | '=' | '?' | '>')
    }

    /// Whether it asks for input.
    pub fn is_prompt(&self) -> bool {
        self.mentions("enter input type give please insert")
    }
}

/// Whether `word` is one of `words`, which are separated by spaces.
pub fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// Each visible character of `line`, with the column where a terminal would show it.
pub fn marks(line: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    let advance = |column: &mut usize, c: char| {
        let here = *column;
        *column = if c == '\t' { (here / 8 + 1) * 8 } else { here + 1 };
        Some((here, c))
    };
    line.chars().scan(0, advance).filter(|(_, c)| !c.is_whitespace())
}

/// Numbers with spaces between them, for a message.
pub fn spaced(numbers: &[impl Display]) -> String {
    match numbers {
        [] => "no numbers".into(),
        _ => numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
    }
}
