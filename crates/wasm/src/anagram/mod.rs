//! Checking two entries, and searching a word list.

mod check;
mod form;
mod list;

pub use self::check::{Comparison, Language, Tile, check, languages};
pub use self::form::AnagramForm;
pub use self::list::{Found, Piece, Rack, RackWord, WordList};
