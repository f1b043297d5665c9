//! What `INFO` has said, and the rules, time and memory that follow from it.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, ensure};
use parlour_tictactoe::{ComputerOptions, Level, Rules, Size};

use super::allowance::Allowance;

/// What the process needs apart from the library's tables.
const MEMORY_RESERVE: u64 = 8 << 20;

/// Whose dialect is spoken, which shows in the form of `START`.
#[derive(Clone, Copy)]
pub(super) enum Manager {
    Gomocup,
    YixinBoard,
}

/// `None` stands for a key that was not given, or for "no limit".
pub(crate) struct Settings {
    pub(super) manager: Manager,
    turn: Option<Duration>,
    game: Option<Duration>,
    left: Option<Duration>,
    /// Whether `left` is the manager's own word on the next move, which nothing may then raise.
    is_left_given: bool,
    level: u64,
    memory: Option<u64>,
    nodes: Option<u64>,
    rule: u64,
    connect: usize,
    misere: bool,
    seed: u64,
    threads: usize,
}

impl Settings {
    /// The settings before any `INFO`: the `usual` rules, whatever the size, and no limits.
    pub(crate) fn new(usual: Rules, seed: Option<u64>, threads: Option<NonZeroUsize>) -> Self {
        Self {
            manager: Manager::Gomocup,
            turn: None,
            game: None,
            left: None,
            is_left_given: false,
            level: Level::Best.number().into(),
            memory: None,
            nodes: None,
            rule: usual.gomocup_rule(),
            connect: usual.connect(),
            misere: usual.is_misere(),
            seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            threads: threads.map_or(1, usize::from),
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
            "timeout_turn" => self.turn = Some(Duration::from_millis(value)),
            "timeout_match" => {
                self.game = limit.map(Duration::from_millis);
                if !self.is_left_given {
                    self.left = self.game;
                }
            }
            "time_left" => {
                self.left = (value < i32::MAX as u64).then(|| Duration::from_millis(value));
                self.is_left_given = self.left.is_some();
            }
            "max_memory" => self.memory = limit,
            "max_node" => self.nodes = limit,
            "rule" => self.rule = value,
            "connect" => self.connect = count,
            "level" => self.level = value,
            "seed" => self.seed = value,
            "thread_num" => self.threads = count.max(1),
            _ => {}
        }
    }

    /// The rules on a board of this size, leaving aside the `rule` key.
    pub(super) fn plain_rules(&self, size: Size) -> anyhow::Result<Rules> {
        Ok(Rules::new(size.width(), size.height(), self.connect)?.misere(self.misere))
    }

    pub(super) fn rules(&self, size: Size) -> anyhow::Result<Rules> {
        let rule = match (self.manager, self.rule) {
            // Its number for renju is Gomocup's for a continuous game.
            (Manager::YixinBoard, 2) => 4,
            (_, rule) => rule,
        };
        self.plain_rules(size)?.with_gomocup_rule(rule).with_context(|| {
            format!(
                "rule {rule} is not supported: use 0 (five or more), 1 (exactly five), 4 (renju), 8 or 9 (caro)"
            )
        })
    }

    pub(super) fn level(&self) -> anyhow::Result<Level> {
        let level = self.level.try_into().ok().and_then(Level::numbered);
        level.with_context(|| format!("there is no level {}: use 1 to 10", self.level))
    }

    pub(super) fn threads(&self) -> usize {
        self.threads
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

    /// The limits on the next move. It has none only if `max_node` bounds it.
    pub(super) fn allowance(&self) -> Allowance {
        let is_unbounded = self.left.is_none() && self.nodes.is_none();
        Allowance {
            turn: self
                .turn
                .or(is_unbounded.then_some(ComputerOptions::USUAL_TIME)),
            left: self.left,
        }
    }

    /// Deducts from the time left, for a manager that does not send `time_left` before every move.
    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.is_left_given = false;
    }

    /// Restores the whole game time for a new game. Yixin-Board also sends `START` in the middle of
    /// one, just after the time left.
    pub(super) fn reset_clock(&mut self) {
        if !self.is_left_given {
            self.left = self.game.or(self.left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(info: &[(&str, &str)]) -> Option<u128> {
        let mut settings = Settings::new(Rules::default(), None, None);
        info.iter()
            .for_each(|(key, value)| settings.set(key, value));
        settings.allowance().time(None).map(|time| time.as_millis())
    }

    #[test]
    fn a_move_takes_a_little_less_than_the_tighter_of_its_limits() {
        assert_eq!(milliseconds(&[("timeout_turn", "1600")]), Some(1490));
        assert_eq!(
            milliseconds(&[("timeout_turn", "1600"), ("time_left", "2560")]),
            Some(140)
        );
        assert_eq!(
            milliseconds(&[("timeout_turn", "1600"), ("timeout_match", "2560")]),
            Some(140)
        );
    }

    #[test]
    fn start_keeps_a_time_left_that_no_move_has_used() {
        let mut settings = Settings::new(Rules::default(), None, None);
        settings.set("time_left", "500");
        settings.set("timeout_match", "60000");
        settings.reset_clock();
        assert_eq!(settings.left, Some(Duration::from_millis(500)));
        settings.spend(Duration::from_millis(20));
        settings.reset_clock();
        assert_eq!(settings.left, Some(Duration::from_secs(60)));
    }

    #[test]
    fn no_time_means_at_once() {
        assert_eq!(milliseconds(&[("timeout_turn", "0")]), Some(0));
        assert_eq!(
            milliseconds(&[("timeout_turn", "5000"), ("time_left", "-20")]),
            Some(0)
        );
    }

    #[test]
    fn without_limits_a_move_takes_under_a_second_unless_nodes_bound_it() {
        let unlimited = [("timeout_match", "0"), ("time_left", "2147483647")];
        assert_eq!(milliseconds(&unlimited), Some(927));
        assert_eq!(milliseconds(&[("max_node", "1000")]), None);
    }
}
