//! Signs of life on standard error, if that is a terminal and the work is long.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quick work shows nothing, which would only disturb a game further down the pipe.
const DELAY: Duration = Duration::from_millis(600);

/// Does `work`, which counts on the bar what it has to do and what it has done.
pub fn with_bar<T>(is_shown: bool, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = ProgressBar::hidden();
    if is_shown { showing("{wide_bar} {pos}/{len} {elapsed}", bar, work) } else { work(&bar) }
}

/// Does `work` of unknown length.
pub fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    showing("{spinner} {msg} {elapsed}", ProgressBar::hidden().with_message(message), |_| work())
}

fn showing<T>(template: &str, bar: ProgressBar, work: impl FnOnce(&ProgressBar) -> T) -> T {
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are constants"));
    bar.set_length(0);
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
