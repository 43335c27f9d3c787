//! A real pseudo-terminal, seen through a screen emulator.

use std::io::Write;
use std::num::NonZeroU16;
use std::sync::mpsc::{Receiver, RecvTimeoutError};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Color, MouseProtocolMode, Screen};

use crate::pipes::chunks;
use crate::{PATIENCE, Program};

/// A program running on a terminal.
pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    first_modes: String,
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

fn side(cells: u16) -> NonZeroU16 {
    cells.try_into().unwrap()
}

impl Program {
    /// Starts it on a colour terminal of 80 columns and 60 rows.
    pub fn on_terminal(&self) -> Terminal {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 60, cols: 80, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(&self.path);
        command.args(&self.args);
        command.cwd(&self.folder);
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        self.variables.iter().for_each(|(name, value)| command.env(name, value));
        Terminal {
            first_modes: modes(&*pty.master),
            child: pty.slave.spawn_command(command).unwrap(),
            keyboard: pty.master.take_writer().unwrap(),
            output: chunks(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            emulator: vt100::Parser::new(side(60), side(80), 0),
        }
    }
}

impl Terminal {
    /// Types `keys`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            let Ok(chunk) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in\n{}", self.text())
            };
            self.emulator.process(&chunk);
        }
        self
    }

    /// Waits for the program to end, and checks its exit status.
    #[track_caller]
    pub fn exits(&mut self, status: u32) -> &mut Self {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.emulator.process(&chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
            }
        }
        assert_eq!(self.child.wait().unwrap().exit_code(), status, "{}", self.text());
        self
    }

    /// Changes the window's size.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Whether the screen, the cursor, the mouse and the line discipline are as they began.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && modes(&*self.master) == self.first_modes
    }

    /// Clicks where the screen first shows `text`.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).text();
        let (row, (before, _)) = (1..)
            .zip(screen.lines())
            .find_map(|(row, line)| Some((row, line.split_once(text)?)))
            .unwrap();
        let column = before.chars().count() + 1;
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// The emulated screen.
    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    /// The characters on the screen.
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// The characters that are not in the default colour, in reading order.
    pub fn coloured(&self) -> String {
        self.picked(|cell| cell.fgcolor() != Color::Default)
    }

    /// The characters in the cells that `pick` chooses, in reading order and without spaces.
    pub fn picked(&self, pick: impl Fn(&vt100::Cell) -> bool) -> String {
        let (rows, columns) = self.screen().size();
        let cells = (0..rows.get()).flat_map(|row| {
            (0..columns.get()).filter_map(move |column| self.screen().cell(row, column))
        });
        cells.filter(|cell| pick(cell)).map(|cell| cell.contents().trim()).collect()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
