//! The words that can take part in a search.

use std::borrow::Cow;
use std::cmp::Reverse;

use parlour_text::escaped;
use rustc_hash::FxHashSet;

use crate::find::patterns::{FitId, Fits};
use crate::{Lexicon, Query, QueryError};
use parlour_words::letters::Rack;
use parlour_words::pattern::{Place, Slots};
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::store::Entry;

/// A word's index among the candidates.
pub(crate) type WordId = u32;

pub(crate) struct Candidate<'a> {
    pub(crate) letters: Cow<'a, str>,
    pub(crate) spelling: Cow<'a, str>,
    /// `None` for a word that the lexicon lacks.
    pub(crate) entry: Option<Entry<'a>>,
    /// Whether the phrase starts with its letters.
    pub(crate) opens_phrase: bool,
    pub(crate) fit: FitId,
    pub(crate) length: u8,
    /// The entry's, kept at hand for putting words in order.
    pub(crate) role: Option<u8>,
}

impl Candidate<'_> {
    /// A spelling that is printed, but takes no part in the search.
    pub(crate) fn only_shown(spelling: &str) -> Self {
        Self {
            letters: "".into(),
            spelling: spelling.to_owned().into(),
            entry: None,
            opens_phrase: false,
            fit: 0,
            length: 0,
            role: None,
        }
    }
}

/// The included words, which are taken out of the rack.
pub(crate) fn included<'a>(
    lexicon: &'a Lexicon,
    query: &Query,
    rack: &mut Rack,
    slots: Option<&Slots>,
    fits: &mut Fits,
    budget: &mut Budget,
) -> Result<Vec<Candidate<'a>>, QueryError> {
    let mut words = Vec::new();
    let mut fits_so_far = Vec::new();
    for word in &query.included {
        let letters = lexicon.alphabet().letters(word);
        if letters.is_empty() {
            return Err(QueryError::NoLetters(word.clone()));
        }
        let missing_letters = |missing| QueryError::MissingLetters {
            word: word.clone(),
            missing,
        };
        rack.take(&letters).map_err(missing_letters)?;
        let fit = fits.id(places(slots, &letters, word).collect());
        fits_so_far.push(fit);
        if slots.is_some() && fits.matching(&fits_so_far).is_none() {
            return Err(QueryError::NoSlot(word.clone()));
        }
        budget.spend(lexicon.size())?;
        let entry = lexicon
            .entries()
            .filter(|entry| entry.letters() == letters)
            .min_by_key(|entry| entry.preference());
        words.push(Candidate {
            length: letters.chars().count() as u8,
            letters: letters.into(),
            spelling: escaped(word.trim()).into_owned().into(),
            entry,
            opens_phrase: false,
            fit,
            role: entry.and_then(Entry::role),
        });
    }
    Ok(words)
}

/// The lexicon's words that the rack makes and the query allows: longest first, then by letters.
pub(crate) fn listed<'a>(
    lexicon: &'a Lexicon,
    query: &Query,
    rack: &Rack,
    slots: Option<&Slots>,
    fits: &mut Fits,
    budget: &mut Budget,
) -> Result<Vec<Candidate<'a>>, QueryError> {
    let letters = |text: &String| lexicon.alphabet().letters(text);
    let excluded: FxHashSet<_> = query.excluded.iter().map(letters).collect();
    let places = |entry: &Entry<'a>| places(slots, entry.letters(), entry.spelling());
    let passes = query.filter.test(Some(rack))?;
    let entries = budget.filter(query.filter.candidates(lexicon)?, |entry| {
        passes(entry)
            && !excluded.contains(entry.letters())
            && (slots.is_none() || places(entry).next().is_some())
    })?;
    let keyed = entries.into_iter().zip(0_u32..);
    let mut entries = Vec::from_iter(
        keyed.map(|(entry, position)| (Reverse(entry.length() as u8), position, entry)),
    );
    budget.sort(&mut entries, &|&(length, position, entry)| {
        (length, entry.letters(), position)
    })?;

    let spellings = entries.chunk_by(|a, b| a.2.letters() == b.2.letters());
    let words = spellings.filter_map(|spellings| {
        let &(Reverse(length), _, best) = spellings
            .iter()
            .min_by_key(|(.., entry)| entry.preference())?;
        Some(Candidate {
            letters: best.letters().into(),
            spelling: best.spelling().into(),
            entry: Some(best),
            opens_phrase: false,
            fit: fits.id(spellings
                .iter()
                .flat_map(|(.., entry)| places(entry))
                .collect()),
            length,
            role: best.role(),
        })
    });
    Ok(budget.collect(STEPS_AN_ITEM, words)?)
}

fn places(slots: Option<&Slots>, letters: &str, spelling: &str) -> impl Iterator<Item = Place> {
    slots
        .into_iter()
        .flat_map(move |slots| slots.places(letters, spelling))
}
