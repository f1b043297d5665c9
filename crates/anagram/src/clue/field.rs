//! The candidates: the words and phrases that have the answer's length and its crossing letters.

use std::iter::repeat;
use std::ops::RangeInclusive;

use parlour_words::letters::{APOSTROPHES, Rack};
use parlour_words::pattern::Glob;
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::store::{EntryId, Kind, Knowledge};
use parlour_words::{Enumeration, Filter, Lexicon, QueryError, StoppedError, Vocabulary};

use super::candidate::{Candidate, Source};
use super::spelling::{Gaps, is_gap, respelt};
use super::stock::STOCK;

/// The lengths of an answer of which nothing is known.
const ANY_LENGTH: RangeInclusive<usize> = 3..=31;

pub(super) struct Field<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) filter: Filter,
    pub(super) enumeration: Option<Enumeration>,
    crossing: Option<Glob>,
    /// The number of letters in the answer, if that is known.
    pub(super) length: Option<usize>,
}

impl<'a> Field<'a> {
    pub(super) fn new(lexicon: &'a Lexicon, filter: Filter) -> Result<Self, QueryError> {
        let crossing = filter.glob(lexicon.alphabet())?;
        filter.test(None).map(drop)?;
        let implied = || crossing.as_ref()?.enumeration();
        Ok(Self {
            enumeration: filter.given_enumeration().cloned().or_else(implied),
            length: crossing.as_ref().and_then(Glob::length),
            crossing,
            lexicon,
            filter,
        })
    }

    pub(super) fn lengths(&self) -> RangeInclusive<usize> {
        self.length.map_or(ANY_LENGTH, |length| length..=length)
    }

    /// The number of words in the answer, if that is known.
    pub(super) fn words(&self) -> Option<usize> {
        let enumeration = self.enumeration.as_ref()?;
        Some(enumeration.words.unwrap_or(enumeration.gaps().count() + 1))
    }

    /// Those of the user's own lists, and the usual fill that the store lacks.
    pub(super) fn outside_store(&self) -> Vec<Candidate> {
        let own = self.lexicon.own_entries();
        let own = own.filter(|entry| self.lengths().contains(&entry.length()));
        let own = own.filter_map(|entry| self.spelt(entry.spelling(), Source::Own(entry.rarity())));
        let store = self
            .store()
            .filter(|_| self.filter.admits_rare(Kind::default()));
        let fill = store.into_iter().flat_map(|knowledge| {
            STOCK.fill.iter().filter(|spelling| {
                let length = spelling.bytes().filter(u8::is_ascii_alphanumeric).count();
                self.lengths().contains(&length) && knowledge.spelt(spelling).is_empty()
            })
        });
        let fill = fill.filter_map(|spelling| self.spelt(spelling, Source::Fill));
        own.chain(fill).collect()
    }

    /// Walks the store's prefixes, and leaves those that are too long or miss a crossing letter.
    /// Without a length, it takes only familiar words: the clue itself must lead to any other.
    pub(super) fn walk(
        &self,
        found: &mut Vec<Candidate>,
        budget: &mut Budget,
    ) -> Result<(), StoppedError> {
        let Some(knowledge) = self.store() else {
            return Ok(());
        };
        let (lengths, crossing) = (self.lengths(), self.crossing.as_ref());
        let admits = |place, letter: u8| {
            place < *lengths.end() && crossing.is_none_or(|glob| glob.admits(place, letter.into()))
        };
        let start = found.len();
        knowledge.walk(admits, |entry, letters| {
            let is_wanted = || self.length.is_some() || is_familiar(knowledge.kind(entry));
            if lengths.contains(&letters.len()) && is_wanted() {
                found.extend(self.known(knowledge, entry, letters));
            }
            budget.spend(2 * STEPS_AN_ITEM).map(drop)
        })?;
        found[start..].sort_by(|a, b| a.letters.cmp(&b.letters));
        Ok(())
    }

    /// The store's entries with these letters.
    pub(super) fn with_letters(&self, letters: &str) -> Vec<Candidate> {
        let entries = self.store().into_iter().flat_map(|knowledge| {
            let entries = knowledge.spelt(letters).into_iter();
            entries.filter_map(|entry| self.known(knowledge, entry, letters))
        });
        entries.collect()
    }

    /// The same in any order.
    pub(super) fn anagrams(&self, letters: &str) -> Vec<Candidate> {
        let entries = self.rearranged(letters);
        let found =
            entries.filter_map(|(knowledge, id)| self.known(knowledge, id, &knowledge.letters(id)));
        found.collect()
    }

    /// Whether the store has no familiar word or phrase as an anagram of the text, whatever the filter.
    pub(super) fn has_only_obscure_anagrams(&self, text: &str) -> bool {
        let letters = self.lexicon.alphabet().letters(text);
        let is_known = |(knowledge, id): (&Knowledge, EntryId)| {
            let kind = knowledge.kind(id);
            (kind.is_phrase() || is_familiar(kind)) && knowledge.letters(id) != letters
        };
        self.store().is_some() && !self.rearranged(&letters).any(is_known)
    }

    fn rearranged(&self, letters: &str) -> impl Iterator<Item = (&'a Knowledge, EntryId)> {
        let rack = Rack::parse(letters, &[], self.lexicon.alphabet()).ok();
        let both = self.store().zip(rack).into_iter();
        both.flat_map(|(knowledge, rack)| repeat(knowledge).zip(knowledge.anagrams(&rack)))
    }

    /// Any text, written as the enumeration shows, if it fits.
    pub(super) fn spelt(&self, spelling: &str, source: Source) -> Option<Candidate> {
        let alphabet = self.lexicon.alphabet();
        let (text, mut gaps) = match &self.enumeration {
            Some(enumeration) => respelt(spelling, enumeration, alphabet),
            None => (spelling.to_owned(), Gaps::Same),
        };
        let parts = |text: &str| text.split(is_gap).count();
        let is_plausible = match gaps {
            Gaps::Same => true,
            Gaps::Moved => false,
            // New gaps must not cut through a word.
            _ if parts(&text) > parts(spelling) => self.are_words(text.split(is_gap)),
            // A name or an open phrase is never run together.
            Gaps::Hyphenated => !text.contains(char::is_uppercase),
            Gaps::Spaced => false,
        };
        // Most answers are one word, so gaps that no enumeration shows count against one.
        if self.enumeration.is_none() && parts(&text) > 1 {
            gaps = Gaps::Hyphenated;
        }
        let letters = alphabet.letters(&text);
        // Where the enumeration has a gap, an answer may have an apostrophe.
        let fits = is_plausible && self.fits(&letters, &text.replace(APOSTROPHES, " "));
        fits.then(|| Candidate::new(letters, source).written(text, gaps))
    }

    /// An answer that the user has, if it fits. It may be written without its gaps.
    pub(super) fn given(&self, answer: &str) -> Option<Candidate> {
        let alphabet = self.lexicon.alphabet();
        let listed = self.with_letters(&alphabet.letters(answer));
        let written = match &self.enumeration {
            Some(enumeration) => respelt(answer, enumeration, alphabet).0,
            None => answer.to_owned(),
        };
        (listed.into_iter().next()).or_else(|| self.spelt(&written, Source::Fill))
    }

    /// Harmless words may spell an offensive phrase.
    pub(super) fn hides(&self, phrase: &str) -> bool {
        self.store().is_some_and(|knowledge| {
            let mut entries = knowledge.spelt(phrase).into_iter();
            !self.filter.allows_offensive() && entries.any(|id| knowledge.kind(id).is_offensive())
        })
    }

    /// The knowledge, if its entries may be answers.
    fn store(&self) -> Option<&'a Knowledge> {
        let knowledge = self.lexicon.knowledge();
        knowledge.filter(|_| self.lexicon.has_built_in())
    }

    /// Most entries are single words that are wanted as such, and those need no spelling yet.
    fn known(&self, knowledge: &Knowledge, entry: EntryId, letters: &str) -> Option<Candidate> {
        let (kind, source) = (knowledge.kind(entry), Source::Known(entry));
        if !self.filter.admits_rare(kind) || kind.is_contraction() {
            return None;
        }
        if !kind.is_phrase() && self.words().is_none_or(|words| words == 1) {
            return (self.fits(letters, letters)).then(|| Candidate::new(letters.into(), source));
        }
        let first_gap = self.enumeration.as_ref().and_then(|own| own.gaps().next());
        let first = letters.get(..first_gap.unwrap_or(0))?;
        (kind.is_phrase() || self.are_words([first].into_iter()))
            .then(|| self.spelt(&knowledge.spelling(entry), source))?
    }

    fn fits(&self, letters: &str, spelling: &str) -> bool {
        let length = letters.chars().count();
        self.lengths().contains(&length)
            && self.filter.admits_length(length)
            && (self.crossing.as_ref()).is_none_or(|glob| glob.matches(letters, spelling))
    }

    fn are_words<'t>(&self, mut parts: impl Iterator<Item = &'t str>) -> bool {
        let is_word = |part: &str| match self.store() {
            Some(store) => (store.spelt(part).iter()).any(|&id| is_familiar(store.kind(id))),
            None => self.lexicon.contains(part),
        };
        parts.all(|part| part.chars().nth(1).is_some() && is_word(part))
    }
}

pub(super) fn is_familiar(kind: Kind) -> bool {
    let vocabulary = kind.vocabulary();
    vocabulary.is_some_and(|least| least <= Vocabulary::Standard)
}
