#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

#[cfg(feature = "decode")]
mod encoding;
mod escape;

#[cfg(feature = "decode")]
pub use encoding::{DecodeError, Encoding, EncodingError};
pub use escape::{Quoted, escaped, excerpt, is_control};
