//! The library, through its public API.

mod divisors;
mod factors;
mod notation;
mod parts;
mod proofs;
mod state;
mod stopping;
