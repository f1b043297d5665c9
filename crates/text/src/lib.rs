#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

#[cfg(feature = "decode")]
mod decode;
mod escape;

#[cfg(feature = "decode")]
pub use decode::{Fidelity, decode, decode_fragment};
pub use escape::{Quoted, escaped, excerpt, is_control};
