//! Fitting an entry's spelling to an enumeration.
//!
//! Dictionaries differ on whether a compound is solid, hyphenated or open, so a setter's
//! enumeration may not be that of our entry.

use parlour_words::letters::{APOSTROPHES, HYPHENS};
use parlour_words::{Alphabet, Enumeration};

/// How an entry's gaps compare with an enumeration's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gaps {
    /// They are in the same places, though one may be a space and the other a hyphen.
    Same,
    /// One has a hyphen where the other has nothing.
    Hyphenated,
    /// One has a space where the other has nothing.
    Spaced,
    /// Each has a gap that the other lacks, so they are different words.
    Moved,
}

pub(super) fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '_' || HYPHENS.contains(&c)
}

/// The spelling with the enumeration's gaps in place of its own, and how far they differ.
pub(super) fn respelt(
    spelling: &str,
    enumeration: &Enumeration,
    alphabet: Alphabet,
) -> (String, Gaps) {
    if let Some(words) = enumeration.words {
        let is_same = spelling.split(is_gap).count() == words;
        let gaps = if is_same { Gaps::Same } else { Gaps::Spaced };
        return (spelling.to_owned(), gaps);
    }
    let (mut text, mut worst) = (String::new(), Gaps::Same);
    let (mut letters, mut own) = (0, None);
    let (mut has_lost, mut has_gained) = (false, false);
    for c in spelling.chars() {
        let count = alphabet.letters(c.encode_utf8(&mut [0; 4])).chars().count();
        if is_gap(c) {
            own = Some(if HYPHENS.contains(&c) { '-' } else { ' ' });
            continue;
        }
        if count > 0 {
            let mut marks = enumeration.marks.iter();
            let wanted = marks.find_map(|&(at, mark)| (at == letters).then_some(mark));
            let (own, wanted) = match (own.take(), wanted) {
                // (1,5) and (1'5) both stand for o'clock.
                (None, _) if text.ends_with(APOSTROPHES) => (None, None),
                marks => marks,
            };
            text.extend(wanted);
            has_lost |= own.is_some() && wanted.is_none();
            has_gained |= own.is_none() && wanted.is_some();
            worst = worst.max(match (own, wanted) {
                (None, None) | (Some(_), Some(_)) => Gaps::Same,
                (Some(' '), None) | (None, Some(' ')) => Gaps::Spaced,
                _ => Gaps::Hyphenated,
            });
        }
        text.push(c);
        letters += count;
    }
    let is_moved = has_lost && has_gained;
    (text, if is_moved { Gaps::Moved } else { worst })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_written_as_the_enumeration_shows() {
        for (spelling, enumeration, text, gaps) in [
            ("mother in law", "6-2-3", "mother-in-law", Gaps::Same),
            ("cat's-paw", "4,3", "cat's paw", Gaps::Same),
            ("cat's-paw", "3'1-3", "cat's-paw", Gaps::Same),
            ("coup d'état", "4,1,4", "coup d'état", Gaps::Same),
            ("ladies' man", "6,3", "ladies' man", Gaps::Same),
            ("costar", "2-4", "co-star", Gaps::Hyphenated),
            ("heads-up", "4-3", "head-sup", Gaps::Moved),
            ("ice cream", "8", "icecream", Gaps::Spaced),
            ("ice cream", "8, two words", "ice cream", Gaps::Same),
        ] {
            let enumeration = Enumeration::parse(enumeration).unwrap();
            let found = respelt(spelling, &enumeration, Alphabet::default());
            assert_eq!(found, (text.to_owned(), gaps));
        }
    }
}
