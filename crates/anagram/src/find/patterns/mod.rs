//! Whether some words can all be given places in a pattern.
//!
//! A search picks words without choosing their slots, and asks only whether a matching of words
//! to slots exists. So an anagram that fits in several orders is still found once.

mod matcher;
mod matching;

pub(super) use self::matcher::{MatchedId, Matcher};
pub(super) use self::matching::{FitId, Fits, is_span};
