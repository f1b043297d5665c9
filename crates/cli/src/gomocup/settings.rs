//! What `INFO` has said, and the rules, time and memory that follow from it.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_tictactoe::{ComputerOptions, Level, Rules, Size};

use super::clock::Clock;

/// What the process needs apart from the library's tables.
const MEMORY_RESERVE: u64 = 8 << 20;

/// `None` stands for a key that was not given, or for "no limit".
#[derive(Default)]
pub(crate) struct Settings {
    pub(super) clock: Clock,
    /// Whether Yixin-Board's dialect is spoken, which shows in the form of `START`.
    pub(super) is_yixin: bool,
    pub(super) threads: usize,
    level: u64,
    memory: Option<u64>,
    nodes: Option<u64>,
    rule: u64,
    connect: usize,
    misere: bool,
    seed: u64,
}

impl Settings {
    /// The settings before any `INFO`: the `usual` rules, whatever the size, and no limits.
    pub(crate) fn new(usual: Rules, seed: Option<u64>, threads: Option<NonZeroUsize>) -> Self {
        Self {
            level: Level::Best.number().into(),
            rule: usual.gomocup_rule(),
            connect: usual.connect(),
            misere: usual.is_misere(),
            seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            threads: threads.map_or(1, usize::from),
            ..Self::default()
        }
    }

    /// Takes in one `INFO`. It can have no reply, so unknown keys and unreadable values are dropped.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse::<i128>() else {
            return;
        };
        let value = value.clamp(0, u64::MAX.into()) as u64;
        let limit = (value != 0).then_some(value);
        let count = usize::try_from(value).unwrap_or(usize::MAX);
        match key {
            "max_memory" => self.memory = limit,
            "max_node" => self.nodes = limit,
            "rule" => self.rule = value,
            "connect" => self.connect = count,
            "level" => self.level = value,
            "seed" => self.seed = value,
            "thread_num" => self.threads = count.max(1),
            _ => self.clock.set(key, value),
        }
    }

    /// The rules on a board of this size, leaving aside the `rule` key.
    pub(super) fn plain_rules(&self, size: Size) -> anyhow::Result<Rules> {
        Ok(Rules::new(size.width(), size.height(), self.connect)?.misere(self.misere))
    }

    pub(super) fn rules(&self, size: Size) -> anyhow::Result<Rules> {
        // Yixin-Board's number for renju is Gomocup's for a continuous game.
        let rule = match self.rule {
            2 if self.is_yixin => 4,
            rule => rule,
        };
        let known = "0 (five or more), 1 (exactly five), 4 (renju), 8 or 9 (caro)";
        let rules = self.plain_rules(size)?.with_gomocup_rule(rule);
        rules.with_context(|| format!("rule {rule} is not supported: use {known}"))
    }

    pub(super) fn level(&self) -> anyhow::Result<Level> {
        let level = self.level.try_into().ok().and_then(Level::numbered);
        level.with_context(|| format!("there is no level {}: use 1 to 10", self.level))
    }

    pub(super) fn options(&self) -> anyhow::Result<ComputerOptions> {
        let mut options = ComputerOptions::default()
            .seed(self.seed)
            .parallel(self.threads > 1);
        if let Some(bytes) = self.memory {
            ensure!(
                bytes >= MEMORY_RESERVE,
                "max_memory is too small: allow at least {MEMORY_RESERVE} bytes"
            );
            options = options.memory(usize::try_from(bytes - MEMORY_RESERVE).unwrap_or(usize::MAX));
        }
        Ok(self.nodes.map_or(options, |nodes| options.nodes(nodes)))
    }

    /// When to stop a search of this stability. It has no limit only if `max_node` bounds it.
    pub(super) fn time(&self, stability: Option<u32>) -> Option<Duration> {
        let usual = self.nodes.is_none().then_some(ComputerOptions::USUAL_TIME);
        self.clock.time(stability).or(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_limits_a_move_takes_a_second_unless_nodes_bound_it_and_overtime_means_at_once() {
        let mut settings = Settings::new(Rules::default(), None, None);
        assert_eq!(settings.time(None), Some(Duration::from_secs(1)));
        settings.set("max_node", "1000");
        assert_eq!(settings.time(None), None);
        settings.set("time_left", "-20");
        assert_eq!(settings.time(None), Some(Duration::ZERO));
    }
}
