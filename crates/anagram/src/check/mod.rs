//! Judging two entries.

mod report;
mod tile;

use std::collections::HashSet;

use self::report::Lack;
pub use self::report::{Report, Verdict};
pub use self::tile::{Tile, tiles};
use crate::{Alphabet, Language, Lexicon};
use parlour_words::letters::APOSTROPHES;
use parlour_words::letters::Speller;
use parlour_words::letters::{Kind, kind, passes_as_vowel};

/// What may stand between two words in place of a space.
const JOINERS: [char; 9] = ['-', '‐', '‑', '–', '—', '/', '&', ',', '…'];
/// What English puts after an apostrophe.
const ENDINGS: [&str; 5] = ["s", "d", "ll", "re", "ve"];
/// What French and Italian put before one.
const ELIDED: [&str; 19] = [
    "c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "un", "all", "dall",
    "dell", "nell", "sull", "quest",
];

/// What every word of an entry must have or be.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Requirement<'a> {
    /// Anything passes, `Mr` and `182` too.
    Nothing,
    /// One of a, e, i, o, u and y, accented or not. Words in other scripts than Latin pass.
    #[default]
    Vowel,
    /// A word of this lexicon, whose alphabet should be the checker's. Such a word with `'s` or
    /// `'ll` passes too, and so do several that are joined by dashes.
    Dictionary(&'a Lexicon),
}

/// Says whether two entries are anagrams, antigrams or neither, in time linear in their length.
///
/// ```
/// use parlour_anagram::{Checker, Verdict};
///
/// let report = Checker::default().check("two", "four");
/// assert_eq!(report.verdict(), Verdict::Neither);
/// assert_eq!((report.only_first(), report.only_second()), ("tw", "fru"));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Checker<'a> {
    alphabet: Alphabet,
    requirement: Requirement<'a>,
}

/// An entry that has passed on its own.
struct Entry {
    letters: String,
    words: usize,
}

impl<'a> Checker<'a> {
    /// Sets the rules for letters.
    #[must_use]
    pub fn alphabet(mut self, alphabet: Alphabet) -> Self {
        self.alphabet = alphabet;
        self
    }

    /// Sets what counts as a word.
    #[must_use]
    pub fn require(mut self, requirement: Requirement<'a>) -> Self {
        self.requirement = requirement;
        self
    }

    /// Judges the first entry alone, then the second, then the pair.
    pub fn check(&self, first: &str, second: &str) -> Report {
        let pair = || Ok(comparison(&self.entry(first)?, &self.entry(second)?));
        pair().unwrap_or_else(|objection| objection)
    }

    /// The report that `entry` gets whatever it is paired with: too short, or not a word.
    pub fn objection(&self, entry: &str) -> Option<Report> {
        self.entry(entry).err()
    }

    fn entry(&self, text: &str) -> Result<Entry, Report> {
        let mut speller = Speller::new(self.alphabet);
        let mut letters = String::new();
        let mut words = 0;
        let mut not_words = Vec::new();
        let mut named = HashSet::new();
        for word in text.split_whitespace() {
            let start = letters.len();
            speller.spell(word, &mut letters);
            if letters.len() == start {
                continue;
            }
            words += 1;
            if !self.accepts(word, &letters[start..]) && named.insert(trimmed(word)) {
                not_words.push(trimmed(word).to_owned());
            }
        }
        if letters.chars().nth(1).is_none() {
            Err(Report::too_short())
        } else if !not_words.is_empty() {
            Err(Report::not_a_word(not_words, self.lack()))
        } else {
            Ok(Entry { letters, words })
        }
    }

    fn accepts(&self, word: &str, letters: &str) -> bool {
        match self.requirement {
            Requirement::Nothing => true,
            Requirement::Vowel => letters.chars().any(passes_as_vowel),
            Requirement::Dictionary(lexicon) => {
                lexicon.has_letters(letters)
                    || word.split(JOINERS).all(|part| is_listed(part, lexicon))
            }
        }
    }

    fn lack(&self) -> Lack {
        match self.requirement {
            Requirement::Dictionary(_) => Lack::Listing,
            Requirement::Nothing | Requirement::Vowel => Lack::Vowel,
        }
    }
}

/// Whether a word without dashes is listed, perhaps with a possessive or a short verb after it,
/// or an elided word before it, as in `l'eau`.
fn is_listed(word: &str, lexicon: &Lexicon) -> bool {
    let letters = |text| lexicon.alphabet().letters(text);
    let whole = letters(word);
    if whole.is_empty() || lexicon.has_letters(&whole) {
        return true;
    }
    let Some((before, after)) = trimmed(word).split_once(APOSTROPHES) else {
        return false;
    };
    let (before, after) = (letters(before), letters(after));
    let elides = matches!(
        lexicon.alphabet().language(),
        Language::French | Language::Italian
    );
    ENDINGS.contains(&after.as_str()) && lexicon.has_letters(&before)
        || elides && ELIDED.contains(&before.as_str()) && lexicon.has_letters(&after)
}

/// A word without the punctuation around it.
fn trimmed(word: &str) -> &str {
    word.trim_matches(|c| matches!(kind(c), Kind::Other | Kind::Invisible))
}

fn comparison(first: &Entry, second: &Entry) -> Report {
    if first.letters == second.letters {
        return Report::identical();
    }
    let (mut ours, mut theirs) = (tally(&first.letters), tally(&second.letters));
    let mut any_shared = false;
    for (ours, theirs) in ours.iter_mut().zip(&mut theirs) {
        let shared = usize::min(*ours, *theirs);
        *ours -= shared;
        *theirs -= shared;
        any_shared |= shared > 0;
    }
    let phrases = first.words > 1 || second.words > 1;
    Report::compared(spelt_out(&ours), spelt_out(&theirs), any_shared, phrases)
}

/// How often each letter occurs, indexed by its code point.
fn tally(letters: &str) -> Vec<usize> {
    let mut tally = Vec::new();
    for index in letters.chars().map(|letter| letter as usize) {
        if index >= tally.len() {
            tally.resize(index + 1, 0);
        }
        tally[index] += 1;
    }
    tally
}

fn spelt_out(tally: &[usize]) -> String {
    let letters = (0..).zip(tally).filter_map(|(code, &times)| {
        char::from_u32(code).map(|letter| std::iter::repeat_n(letter, times))
    });
    letters.flatten().collect()
}
