//! `parlour tictactoe gomocup`: play for a Gomocup manager.

use std::num::NonZeroUsize;

use parlour_tictactoe::{RuleChoice, Size};

use crate::gomocup::{self, Settings};
use crate::{input, outcome::Outcome, output::Output};

pub(super) const EXAMPLES: &str = "\
The manager's START sets the size, and its INFO lines the rule and the time. One thread is used
unless --threads or INFO thread_num asks for more.

Example:
  printf 'START 15\\nTURN 7,7\\nEND\\n' | parlour tictactoe gomocup";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Fix the computer's choice among equal moves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(from_global)]
    threads: Option<NonZeroUsize>,
}

pub(super) fn run(args: Args, rules: RuleChoice, out: &mut Output) -> anyhow::Result<Outcome> {
    let settings = Settings::new(rules.rules_on(Size::LARGEST)?, args.seed, args.threads);
    gomocup::serve(input::stdin(), out, settings)?;
    Ok(Outcome::Done)
}
