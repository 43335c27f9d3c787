//! `Variant::play` needs a whole program around it, so this test runs itself as that program.

use std::env;
use std::process::ExitCode;

use puzzles_core::putinorder::{Board, Command, Drawing};
use puzzles_putinorder::Variant;
use puzzles_testkit::{Program, repository};

const GRAPHIC: Variant =
    Variant { commands: Command::ALL, reader: Board::from_numbers, drawing: Drawing::Bars };

#[derive(clap::Parser)]
struct Args {}

fn main() -> ExitCode {
    if env::var_os("BE_THE_GAME").is_some() {
        return puzzles_console::converse(|_: Args, console| GRAPHIC.play(None, console));
    }
    let game = Program::new(assert_cmd::Command::new(env::current_exe().unwrap()));
    game.env("BE_THE_GAME", "1").matches_transcripts_in(&repository().join("fixtures/graphic"));
    ExitCode::SUCCESS
}
