//! Finding words, names and phrases by their letters.

use std::cmp::Ordering;
use std::ops::Range;

use super::rows::BLOCK;
use super::{Knowledge, Section};
use crate::Alphabet;
use crate::letters::Rack;

pub type EntryId = u32;

/// A word, name or phrase.
#[derive(Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: EntryId,
    pub spelling: String,
    /// 0 for a common word, 1 for one of a desk dictionary, and 2 for any other.
    pub vocabulary: u8,
    pub is_offensive: bool,
}

impl Listed {
    pub fn is_phrase(&self) -> bool {
        self.spelling.contains([' ', '-'])
    }

    fn key(&self) -> String {
        key(&self.spelling)
    }
}

/// The letters by which entries are sorted.
fn key(text: &str) -> String {
    if !text.is_ascii() {
        return Alphabet::default().letters(text);
    }
    ascii_key(text.as_bytes()).map(char::from).collect()
}

/// The [`key`] of a spelling that is all ASCII, as nearly all are.
fn ascii_key(spelling: &[u8]) -> impl Iterator<Item = u8> {
    let letters = spelling.iter().filter(|byte| byte.is_ascii_alphanumeric());
    letters.map(u8::to_ascii_lowercase)
}

/// How the [`key`] of a spelling compares with some letters, found without making it.
fn compare(spelling: &[u8], letters: &str) -> Ordering {
    if !spelling.is_ascii() {
        return key(&String::from_utf8_lossy(spelling))
            .as_str()
            .cmp(letters);
    }
    ascii_key(spelling).cmp(letters.bytes())
}

impl Knowledge {
    /// Every entry, in the order of their letters.
    pub fn entries(&self) -> impl Iterator<Item = Listed> {
        (0..self.rows(Section::Spellings).blocks()).flat_map(|block| self.block(block, |_, _| true))
    }

    pub fn entry(&self, id: EntryId) -> Option<Listed> {
        self.block(id as usize / BLOCK, move |each, _| each == id)
            .next()
    }

    /// In bits: an entry that makes up 2^−n of running text has a rarity of about n.
    pub fn rarity(&self, id: EntryId) -> f32 {
        let half_bits = self.section(Section::Rarities).get(id as usize);
        f32::from(half_bits.copied().unwrap_or(u8::MAX)) / 2.0
    }

    /// The entries that have the letters of `text`, in that order.
    pub fn spelt(&self, text: &str) -> Vec<Listed> {
        let letters = key(text);
        let mut blocks = 0..self.rows(Section::Spellings).blocks();
        while blocks.len() > 1 {
            let middle = blocks.start.midpoint(blocks.end);
            match compare(self.first_spelling(middle), &letters).is_lt() {
                true => blocks.start = middle,
                false => blocks.end = middle,
            }
        }
        let later = (blocks.end..self.rows(Section::Spellings).blocks())
            .take_while(|&block| compare(self.first_spelling(block), &letters).is_eq());
        let is_spelt_so = |_, spelling: &[u8]| compare(spelling, &letters).is_eq();
        let blocks = blocks.chain(later);
        Vec::from_iter(blocks.flat_map(|block| self.block(block, is_spelt_so)))
    }

    /// The entries of `length` letters that have all of these, in any order.
    pub fn anagrams(&self, letters: &str, length: usize) -> Vec<Listed> {
        let blanks = "?".repeat(length.saturating_sub(letters.chars().count()));
        let mut found = Vec::new();
        if let Ok(rack) = Rack::parse(&format!("{letters}{blanks}"), &['?'], Alphabet::default()) {
            let blocks = 0..self.rows(Section::Spellings).blocks();
            self.gather(&rack, blocks, ["", ""], &mut found);
        }
        found
    }

    /// Halves the blocks, and drops those whose entries all open with letters that the rack lacks.
    /// `bounds` are the keys of their first entry and of the one after their last.
    fn gather(
        &self,
        rack: &Rack,
        blocks: Range<usize>,
        bounds: [&str; 2],
        found: &mut Vec<Listed>,
    ) {
        let [first, next] = bounds;
        let alike = first.bytes().zip(next.bytes()).take_while(|(a, b)| a == b);
        if !rack.makes(&first[..first.floor_char_boundary(alike.count())]) {
            return;
        }
        if blocks.len() <= 1 {
            let length = rack.length();
            let fits = |letters: String| letters.len() == length && rack.makes(&letters);
            let entries = self.block(blocks.start, move |_, spelling| {
                ascii_key(spelling).count() == length || !spelling.is_ascii()
            });
            found.extend(entries.filter(|entry| fits(entry.key())));
            return;
        }
        let middle = blocks.start.midpoint(blocks.end);
        let key = key(&String::from_utf8_lossy(self.first_spelling(middle)));
        self.gather(rack, blocks.start..middle, [first, &key], found);
        self.gather(rack, middle..blocks.end, [&key, next], found);
    }

    /// It shares no bytes with the entry before it.
    fn first_spelling(&self, block: usize) -> &[u8] {
        let row = self.rows(Section::Spellings).block(block).next();
        row.and_then(|row| row.get(1..)).unwrap_or_default()
    }

    /// Those of a block's entries whose number and spelling are wanted.
    fn block(
        &self,
        block: usize,
        is_wanted: impl Fn(EntryId, &[u8]) -> bool,
    ) -> impl Iterator<Item = Listed> {
        let rows = self.rows(Section::Spellings).block(block);
        let mut spelling = Vec::with_capacity(64);
        rows.zip((block * BLOCK) as EntryId..)
            .filter_map(move |(row, id)| {
                let (&head, own) = row.split_first()?;
                spelling.truncate(usize::from(head & 31));
                spelling.extend_from_slice(own);
                is_wanted(id, &spelling).then(|| Listed {
                    id,
                    spelling: String::from_utf8_lossy(&spelling).into_owned(),
                    vocabulary: head >> 5 & 3,
                    is_offensive: head >> 7 == 1,
                })
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(letters: &str) -> Vec<char> {
        let mut letters = Vec::from_iter(letters.chars());
        letters.sort_unstable();
        letters
    }

    #[test]
    fn lookups_find_what_a_scan_of_every_entry_finds() {
        let knowledge = Knowledge::from_data(parlour_knowledge::DATA).unwrap();
        let keys = Vec::from_iter(knowledge.entries().map(|entry| entry.key()));
        assert!(keys.len() > 500_000 && keys.is_sorted());
        let ids = |found: Vec<Listed>| Vec::from_iter(found.iter().map(|entry| entry.id as usize));
        let scan = |fits: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..keys.len()).filter(|&id| fits(&keys[id])))
        };
        for letters in keys.iter().step_by(keys.len() / 12).chain(keys.last()) {
            assert_eq!(ids(knowledge.spelt(letters)), scan(&|key| key == letters));
            let wanted = sorted(letters);
            let is_anagram = |key: &str| key.len() == letters.len() && sorted(key) == wanted;
            assert_eq!(
                ids(knowledge.anagrams(letters, letters.len())),
                scan(&is_anagram)
            );
        }
    }
}
