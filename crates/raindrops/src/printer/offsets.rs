//! Many places in a block, stored so that writing at each costs little more than the store.
//!
//! A place is a 16-bit offset into a window that any such offset fits, so the compiler drops the
//! bounds check. Offsets are fetched sixteen at a time, since some processors start no load until
//! they know the address of every store before it.

use std::array;

/// The size of a window, and so the spare room that a block needs at its end.
pub(super) const WINDOW_BYTES: usize = 1 << 16;

pub(super) struct Offsets(Vec<Window>);

struct Window {
    start: usize,
    /// Four offsets to a word.
    offsets: Vec<[u64; 4]>,
}

impl Offsets {
    /// `places` must ascend.
    pub(super) fn new(places: &[usize]) -> Self {
        Self(
            places
                .chunk_by(|a, b| a / WINDOW_BYTES == b / WINDOW_BYTES)
                .map(Window::new)
                .collect(),
        )
    }

    /// Writes `text` so that it ends at each place.
    #[inline(always)]
    pub(super) fn write_before_each(&self, text: &[u8], block: &mut [u8]) {
        for Window { start, offsets } in &self.0 {
            let window = &mut block[start - text.len()..][..WINDOW_BYTES + text.len()];
            for &words in offsets {
                for word in words {
                    for shift in [0, 16, 32, 48] {
                        let offset = usize::from((word >> shift) as u16);
                        window[offset..offset + text.len()].copy_from_slice(text);
                    }
                }
            }
        }
    }
}

impl Window {
    fn new(places: &[usize]) -> Self {
        let start = places[0];
        // A short last group repeats its places: writing twice does no harm.
        let packed = |group: &[usize]| {
            let offset = |index: usize| (group[index % group.len()] - start) as u64;
            array::from_fn(|word| {
                (0..4)
                    .map(|lane| offset(4 * word + lane) << (16 * lane))
                    .sum()
            })
        };
        Self {
            start,
            offsets: places.chunks(16).map(packed).collect(),
        }
    }
}
