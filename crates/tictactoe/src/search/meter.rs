//! Counting work, and knowing when to stop.

use std::ops::ControlFlow;

use crate::Progress;

/// The nodes between two calls of `watch`: about a millisecond with the longest lines.
const WATCH_INTERVAL: u64 = 256;

/// Hears of progress, and may stop the search.
pub(crate) type Watch<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

/// Bounds on one search. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(super) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
}

impl Limits {
    /// Hides every line that is more than this many plies away, however forcing the way to it.
    pub(crate) fn depth(self, plies: u32) -> Self {
        Self {
            depth: Some(plies.max(1)),
            ..self
        }
    }

    /// Stops the search after about this many moves have been tried.
    pub(crate) fn nodes(self, nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..self
        }
    }
}

pub(super) struct Meter<'a> {
    nodes: u64,
    most_nodes: u64,
    watch: Watch<'a>,
    spent: bool,
    armed: bool,
}

impl<'a> Meter<'a> {
    pub(super) fn new(limits: Limits, watch: Watch<'a>) -> Self {
        let most_nodes = limits.nodes.unwrap_or(u64::MAX);
        Self {
            nodes: 0,
            most_nodes,
            watch,
            spent: false,
            armed: false,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts one node.
    pub(super) fn tick(&mut self) {
        self.nodes += 1;
        self.spent |= self.nodes >= self.most_nodes;
        if self.nodes.is_multiple_of(WATCH_INTERVAL) {
            self.ask();
        }
    }

    /// Lets the search be stopped from now on. Until this call it has no move to show.
    pub(super) fn arm(&mut self) {
        self.armed = true;
        self.ask();
    }

    fn ask(&mut self) {
        self.spent = self.spent || (self.watch)(Progress::new(self.nodes)).is_break();
    }

    /// Whether the limits are used up, though the search may yet have to find a first move.
    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }

    /// Once this is true, the scores being returned mean nothing.
    pub(super) fn is_stopped(&self) -> bool {
        self.spent && self.armed
    }
}
