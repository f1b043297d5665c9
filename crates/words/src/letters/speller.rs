//! Turning many words into letters, quickly.

use std::cell::OnceCell;

use super::alphabet::{Alphabet, Kind, kind};

/// Latin, Greek, Cyrillic and the common punctuation lie below this, but for Hangul's jamo.
const REMEMBERED: usize = 0x2100;

/// Gives the same letters as [`Alphabet::letters`], by remembering each character's.
///
/// That is sound for a word in which no character combines with its neighbour. Any other word
/// takes the long way.
#[derive(Debug)]
pub struct Speller {
    alphabet: Alphabet,
    /// For each character that has been seen, its letters, unless it combines.
    memory: Vec<OnceCell<Option<Box<str>>>>,
}

impl Speller {
    /// One that remembers nothing yet.
    pub fn new(alphabet: Alphabet) -> Self {
        let memory = Vec::new();
        Self { alphabet, memory }
    }

    /// Appends the letters of `word` to `letters`.
    pub fn spell(&mut self, word: &str, letters: &mut String) {
        let start = letters.len();
        for c in word.chars() {
            if c.is_ascii_lowercase() {
                letters.push(c);
            } else if let Some(own) = self.letters_of(c) {
                letters.push_str(own);
            } else {
                letters.truncate(start);
                return self.alphabet.spell(word, letters);
            }
        }
    }

    /// The letters of `c`, if they do not depend on its neighbours.
    fn letters_of(&mut self, c: char) -> Option<&str> {
        let index = c as usize;
        if index >= REMEMBERED {
            return None;
        }
        if index >= self.memory.len() {
            self.memory.resize(index + 1, OnceCell::new());
        }
        let letters = || self.alphabet.letters(c.encode_utf8(&mut [0; 4])).into();
        self.memory[index]
            .get_or_init(|| (!combines(c)).then(letters))
            .as_deref()
    }
}

/// Marks combine, as do Hangul's jamo and the Thai and Lao vowel that decomposes to a mark.
fn combines(c: char) -> bool {
    kind(c) == Kind::Mark || matches!(c, '\u{1100}'..='\u{11ff}' | '\u{e33}' | '\u{eb3}')
}
