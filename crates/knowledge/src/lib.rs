#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![no_std]

/// The bytes of `data/knowledge.bin`. They are read in place, so only the parts used are loaded.
pub static DATA: &[u8] = include_bytes!("../data/knowledge.bin");

/// The licence of WordNet.
pub const WORDNET_COPYRIGHT: &str = include_str!("../data/WORDNET-COPYRIGHT");
