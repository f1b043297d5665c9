//! What both engines are held to.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, ensure};
use clap::builder::ArgPredicate::IsPresent;
use parlour_tictactoe::{Level, Rules, Size};

/// Another engine may be this much later with its first move, since some load only once they know the rule.
const LOADING_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(super) struct Terms {
    /// The time for each move, or each engine's, as in 0.25,1. With --nodes or --clock, the default is 600
    #[arg(long, value_name = "SECONDS", value_parser = times, default_value = "0.25")]
    #[arg(default_value_ifs = [("nodes", IsPresent, "600"), ("clock", IsPresent, "600")])]
    pub(super) time: [Duration; 2],

    /// The time that each engine has for a whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) clock: Option<Duration>,

    /// How late a move may be before it loses the game
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.1")]
    grace: Duration,

    /// Bound each move by work, so that load cannot skew the result. Both must know `INFO max_node`
    #[arg(long, value_name = "N")]
    pub(super) nodes: Option<u64>,

    /// The board: N, or WIDTHxHEIGHT
    #[arg(long, default_value = "15")]
    size: Size,

    /// The rule, by name or by its number in the protocol
    #[arg(long, value_enum, default_value = "free")]
    rule: Rule,

    /// The threads of the first engine and of the second
    #[arg(long, value_name = "N,N", value_parser = list::<u64, 2>, default_value = "1,1")]
    pub(super) threads: [u64; 2],

    /// The levels of the first engine and of the second, where they are Parlour
    #[arg(long, value_name = "N,N", value_parser = list::<Level, 2>, default_value = "10,10")]
    pub(super) levels: [Level; 2],
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rule {
    #[value(alias = "0")]
    Free = 0,
    #[value(alias = "1")]
    Exact = 1,
    #[value(alias = "4")]
    Renju = 4,
    #[value(alias = "8")]
    Caro = 8,
    #[value(alias = "9")]
    ExactCaro = 9,
}

impl Terms {
    pub(super) fn rules(&self) -> anyhow::Result<Rules> {
        let free = Rules::new(self.size.width(), self.size.height(), 5)?;
        let rules = free.with_gomocup_rule(self.rule as u64);
        Ok(rules.expect("the protocol has each of these rules"))
    }

    /// How long to wait for a move from an engine with this much `left` on its clock.
    pub(super) fn patience(
        &self,
        engine: usize,
        left: Option<Duration>,
        may_load: bool,
    ) -> Duration {
        let time = self.time[engine];
        time.min(left.unwrap_or(time)) + self.grace + LOADING_TIME * u32::from(may_load)
    }
}

/// Reads `N` values with commas between.
pub(super) fn list<T: FromStr, const N: usize>(text: &str) -> anyhow::Result<[T; N]> {
    let values: Option<Vec<T>> = text.split(',').map(|value| value.parse().ok()).collect();
    let values = values.and_then(|values| values.try_into().ok());
    values.with_context(|| format!("give {N} numbers with commas between"))
}

fn times(text: &str) -> anyhow::Result<[Duration; 2]> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok([seconds(first)?, seconds(second)?])
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(time.as_secs() <= 86_400, "that is more than a day");
    Ok(time)
}
