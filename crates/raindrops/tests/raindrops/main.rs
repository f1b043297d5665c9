//! The library, through its public API.

mod explanations;
mod printer;
mod sounds;
