//! Adding words to a lexicon.

use std::sync::OnceLock;

use super::{Definitions, Lexicon, LexiconError, Record, Traits};
use crate::letters::{Alphabet, Language, Speller};

pub(crate) struct Builder {
    pub(crate) lexicon: Lexicon,
    speller: Speller,
    /// Whether A to Z are the capitals of a to z, as they are in all but Turkish.
    folds_as_ascii: bool,
}

impl Builder {
    /// No word is longer than this, in bytes.
    pub(crate) const LONGEST: usize = 1024;

    pub(crate) fn new(alphabet: Alphabet) -> Self {
        let lexicon = Lexicon {
            alphabet,
            text: String::new(),
            records: Vec::new(),
            built_in: None,
            knowledge: None,
            thesaurus: None,
            notes: Vec::new(),
            report: None,
            definitions: Definitions::default(),
            dictionaries: Vec::new(),
            index: OnceLock::new(),
        };
        Self::extending(lexicon)
    }

    pub(crate) fn extending(mut lexicon: Lexicon) -> Self {
        lexicon.index.take();
        let speller = Speller::new(lexicon.alphabet);
        let folds_as_ascii = lexicon.alphabet.language() != Language::Turkish;
        Self {
            lexicon,
            speller,
            folds_as_ascii,
        }
    }

    /// Adds a word, unless it has no letters or is too long. Says whether it did.
    #[inline]
    pub(crate) fn push(&mut self, spelling: &str, traits: Traits) -> Result<bool, LexiconError> {
        if spelling.len() > Self::LONGEST {
            return Ok(false);
        }
        let text = &mut self.lexicon.text;
        let start = text.len();
        let plain = spelling.bytes().all(|byte| byte.is_ascii_lowercase());
        if plain {
            text.push_str(spelling);
        } else if self.folds_as_ascii && spelling.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            text.push_str(spelling);
            text[start..].make_ascii_lowercase();
        } else {
            self.speller.spell(spelling, text);
        }
        let letters = text.len() - start;
        if letters == 0 {
            return Ok(false);
        }
        if !plain && text[start..] != *spelling {
            text.push_str(spelling);
        }
        let record = Record::new(start, letters, text.len() - start - letters, traits);
        self.lexicon
            .records
            .push(record.ok_or(LexiconError::TooLarge)?);
        Ok(true)
    }

    /// Adds the lines that open `list` and hold only a to z, and returns their length. It
    /// takes no more once that is over `most`.
    ///
    /// Most lists are little else. Such lines are their own letters, so they are copied in one go.
    pub(crate) fn push_plain_lines(
        &mut self,
        list: &str,
        most: usize,
        traits: Traits,
    ) -> Result<usize, LexiconError> {
        let Lexicon { text, records, .. } = &mut self.lexicon;
        let mut taken = 0;
        while taken <= most
            && let Some(&next) = list.as_bytes()[taken..].first_chunk()
            && let length = leading_lower_case(next)
            && let Some(b'\n' | b'\r') = next.get(length)
        {
            if length > 0 {
                let record = Record::new(text.len() + taken, length, 0, traits);
                records.push(record.ok_or(LexiconError::TooLarge)?);
            }
            taken += length + 1;
        }
        text.push_str(&list[..taken]);
        Ok(taken)
    }
}

/// How many bytes from the start are a to z, by branch-free SWAR.
///
/// Each sum sets a byte's top bit if the byte has reached a bound. A carry can spoil only the bytes
/// after one that is not ASCII.
fn leading_lower_case(bytes: [u8; 16]) -> usize {
    let each = |byte: u8| u128::from_le_bytes([byte; 16]);
    let bytes = u128::from_le_bytes(bytes);
    let reached = |bound: u8| bytes.wrapping_add(each(0x80 - bound));
    let others = (bytes | !reached(b'a') | reached(b'z' + 1)) & each(0x80);
    others.trailing_zeros() as usize / 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_to_z_is_lower_case_wherever_it_stands() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..16).map(move |at| (byte, at))) {
            let mut bytes = *b"azmazmazmazmazma";
            bytes[place] = byte;
            let obvious = bytes.iter().take_while(|byte| byte.is_ascii_lowercase());
            assert_eq!(leading_lower_case(bytes), obvious.count(), "{bytes:?}");
        }
    }
}
