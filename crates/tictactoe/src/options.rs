//! What the computer may spend.

use std::time::Duration;

use crate::budget::{Budget, UNLIMITED, Watch};

/// Settings for an [`Opponent`](crate::Opponent), a [`Coach`](crate::Coach) or a
/// [`Solver`](crate::Solver).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerOptions {
    pub(crate) seed: u64,
    nodes: Option<u64>,
    pub(crate) memory: usize,
    parallel: bool,
}

impl Default for ComputerOptions {
    fn default() -> Self {
        Self {
            seed: 0,
            nodes: None,
            memory: 256 << 20,
            parallel: false,
        }
    }
}

impl ComputerOptions {
    /// How long the program and the page let the computer think, unless they are told otherwise.
    pub const USUAL_TIME: Duration = Duration::from_secs(1);

    /// Fixes the choice among equal moves. The default is 0, so give a random one for variety.
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops each answer after about this many positions, and keeps to one thread. The same
    /// questions then get the same answers on every machine, unless `watch` says stop first.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Self {
        let nodes = Some(nodes);
        Self { nodes, ..self }
    }

    /// Caps the tables, in bytes. They grow only as the work needs. The default is 256 MB.
    #[must_use]
    pub const fn memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// Sets whether long searches use rayon's current pool, where the `parallel` feature is on.
    /// The choice among equal moves may then differ from run to run. The default is one thread.
    #[must_use]
    pub const fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    pub(crate) const fn is_parallel(self) -> bool {
        self.parallel && self.nodes.is_none()
    }

    /// The budget for one answer.
    pub(crate) fn budget(self, watch: Watch<'_>) -> Budget<'_> {
        Budget::new(watch, self.nodes.unwrap_or(UNLIMITED))
    }
}
