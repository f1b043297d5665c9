#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod alphabet;
mod check;
mod decode;
#[cfg(feature = "encodings")]
mod encoding;
mod language;
mod quote;
mod report;
mod speller;
mod tile;

pub use alphabet::Alphabet;
pub use check::{Checker, Requirement};
pub use decode::{Decoded, decode};
#[cfg(feature = "encodings")]
pub use encoding::{Encoding, EncodingError};
pub use language::{Language, LanguageError};
pub use report::{Report, Verdict};
pub use tile::{Tile, tiles};
