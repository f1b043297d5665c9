//! The options that several tic-tac-toe commands share.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::ensure;
use parlour_tictactoe::{ComputerOptions, Opening, Rules, Size};

use crate::arguments;
use crate::watch::Watch;

const TIME_FOR_A_MOVE: Duration = Duration::from_secs(1);
const FIVE_IN_A_ROW_SIDE: usize = 15;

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

impl RuleOptions {
    pub(super) fn rules(self) -> anyhow::Result<Rules> {
        if self.renju || self.caro || self.opening() == Opening::Swap2 {
            self.rules_on(Size::new(FIVE_IN_A_ROW_SIDE, FIVE_IN_A_ROW_SIDE)?)
        } else {
            self.rules_on(Size::default())
        }
    }

    /// The rules asked for, on a board of this size unless `--size` names one.
    pub(super) fn rules_on(self, size: Size) -> anyhow::Result<Rules> {
        self.applied_to(Rules::for_size(self.size.unwrap_or(size)))
    }

    /// These rules, with every option that was given.
    pub(super) fn applied_to(self, usual: Rules) -> anyhow::Result<Rules> {
        let rules = usual
            .with_size(self.size.unwrap_or(usual.size()))
            .with_connect(self.connect.unwrap_or(usual.connect()))?
            .misere(self.misere || usual.is_misere())
            .exact(self.exact || usual.is_exact())
            .caro(self.caro || usual.is_caro());
        let is_renju = self.renju || usual.is_renju();
        ensure!(
            !(is_renju && (rules.is_misere() || rules.is_exact() || rules.is_caro())),
            "renju cannot be combined with --misere, --exact or --caro"
        );
        Ok(rules.renju(is_renju))
    }

    pub(super) fn opening(self) -> Opening {
        self.opening.unwrap_or_default()
    }

    /// Refuses to change the opening of a saved game.
    pub(super) fn check_opening(self, saved: Opening) -> anyhow::Result<()> {
        ensure!(
            self.opening.is_none_or(|opening| opening == saved),
            "the saved game has its own opening ({saved}): leave out --opening"
        );
        Ok(())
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
    pub(super) fn watch(self) -> Watch {
        Watch::start(
            self.time
                .or(self.nodes.is_none().then_some(TIME_FOR_A_MOVE)),
        )
    }
}
