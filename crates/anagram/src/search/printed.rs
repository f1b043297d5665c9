//! Words as they are printed, laid out to be copied quickly.

use std::array;

use super::candidates::{Candidate, WordId};

/// Set in the id of a word that ends its line.
pub(super) const LAST: WordId = 1 << 31;

/// Copying this many bytes takes one instruction, where copying a word's own length takes a call.
const STRIDE: usize = 16;
/// Words are fetched this many at a time, since some processors start no load until they know
/// the address of every store before it.
const HANDFUL: usize = 8;

/// Each word with `_` for its spaces: first with a space after it, and then with a line's end.
pub(super) struct Printed {
    texts: Vec<String>,
    /// The first stride of each, and its whole length.
    heads: Vec<([u8; STRIDE], usize)>,
}

impl Printed {
    pub(super) fn new(words: &[Candidate]) -> Self {
        let both = |word: &Candidate| {
            let joined = word.spelling.replace(char::is_whitespace, "_");
            [format!("{joined} "), joined + "\n"]
        };
        let texts: Vec<_> = words.iter().flat_map(both).collect();
        let head = |text: &String| {
            let head = array::from_fn(|at| text.as_bytes().get(at).copied().unwrap_or(0));
            (head, text.len())
        };
        let heads = texts.iter().map(head).collect();
        Self { texts, heads }
    }

    /// The lines of these words. No branch depends on where one ends.
    pub(super) fn lines(&self, words: &[WordId]) -> String {
        let index = |word: WordId| word.rotate_left(1) as usize;
        let (mut lines, mut length) = (Vec::with_capacity(8 * words.len()), 0);
        for words in words.chunks(HANDFUL) {
            if let Ok(&words) = <&[WordId; HANDFUL]>::try_from(words)
                && let heads = words.map(|word| self.heads[index(word)])
                && heads.iter().all(|&(_, width)| width <= STRIDE)
            {
                if lines.len() < length + HANDFUL * STRIDE {
                    lines.resize(length + 4 * HANDFUL * STRIDE, 0);
                }
                // What a word spills is overwritten by the next.
                for (head, width) in heads {
                    lines[length..][..STRIDE].copy_from_slice(&head);
                    length += width;
                }
            } else {
                lines.truncate(length);
                for &word in words {
                    lines.extend_from_slice(self.texts[index(word)].as_bytes());
                }
                length = lines.len();
            }
        }
        lines.truncate(length);
        String::from_utf8(lines).expect("whole words are whole characters")
    }
}
