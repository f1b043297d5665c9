//! The candidates: the words and phrases that have the answer's length and its crossing letters.

use std::ops::RangeInclusive;

use parlour_words::letters::APOSTROPHES;
use parlour_words::letters::Rack;
use parlour_words::pattern::Glob;
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::store::{EntryId, Kind, Knowledge};
use parlour_words::{Enumeration, Filter, Lexicon, QueryError, StoppedError, Vocabulary};

use super::candidate::{Candidate, Source};
use super::spelling::{Gaps, is_gap, respelt};
use super::stock;

/// The lengths of an answer of which nothing is known.
const ANY_LENGTH: RangeInclusive<usize> = 3..=31;

pub(super) struct Field<'a> {
    pub(super) lexicon: &'a Lexicon,
    pub(super) filter: &'a Filter,
    pub(super) enumeration: Option<Enumeration>,
    crossing: Option<Glob>,
    /// The number of letters in the answer, if that is known.
    pub(super) length: Option<usize>,
}

impl<'a> Field<'a> {
    /// The filter has the clue's enumeration.
    pub(super) fn new(lexicon: &'a Lexicon, filter: &'a Filter) -> Result<Self, QueryError> {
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
    pub(super) fn outside_store(&self) -> impl Iterator<Item = Candidate> {
        let own = self.lexicon.own_entries();
        let own = own.filter(|entry| self.lengths().contains(&entry.length()));
        let own = own.filter_map(|entry| self.spelt(entry.spelling(), Source::Own(entry.rarity())));
        let is_new = |spelling: &&str| {
            let length = spelling.bytes().filter(u8::is_ascii_alphanumeric).count();
            let is_new = |known: &Knowledge| known.spelt(spelling).is_empty();
            self.lengths().contains(&length) && self.store().is_some_and(is_new)
        };
        let fill = stock::usual_fill().filter(is_new);
        let fill = fill.filter(|_| self.filter.admits_rare(Kind::default()));
        own.chain(fill.filter_map(|spelling| self.spelt(spelling, Source::Fill)))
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
            let is_familiar = || {
                let vocabulary = knowledge.kind(entry).vocabulary();
                vocabulary.is_some_and(|least| least <= Vocabulary::Standard)
            };
            if lengths.contains(&letters.len()) && (self.length.is_some() || is_familiar()) {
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

    /// The store's entries with these letters, in any order.
    pub(super) fn anagrams(&self, letters: &str) -> Vec<Candidate> {
        let rack = Rack::parse(letters, &[], self.lexicon.alphabet()).ok();
        let entries = self
            .store()
            .zip(rack)
            .into_iter()
            .flat_map(|(knowledge, rack)| {
                let entries = knowledge.anagrams(&rack).into_iter();
                entries.filter_map(|entry| self.known(knowledge, entry, &knowledge.letters(entry)))
            });
        entries.collect()
    }

    /// Any text, written as the enumeration shows, if it fits.
    pub(super) fn spelt(&self, spelling: &str, source: Source) -> Option<Candidate> {
        let alphabet = self.lexicon.alphabet();
        let (text, gaps) = match &self.enumeration {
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
        let is_unforeseen = self.enumeration.is_none() && parts(&text) > 1;
        let gaps = if is_unforeseen {
            Gaps::Hyphenated
        } else {
            gaps
        };
        let letters = alphabet.letters(&text);
        // Where the enumeration has a gap, an answer may have an apostrophe.
        let fits = is_plausible && self.fits(&letters, &text.replace(APOSTROPHES, " "));
        fits.then(|| Candidate::new(letters, source).written(text, gaps))
    }

    /// An answer that the user has, if it fits. It may be written without its gaps.
    pub(super) fn given(&self, answer: &str) -> Option<Candidate> {
        let alphabet = self.lexicon.alphabet();
        let listed = self
            .with_letters(&alphabet.letters(answer))
            .into_iter()
            .next();
        listed.or_else(|| {
            let written = self
                .enumeration
                .as_ref()
                .map(|own| respelt(answer, own, alphabet).0);
            self.spelt(written.as_deref().unwrap_or(answer), Source::Fill)
        })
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
            Some(knowledge) => knowledge.spelt(part).into_iter().any(|entry| {
                let vocabulary = knowledge.kind(entry).vocabulary();
                vocabulary.is_some_and(|least| least <= Vocabulary::Standard)
            }),
            None => self.lexicon.contains(part),
        };
        parts.all(|part| part.chars().nth(1).is_some() && is_word(part))
    }
}
