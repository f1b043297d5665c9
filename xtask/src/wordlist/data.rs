//! Writes the data file. Its layout is described beside its reader, in
//! crates/anagram/src/lexicon/english.rs.

use super::offensive::Offensive;
use super::roles::{ROLES, Roles};
use super::scowl::{Kind, Word};
use super::sphinx::Model;

const MAGIC: &[u8] = b"Parlour word list 1\n";
const OFFENSIVE: u8 = 4;
/// A byte below this opens a word, and says how much it shares with the word before.
const LONGEST_SHARED: usize = 31;

pub(super) fn encode(
    words: &[Word],
    offensive: &Offensive,
    model: &Model,
    roles: &Roles,
) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend((words.len() as u32).to_le_bytes());
    file.push(ROLES as u8);
    let quarter_bits = |bits: &f64| (4.0 * bits).round() as i8 as u8;
    file.extend(roles.links.iter().flatten().map(quarter_bits));
    file.extend(words.iter().map(|word| word.level));
    file.extend(words.iter().map(|word| flags(word, offensive)));
    file.extend(words.iter().map(|word| rarity(word, model)));
    file.extend(&roles.of_word);
    let mut previous = "";
    for Word { spelling, .. } in words {
        let shared = shared_prefix(previous, spelling);
        file.push(shared as u8);
        file.extend(spelling[shared..].bytes());
        previous = spelling;
    }
    file
}

/// How many bytes of `spelling` are taken from the one before it.
pub(super) fn shared_prefix(previous: &str, spelling: &str) -> usize {
    let pairs = previous.bytes().zip(spelling.bytes());
    let alike = pairs.take_while(|(a, b)| a == b).count();
    spelling.floor_char_boundary(alike.min(LONGEST_SHARED))
}

fn flags(word: &Word, offensive: &Offensive) -> u8 {
    let kind = match word.kind {
        Kind::Word => 0,
        Kind::Name => 1,
        Kind::Form => 2,
        Kind::Contraction => 2 | 8,
    };
    kind | if offensive.contains(&word.spelling) {
        OFFENSIVE
    } else {
        0
    }
}

/// A word that makes up 2^−n of running text has rarity n. One that the model lacks has 0.
fn rarity(word: &Word, model: &Model) -> u8 {
    let token = model.token(&word.spelling);
    token.map_or(0, |token| (-model.shares[token].log2()).round() as u8)
}
