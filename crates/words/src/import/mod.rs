//! A user's word list, as people have them.
//!
//! The format is chosen once for the file, and then that format's reader takes every line alike.
//! So `catch 22` in a plain list stays one entry, while `the 23135851162` in a table is a word and
//! its count.

mod collector;
mod definitions;
mod detect;
mod error;
mod guard;
mod hunspell;
mod json;
mod lines;
mod number;
mod options;
mod plain;
mod preamble;
mod rarity;
mod reader;
mod report;
mod sample;
mod scored;
mod table;
mod total;

pub use self::error::ListError;
pub(crate) use self::hunspell::Dictionary;
pub use self::options::{Column, ListFormat};
pub use self::reader::{ListFile, ListReader};
pub use self::report::{ChosenColumn, ListNote, ListReport, SkippedLine};
