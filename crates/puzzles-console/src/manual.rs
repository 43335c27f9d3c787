//! `--completions` and `--manual`, for a program with many options.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Command, Parser};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::program::start;

// The two options. A program lists them in its help by flattening this into its own.
#[derive(Parser)]
#[allow(missing_docs)]
pub struct Manual {
    /// Print the script with which a shell completes these options
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
    /// Print the manual page
    #[arg(long, exclusive = true)]
    manual: bool,
}

impl Manual {
    /// Does what the first argument asks, if that is one of these. `whole` has every option.
    pub fn answer(whole: impl FnOnce() -> Command) -> Option<ExitCode> {
        let first = std::env::args_os().nth(1)?.display().to_string();
        ["--completions", "--manual"].into_iter().find(|flag| first.starts_with(flag))?;
        let mut whole = whole().disable_help_subcommand(true);
        let name = whole.get_name().to_owned();
        Some(start(whole.clone().subcommand_required(false), |args: Self, console| {
            let mut text = Vec::new();
            match args.completions {
                Some(shell) => clap_complete::generate(shell, &mut whole, name, &mut text),
                None => write_page(whole, &mut text).map_err(crate::Error::output)?,
            }
            write!(console, "{}", String::from_utf8_lossy(&text))
        }))
    }
}

/// One page for the program and all its commands.
fn write_page(mut whole: Command, page: &mut Vec<u8>) -> io::Result<()> {
    whole.build();
    let man = Man::new(whole.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    for command in whole.get_subcommands() {
        let (man, mut part) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut part)?;
        man.render_description_section(&mut part)?;
        man.render_options_section(&mut part)?;
        writeln!(page, ".SH {}", command.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&part).replace(".SH ", ".SS ").bytes());
    }
    man.render_extra_section(page)
}
