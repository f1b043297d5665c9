//! SCOWL's words, cleaned by the rules in docs/word-lists.md.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::ensure;

/// SCOWL's levels, from the most common words to the rarest.
const LEVELS: [u8; 10] = [10, 20, 35, 40, 50, 55, 60, 70, 80, 95];
const CATEGORIES: [&str; 4] = ["words", "upper", "proper-names", "contractions"];
/// SCOWL files these among the possessives.
const SHORT_FOR_IS: [&str; 10] = [
    "he's", "here's", "it's", "let's", "she's", "that's", "there's", "what's", "where's", "who's",
];

/// How much of SCOWL to take.
pub(super) struct Selection {
    dialects: &'static [&'static str],
    rarest: u8,
}

pub(super) const WORD_LIST: Selection = Selection {
    dialects: &["english", "american", "british"],
    rarest: 70,
};

pub(super) const EVERYTHING: Selection = Selection {
    dialects: &[
        "english",
        "american",
        "british",
        "variant_1",
        "variant_2",
        "british_variant_1",
        "british_variant_2",
    ],
    rarest: 95,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Word,
    Name,
    /// Known to `check`, but never part of an answer: acronyms and the like.
    Form,
    /// An everyday contraction, which may be part of a phrase but is not a word on its own.
    Contraction,
}

pub(super) struct Word {
    pub(super) spelling: String,
    pub(super) kind: Kind,
    pub(super) level: u8,
}

/// Every word at its lowest level, sorted by kind and then by spelling.
pub(super) fn words(folder: &Path, selection: &Selection) -> anyhow::Result<Vec<Word>> {
    let mut levels = BTreeMap::new();
    for level in LEVELS
        .into_iter()
        .filter(|&level| level <= selection.rarest)
    {
        let names = |dialect| CATEGORIES.map(|category| format!("{dialect}-{category}.{level}"));
        for name in selection.dialects.iter().flat_map(names) {
            let path = folder.join(name);
            if !path.exists() {
                continue;
            }
            for spelling in std::fs::read_to_string(path)?.lines() {
                if let Some(kind) = kind(spelling, level) {
                    levels.entry((kind, spelling.to_owned())).or_insert(level);
                }
            }
        }
    }
    ensure!(
        !levels.is_empty(),
        "{} has no words: install scowl",
        folder.display()
    );
    levels.insert((Kind::Word, "i".into()), LEVELS[0]);
    let word = |((kind, spelling), level)| Word {
        spelling,
        kind,
        level,
    };
    Ok(levels.into_iter().map(word).collect())
}

/// What an entry is kept as, if it is kept.
fn kind(spelling: &str, level: u8) -> Option<Kind> {
    let letters: Vec<char> = spelling.chars().collect();
    let capitals = letters.iter().filter(|c| c.is_uppercase()).count();
    let has_vowel = spelling
        .to_lowercase()
        .contains(|c: char| "aeiouy".contains(c) || !c.is_ascii());
    match letters[..] {
        ['a'] | ['a' | 'i' | 'u', 's'] => Some(Kind::Word),
        _ if SHORT_FOR_IS.contains(&spelling) => Some(Kind::Contraction),
        [] | [_] | [_, 's'] | [.., '\'', 's'] => None,
        _ if letters.contains(&'\'') && has_vowel && level <= 40 => Some(Kind::Contraction),
        _ if letters.contains(&'\'') => Some(Kind::Form),
        // Units and the like: kHz, Mg, csch. Real words without a vowel are common, or Welsh.
        _ if !has_vowel && (capitals > 0 || level > 60 && !letters.contains(&'w')) => None,
        _ if capitals == 0 => Some(Kind::Word),
        [_, _] => Some(Kind::Form),
        [first, second, ..] if first.is_uppercase() && second.is_lowercase() => Some(Kind::Name),
        _ => Some(Kind::Form),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_are_cleaned_by_the_stated_rules() {
        for (spellings, level, expected) in [
            ("a as is us ox nth psst café", 50, Some(Kind::Word)),
            ("cwm crwth", 70, Some(Kind::Word)),
            ("London McCoy", 50, Some(Kind::Name)),
            ("don't OK NASCAR Fe iOS", 50, Some(Kind::Form)),
            ("don't I'm it's", 35, Some(Kind::Contraction)),
            ("b B cs Os cat's kHz Mg BBB", 40, None),
            ("csch lm", 70, None),
        ] {
            for spelling in spellings.split(' ') {
                assert_eq!(kind(spelling, level), expected, "{spelling}");
            }
        }
    }
}
