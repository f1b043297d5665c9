//! The network that evaluates five in a row and orders its moves. `docs/engine.md` has its shape.
//!
//! It follows Jin, Duan and Hang (arXiv 2503.13178): a small network maps every possible *line*
//! round a cell to a vector, once, and the search only looks those up in the *codebook*. A free
//! cell's features are the ReLU of its four vectors' sum, and the features of all free cells are
//! pooled, over the board and over its regions, for a value head and a policy head.
//!
//! All of it is integer arithmetic, so every machine plays the same moves.

mod accumulator;
mod codebook;
mod kernels;
pub(super) mod layer;
pub(super) mod line;
mod regions;
pub(super) mod weights;

pub(super) use accumulator::Accumulator;
pub use codebook::Network;
