//! `parlour tictactoe solve`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use parlour_tictactoe::{Cell, Position, Progress, Solution, Solver, SolverOptions, Value};
use serde::Serialize;

use super::options::{Effort, RuleOptions};
use super::positions::{Positions, print_json};
use super::status;
use crate::output::{self, Output};
use crate::{input::MEGABYTE, outcome::Outcome, watch::Watch};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe solve XO./.../...
  parlour tictactoe solve --misere --each
  parlour tictactoe solve --size 6x5 --connect 4 --time 60";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: Positions,

    /// Give the value of every move too
    #[arg(long)]
    each: bool,

    /// Keep the solver's tables within this many megabytes
    #[arg(long, value_name = "MB", default_value = "1024")]
    memory: NonZeroUsize,

    #[command(flatten)]
    effort: Effort,
}

/// What was proved; `None` stands for unknown.
struct Findings {
    value: Option<Value>,
    best: Option<Cell>,
    each: Vec<(Cell, Option<Value>)>,
}

pub(super) fn run(args: Args, rules: RuleOptions, out: &mut Output) -> anyhow::Result<Outcome> {
    let must_repeat = args.effort.nodes.is_some() || args.effort.seed.is_some();
    let memory = args.memory.get().saturating_mul(MEGABYTE);
    let mut solver = Solver::new(
        SolverOptions::default()
            .memory(memory)
            .parallel(!must_repeat),
    );
    args.positions.answer_each(rules, out, |position, out| {
        if position.to_move().is_none() {
            return status::print(position, out).map(|()| Outcome::No);
        }
        let findings = findings(position, &args, &mut solver);
        print(position, &findings, out)?;
        if findings.value.is_some() && findings.each.iter().all(|(_, value)| value.is_some()) {
            return Ok(Outcome::Done);
        }
        out.flush()?;
        let limit = if args.effort.nodes.is_some() {
            "--nodes"
        } else {
            "--time"
        };
        output::note(format_args!(
            "the proof was not finished: allow more {limit}"
        ));
        Ok(Outcome::CutShort)
    })
}

fn findings(position: &Position, args: &Args, solver: &mut Solver) -> Findings {
    let clock = Watch::start(args.effort.time);
    let watch = |progress: Progress| {
        let nodes = progress.nodes();
        clock.report(|| format!("solving: {:.1} million positions", nodes as f64 / 1e6))?;
        match args.effort.nodes {
            Some(most) if nodes >= most => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    };
    let (solution, mut each) = if args.each {
        let values = solver.solve_each(position, watch);
        (values.solution(), values.moves().to_vec())
    } else {
        (solver.solve(position, watch), Vec::new())
    };
    each.sort_by_key(|(cell, _)| (cell.row(), cell.column()));
    Findings {
        value: solution.map(Solution::value),
        best: solution.and_then(Solution::best_move),
        each,
    }
}

fn print(position: &Position, findings: &Findings, out: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer {
        value: String,
        r#move: Option<String>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        moves: BTreeMap<String, String>,
    }
    let word = |value: Option<Value>| value.map_or("unknown".into(), |value| value.to_string());
    let value = word(findings.value);
    let best = findings.best.map(|cell| cell.to_string());
    let each = findings
        .each
        .iter()
        .map(|&(cell, value)| (cell.to_string(), word(value)));
    if out.is_json() {
        return print_json(
            position,
            Answer {
                value,
                r#move: best,
                moves: each.collect(),
            },
            out,
        );
    }
    let each = each.map(|(cell, value)| format!("{cell}={value}"));
    let words: Vec<_> = [value].into_iter().chain(best).chain(each).collect();
    writeln!(out, "{}", words.join(" "))
}
