//! Whether `clue` gives the answers of published clues.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::Context;

use super::answers::{ask, percent, words};
use crate::bench::job::Job;

const HALVES: [&str; 2] = ["odd rows, used for tuning", "even rows"];

struct Row<'a> {
    clue: &'a str,
    /// The fodder and the enumeration.
    bare: String,
    answer: &'a str,
}

pub(super) fn report(
    program: &Path,
    file: &Path,
    is_timed: bool,
    list_misses: bool,
) -> anyhow::Result<()> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let rows =
        rows(&text).context("each row needs the columns clue, fodder, enumeration and answer")?;
    println!("| Given | Clues | Right answer first | In the first ten |\n|---|--:|--:|--:|");
    for (given, is_whole) in [("The whole clue", true), ("Fodder and enumeration", false)] {
        for (half, title) in HALVES.iter().enumerate() {
            let mut ranks = Vec::new();
            for row in rows.iter().skip(half).step_by(2) {
                let text = if is_whole { row.clue } else { &row.bare };
                let answers = ask(program, &["clue", "--", text])?;
                let rank = answers
                    .iter()
                    .position(|answer| words(answer).concat() == words(row.answer).concat());
                if list_misses && half == 0 && rank != Some(0) {
                    eprintln!("{text}: wanted {}, got {answers:?}", row.answer);
                }
                ranks.push(rank);
            }
            let within = |most| {
                percent(
                    ranks.iter().flatten().filter(|&&rank| rank < most).count(),
                    ranks.len(),
                )
            };
            println!(
                "| {given}, {title} | {} | {} | {} |",
                ranks.len(),
                within(1),
                within(10)
            );
        }
    }
    if is_timed {
        report_times(program, &rows)
    } else {
        Ok(())
    }
}

fn report_times(program: &Path, rows: &[Row]) -> anyhow::Result<()> {
    let (mut times, mut megabytes) = (Vec::new(), 0.0_f64);
    for row in rows {
        // A clue with no answer is no failure here.
        let job = Job::new(program, &["anagram", "clue", "--", row.clue]).under(&[
            "sh",
            "-c",
            "\"$@\" || true",
            "sh",
        ]);
        let start = Instant::now();
        megabytes = megabytes.max(job.peak_megabytes()?);
        times.push(start.elapsed());
    }
    times.sort();
    let [median, slowest] = [times.len() / 2, times.len() - 1].map(|at| times[at]);
    println!(
        "\nA whole process takes {median:.0?} at the median, and at most {slowest:.0?} and {megabytes:.0} MB."
    );
    Ok(())
}

fn rows(text: &str) -> Option<Vec<Row<'_>>> {
    let mut lines = text
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| Vec::from_iter(line.split('\t')));
    let header = lines.next()?;
    let rows = lines.map(|cells| {
        let cell = |name| {
            cells
                .get(header.iter().position(|&heading| heading == name)?)
                .copied()
        };
        Some(Row {
            clue: cell("clue")?,
            bare: format!("{} ({})", cell("fodder")?, cell("enumeration")?),
            answer: cell("answer")?,
        })
    });
    rows.collect::<Option<Vec<_>>>()
        .filter(|rows| !rows.is_empty())
}
