//! What text is to a word game: letters of an alphabet.

mod alphabet;
mod language;
mod letter_list;
mod rack;
mod speller;

pub use self::alphabet::{Alphabet, Kind, kind, passes_as_vowel};
pub use self::language::{Language, LanguageError};
pub use self::letter_list::letter_list;
pub use self::rack::{BLANKS, MOST_BLANKS, MOST_LETTERS, Rack};
pub use self::speller::Speller;

/// What people type for an apostrophe.
pub const APOSTROPHES: [char; 7] = ['\'', '’', '‘', 'ʼ', '`', '´', '”'];
/// What people type for a hyphen.
pub const HYPHENS: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
