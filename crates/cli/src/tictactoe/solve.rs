//! `parlour tictactoe solve`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_tictactoe::{Cell, Position, Progress, Solver, SolverOptions, Value};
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

/// The nodes that each move gets at first, so that a hard one cannot use up the easy ones' time.
const QUICK_LOOK: u64 = 1_000;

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
    let allowance = Allowance::start(args.effort);
    let mut each: Vec<_> = position
        .free_cells()
        .filter(|_| args.each)
        .map(|cell| (cell, None))
        .collect();
    each.sort_by_key(|(cell, _)| (cell.row(), cell.column()));
    let mut value_each = |solver: &mut Solver, budget| {
        for (cell, value) in each.iter_mut().filter(|(_, value)| value.is_none()) {
            if allowance.check(0).is_continue() {
                *value = solver.value_of_move(position, *cell, allowance.watch(budget));
            }
        }
    };
    value_each(solver, QUICK_LOOK);
    let solution = solver.solve(position, allowance.watch(u64::MAX));
    value_each(solver, u64::MAX);
    Findings {
        value: solution.as_ref().map(|solution| solution.value()),
        best: solution.and_then(|solution| solution.best_move()),
        each,
    }
}

/// The time and nodes for one position, shared by all the proofs about it.
struct Allowance {
    watch: Watch,
    most_nodes: u64,
    spent: AtomicU64,
}

impl Allowance {
    fn start(effort: Effort) -> Self {
        Self {
            watch: Watch::start(effort.time),
            most_nodes: effort.nodes.unwrap_or(u64::MAX),
            spent: AtomicU64::new(0),
        }
    }

    /// The `watch` for one proof, which may look at `budget` positions.
    fn watch(&self, budget: u64) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
        let before = self.spent.load(Relaxed);
        move |progress| {
            self.check(before + progress.nodes())?;
            go_on_if(progress.nodes() < budget)
        }
    }

    fn check(&self, nodes: u64) -> ControlFlow<()> {
        let spent = self.spent.fetch_max(nodes, Relaxed).max(nodes);
        self.watch
            .report(|| format!("solving: {:.1} million positions", spent as f64 / 1e6))?;
        go_on_if(spent < self.most_nodes)
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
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
