//! The teacher's command for running a submission.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::str::FromStr;

/// A command with `{}` for the submission's path, such as `python3 {}`. No shell runs it.
#[derive(Debug, Clone)]
pub struct Template(Vec<String>);

/// The words of `text`, quoted as in a shell, except that `#` starts no comment.
pub fn split_words(text: &str) -> Result<Vec<String>, &'static str> {
    // No argument can have a zero byte, so one can stand in for it.
    if text.contains('\0') {
        return Err("an argument cannot have a zero byte");
    }
    let words = shlex::split(&text.replace('#', "\0")).ok_or("a quote is not closed")?;
    Ok(words.iter().map(|word| word.replace('\0', "#")).collect())
}

/// The words of a teacher's command. It runs in another folder, so each word that names a file
/// from `home` becomes that file's whole path.
pub fn command_from(home: &Path, text: &str) -> Result<Vec<String>, &'static str> {
    let whole = |word: String| match path::absolute(home.join(&word)) {
        Ok(path) if path.is_file() => path.display().to_string(),
        _ => word,
    };
    Ok(split_words(text)?.into_iter().map(whole).collect())
}

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = split_words(text)?;
        if words.is_empty() {
            return Err("the command is empty");
        }
        // As in `sh -c 'python3 {}'`, where a student's file name would become code.
        if words.iter().any(|word| word.contains("{}") && word.contains(char::is_whitespace)) {
            return Err("{} must not be quoted together with other words");
        }
        if !words.iter().any(|word| word.contains("{}")) {
            words.push("{}".into());
        }
        Ok(Self(words))
    }
}

impl Template {
    pub(crate) fn filled(&self, path: &Path) -> Vec<OsString> {
        let fill = |word: &String| {
            word.split("{}").map(OsStr::new).collect::<Vec<_>>().join(path.as_os_str())
        };
        let mut words: Vec<OsString> = self.0.iter().map(fill).collect();
        // Cases run in another folder.
        if self.0[0].contains('/')
            && let Ok(program) = path::absolute(&words[0])
        {
            words[0] = program.into();
        }
        words
    }

    /// Whether the program that it starts is the student's, as in `{}/a.out`.
    pub(crate) fn starts_the_submission(&self) -> bool {
        self.0[0].contains("{}")
    }

    /// Whether it has the form of `python3 {}`, which takes a file rather than a folder.
    pub(crate) fn ends_in_the_path(&self) -> bool {
        self.0.last().is_some_and(|word| word == "{}")
    }
}
