//! What is said about a user's word list: the options for reading it, the report and a refusal.
//!
//! The importers make these, and a lexicon keeps its report.

pub(crate) mod error;
pub(crate) mod options;
pub(crate) mod report;
