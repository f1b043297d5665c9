//! One word of a list of results.

use crate::letters::Rack;
use crate::store::Entry;

/// The points of the English tiles a to z.
const TILE_VALUES: [u8; 26] = [
    1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
];

/// A word that a rack makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    spelling: &'a str,
    letters: &'a str,
    /// The positions of the letters that are blanks.
    blanks: Vec<usize>,
    rarity: u16,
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
        let blanks = self
            .letters()
            .filter_map(|(letter, blank)| blank.then_some(letter));
        let mut blanks: Vec<_> = blanks.collect();
        blanks.sort_unstable();
        blanks.into_iter().collect()
    }

    /// The sum of its letters' English tile values. A blank is worth nothing, as is any letter
    /// outside a to z.
    pub fn score(&self) -> u32 {
        let tiles = self
            .letters()
            .filter(|&(letter, blank)| !blank && letter.is_ascii_lowercase());
        tiles
            .map(|(letter, _)| u32::from(TILE_VALUES[usize::from(letter as u8 - b'a')]))
            .sum()
    }

    pub(crate) fn rarity(&self) -> u16 {
        self.rarity
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.letters.is_ascii()
    }

    pub(super) fn new(entry: Entry<'a>, rack: Option<&Rack>) -> Self {
        let shortages = rack
            .into_iter()
            .flat_map(|rack| rack.shortages(entry.letters()));
        let blanks = shortages
            .enumerate()
            .filter_map(|(at, (_, short))| short.then_some(at));
        Self {
            spelling: entry.spelling(),
            letters: entry.letters(),
            blanks: blanks.collect(),
            rarity: entry.traits().rarity,
        }
    }
}
