//! Single words from a rack of letters.

use std::cmp::Reverse;

use crate::lexicon::Entry;
use crate::pattern::UNKNOWN;
use crate::rack::Rack;
use crate::{Filter, Lexicon, QueryError};

/// A word that a rack makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    spelling: &'a str,
    letters: &'a str,
    /// Bit n is set if the nth letter is a blank.
    blanks: u128,
}

impl<'a> Word<'a> {
    /// The word as listed.
    pub fn spelling(&self) -> &'a str {
        self.spelling
    }

    /// The number of its letters.
    pub fn length(&self) -> usize {
        self.letters.chars().count()
    }

    /// Each letter, and whether a blank stands for it.
    pub fn letters(&self) -> impl Iterator<Item = (char, bool)> {
        let letters = self.letters.chars().enumerate();
        letters.map(|(at, letter)| (letter, self.blanks >> at & 1 == 1))
    }

    /// The letters that blanks stand for, sorted.
    pub fn blanks(&self) -> String {
        let blanks = self
            .letters()
            .filter_map(|(letter, blank)| blank.then_some(letter));
        let mut blanks: Vec<_> = blanks.collect();
        blanks.sort_unstable();
        blanks.into_iter().collect()
    }

    fn new(entry: Entry<'a>, rack: Option<&Rack>) -> Self {
        let shortages = rack
            .into_iter()
            .flat_map(|rack| rack.shortages(entry.letters()));
        let blanks = shortages
            .enumerate()
            .map(|(at, (_, short))| u128::from(short) << at);
        Self {
            spelling: entry.spelling(),
            letters: entry.letters(),
            blanks: blanks.sum(),
        }
    }
}

/// Every word that some or all of a rack's letters make: longest first, then alphabetical.
///
/// In the rack, `?`, `.` and `_` are blanks. With no rack, it is every word that fits the
/// filter's pattern.
///
/// ```
/// use parlour_anagram::{Alphabet, Filter, Lexicon, words};
///
/// let lexicon = Lexicon::from_list("at\ntea\nsate\nseats", Alphabet::default())?;
/// let found = words(&lexicon, Some("eat?"), &Filter::default())?;
/// let spellings: Vec<_> = found.iter().map(|word| word.spelling()).collect();
/// assert_eq!(spellings, ["sate", "tea", "at"]);
/// assert_eq!(found[0].blanks(), "s");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn words<'a>(
    lexicon: &'a Lexicon,
    rack: Option<&str>,
    filter: &Filter,
) -> Result<Vec<Word<'a>>, QueryError> {
    let parse = |text: &str| Rack::parse(&text.replace('…', "..."), &UNKNOWN, lexicon.alphabet());
    let rack = rack.map(parse).transpose()?;
    let slots = filter.slots(lexicon)?;
    match (&rack, &slots) {
        (None, None) => return Err(QueryError::NothingAsked),
        (Some(rack), Some(slots)) if slots.length() > rack.length() => {
            return Err(QueryError::PatternLength {
                pattern: slots.length(),
                letters: rack.length(),
            });
        }
        _ => {}
    }
    let fills_pattern = |entry: &Entry| {
        slots.as_ref().is_none_or(|slots| {
            slots
                .places(entry.letters(), entry.spelling())
                .any(|place| place == slots.whole())
        })
    };
    let mut entries: Vec<_> = filter
        .entries(lexicon, rack.as_ref())?
        .filter(fills_pattern)
        .collect();
    entries.sort_by_key(|entry| (entry.letters(), entry.preference()));
    entries.dedup_by_key(|entry| entry.letters());
    let language = lexicon.alphabet().language();
    entries.sort_by_cached_key(|entry| {
        let places = entry.letters().chars().map(|letter| language.place(letter));
        (Reverse(entry.length()), places.collect::<Vec<_>>())
    });
    Ok(entries
        .into_iter()
        .map(|entry| Word::new(entry, rack.as_ref()))
        .collect())
}
