//! Short texts, written with moves of a fixed size. What a move spills is overwritten by the next.

/// How many digits follow the head, at most.
pub(super) const TAIL_DIGITS: usize = 3;
/// The size of a snippet's move, and so the spare room that a pen needs.
pub(super) const SNIPPET_BYTES: usize = 32;

/// The digits of each tail, with the first in the lowest byte.
static TAILS: [u32; 1000] = {
    let mut tails = [0; 1000];
    let mut tail = 0;
    while tail < 1000 {
        tails[tail as usize] =
            0x30_30_30 + tail / 100 + ((tail / 10 % 10) << 8) + ((tail % 10) << 16);
        tail += 1;
    }
    tails
};

/// A text that is written often.
pub(super) struct Snippet {
    text: Vec<u8>,
    /// The start of the text, then zeros.
    padded: [u8; SNIPPET_BYTES],
}

impl Snippet {
    pub(super) fn new(text: &[u8]) -> Self {
        Self {
            text: text.into(),
            padded: std::array::from_fn(|at| text.get(at).copied().unwrap_or(0)),
        }
    }
}

/// Writes into a buffer that has room. Unlike a `Vec`, it stays in registers.
pub(super) struct Pen<'a> {
    pub(super) buffer: &'a mut [u8],
    pub(super) length: usize,
}

impl Pen<'_> {
    /// Writes all of `bytes`, but moves on by only `kept`.
    #[inline(always)]
    pub(super) fn spill(&mut self, bytes: &[u8], kept: usize) {
        self.buffer[self.length..][..bytes.len()].copy_from_slice(bytes);
        self.length += kept;
    }

    #[inline(always)]
    pub(super) fn text(&mut self, text: &[u8]) {
        self.spill(text, text.len());
    }

    #[inline(always)]
    pub(super) fn snippet(&mut self, snippet: &Snippet) {
        if snippet.text.len() <= SNIPPET_BYTES {
            self.spill(&snippet.padded, snippet.text.len());
        } else {
            self.text(&snippet.text);
        }
    }

    /// Writes a head and the last `digits` of a tail, and returns where they end.
    #[inline(always)]
    pub(super) fn number(&mut self, head: &Snippet, tail: usize, digits: usize) -> usize {
        self.snippet(head);
        self.spill(
            &(TAILS[tail] >> (8 * (TAIL_DIGITS - digits))).to_le_bytes(),
            digits,
        );
        self.length
    }
}
