//! The one format of the two data files.
//!
//! A file is [`MAGIC`] and then every [`Section`] in turn, each after its length. Numbers of fixed
//! width are little-endian. A section is read in place, so it is loaded only when it is used.
//! Nothing is checked ahead, since that would load it all: bytes that make no sense read as
//! missing rows.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use super::kind::Kind;

pub(super) const MAGIC: &[u8] = b"Parlour store 1\n";
/// A column of items that differ in length lists the offset of one item in this many.
pub(super) const BLOCK: usize = 16;

/// Each file has its own entries, sorted by their letters and front-coded.
#[derive(Clone, Copy)]
pub(super) enum Section {
    /// A hash of the list's spellings, which ties the two files together.
    Fingerprint,
    /// For each entry, how many letters it shares with the one before.
    Shared,
    /// For each entry, its next letter, or 0 if it has no more.
    Heads,
    /// For each entry, how many letters follow that one.
    TailLengths,
    /// Those letters.
    Tails,
    /// For each block of entries, four bytes: where its tails start.
    TailStarts,
    /// For each entry, two bytes: the number of its profile.
    ProfileIds,
    /// Four bytes each: a kind, a rarity in half bits, and the number of a shape.
    Profiles,
    /// Rows that turn letters into a spelling: see [`spell`](super::trie::spell).
    Shapes,

    // Only in the list.
    /// For each entry, its role.
    Roles,
    /// How well each role follows each other, row by row, in signed quarter bits.
    RoleLinks,

    // Only in the knowledge, but for the entries of both files.
    /// For each entry, two bytes: how many of those that follow it share more letters than it does.
    Skips,
    /// For each entry, a row of numbers: `sense << 1`, or `link << 1 | 1` to a lemma or a form.
    EntryLinks,
    /// For each sense, a row of numbers: `lemmas << 3 | offensive << 2 | part of speech`, how many
    /// relations, the lemmas, each `step << 4 | relation`, and the pieces of the gloss.
    Senses,
    /// For each word or stop of the glosses, a row: one more than the entry that it stands for, or
    /// 0, and then its text, unless that is the entry's spelling.
    Pieces,
    /// For each token from 1, four bytes: its entry. Token 0 is the edge of a phrase.
    Tokens,
    /// For each token, a row: its backoff, and then each token listed after it, big-endian, with
    /// their association. Both are a signed byte, in half bits.
    Pairs,
    /// For each token, a row: each two tokens listed after it, and what it adds to their association.
    Triples,
}

pub(super) const SECTIONS: usize = Section::Triples as usize + 1;

/// The default has nothing in it.
#[derive(Clone, Default)]
pub(super) struct File {
    data: Arc<Cow<'static, [u8]>>,
    sections: [Range<usize>; SECTIONS],
}

impl File {
    pub(super) fn new(data: Cow<'static, [u8]>) -> Option<Self> {
        let sections = sections(&data, data.strip_prefix(MAGIC)?)?;
        let data = Arc::new(data);
        Some(Self { data, sections })
    }

    /// The number of its entries.
    #[inline]
    pub(super) fn size(&self) -> usize {
        self.sections[Section::Shared as usize].len()
    }

    #[inline]
    pub(super) fn bytes(&self, section: Section) -> &[u8] {
        let range = self.sections[section as usize].clone();
        self.data.get(range).unwrap_or_default()
    }

    #[inline]
    pub(super) fn column<const WIDTH: usize>(&self, section: Section) -> &[[u8; WIDTH]] {
        self.bytes(section).as_chunks().0
    }

    pub(super) fn rows(&self, section: Section) -> Rows<'_> {
        Rows::new(self.bytes(section)).unwrap_or_default()
    }

    /// The profile of each entry from this one on. A damaged one is `None`.
    #[inline]
    pub(super) fn profiles(&self, first: usize) -> impl Iterator<Item = Option<Profile>> {
        let (ids, profiles) = (
            self.column(Section::ProfileIds),
            self.column(Section::Profiles),
        );
        ids.iter().skip(first).map(|&id| {
            let &[kind, half_bits, low, high] =
                profiles.get(usize::from(u16::from_le_bytes(id)))?;
            Some(Profile {
                kind: Kind(kind),
                rarity: f32::from(half_bits) / 2.0,
                shape: u16::from_le_bytes([low, high]),
            })
        })
    }
}

/// Where each section is in `data`, if `rest`, which ends it, holds just so many after their lengths.
pub(super) fn sections<const N: usize>(data: &[u8], mut rest: &[u8]) -> Option<[Range<usize>; N]> {
    let mut sections = [const { 0..0 }; N];
    for section in &mut sections {
        let (&length, after) = rest.split_first_chunk()?;
        rest = after.get(u32::from_le_bytes(length) as usize..)?;
        *section = data.len() - after.len()..data.len() - rest.len();
    }
    rest.is_empty().then_some(sections)
}

/// All that a file says of an entry but its letters. Many entries have the same.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    pub(super) kind: Kind,
    /// In bits.
    pub(super) rarity: f32,
    pub(super) shape: u16,
}

/// A table: the number of rows, an offset for each block, and each row after its length.
#[derive(Clone, Copy, Default)]
pub(super) struct Rows<'a> {
    pub(super) count: u32,
    offsets: &'a [[u8; 4]],
    body: &'a [u8],
}

impl<'a> Rows<'a> {
    fn new(section: &'a [u8]) -> Option<Self> {
        let (&count, rest) = section.split_first_chunk()?;
        let count = u32::from_le_bytes(count);
        let (offsets, body) = rest.split_at_checked(4 * (count as usize).div_ceil(BLOCK))?;
        Some(Self {
            count,
            offsets: offsets.as_chunks().0,
            body,
        })
    }

    pub(super) fn iter(self) -> impl Iterator<Item = &'a [u8]> {
        (0..self.offsets.len()).flat_map(move |block| self.block(block))
    }

    pub(super) fn row(self, row: u32) -> &'a [u8] {
        let row = row as usize;
        self.block(row / BLOCK).nth(row % BLOCK).unwrap_or_default()
    }

    fn block(self, block: usize) -> impl Iterator<Item = &'a [u8]> {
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
}

/// Reads numbers in LEB128, and holds the bytes that are left.
#[derive(Clone, Debug)]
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
            count: 17,
            offsets: &[[0; 4], [2, 0, 0, 0]],
            body,
        };
        let (whole, damaged) = (rows(b"\x01a\x01b"), rows(b"\x03a\x01b"));
        assert_eq!([whole.row(0), whole.row(BLOCK as u32)], [b"a", b"b"]);
        assert!(damaged.row(0).is_empty());
        assert_eq!(damaged.row(BLOCK as u32), b"b");
    }
}
