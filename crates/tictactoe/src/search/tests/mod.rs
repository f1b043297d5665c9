//! The search's inner parts, each beside its obvious twin. Every bound is in nodes.

mod attacks;
mod board;
mod fixtures;
mod memory;
mod network;
mod proofs;
