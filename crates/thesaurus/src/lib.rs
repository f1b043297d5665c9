#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![no_std]

/// The bytes of `data/thesaurus.bin`.
pub static DATA: &[u8] = include_bytes!("../data/thesaurus.bin");

/// Where the data comes from, and on what terms.
pub const NOTICE: &str = include_str!("../data/NOTICE");
