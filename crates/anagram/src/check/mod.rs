//! Judging two entries.

mod report;
mod tile;

use std::collections::HashSet;
use std::iter::repeat_n;

use parlour_words::letters::{APOSTROPHES, Kind, Speller, kind, passes_as_vowel};
use parlour_words::{Alphabet, Language, Lexicon};

pub use self::report::{Report, Verdict};
pub use self::tile::{Tile, tiles};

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
/// assert_eq!((&*report.only_first, &*report.only_second), ("tw", "fru"));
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
            return Err(Report::new(Verdict::TooShort));
        }
        if not_words.is_empty() {
            return Ok(Entry { letters, words });
        }
        let mut report = Report::new(Verdict::NotAWord);
        report.not_words = not_words;
        report.are_unlisted = matches!(self.requirement, Requirement::Dictionary(_));
        Err(report)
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
    let elides = [Language::French, Language::Italian].contains(&lexicon.alphabet().language());
    ENDINGS.contains(&after.as_str()) && lexicon.has_letters(&before)
        || elides && ELIDED.contains(&before.as_str()) && lexicon.has_letters(&after)
}

/// A word without the punctuation around it.
fn trimmed(word: &str) -> &str {
    word.trim_matches(|c| matches!(kind(c), Kind::Other | Kind::Invisible))
}

fn comparison(first: &Entry, second: &Entry) -> Report {
    let [only_first, only_second] = left_over(&first.letters, &second.letters);
    let mut report = Report::new(match (&*only_first, &*only_second) {
        _ if first.letters == second.letters => Verdict::Identical,
        ("", "") => Verdict::Anagram,
        (over, _) if over.len() == first.letters.len() => Verdict::Antigram,
        _ => Verdict::Neither,
    });
    (report.only_first, report.only_second) = (only_first, only_second);
    report.has_phrase = first.words > 1 || second.words > 1;
    report
}

/// The letters that each has more of than the other, sorted.
fn left_over(first: &str, second: &str) -> [String; 2] {
    // How many more the first has, by code point.
    let mut surplus = Vec::<isize>::new();
    for (letters, sign) in [(first, 1), (second, -1)] {
        for code in letters.chars().map(|letter| letter as usize) {
            if code >= surplus.len() {
                surplus.resize(code + 1, 0);
            }
            surplus[code] += sign;
        }
    }
    [1, -1].map(|sign| {
        let times = |letter| Some((sign * surplus.get(letter as usize)?).max(0) as usize);
        let runs = ('\0'..=char::MAX).map_while(|letter| Some(repeat_n(letter, times(letter)?)));
        runs.flatten().collect()
    })
}
