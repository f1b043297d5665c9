//! Walking the entries letter by letter.
//!
//! A sorted, front-coded list is a trie in preorder: the letters that an entry does not share with
//! the one before are the nodes that it adds. The skips lead past a subtree, as the child table of
//! an enhanced suffix array does, so the list is walked in place and nothing is built.

use std::ops::Range;

use super::file::{BLOCK, File, Section};

/// In a shape, the next letter as it is, and as a capital.
pub(super) const SMALL: u8 = b'a';
pub(super) const CAPITAL: u8 = b'A';
/// Opens a shape that is a whole spelling, for one that has accents.
pub(super) const VERBATIM: u8 = b'=';

/// Appends the spelling of some letters. Any other byte of the shape stands for itself, and the
/// letters that it leaves over follow it.
pub(super) fn spell(letters: &[u8], shape: &[u8], spelling: &mut Vec<u8>) {
    if let [VERBATIM, whole @ ..] = shape {
        return spelling.extend(whole);
    }
    let mut letters = letters.iter().copied();
    spelling.extend(shape.iter().filter_map(|&sign| match sign {
        SMALL => letters.next(),
        CAPITAL => letters.next().map(|letter| letter.to_ascii_uppercase()),
        other => Some(other),
    }));
    spelling.extend(letters);
}

/// The letters of one file's entries, which are a to z and 0 to 9.
pub(super) struct Trie<'a> {
    shared: &'a [u8],
    heads: &'a [u8],
    tail_lengths: &'a [u8],
    tails: &'a [u8],
    tail_starts: &'a [[u8; 4]],
    skips: &'a [[u8; 2]],
}

impl<'a> Trie<'a> {
    pub(super) fn new(file: &'a File, skips: &'a [[u8; 2]]) -> Self {
        Self {
            shared: file.bytes(Section::Shared),
            heads: file.bytes(Section::Heads),
            tail_lengths: file.bytes(Section::TailLengths),
            tails: file.bytes(Section::Tails),
            tail_starts: file.column(Section::TailStarts),
            skips,
        }
    }

    /// Hands over the letters of every entry in turn. It needs no skips.
    #[inline]
    pub(super) fn each(&self, mut take: impl FnMut(&[u8]) -> Option<()>) -> Option<()> {
        let (mut letters, mut tails) = (Vec::new(), self.tails);
        let starts = self.shared.iter().zip(self.heads);
        for ((&shared, &head), &length) in starts.zip(self.tail_lengths) {
            letters.truncate(shared.into());
            if head != 0 {
                letters.push(head);
                letters.extend_from_slice(tails.split_off(..length.into())?);
            }
            take(&letters)?;
        }
        Some(())
    }

    /// Hands over the index and the letters of each entry whose letters are all admitted at their
    /// places. They are asked about in preorder.
    pub(super) fn walk<E>(
        &self,
        mut admits: impl FnMut(usize, u8) -> bool,
        mut take: impl FnMut(usize, &[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut prefix, mut at) = (Vec::new(), 0);
        while let Some((shared, head)) = self.start(at) {
            prefix.truncate(shared);
            if prefix.len() < shared || head != 0 && !admits(shared, head) {
                at = self.past(at);
                continue;
            }
            prefix.extend((head != 0).then_some(head));
            let is_whole = self.tail(at).iter().all(|&letter| {
                let is_admitted = admits(prefix.len(), letter);
                prefix.extend(is_admitted.then_some(letter));
                is_admitted
            });
            if is_whole {
                take(at, &prefix)?;
            }
            at += 1;
        }
        Ok(())
    }

    /// The indices of the entries that have just these letters.
    pub(super) fn find(&self, letters: &[u8]) -> Option<Range<usize>> {
        let (mut matched, mut at) = (0, 0);
        loop {
            let ((shared, head), (&next, rest)) =
                (self.start(at)?, letters[matched..].split_first()?);
            if shared < matched || shared == matched && head > next {
                return None;
            } else if shared > matched || head < next {
                at = self.past(at);
            } else if self.tail(at) == rest {
                let alike = self.heads[at + 1..].iter().take_while(|&&head| head == 0);
                return Some(at..at + 1 + alike.count());
            } else {
                let pairs = self.tail(at).iter().zip(rest);
                matched += 1 + pairs.take_while(|(a, b)| a == b).count();
                at += 1;
            }
        }
    }

    /// The letters of one entry, gathered on the way down to it.
    pub(super) fn letters(&self, index: usize) -> Vec<u8> {
        let (mut letters, mut at) = (Vec::with_capacity(32), 0);
        while at <= index {
            while self.past(at) <= index {
                at = self.past(at);
            }
            let (shared, head) = self.start(at).unwrap_or_default();
            letters.truncate(shared);
            letters.extend((head != 0).then_some(head));
            letters.extend(self.tail(at));
            at += 1;
        }
        letters
    }

    /// How many letters an entry shares with the one before, and its next letter or 0.
    #[inline]
    fn start(&self, index: usize) -> Option<(usize, u8)> {
        Some(((*self.shared.get(index)?).into(), *self.heads.get(index)?))
    }

    /// The letters after an entry's head.
    #[inline]
    fn tail(&self, index: usize) -> &'a [u8] {
        let (block, first) = (index / BLOCK, index - index % BLOCK);
        let tail = || {
            let (&own, earlier) = self.tail_lengths.get(first..=index)?.split_last()?;
            let start = u32::from_le_bytes(*self.tail_starts.get(block)?) as usize;
            let before: usize = earlier.iter().copied().map(usize::from).sum();
            self.tails.get(start..)?.get(before..)?.get(..own.into())
        };
        tail().unwrap_or_default()
    }

    /// The next entry that shares no more letters than this one does.
    #[inline]
    fn past(&self, index: usize) -> usize {
        let skip = self.skips.get(index).copied().map_or(0, u16::from_le_bytes);
        index + 1 + usize::from(skip)
    }
}
