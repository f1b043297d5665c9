//! A measured time, with its spread.

use std::fmt;
use std::time::Duration;

/// In seconds.
#[derive(Clone, Copy)]
pub(super) struct Time {
    pub(super) mean: f64,
    /// The standard deviation, or 0 for a single run.
    pub(super) deviation: f64,
}

impl Time {
    pub(super) fn of(runs: &[Duration]) -> Self {
        let seconds = runs.iter().map(Duration::as_secs_f64);
        let mean = seconds.clone().sum::<f64>() / runs.len() as f64;
        let squares: f64 = seconds.map(|run| (run - mean).powi(2)).sum();
        Self {
            mean,
            deviation: (squares / (runs.len().max(2) - 1) as f64).sqrt(),
        }
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor,
            deviation: self.deviation * factor,
        }
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { mean, deviation }, unit) = match self.mean {
            1.0.. => (*self, "s"),
            _ => (self.scaled(1000.0), "ms"),
        };
        let places = decimal_places(mean);
        match deviation {
            0.0 => write!(f, "{mean:.places$} {unit}"),
            _ => write!(f, "{mean:.places$} ± {deviation:.places$} {unit}"),
        }
    }
}

/// Noise leaves no more than two or three digits that mean anything.
pub(super) fn decimal_places(value: f64) -> usize {
    match value {
        ..2.0 => 2,
        ..20.0 => 1,
        _ => 0,
    }
}
