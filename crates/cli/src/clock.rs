//! The watch on one number: its time limit, interrupts, and the progress line.

use std::ops::ControlFlow;
use std::time::Duration;

use parlour_factor::{Factorization, Pace, Progress, TimeLeft};

use crate::signals;
use crate::watch::Watch;

/// Work that has taken this long, or is expected to, is worth saving.
const LONG: Duration = Duration::from_secs(60);

/// Dropping it clears the progress line, so drop it before printing.
pub(crate) struct Clock {
    watch: Watch,
    pace: Pace,
    /// What the line adds once the work is long.
    advice: &'static str,
}

impl Clock {
    pub(crate) fn start(limit: Option<Duration>) -> Self {
        Self {
            watch: Watch::start(limit),
            pace: Pace::default(),
            advice: "",
        }
    }

    pub(crate) fn suggesting_state(self) -> Self {
        let advice = "; --state would save it";
        Self { advice, ..self }
    }

    /// The rest of a time that was `given`, or else the usual time for a proof.
    pub(crate) fn for_proof(self, given: Option<Duration>, found: &Factorization) -> Self {
        match given {
            Some(_) => Self { advice: "", ..self },
            None => Self::start(Some(found.usual_proof_time())),
        }
    }

    /// Says stop once the time is up, or a signal waits to end the program.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if signals::is_pending() {
            return ControlFlow::Break(());
        }
        self.watch.check()
    }

    /// There is one progress line, and it belongs to the number that the reader is waiting for.
    pub(crate) fn report_if(&self, is_next: bool, progress: Progress) -> ControlFlow<()> {
        if is_next {
            self.report(progress)
        } else {
            self.check()
        }
    }

    /// Like [`Self::check`], and shows the progress to a person who is waiting.
    pub(crate) fn report(&self, progress: Progress) -> ControlFlow<()> {
        self.watch.report(|| {
            let elapsed = self.watch.elapsed();
            let left = self.pace.time_left(progress, elapsed);
            let is_long = elapsed >= LONG || left >= Some(TimeLeft(LONG));
            let left = left.map(|left| format!(", {left}")).unwrap_or_default();
            format!("{progress}{left}{}", if is_long { self.advice } else { "" })
        })?;
        self.check()
    }
}
