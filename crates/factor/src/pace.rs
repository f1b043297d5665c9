//! The time that a factorisation has left, from the pace of its progress so far.

use std::fmt;
use std::sync::Mutex;
use std::time::Duration;

use crate::Progress;

/// The least gain in the share done that is trusted to show the pace.
const LEAST_GAIN: f32 = 0.005;

/// Estimates the time left. Give it each report of one factorisation, or as many as are shown.
#[derive(Debug, Default)]
pub struct Pace {
    /// The share that was done when this sieve was first seen, and the time then.
    start: Mutex<Option<(f32, Duration)>>,
}

/// An estimate, which displays as `about 3 minutes left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimeLeft(pub Duration);

impl Pace {
    /// How long the part in hand has yet to be sieved, after the work has run for `elapsed`.
    ///
    /// There is no estimate outside the sieve, since curves succeed by luck.
    pub fn time_left(&self, progress: Progress, elapsed: Duration) -> Option<TimeLeft> {
        let mut start = self.start.lock().ok()?;
        let Some(share) = progress.share() else {
            *start = None;
            return None;
        };
        start.take_if(|(first_share, _)| share < *first_share);
        let (first_share, first_time) = *start.get_or_insert((share, elapsed));
        let gain = share - first_share;
        let taken = elapsed.saturating_sub(first_time);
        (gain >= LEAST_GAIN).then(|| TimeLeft(taken.mul_f32((1.0 - share) / gain)))
    }
}

impl fmt::Display for TimeLeft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(86_400, "days"), (3_600, "hours"), (60, "minutes")];
        let seconds = self.0.as_secs().max(2);
        let unit = units.into_iter().find(|(length, _)| seconds >= 2 * length);
        let (length, name) = unit.unwrap_or((1, "seconds"));
        write!(f, "about {} {name} left", (seconds + length / 2) / length)
    }
}

#[cfg(all(test, feature = "sieve"))]
mod tests {
    use super::*;
    use crate::progress::Stage;

    #[test]
    fn the_pace_is_that_of_this_run_and_of_this_sieve() {
        let pace = Pace::default();
        let left = |stage, seconds| {
            let left = pace.time_left(Progress::new(90, stage), Duration::from_secs(seconds));
            left.map(|left| left.to_string())
        };
        assert_eq!(left(Stage::Sieve(0.5), 100), None);
        assert_eq!(
            left(Stage::Sieve(0.625), 160).unwrap(),
            "about 3 minutes left"
        );
        assert_eq!(left(Stage::Curve(1), 400), None);
        assert_eq!(left(Stage::Sieve(0.0), 500), None);
        assert_eq!(
            left(Stage::Sieve(0.25), 510).unwrap(),
            "about 30 seconds left"
        );
    }
}
