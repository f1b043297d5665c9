//! A suite's results, printed as Markdown.

use std::fmt;
use std::time::Duration;

use super::job::Job;

pub(super) struct Table {
    title: &'static str,
    rows: Vec<Row>,
    notes: Vec<String>,
}

/// One piece of work, done by both sides.
pub(super) struct Row {
    pub(super) work: String,
    pub(super) ours: Timing,
    pub(super) peer: &'static str,
    pub(super) peer_time: Duration,
    /// The ratio that we aim for, if there is one.
    pub(super) target: Option<f64>,
}

/// Parlour's time for a job.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub(super) all_cores: Duration,
    pub(super) one_thread: Duration,
}

impl Timing {
    pub(super) fn of(job: &Job) -> anyhow::Result<Self> {
        Ok(Self {
            all_cores: job.time()?,
            one_thread: job.clone().arg("--threads=1").time()?,
        })
    }
}

impl Table {
    pub(super) fn new(title: &'static str) -> Self {
        Self {
            title,
            rows: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn row(&mut self, row: Row) {
        eprintln!("{row}");
        self.rows.push(row);
    }

    /// A fact that goes under the table: a peer's version, peak memory, what was checked.
    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "## {}\n", self.title)?;
        writeln!(
            f,
            "| Work | Parlour | Peer | Ratio | On one thread | Target |"
        )?;
        writeln!(f, "|---|--:|---|--:|--:|---|")?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))?;
        writeln!(f)?;
        self.notes
            .iter()
            .try_for_each(|note| writeln!(f, "- {note}"))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = self.peer_time.div_duration_f64(self.ours.all_cores);
        let target = match self.target {
            Some(target) if ratio >= target => format!("{target}×, met"),
            Some(target) => format!("{target}×, **missed**"),
            None => "none".into(),
        };
        write!(
            f,
            "| {} | {} | {}, {} | {}× | {}× | {target} |",
            self.work,
            shown(self.ours.all_cores),
            self.peer,
            shown(self.peer_time),
            rounded(ratio),
            rounded(self.peer_time.div_duration_f64(self.ours.one_thread)),
        )
    }
}

pub(super) fn shown(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{} s", rounded(seconds)),
        seconds => format!("{} ms", rounded(seconds * 1000.0)),
    }
}

/// Noise leaves no more than two or three digits that mean anything.
fn rounded(value: f64) -> String {
    match value {
        ..2.0 => format!("{value:.2}"),
        ..20.0 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_target_is_shown_as_missed() {
        let row = Row {
            work: "work".into(),
            ours: Timing {
                all_cores: Duration::from_millis(250),
                one_thread: Duration::from_millis(500),
            },
            peer: "peer",
            peer_time: Duration::from_secs(1),
            target: Some(5.0),
        };
        let expected = "| work | 250 ms | peer, 1.00 s | 4.0× | 2.0× | 5×, **missed** |";
        assert_eq!(row.to_string(), expected);
    }
}
