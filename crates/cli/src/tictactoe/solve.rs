//! `parlour tictactoe solve`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use parlour_tictactoe::{
    Cell, ForcedWin, Position, Progress, Solver, SolverOptions, Threats, Value,
};
use serde::Serialize;

use super::options::{Effort, RuleOptions};
use super::positions::{Positions, print_json};
use super::{status, wording::joined};
use crate::output::Output;
use crate::{input::MEGABYTE, outcome::Outcome, watch::Watch};

pub(super) const EXAMPLES: &str = "\
Examples:
  parlour tictactoe solve XO./.../...
  parlour tictactoe solve --misere --each
  parlour tictactoe solve --by fours problem.sgf
  parlour tictactoe solve --size 6x5 --connect 4 --time 60";

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: Positions,

    /// Look only for a win in which every move is a threat, and give its whole line
    #[arg(long, value_name = "fours|threes", conflicts_with = "each")]
    by: Option<Threats>,

    /// Give the value of every move too
    #[arg(long)]
    each: bool,

    /// Keep the solver's tables within this many megabytes
    #[arg(long, value_name = "MB", default_value = "1024")]
    memory: NonZeroUsize,

    #[command(flatten)]
    effort: Effort,
}

#[derive(Serialize, Default)]
struct Answer {
    value: String,
    r#move: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    moves: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden_block: Option<String>,
}

const UNKNOWN: &str = "unknown";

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
        let outcome = match args.by {
            Some(_) if position.rules().is_misere() => {
                let cause = "under misère rules no move is a threat: leave out --by";
                out.reject(&position.to_string(), cause)?
            }
            Some(by) => {
                let found = solver.forced_win(position, by, watch(args.effort));
                print_forced_win(position, found, out)?
            }
            None => print_value(position, &args, &mut solver, out)?,
        };
        if outcome != Outcome::CutShort {
            return Ok(outcome);
        }
        let limit = args.effort.nodes.map_or("--time", |_| "--nodes");
        out.conclude(
            outcome,
            format_args!("the proof was not finished: allow more {limit}"),
        )
    })
}

fn watch(effort: Effort) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    let clock = Watch::start(effort.time);
    move |progress| {
        let nodes = progress.nodes();
        clock.report(|| format!("solving: {:.1} million positions", nodes as f64 / 1e6))?;
        match effort.nodes {
            Some(most) if nodes >= most => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}

fn print_value(
    position: &Position,
    args: &Args,
    solver: &mut Solver,
    out: &mut Output,
) -> io::Result<Outcome> {
    let (solution, mut each) = if args.each {
        let values = solver.solve_each(position, watch(args.effort));
        (values.solution(), values.moves().to_vec())
    } else {
        (solver.solve(position, watch(args.effort)), Vec::new())
    };
    each.sort_by_key(|(cell, _)| (cell.row(), cell.column()));
    let word = |value: Option<Value>| value.map_or(UNKNOWN.into(), |value| value.to_string());
    let words = each
        .iter()
        .map(|&(cell, value)| (cell.to_string(), word(value)));
    let answer = Answer {
        value: word(solution.map(|it| it.value())),
        r#move: solution.and_then(|it| Some(it.best_move()?.to_string())),
        moves: words.clone().collect(),
        ..Answer::default()
    };
    if out.is_json() {
        print_json(position, answer, out)?;
    } else {
        let each = words.map(|(cell, value)| format!("{cell}={value}"));
        let words = [answer.value].into_iter().chain(answer.r#move).chain(each);
        writeln!(out, "{}", joined(words, " "))?;
    }
    let is_whole = solution.is_some() && each.iter().all(|(_, value)| value.is_some());
    Ok(if is_whole {
        Outcome::Done
    } else {
        Outcome::CutShort
    })
}

fn print_forced_win(
    position: &Position,
    found: Option<ForcedWin>,
    out: &mut Output,
) -> io::Result<Outcome> {
    let (outcome, value, moves, forbidden) = match found {
        Some(ForcedWin::Line { moves, forbidden }) => (Outcome::Done, "win", moves, forbidden),
        Some(ForcedWin::None) => (Outcome::No, "none", Vec::new(), None),
        None => (Outcome::CutShort, UNKNOWN, Vec::new(), None),
    };
    let line = Vec::from_iter(moves.iter().map(Cell::to_string));
    if out.is_json() {
        let answer = Answer {
            value: value.into(),
            r#move: line.first().cloned(),
            line,
            forbidden_block: forbidden.as_ref().map(Cell::to_string),
            ..Answer::default()
        };
        return print_json(position, answer, out).map(|()| outcome);
    }
    writeln!(
        out,
        "{}",
        joined([value.into()].into_iter().chain(line), " ")
    )?;
    match forbidden {
        Some(cell) => out.conclude(
            outcome,
            format_args!("the only block, {cell}, is forbidden"),
        ),
        None => Ok(outcome),
    }
}
