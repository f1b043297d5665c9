//! Solving empty boards, beside the `minimax` crate.

use anyhow::ensure;

use super::Bench;
use super::job::Job;
use super::table::{Row, Table, Timing, shown};
use crate::workspace;

/// Each board's size and line, its published value, and the ratio that we aim for.
const BOARDS: [(&str, &str, &str, Option<f64>); 8] = [
    ("6x5", "4", "win", Some(20.0)),
    ("5x5", "4", "draw", Some(1.0)),
    ("6x4", "4", "draw", Some(1.0)),
    ("7x4", "4", "draw", Some(1.0)),
    ("6x6", "5", "draw", Some(1.0)),
    ("8x4", "4", "draw", None),
    ("7x7", "5", "draw", None),
    ("9x4", "4", "win", None),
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
    let peer_time = peer.time()?;

    let mut table = Table::new("Solving");
    for (size, connect, value, target) in BOARDS {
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
        table.row(Row {
            work: format!("{}, {connect} in a row: {value}", size.replace('x', "×")),
            ours: Timing::of(&job)?,
            peer: "`minimax` on 6×5",
            peer_time,
            target,
        });
    }
    table.note("Every value equals the published one. 8×4 and 7×7 need only be solved within a minute; 9×4 has no target.");
    table.note(format!(
        "The peer is minimax 0.6 on one thread, as set up in `xtask/examples/minimax.rs`. Every row is set against its {} for 6×5.",
        shown(peer_time),
    ));
    Ok(table)
}
