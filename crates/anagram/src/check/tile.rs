//! Two entries letter by letter, for drawing.

use std::collections::HashMap;

use crate::Alphabet;

/// One letter of an entry, and the letter of the other entry that it is paired with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    letter: char,
    word: usize,
    partner: Option<usize>,
}

impl Tile {
    /// The letter.
    pub fn letter(self) -> char {
        self.letter
    }

    /// Which word of its entry the letter is in, from 0.
    pub fn word(self) -> usize {
        self.word
    }

    /// The index of its partner among the other entry's tiles, or `None` if it is left over.
    pub fn partner(self) -> Option<usize> {
        self.partner
    }
}

/// The tiles of two entries. Equal letters are paired from the left, so the last are left over.
///
/// ```
/// use parlour_anagram::{Alphabet, tiles};
///
/// let [two, _] = tiles("two", "four", Alphabet::default());
/// let partners: Vec<_> = two.iter().map(|tile| tile.partner()).collect();
/// assert_eq!(partners, [None, None, Some(1)]);
/// ```
pub fn tiles(first: &str, second: &str, alphabet: Alphabet) -> [Vec<Tile>; 2] {
    let (mut first, mut second) = (unpaired(first, alphabet), unpaired(second, alphabet));
    let mut free = HashMap::<char, Vec<usize>>::new();
    for (index, tile) in second.iter().enumerate().rev() {
        free.entry(tile.letter).or_default().push(index);
    }
    for (index, tile) in first.iter_mut().enumerate() {
        tile.partner = free.get_mut(&tile.letter).and_then(Vec::pop);
        if let Some(partner) = tile.partner {
            second[partner].partner = Some(index);
        }
    }
    [first, second]
}

fn unpaired(text: &str, alphabet: Alphabet) -> Vec<Tile> {
    let words = text.split_whitespace().map(|word| alphabet.letters(word));
    let mut tiles = Vec::new();
    for (word, letters) in words.filter(|letters| !letters.is_empty()).enumerate() {
        let partner = None;
        tiles.extend(letters.chars().map(|letter| Tile {
            letter,
            word,
            partner,
        }));
    }
    tiles
}
