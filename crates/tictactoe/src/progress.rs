//! What a search tells its `watch` callback.

/// How far a search has got. The callback that receives it may say stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    nodes: u64,
    stability: Option<u32>,
}

impl Progress {
    pub(crate) const fn new(nodes: u64, stability: Option<u32>) -> Self {
        Self { nodes, stability }
    }

    /// How many positions this call has looked at.
    pub const fn nodes(self) -> u64 {
        self.nodes
    }

    /// While one best move is being sought: how many deeper searches in a row have not changed it.
    /// A caller with a game clock can spend less on a move that has settled.
    pub const fn stability(self) -> Option<u32> {
        self.stability
    }
}
