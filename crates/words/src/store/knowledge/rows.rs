//! The numbers and tables of the data file.
//!
//! Nothing is checked ahead, since that would load the whole file. Bytes that make no sense read
//! as missing rows.

use std::iter;

/// Every row whose number is a multiple of this has its offset listed.
pub(super) const BLOCK: usize = 16;

/// A table: the number of rows, an offset for each block, and each row after its length.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows<'a> {
    offsets: &'a [[u8; 4]],
    body: &'a [u8],
}

impl<'a> Rows<'a> {
    pub(super) fn new(section: &'a [u8]) -> Option<Self> {
        let (&count, rest) = section.split_first_chunk()?;
        let blocks = (u32::from_le_bytes(count) as usize).div_ceil(BLOCK);
        let (offsets, body) = rest.split_at_checked(4 * blocks)?;
        let offsets = offsets.as_chunks().0;
        Some(Self { offsets, body })
    }

    pub(super) fn blocks(self) -> usize {
        self.offsets.len()
    }

    pub(super) fn block(self, block: usize) -> impl Iterator<Item = &'a [u8]> {
        let offset = |block: usize| Some(u32::from_le_bytes(*self.offsets.get(block)?) as usize);
        // A damaged length must not make one row of all that follows it.
        let end = offset(block + 1).unwrap_or(self.body.len());
        let rest = offset(block).and_then(|start| self.body.get(start..end));
        let mut rest = Numbers(rest.unwrap_or_default());
        let next_row = move || {
            let length = rest.next()?;
            rest.0.split_off(..length as usize)
        };
        iter::from_fn(next_row).take(BLOCK)
    }

    pub(super) fn row(self, row: u32) -> &'a [u8] {
        let row = row as usize;
        self.block(row / BLOCK).nth(row % BLOCK).unwrap_or_default()
    }
}

/// Reads numbers in LEB128, and holds the bytes that are left.
#[derive(Clone)]
pub(super) struct Numbers<'a>(pub(super) &'a [u8]);

impl Iterator for Numbers<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let &byte = self.0.split_off_first()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

/// The row that a zigzag-coded step leads to.
pub(super) fn stepped(from: u32, step: u32) -> u32 {
    from.wrapping_add(step >> 1 ^ (step & 1).wrapping_neg())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_cannot_reach_into_the_next_block() {
        let rows = |body| Rows {
            offsets: &[[0; 4], [2, 0, 0, 0]],
            body,
        };
        let (whole, damaged) = (rows(b"\x01a\x01b"), rows(b"\x03a\x01b"));
        assert_eq!([whole.row(0), whole.row(BLOCK as u32)], [b"a", b"b"]);
        assert!(damaged.row(0).is_empty());
        assert_eq!(damaged.row(BLOCK as u32), b"b");
    }
}
