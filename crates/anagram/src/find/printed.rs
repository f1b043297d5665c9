//! Words as they are printed, laid out to be copied quickly.

use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};
use rustc_hash::FxHashMap;

use super::candidate::{Candidate, WordId};

/// Set in the id of a word that ends its line.
pub(super) const LAST: WordId = 1 << 31;

/// Copying this many bytes takes one instruction, where copying a word's own length takes a call.
const STRIDE: usize = 16;
/// Words are fetched this many at a time, since some processors start no load until they know
/// the address of every store before it.
const GROUP: usize = 8;

/// Each word with `_` for its spaces: first with a space after it, and then with a line's end.
#[derive(Default)]
pub(super) struct Printed {
    pieces: Vec<Piece>,
    /// The whole text of each piece that is wider than a stride.
    wide: FxHashMap<usize, String>,
}

/// The first stride of a word's text, and the width of it all.
#[derive(Clone, Copy)]
struct Piece {
    head: [u8; STRIDE],
    width: usize,
}

impl Printed {
    pub(super) fn new(words: &[Candidate], budget: &mut Budget) -> Result<Self, StoppedError> {
        let (mut pieces, mut wide) = (Vec::with_capacity(2 * words.len()), FxHashMap::default());
        let joined = |c: char| if c.is_whitespace() { '_' } else { c };
        let mut text = String::new();
        for word in words {
            budget.spend(STEPS_AN_ITEM)?;
            for ending in [' ', '\n'] {
                text.clear();
                text.extend(word.spelling.chars().map(joined).chain([ending]));
                let (mut head, width) = ([0; STRIDE], text.len());
                let kept = width.min(STRIDE);
                head[..kept].copy_from_slice(&text.as_bytes()[..kept]);
                if width > STRIDE {
                    wide.insert(pieces.len(), text.clone());
                }
                pieces.push(Piece { head, width });
            }
        }
        Ok(Self { pieces, wide })
    }

    /// The lines of these words. No branch depends on where one ends.
    pub(super) fn lines(&self, words: &[WordId]) -> String {
        let index = |word: WordId| word.rotate_left(1) as usize;
        let (mut lines, mut length) = (Vec::with_capacity(8 * words.len()), 0);
        for words in words.chunks(GROUP) {
            if let Ok(&words) = <&[WordId; GROUP]>::try_from(words)
                && let pieces = words.map(|word| self.pieces[index(word)])
                && pieces.iter().all(|piece| piece.width <= STRIDE)
            {
                if lines.len() < length + GROUP * STRIDE {
                    lines.resize(length + 4 * GROUP * STRIDE, 0);
                }
                // The bytes past a word's end are overwritten by the next.
                for Piece { head, width } in pieces {
                    lines[length..][..STRIDE].copy_from_slice(&head);
                    length += width;
                }
            } else {
                lines.truncate(length);
                for &word in words {
                    lines.extend_from_slice(self.text(index(word)));
                }
                length = lines.len();
            }
        }
        lines.truncate(length);
        String::from_utf8(lines).expect("whole words are whole characters")
    }

    fn text(&self, index: usize) -> &[u8] {
        let Piece { head, width } = &self.pieces[index];
        head.get(..*width)
            .unwrap_or_else(|| self.wide[&index].as_bytes())
    }
}
