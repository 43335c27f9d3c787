//! Takes the terminal over, and gives it back on every way out.

use std::io::{self, Write};
use std::sync::Once;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::frame::Window;

pub struct Screen {
    shown: Vec<String>,
    window: Window,
}

pub fn window() -> io::Result<Window> {
    terminal::size().map(|(columns, rows)| (columns.into(), rows.into()))
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // A hook, because a release build aborts on a panic and so drops nothing.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;
        let screen = Self { shown: Vec::new(), window: (0, 0) };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, cursor::Hide)?;
        Ok(screen)
    }

    /// Rewrites only the lines that differ, in one write, so that nothing flickers.
    pub fn show(&mut self, mut lines: Vec<String>, window: Window) -> io::Result<()> {
        let mut bytes = Vec::new();
        if std::mem::replace(&mut self.window, window) != window {
            queue!(bytes, Clear(ClearType::All))?;
            self.shown.clear();
        }
        lines.resize(window.1, String::new());
        self.shown.resize(window.1, String::new());
        for (row, (line, _)) in
            (0..).zip(lines.iter().zip(&self.shown)).filter(|(_, (new, old))| new != old)
        {
            queue!(bytes, cursor::MoveTo(0, row))?;
            write!(bytes, "{line}")?;
            // From the last column, this would erase what was just written there.
            if anstream::adapter::strip_str(line).to_string().chars().count() < window.0 {
                queue!(bytes, Clear(ClearType::UntilNewLine))?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // The release of a winning click must not reach the shell.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        while event::poll(Duration::from_millis(10)).unwrap_or(false) && event::read().is_ok() {}
        restore();
    }
}

fn restore() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // If the terminal has gone there is nothing to give back.
        let _ = execute!(io::stdout(), cursor::Show, DisableMouseCapture, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    });
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more_drawing = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use puzzles_testkit::Program;

    /// No input makes the game panic, so this test runs itself on a terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os("PANIC_ON_SCREEN").is_some() {
            std::mem::forget(super::Screen::open().unwrap());
            panic!("on purpose");
        }
        let this = Program::new(assert_cmd::Command::new(std::env::current_exe().unwrap()));
        let this = this.args("a_panic_gives --nocapture").env("PANIC_ON_SCREEN", "1");
        assert!(
            this.env("RUST_BACKTRACE", "0")
                .on_terminal()
                .exits(101)
                .shows("on purpose")
                .is_restored()
        );
    }
}
