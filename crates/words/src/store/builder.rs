//! Adding words to a lexicon.

use parlour_text::is_control;
use rustc_hash::FxHashMap;

use super::entries::{Entries, Traits};
use super::error::LexiconError::{self, TooLarge};
use crate::letters::{Alphabet, Language, Speller};

/// No word is longer than this, in bytes.
pub(crate) const LONGEST: usize = 1024;
/// About the most bytes of plain lines that are copied at once.
const LONGEST_RUN: usize = 1 << 18;

pub(crate) struct Builder {
    pub(crate) entries: Entries,
    pub(super) alphabet: Alphabet,
    speller: Speller,
}

impl Builder {
    pub(crate) fn new(mut entries: Entries, alphabet: Alphabet) -> Self {
        entries.index.take();
        Self {
            entries,
            alphabet,
            speller: Speller::new(alphabet),
        }
    }

    /// Adds a word, unless it has no letters or is too long. Says whether it did.
    #[inline]
    pub(crate) fn push(&mut self, spelling: &str, traits: Traits) -> Result<bool, LexiconError> {
        if spelling.len() > LONGEST {
            return Ok(false);
        }
        let text = &mut self.entries.text;
        let start = text.len();
        // A to Z are the capitals of a to z in every language but one.
        if self.alphabet.language() != Language::Turkish
            && spelling.bytes().all(|byte| byte.is_ascii_alphabetic())
        {
            text.push_str(spelling);
            text[start..].make_ascii_lowercase();
        } else {
            self.speller.spell(spelling, text);
        }
        let middle = text.len();
        if middle == start {
            return Ok(false);
        }
        if text[start..] != *spelling {
            text.push_str(spelling);
        }
        let places = [start, middle, text.len()];
        self.entries.push(places, traits).or(Err(TooLarge))?;
        Ok(true)
    }

    /// Gives the last word a definition, as one line that is safe to print.
    pub(crate) fn define(&mut self, definition: &str) {
        let parts = definition.split(is_control).map(str::trim);
        let line = Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ");
        if !line.is_empty() {
            let last = self.entries.len() - 1;
            self.entries.definitions.insert(last, line.into());
        }
    }

    /// Adds lines that open `list` and hold only a to z, and returns their length.
    ///
    /// Most lists are little else. Such lines are their own letters, so they are copied in one go.
    #[inline]
    pub(crate) fn push_plain_lines(
        &mut self,
        list: &str,
        traits: Traits,
    ) -> Result<usize, LexiconError> {
        let (before, mut taken) = (self.entries.text.len(), 0);
        while taken <= LONGEST_RUN
            && let Some(&next) = list.as_bytes()[taken..].first_chunk()
            && let length = leading_lower_case(next)
            && let Some(b'\n' | b'\r') = next.get(length)
        {
            if length > 0 {
                let places = [taken, taken + length, taken + length].map(|at| before + at);
                self.entries.push(places, traits).or(Err(TooLarge))?;
            }
            taken += length + 1;
        }
        self.entries.text.push_str(&list[..taken]);
        Ok(taken)
    }

    /// Adds another list. Each word takes the role of the same letters here, or else the commonest.
    pub(super) fn append(&mut self, other: &Entries) -> Result<(), LexiconError> {
        let mut roles = FxHashMap::from_iter(other.iter().map(|entry| (entry.letters(), None)));
        let mut tally = [0_usize; 256];
        for entry in self.entries.iter() {
            let role = entry.traits().role;
            tally[usize::from(role)] += 1;
            if let Some(known) = roles.get_mut(entry.letters()) {
                known.get_or_insert(role);
            }
        }
        let commonest = (0..=u8::MAX).max_by_key(|&role| (tally[usize::from(role)], role == 0));
        for entry in other.iter() {
            let mut traits = entry.traits();
            traits.role = roles[entry.letters()].or(commonest).unwrap_or(0);
            if self.push(entry.spelling(), traits)? {
                self.define(entry.definition().unwrap_or_default());
            }
        }
        Ok(())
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
