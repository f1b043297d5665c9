//! What the computer may spend.

use std::time::Duration;

/// Settings for an [`Opponent`](crate::Opponent) or a [`Coach`](crate::Coach).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ComputerOptions {
    pub(super) seed: u64,
    pub(super) nodes: Option<u64>,
    pub(super) memory: usize,
    pub(super) parallel: bool,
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
        Self {
            nodes: Some(nodes),
            ..self
        }
    }

    /// Caps the tables, which grow only as the work needs. The default is 256 MB.
    #[must_use]
    pub const fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Sets whether long searches use rayon's current pool, where the `parallel` feature is on.
    /// The choice among equal moves may then differ from run to run. The default is one thread.
    #[must_use]
    pub const fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }
}
