//! What a search tells its `watch` callback, and its caller after a stop.

/// How far a search has got. The callback that receives it may say stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) nodes: u64,
    pub(crate) stability: Option<u32>,
}

/// The caller stopped a search that has no partial result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had finished")]
pub struct StoppedError;

impl Progress {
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
