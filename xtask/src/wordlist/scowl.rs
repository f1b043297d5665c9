//! SCOWL's words, cleaned by the rules in docs/word-lists.md.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::ensure;
use parlour_words::Vocabulary;
use parlour_words::store::write::{Class, Entry};

/// SCOWL's levels, from the most common words to the rarest.
const LEVELS: [u8; 10] = [10, 20, 35, 40, 50, 55, 60, 70, 80, 95];
const CATEGORIES: [&str; 4] = ["words", "upper", "proper-names", "contractions"];
/// SCOWL files these among the possessives.
const SHORT_FOR_IS: [&str; 10] = [
    "he's", "here's", "it's", "let's", "she's", "that's", "there's", "what's", "where's", "who's",
];

/// The list has these dialects up to this level.
const DIALECTS: [&str; 3] = ["english", "american", "british"];
const LISTED: u8 = 70;
const VARIANTS: [&str; 4] = [
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
];

/// An entry, and the lowest of SCOWL's levels that has it.
pub(super) type Word = (Entry, u8);

/// Every word at its lowest level: in the list's dialects, if it is in the list.
pub(super) fn words(folder: &Path) -> anyhow::Result<BTreeMap<String, Word>> {
    let listed = LEVELS.into_iter().filter(|&level| level <= LISTED);
    let listed = listed.flat_map(|level| DIALECTS.map(|dialect| (dialect, level)));
    let dialects = [&DIALECTS[..], &VARIANTS].concat();
    let all = LEVELS.map(|level| dialects.iter().map(move |&dialect| (dialect, level)));
    let mut words = BTreeMap::new();
    let mut add = |spelling: &str, class, dialect, level| {
        let entry = Entry {
            spelling: spelling.to_owned(),
            class,
            vocabulary: vocabulary(dialect, level, class),
            ..Entry::default()
        };
        words.entry(spelling.to_owned()).or_insert((entry, level));
    };
    add("i", Class::Word, DIALECTS[0], LEVELS[0]);
    for (dialect, level) in listed.chain(all.into_iter().flatten()) {
        let paths = CATEGORIES.map(|category| folder.join(format!("{dialect}-{category}.{level}")));
        for path in paths.iter().filter(|path| path.exists()) {
            for spelling in std::fs::read_to_string(path)?.lines() {
                if let Some(class) = class(spelling, level) {
                    add(spelling, class, dialect, level);
                }
            }
        }
    }
    ensure!(words.len() > 1, "{folder:?} has no words: install scowl");
    Ok(words)
}

fn vocabulary(dialect: &str, level: u8, class: Class) -> Option<Vocabulary> {
    Some(match level {
        81.. => return None,
        _ if level > LISTED || VARIANTS.contains(&dialect) => Vocabulary::Huge,
        ..=35 => Vocabulary::Common,
        // SCOWL puts nearly all its well-known names at level 50.
        36..=50 if class == Class::Name => Vocabulary::Common,
        36..=60 => Vocabulary::Standard,
        _ => Vocabulary::Large,
    })
}

/// What an entry is kept as, if it is kept.
fn class(spelling: &str, level: u8) -> Option<Class> {
    let letters: Vec<char> = spelling.chars().collect();
    let capitals = letters.iter().filter(|c| c.is_uppercase()).count();
    let has_vowel = spelling.contains(|c: char| "aeiouyAEIOUY".contains(c) || !c.is_ascii());
    match letters[..] {
        ['a'] | ['a' | 'i' | 'u', 's'] => Some(Class::Word),
        _ if SHORT_FOR_IS.contains(&spelling) => Some(Class::Contraction),
        [] | [_] | [_, 's'] | [.., '\'', 's'] => None,
        _ if letters.contains(&'\'') && has_vowel && level <= 40 => Some(Class::Contraction),
        _ if letters.contains(&'\'') => Some(Class::Form),
        // Units and the like: kHz, Mg, csch. Real words without a vowel are common, or Welsh.
        _ if !has_vowel && (capitals > 0 || level > 60 && !letters.contains(&'w')) => None,
        _ if capitals == 0 => Some(Class::Word),
        [_, _] => Some(Class::Form),
        [first, second, ..] if first.is_uppercase() && second.is_lowercase() => Some(Class::Name),
        _ => Some(Class::Form),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_cleaned_by_the_stated_rules() {
        for (spellings, level, expected) in [
            ("a as is us ox nth psst café", 50, Some(Class::Word)),
            ("cwm crwth", 70, Some(Class::Word)),
            ("London McCoy", 50, Some(Class::Name)),
            ("don't OK NASCAR Fe iOS", 50, Some(Class::Form)),
            ("don't I'm it's", 35, Some(Class::Contraction)),
            ("b B cs Os cat's kHz Mg BBB", 40, None),
            ("csch lm", 70, None),
        ] {
            for spelling in spellings.split(' ') {
                assert_eq!(class(spelling, level), expected, "{spelling}");
            }
        }
    }
}
