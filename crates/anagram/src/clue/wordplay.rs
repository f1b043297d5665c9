//! Which words of a clue might be its fodder, its indicator and its definition.
//!
//! An anagram clue is a definition at one end, and at the other the fodder with an indicator next
//! to it. Link words may join them.

use std::ops::{Range, RangeInclusive};
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::Alphabet;
use parlour_words::letters::APOSTROPHES;
use parlour_words::letters::{Kind, kind};

// What each flaw in a reading costs, in bits.
const NO_INDICATOR: f32 = 3.0;
const NO_DEFINITION: f32 = 3.0;
const STRAY_WORD: f32 = 1.0;

const LINKS: &str = "a an and are as at be become becomes becoming been being but by can causes \
    causing could creates creating find for from get gets getting give gives giving has have \
    having in into is it its leads make makes making may might must need needing needs of on or \
    produce produces producing provide provides providing reveal reveals see should show shows so \
    that thats the this to was were when which with after will would yields";

/// The second words of indicators such as "mixed up".
const PARTICLES: [&str; 8] = [
    "about", "apart", "around", "down", "off", "out", "round", "up",
];

static INDICATORS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("indicators.txt").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect()
});

/// A word of a clue.
pub(super) struct Word {
    /// Where it is in the text.
    span: Range<usize>,
    pub(super) letters: String,
    /// Whether it ends in `'s`.
    is_possessive: bool,
    is_link: bool,
    is_indicator: bool,
}

/// A run of words whose letters might be the answer's.
pub(super) struct Fodder {
    pub(super) letters: String,
    /// Its words as typed, since lower-casing them may change their letters: Turkish I is not i.
    pub(super) text: String,
    pub(super) readings: Vec<Reading>,
}

/// One way to account for the words outside the fodder.
pub(super) struct Reading {
    /// Where the definition is in the text.
    pub(super) definition: Option<Range<usize>>,
    /// In bits, for all that is unlike an anagram clue.
    pub(super) cost: f32,
}

pub(super) fn words(text: &str, alphabet: Alphabet) -> Vec<Word> {
    let parts = text.split(|c| kind(c) == Kind::Other && !APOSTROPHES.contains(&c));
    let words = parts
        .map(|part| part.trim_matches(APOSTROPHES))
        .filter_map(|word| {
            let letters = Some(alphabet.letters(word)).filter(|letters| !letters.is_empty())?;
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            Some(Word {
                span: start..start + word.len(),
                is_possessive: word
                    .strip_suffix(['s', 'S'])
                    .is_some_and(|stem| stem.ends_with(APOSTROPHES)),
                is_link: LINKS.split(' ').any(|link| link == letters),
                is_indicator: is_indicator(&letters),
                letters,
            })
        });
    words.collect()
}

/// Every run of words whose number of letters is wanted, with and without a final `'s`.
pub(super) fn fodders(text: &str, words: &[Word], lengths: RangeInclusive<usize>) -> Vec<Fodder> {
    let mut fodders = Vec::new();
    for run in
        (0..words.len()).flat_map(|start| (start + 1..=words.len()).map(move |end| start..end))
    {
        let own = &words[run.clone()];
        let length: usize = own.iter().map(|word| word.letters.chars().count()).sum();
        for dropped in 0..=usize::from(words[run.end - 1].is_possessive) {
            if lengths.contains(&(length - dropped)) {
                let mut letters = String::from_iter(own.iter().map(|word| &*word.letters));
                letters.truncate(letters.len() - dropped);
                let shown = Vec::from_iter(own.iter().map(|word| &text[word.span.clone()]));
                let shown = shown.join(" ").replace(APOSTROPHES, "'");
                fodders.push(Fodder {
                    letters,
                    text: shown[..shown.len() - 2 * dropped].to_owned(),
                    readings: readings(words, run.clone()),
                });
            }
        }
    }
    fodders
}

fn readings(words: &[Word], fodder: Range<usize>) -> Vec<Reading> {
    let before = Vec::from_iter(words[..fodder.start].iter().rev());
    let after = Vec::from_iter(&words[fodder.end..]);
    vec![reading(&before, &after), reading(&after, &before)]
}

/// The reading in which one side ends in the definition. Each side runs outwards from the fodder.
fn reading(side: &[&Word], other: &[&Word]) -> Reading {
    let indicator = |side: &[&Word]| side.iter().position(|word| word.is_indicator);
    let is_plain = |word: &&&Word| !word.is_link && !word.is_indicator;
    let unexplained = other.iter().filter(is_plain).count();
    // The definition keeps at least its outermost word.
    let inner = &side[..side.len().saturating_sub(1)];
    let links = |from: usize| from + inner[from..].iter().take_while(|word| word.is_link).count();
    let (distance, used) = match (indicator(other), indicator(inner)) {
        (Some(at), _) => (Some(other[..at].iter().filter(is_plain).count()), 0),
        (None, Some(at)) if at <= 2 => {
            let has_particle = inner
                .get(at + 1)
                .is_some_and(|word| PARTICLES.contains(&&*word.letters));
            (
                Some(inner[..at].iter().filter(is_plain).count()),
                at + 1 + usize::from(has_particle),
            )
        }
        // Any word next to the fodder may be an indicator that the list lacks.
        (None, _) => (None, usize::from(other.is_empty()).min(inner.len())),
    };
    let definition = side.last().map(|outer| {
        let inner = side[links(used)];
        outer.span.start.min(inner.span.start)..outer.span.end.max(inner.span.end)
    });
    let cost = match (&definition, other) {
        (None, []) => 0.0,
        _ => {
            distance.map_or(NO_INDICATOR, |words| STRAY_WORD * words.min(2) as f32)
                + STRAY_WORD * unexplained.min(3) as f32
                + if definition.is_none() {
                    NO_DEFINITION
                } else {
                    0.0
                }
                + if side.len() + other.len() == 1 {
                    STRAY_WORD
                } else {
                    0.0
                }
        }
    };
    Reading { definition, cost }
}

fn is_indicator(word: &str) -> bool {
    const ENDINGS: [(&str, &str); 19] = [
        ("", ""),
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("d", ""),
        ("ed", ""),
        ("ied", "y"),
        ("ing", ""),
        ("ing", "e"),
        ("ly", ""),
        ("ly", "le"),
        ("ily", "y"),
        ("ally", ""),
        ("er", ""),
        ("ion", ""),
        ("ion", "e"),
        ("ation", "e"),
        ("ment", ""),
        ("ments", ""),
    ];
    let is_listed = |stem: &str, ending| {
        let undoubled = stem.strip_suffix(|last| stem.ends_with(&format!("{last}{last}")));
        let mut stems = [stem].into_iter().chain(undoubled);
        stems.any(|stem| INDICATORS.contains(&*format!("{stem}{ending}")))
    };
    let bare = ["", "re", "un", "mis", "dis"]
        .into_iter()
        .filter_map(|prefix| word.strip_prefix(prefix));
    bare.flat_map(|word| ENDINGS.map(|(ending, own)| Some((word.strip_suffix(ending)?, own))))
        .flatten()
        .any(|(stem, own)| is_listed(stem, own))
}
