//! From a student's file to a command that runs it.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

use crate::process::{self, Ending, Limits};
use crate::visible;

/// A command with `{}` for the submission's path, such as `python3 {}`. No shell runs it.
#[derive(Debug, Clone)]
pub struct Template(Vec<String>);

impl FromStr for Template {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text).ok_or("a quote is not closed")?;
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
    fn filled(&self, path: &Path) -> Vec<OsString> {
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
}

/// The words of the command that runs `path`, or why there is none. Compiles into `folder`.
pub(crate) fn prepare(
    path: &Path,
    template: Option<&Template>,
    folder: &Path,
    limits: Limits,
) -> Result<Vec<OsString>, String> {
    let absolute = path.metadata().and_then(|_| path::absolute(path));
    let absolute = absolute.map_err(|error| format!("It cannot be read: {error}."))?;
    let program = match (template, path.extension().and_then(OsStr::to_str)) {
        (Some(template), _) => return Ok(template.filled(&absolute)),
        (None, Some("c")) => compile("cc", path, folder, limits)?,
        (None, Some("cc" | "cpp" | "cxx" | "c++" | "C" | "CPP")) => {
            compile("c++", path, folder, limits)?
        }
        (None, _) => absolute,
    };
    Ok(vec![program.into()])
}

fn compile(
    compiler: &str,
    source: &Path,
    folder: &Path,
    limits: Limits,
) -> Result<PathBuf, String> {
    let binary = folder.join("submission");
    let mut command = Command::new(compiler);
    // `./` keeps a name such as `-o.c` from being an option, and `-w` puts the errors first.
    command
        .arg("-w")
        .arg("-o")
        .arg(&binary)
        .arg(Path::new(".").join(source))
        .arg("-lm")
        .env("TMPDIR", folder);
    let limits = Limits { time: Duration::from_secs(30), memory: 2 << 30, ..limits };
    let run = process::run(&mut command, b"", limits)
        .map_err(|error| format!("{compiler} does not start: {error}."))?;
    match run.ending {
        Ending::Exit { success: true } => Ok(binary),
        Ending::Hang => Err("It does not compile within 30 s.".into()),
        _ => Err(format!("It does not compile:\n{}", visible::excerpt(&run.stderr))),
    }
}
