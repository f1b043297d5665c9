//! The options that several tic-tac-toe commands share.

use std::hash::{BuildHasher, RandomState};
use std::{ops::ControlFlow, time::Duration};

use parlour_tictactoe::{ComputerOptions, Opening, Progress, RuleChoice, Size};

use crate::{arguments, watch::Watch};

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleOptions {
    /// The board: N or WIDTHxHEIGHT, with sides of 3 to 26 [default: 3; with --renju, --caro or swap2, 15]
    #[arg(long, global = true)]
    size: Option<Size>,

    /// How many in a row make a line [default: the shorter side, at most 5]
    #[arg(long, global = true, value_name = "K")]
    connect: Option<usize>,

    /// Whoever makes a line loses
    #[arg(long, global = true)]
    misere: bool,

    /// A line longer than K does not count
    #[arg(long, global = true)]
    exact: bool,

    /// Whoever starts may not make an overline, a double four or a double three
    #[arg(long, global = true)]
    renju: bool,

    /// A line does not count if the other side holds both its ends
    #[arg(long, global = true)]
    caro: bool,

    /// With swap2, one player makes the first three moves and the other picks a side [default: free]
    #[arg(long, global = true, value_name = "free|swap2")]
    opening: Option<Opening>,
}

impl From<RuleOptions> for RuleChoice {
    fn from(options: RuleOptions) -> Self {
        Self {
            size: options.size,
            connect: options.connect,
            misere: options.misere,
            exact: options.exact,
            renju: options.renju,
            caro: options.caro,
            opening: options.opening,
        }
    }
}

/// How long the computer thinks, and how it chooses among equals.
#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Effort {
    /// Think for at most this long about each move [default: 1; for solve, no limit]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    pub(super) time: Option<Duration>,

    /// Stop after about N positions instead, on one thread; with --seed, a run repeats exactly
    #[arg(long, value_name = "N")]
    pub(super) nodes: Option<u64>,

    /// Fix the computer's choice among equal moves, and keep to one thread
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl Effort {
    pub(super) fn options(self) -> ComputerOptions {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        let options = ComputerOptions::default()
            .seed(seed)
            .parallel(self.seed.is_none());
        self.nodes.map_or(options, |nodes| options.nodes(nodes))
    }

    /// Starts the clock for one move.
    pub(super) fn clock(self) -> Watch {
        let usual = self.nodes.is_none().then_some(ComputerOptions::USUAL_TIME);
        Watch::start(self.time.or(usual))
    }

    /// The same as a library's `watch`, which tells a person who is waiting what it is doing.
    pub(super) fn watch(self, doing: &str) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
        let clock = self.clock();
        move |_| clock.report(|| doing.to_owned())
    }
}
