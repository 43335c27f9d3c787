//! Signs of life on standard error, if that is a terminal and the work is long.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quick work shows nothing, which would only disturb a game further down the pipe.
const DELAY: Duration = Duration::from_millis(600);

/// Does `work`, which counts up to `length` on the bar.
pub fn with_bar<T>(length: usize, work: impl FnOnce(&ProgressBar) -> T) -> T {
    showing("{wide_bar} {pos}/{len} {elapsed}", ProgressBar::hidden(), length, work)
}

/// Does `work` of unknown length.
pub fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    showing("{spinner} {msg} {elapsed}", ProgressBar::hidden().with_message(message), 0, |_| work())
}

fn showing<T>(
    template: &str,
    bar: ProgressBar,
    length: usize,
    work: impl FnOnce(&ProgressBar) -> T,
) -> T {
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are constants"));
    bar.set_length(length as u64);
    let later = bar.clone();
    thread::spawn(move || {
        thread::sleep(DELAY);
        later.set_draw_target(ProgressDrawTarget::stderr());
        later.enable_steady_tick(Duration::from_millis(200));
    });
    let result = work(&bar);
    bar.finish_and_clear();
    result
}
