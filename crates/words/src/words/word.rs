//! One word of a list of results.

use serde::{Serialize, Serializer};

use crate::letters::Rack;
use crate::store::Entry;

/// The points of the English tiles a to z.
const TILE_VALUES: [u32; 26] = [
    1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
];

/// A word that a rack makes. It serialises as its spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    spelling: &'a str,
    pub(super) letters: &'a str,
    /// The positions of the letters that are blanks.
    blanks: Vec<usize>,
    pub(crate) rarity: u16,
}

impl<'a> Word<'a> {
    /// The word as listed.
    pub fn spelling(&self) -> &'a str {
        self.spelling
    }

    /// The number of its letters.
    pub fn length(&self) -> usize {
        self.letters.chars().count()
    }

    /// Each letter, and whether a blank stands for it.
    pub fn letters(&self) -> impl Iterator<Item = (char, bool)> {
        let letters = self.letters.chars().enumerate();
        letters.map(|(at, letter)| (letter, self.blanks.contains(&at)))
    }

    /// The letters that blanks stand for, sorted.
    pub fn blanks(&self) -> String {
        let blanks = self.letters().filter(|&(_, is_blank)| is_blank);
        let mut blanks = Vec::from_iter(blanks.map(|(letter, _)| letter));
        blanks.sort_unstable();
        String::from_iter(blanks)
    }

    /// The sum of its letters' English tile values. A blank is worth nothing, as is any letter
    /// outside a to z.
    pub fn score(&self) -> u32 {
        let tiles = self.letters().filter(|&(_, is_blank)| !is_blank);
        let value =
            |(letter, _): (char, _)| TILE_VALUES.get((letter as usize).checked_sub('a' as usize)?);
        tiles.filter_map(value).sum()
    }

    pub(super) fn new(entry: Entry<'a>, rack: Option<&Rack>) -> Self {
        let shortages = rack.iter().flat_map(|rack| rack.shortages(entry.letters()));
        Self {
            spelling: entry.spelling(),
            letters: entry.letters(),
            blanks: shortages.map(|(place, _)| place).collect(),
            rarity: entry.traits().rarity,
        }
    }
}

impl Serialize for Word<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.spelling)
    }
}
