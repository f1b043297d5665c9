//! What a search tells its `watch` callback.

/// How far a search has got. The callback that receives it may say stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    nodes: u64,
}

impl Progress {
    pub(crate) const fn new(nodes: u64) -> Self {
        Self { nodes }
    }

    /// How many positions this call has looked at.
    pub const fn nodes(self) -> u64 {
        self.nodes
    }
}
