//! Writing the thesaurus's file.

use std::collections::BTreeSet;

use super::{MAGIC, NO_ROW, Vector};
use crate::store::EntryId;
use crate::store::write::numbers;

/// What a thesaurus is made from.
#[derive(Debug)]
pub struct ThesaurusSource {
    /// The number of entries in the store.
    pub entries: usize,
    /// The entries that have a vector, in order. Their places here are their rows.
    pub words: Vec<EntryId>,
    /// The bytes of their vectors.
    pub vectors: Vec<u8>,
    /// For each row, the rows that it is listed with, earlier ones too.
    pub synonyms: Vec<BTreeSet<usize>>,
    /// Each pair that sounds alike, both ways round.
    pub homophones: BTreeSet<[EntryId; 2]>,
}

impl ThesaurusSource {
    /// The bytes of the file.
    pub fn write(self) -> Vec<u8> {
        assert!(self.words.len() <= NO_ROW.into(), "too many words");
        assert_eq!(self.vectors.len(), self.words.len() * size_of::<Vector>());
        let mut synonyms = Vec::new();
        for (mut last, rows) in self.synonyms.iter().enumerate() {
            for &row in rows.range(last + 1..) {
                synonyms.push(row - last);
                last = row;
            }
            synonyms.push(0);
        }
        let words = self.words.into_iter().flat_map(u32::to_le_bytes).collect();
        let homophones = self.homophones.into_iter().flatten();
        let homophones = homophones.flat_map(u32::to_le_bytes).collect();
        let mut file = [MAGIC, &(self.entries as u32).to_le_bytes()].concat();
        for section in [words, self.vectors, numbers(synonyms), homophones] {
            file.extend((section.len() as u32).to_le_bytes());
            file.extend(section);
        }
        file
    }
}
