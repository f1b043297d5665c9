//! What text is to a word game: letters of an alphabet.

mod alphabet;
mod language;
mod rack;
mod speller;

pub use self::alphabet::{Alphabet, Kind, kind, passes_as_vowel};
pub use self::language::Language;
pub(crate) use self::rack::BLANKS;
pub use self::rack::Rack;
pub use self::speller::Speller;
pub use crate::error::{MOST_LETTERS, letter_list};

/// What people type for an apostrophe.
pub const APOSTROPHES: [char; 7] = ['\'', '’', '‘', 'ʼ', '`', '´', '”'];
/// What people type for a hyphen.
pub const HYPHENS: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
