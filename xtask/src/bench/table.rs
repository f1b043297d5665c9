//! A suite's results, printed as Markdown.

use std::fmt;

use super::job::Job;
use super::time::{Time, decimal_places};

pub(super) struct Table {
    title: &'static str,
    rows: Vec<Row>,
    notes: Vec<String>,
}

/// One piece of work.
struct Row {
    work: String,
    ours: Timing,
    /// A program that does the same work, if there is one, and its time.
    peer: Option<(&'static str, Time)>,
}

/// Parlour's time for a job.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub(super) all_cores: Time,
    pub(super) one_thread: Time,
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

    pub(super) fn row(&mut self, work: &str, ours: Timing, peer: Option<(&'static str, Time)>) {
        let work = work.to_owned();
        let row = Row { work, ours, peer };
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
            "| Work | Parlour | On one thread | Peer | Ratio | On one thread |"
        )?;
        writeln!(f, "|---|--:|--:|---|--:|--:|")?;
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))?;
        writeln!(f)?;
        self.notes
            .iter()
            .try_for_each(|note| writeln!(f, "- {note}"))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Timing {
            all_cores,
            one_thread,
        } = self.ours;
        write!(f, "| {} | {all_cores} | {one_thread} |", self.work)?;
        let Some((peer, time)) = self.peer else {
            return write!(f, " | | |");
        };
        write!(f, " {peer}, {time} |")?;
        [all_cores, one_thread].iter().try_for_each(|ours| {
            let ratio = time.mean / ours.mean;
            write!(f, " {ratio:.*}× |", decimal_places(ratio))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_shows_the_spread_and_a_ratio_only_to_a_peer() {
        let time = |mean, deviation| Time { mean, deviation };
        let mut row = Row {
            work: "work".into(),
            ours: Timing {
                all_cores: time(0.25, 0.012),
                one_thread: time(0.5, 0.0),
            },
            peer: Some(("peer", time(1.0, 0.05))),
        };
        let ours = "| work | 250 ± 12 ms | 500 ms |";
        assert_eq!(
            row.to_string(),
            format!("{ours} peer, 1.00 ± 0.05 s | 4.0× | 2.0× |")
        );
        row.peer = None;
        assert_eq!(row.to_string(), format!("{ours} | | |"));
    }
}
