//! Two entries letter by letter, for drawing.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use parlour_words::Alphabet;
use serde::Serialize;

/// Entries with more pairs of words than this are not lined up word by word.
const MOST_WORD_PAIRS: usize = 1 << 20;

/// One letter of an entry, and the letter of the other entry that it is paired with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Tile {
    /// The letter.
    pub letter: char,
    /// Which word of its entry the letter is in, from 0.
    pub word: usize,
    /// The index of its partner among the other entry's tiles, unless it is left over.
    pub partner: Option<usize>,
}

/// The tiles of two entries. Words that both have are paired first, so that the letters left over
/// lie where the entries differ. The other letters are paired from the left.
///
/// ```
/// use parlour_anagram::{Alphabet, tiles};
///
/// let [two, _] = tiles("two", "four", Alphabet::default());
/// let partners: Vec<_> = two.iter().map(|tile| tile.partner).collect();
/// assert_eq!(partners, [None, None, Some(1)]);
/// ```
pub fn tiles(first: &str, second: &str, alphabet: Alphabet) -> [Vec<Tile>; 2] {
    let words = [first, second].map(|text| {
        let words = text.split_whitespace().map(|word| alphabet.letters(word));
        Vec::from_iter(words.filter(|letters| !letters.is_empty()))
    });
    let mut rows = words.each_ref().map(|words| unpaired(words));
    let mut same_words = longest_common_subsequence(&words[0], &words[1]);
    pair_the_rest(&mut same_words, &words[0], &words[1]);

    let mut partners = vec![None; rows[0].len()];
    for (word, other) in same_words.into_iter().enumerate() {
        let others = other.map_or(0..0, |other| span(&rows[1], other));
        for (index, other) in span(&rows[0], word).zip(others) {
            partners[index] = Some(other);
        }
    }
    let letters = words.map(|words| Vec::from_iter(words.concat().chars()));
    pair_the_rest(&mut partners, &letters[0], &letters[1]);
    for (index, partner) in partners.into_iter().enumerate() {
        rows[0][index].partner = partner;
        if let Some(partner) = partner {
            rows[1][partner].partner = Some(index);
        }
    }
    rows
}

fn unpaired(words: &[String]) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (word, letters) in words.iter().enumerate() {
        tiles.extend(letters.chars().map(|letter| Tile {
            letter,
            word,
            partner: None,
        }));
    }
    tiles
}

/// The places of one word's tiles.
fn span(row: &[Tile], word: usize) -> Range<usize> {
    row.partition_point(|tile| tile.word < word)..row.partition_point(|tile| tile.word <= word)
}

/// For each word of `first`, its place in `second` if it is in the subsequence.
fn longest_common_subsequence(first: &[String], second: &[String]) -> Vec<Option<usize>> {
    let mut partners = vec![None; first.len()];
    if first.len().saturating_mul(second.len()) > MOST_WORD_PAIRS {
        return partners;
    }
    let mut longest = vec![vec![0_u32; second.len() + 1]; first.len() + 1];
    for i in (0..first.len()).rev() {
        for j in (0..second.len()).rev() {
            longest[i][j] = match first[i] == second[j] {
                true => longest[i + 1][j + 1] + 1,
                false => longest[i + 1][j].max(longest[i][j + 1]),
            };
        }
    }
    let (mut i, mut j) = (0, 0);
    while i < first.len() && j < second.len() {
        if first[i] == second[j] {
            partners[i] = Some(j);
            (i, j) = (i + 1, j + 1);
        } else if longest[i + 1][j] >= longest[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    partners
}

/// Gives each item of `first` that has no partner the leftmost equal one that is free in `second`.
fn pair_the_rest<T: Eq + Hash>(partners: &mut [Option<usize>], first: &[T], second: &[T]) {
    let mut is_free = vec![true; second.len()];
    for &taken in partners.iter().flatten() {
        is_free[taken] = false;
    }
    let mut free = HashMap::<&T, Vec<usize>>::new();
    for index in (0..second.len()).rev().filter(|&index| is_free[index]) {
        free.entry(&second[index]).or_default().push(index);
    }
    for (partner, item) in partners.iter_mut().zip(first) {
        *partner = partner.or_else(|| free.get_mut(item)?.pop());
    }
}
