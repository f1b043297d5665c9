//! Writes the data file. Its layout is described beside its reader, in
//! crates/anagram/src/lexicon/english.rs.

use super::bigrams::Bigrams;
use super::offensive::Offensive;
use super::roles::{ROLES, Roles};
use super::scowl::{Kind, Word};

const MAGIC: &[u8] = b"Parlour word list 1\n";
const OFFENSIVE: u8 = 4;
/// A byte below this opens a word, and says how much it shares with the word before.
const LONGEST_SHARED: usize = 31;

pub(super) fn encode(
    words: &[Word],
    offensive: &Offensive,
    bigrams: &Bigrams,
    roles: &Roles,
) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend((words.len() as u32).to_le_bytes());
    file.push(ROLES as u8);
    let quarter_bits = |bits: &f64| (4.0 * bits).round() as i8 as u8;
    file.extend(roles.links.iter().flatten().map(quarter_bits));
    file.extend(words.iter().map(|word| word.level));
    file.extend(words.iter().map(|word| flags(word, offensive)));
    file.extend(words.iter().map(|word| rarity(word, bigrams)));
    file.extend(&roles.of_word);
    let mut previous = "";
    for Word { spelling, .. } in words {
        let alike = previous
            .bytes()
            .zip(spelling.bytes())
            .take_while(|(a, b)| a == b);
        let shared = spelling.floor_char_boundary(alike.count().min(LONGEST_SHARED));
        file.push(shared as u8);
        file.extend(spelling[shared..].bytes());
        previous = spelling;
    }
    file
}

fn flags(word: &Word, offensive: &Offensive) -> u8 {
    let kind = match word.kind {
        Kind::Word => 0,
        Kind::Name => 1,
        Kind::Form => 2,
    };
    kind | if offensive.contains(&word.spelling) {
        OFFENSIVE
    } else {
        0
    }
}

/// A word that makes up 2^−n of running text has rarity n. One that the model lacks has 0.
fn rarity(word: &Word, bigrams: &Bigrams) -> u8 {
    let token = bigrams.token(&word.spelling);
    token.map_or(0, |token| (-bigrams.shares[token].log2()).round() as u8)
}
