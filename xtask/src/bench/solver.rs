//! Solving empty boards, beside the `minimax` crate.

use anyhow::ensure;

use super::context::Bench;
use super::job::Job;
use super::table::{Table, Timing};
use crate::workspace;

/// Each board's size and line, and its published value. The peer solves only the first.
const BOARDS: [(&str, &str, &str); 8] = [
    ("6x5", "4", "win"),
    ("5x5", "4", "draw"),
    ("6x4", "4", "draw"),
    ("7x4", "4", "draw"),
    ("6x6", "5", "draw"),
    ("8x4", "4", "draw"),
    ("7x7", "5", "draw"),
    ("9x4", "4", "win"),
];

pub(super) fn suite(bench: &Bench) -> anyhow::Result<Table> {
    let build = [
        "build",
        "--quiet",
        "--release",
        "--package=xtask",
        "--example=minimax",
    ];
    workspace::run(workspace::cargo().args(build))?;
    let peer = Job::new(workspace::target().join("release/examples/minimax"), &[]);
    ensure!(
        peer.output()?.trim() == BOARDS[0].2,
        "the peer did not find the win"
    );
    let mut peer = Some(("`minimax`", peer.time()?));

    let mut table = Table::new("Solving");
    for (size, connect, value) in BOARDS {
        let job = bench.parlour(&[
            "tictactoe",
            "solve",
            "--time=60",
            "--size",
            size,
            "--connect",
            connect,
        ]);
        let answer = job.output()?;
        ensure!(
            answer.starts_with(value),
            "{size} is a {value}, not {answer}"
        );
        let work = format!("{}, {connect} in a row: {value}", size.replace('x', "×"));
        table.row(&work, Timing::of(&job)?, peer.take());
    }
    table.note("Every value equals the published one.");
    table.note(
        "The peer is minimax 0.6 on one thread, as `xtask/examples/minimax.rs` sets it up for 6×5.",
    );
    Ok(table)
}
