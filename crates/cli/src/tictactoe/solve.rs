//! `parlour tictactoe solve`

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::{num::NonZeroUsize, ops::ControlFlow};

use parlour_tictactoe::{
    Cell, ComputerOptions, ForcedWin, Position, Progress, RuleChoice, Solution, Solver, Threats,
    Value,
};
use serde::Serialize;

use super::positions::{Positions, print_json};
use super::{options::Effort, wording::joined};
use crate::{input::MEGABYTE, outcome::Outcome, output::Output, watch::Watch};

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

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    let must_repeat = args.effort.nodes.is_some() || args.effort.seed.is_some();
    let options = ComputerOptions::default().memory(args.memory.get().saturating_mul(MEGABYTE));
    let mut solver = Solver::new(options.parallel(!must_repeat));
    args.positions.answer_open(rules, out, |game, out| {
        let (position, watch) = (game.position(), watch(args.effort));
        match args.by {
            Some(_) if position.rules().is_misere() => {
                let cause = "under misère rules no move is a threat: leave out --by";
                out.reject(&position.to_string(), cause)
            }
            Some(by) => match solver.forced_win(position, by, watch) {
                Ok(found) => print_forced_win(position, &found, out),
                Err(_) => print_value(position, None, Vec::new(), args.effort, out),
            },
            None if args.each => {
                let values = solver.solve_each(position, watch);
                let each = values.moves().to_vec();
                print_value(position, values.solution(), each, args.effort, out)
            }
            None => {
                let solution = solver.solve(position, watch);
                print_value(position, solution, Vec::new(), args.effort, out)
            }
        }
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

/// `None` stands for whatever was not proved in time.
fn print_value(
    position: &Position,
    solution: Option<Solution>,
    mut each: Vec<(Cell, Option<Value>)>,
    effort: Effort,
    out: &mut Output,
) -> io::Result<Outcome> {
    #[derive(Serialize)]
    struct Answer {
        value: String,
        r#move: Option<String>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        moves: BTreeMap<String, String>,
    }
    each.sort_by_key(|(cell, _)| (cell.row(), cell.column()));
    let word = |value: Option<Value>| value.map_or("unknown".into(), |value| value.to_string());
    let words = each.iter().map(|it| (it.0.to_string(), word(it.1)));
    let answer = Answer {
        value: word(solution.map(|it| it.value())),
        r#move: solution.and_then(|it| Some(it.best_move()?.to_string())),
        moves: words.clone().collect(),
    };
    if out.is_json() {
        print_json(position, answer, out)?;
    } else {
        let each = words.map(|(cell, value)| format!("{cell}={value}"));
        let words = [answer.value].into_iter().chain(answer.r#move).chain(each);
        writeln!(out, "{}", joined(words, " "))?;
    }
    if solution.is_some() && each.iter().all(|(_, value)| value.is_some()) {
        return Ok(Outcome::Done);
    }
    let limit = effort.nodes.map_or("--time", |_| "--nodes");
    let why = format!("the proof was not finished: allow more {limit}");
    out.conclude(Outcome::CutShort, why)
}

fn print_forced_win(position: &Position, win: &ForcedWin, out: &mut Output) -> io::Result<Outcome> {
    match win {
        _ if out.is_json() => print_json(position, win, out)?,
        ForcedWin::None => writeln!(out, "none")?,
        ForcedWin::Line { moves, forbidden } => {
            writeln!(out, "win {}", joined(moves, " "))?;
            if let Some(cell) = forbidden {
                let why = format!("the only block, {cell}, is forbidden");
                return out.conclude(Outcome::Done, why);
            }
        }
    }
    Ok(match win {
        ForcedWin::None => Outcome::No,
        ForcedWin::Line { .. } => Outcome::Done,
    })
}
