//! The clock and the progress line behind the libraries' `watch` callbacks.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Times one piece of work. Dropping it clears the progress line, so drop it before printing.
pub(crate) struct Watch {
    start: Instant,
    limit: Option<Duration>,
    line: Mutex<Line>,
}

struct Line {
    due: Duration,
    /// It clears itself when it is dropped.
    spinner: Option<ProgressBar>,
}

impl Watch {
    pub(crate) fn start(limit: Option<Duration>) -> Self {
        Self {
            start: Instant::now(),
            limit,
            line: Mutex::new(Line {
                due: PATIENCE,
                spinner: None,
            }),
        }
    }

    pub(crate) fn limit(&self) -> Option<Duration> {
        self.limit
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Clears the progress line, for work that prints before it ends.
    pub(crate) fn clear(&self) {
        if let Ok(mut line) = self.line.lock() {
            line.spinner = None;
        }
    }

    /// Says stop once the time is up.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        match self.limit {
            Some(limit) if self.start.elapsed() >= limit => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }

    /// Like [`Self::check`], and now and then shows the message if a person is waiting.
    pub(crate) fn report(&self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if let Ok(mut line) = self.line.try_lock()
            && elapsed >= line.due
        {
            line.due = elapsed + REDRAW;
            if io::stderr().is_terminal() {
                let spinner = line.spinner.get_or_insert_with(ProgressBar::new_spinner);
                spinner.set_message(format!("{} ({} s)", message(), elapsed.as_secs()));
                spinner.tick();
            }
        }
        self.check()
    }
}
