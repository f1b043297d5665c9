//! Words as they are printed, laid out to be copied quickly.

use super::candidates::{Candidate, WordId};

/// Copying this many bytes takes one instruction, where copying a word's own length takes a call.
const STRIDE: usize = 16;

/// Each word with `_` for its spaces, followed by spaces up to at least a stride.
pub(super) struct Printed {
    text: String,
    /// Where each word starts, and its length with one space.
    spans: Vec<(usize, usize)>,
}

impl Printed {
    pub(super) fn new(words: &[Candidate]) -> Self {
        let mut text = String::new();
        let span = |word: &Candidate| {
            let start = text.len();
            let joined = |c: char| if c.is_whitespace() { '_' } else { c };
            text.extend(word.spelling.chars().map(joined).chain([' ']));
            let length = text.len() - start;
            text.extend(std::iter::repeat_n(' ', STRIDE.saturating_sub(length)));
            (start, length)
        };
        let spans = words.iter().map(span).collect();
        Self { text, spans }
    }

    /// A line for each anagram. `words` is about how many words they have in all.
    pub(super) fn lines<'a>(
        &self,
        anagrams: impl Iterator<Item = &'a [WordId]>,
        words: usize,
    ) -> String {
        let (text, mut lines) = (self.text.as_bytes(), Vec::with_capacity(8 * words + STRIDE));
        for anagram in anagrams {
            for &word in anagram {
                let (start, length) = self.spans[word as usize];
                let end = lines.len() + length;
                if length <= STRIDE {
                    lines.extend_from_slice(&text[start..][..STRIDE]);
                } else {
                    lines.extend_from_slice(&text[start..][..length]);
                }
                lines.truncate(end);
            }
            lines.pop();
            lines.push(b'\n');
        }
        String::from_utf8(lines).expect("only spaces are cut off")
    }
}
