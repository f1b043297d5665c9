//! Turning many words into letters, quickly.

use super::Alphabet;
use crate::letters::{Kind, kind};

/// Latin, Greek, Cyrillic and the common punctuation lie below this, but for Hangul's jamo.
const REMEMBERED: usize = 0x2100;

/// Gives the same letters as [`Alphabet::letters`], by remembering each character's.
///
/// That is sound for a word in which no character combines with its neighbour. Any other word
/// takes the long way.
#[derive(Debug)]
pub struct Speller {
    alphabet: Alphabet,
    memory: Vec<Memory>,
}

#[derive(Clone, Debug)]
enum Memory {
    Unseen,
    Combines,
    Letters(Box<str>),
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
            self.memory.resize(index + 1, Memory::Unseen);
        }
        if let Memory::Unseen = self.memory[index] {
            self.memory[index] = if combines(c) {
                Memory::Combines
            } else {
                Memory::Letters(self.alphabet.letters(c.encode_utf8(&mut [0; 4])).into())
            };
        }
        match &self.memory[index] {
            Memory::Letters(letters) => Some(letters),
            Memory::Unseen | Memory::Combines => None,
        }
    }
}

/// Marks combine, as do Hangul's jamo and the Thai and Lao vowel that decomposes to a mark.
fn combines(c: char) -> bool {
    kind(c) == Kind::Mark || matches!(c, '\u{1100}'..='\u{11ff}' | '\u{e33}' | '\u{eb3}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn every_remembered_character_is_spelt_as_the_alphabet_spells_it() {
        let turkish = Alphabet::new(Language::Turkish);
        for alphabet in [Alphabet::default(), turkish, turkish.keep_accents(true)] {
            let mut speller = Speller::new(alphabet);
            for c in '\0'..='\u{2200}' {
                let word = format!("I{c}и{c}\u{1100}{c}");
                for word in [&word[..word.find('\u{1100}').unwrap()], &word] {
                    let mut letters = String::new();
                    speller.spell(word, &mut letters);
                    assert_eq!(letters, alphabet.letters(word), "{c:?}");
                }
            }
        }
    }
}
