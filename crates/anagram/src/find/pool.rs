//! The words that can take part in a search, and the letters that they must use up.

use std::cmp::Reverse;
use std::ops::Range;

use parlour_text::escaped;
use parlour_words::letters::Rack;
use parlour_words::meaning::Topic;
use parlour_words::pattern::{Place, Slots};
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::store::Entry;
use parlour_words::{Knowledge, Lexicon, QueryError};
use rustc_hash::FxHashSet;

use super::candidate::{Candidate, WordId};
use super::patterns::Fits;
use super::printed::Printed;
use super::query::Query;
use super::roles::RoleModel;

/// What stands for any letter in a phrase.
pub(super) const BLANKS: [char; 3] = ['?', '？', '*'];

pub(super) struct Pool<'a> {
    pub(super) lexicon: &'a Lexicon,
    /// With any enumeration moved from its phrase to its filter.
    pub(super) query: Query,
    /// The phrase's letters, in order.
    pub(super) letters: String,
    pub(super) has_blanks: bool,
    pub(super) means: Option<Topic<'a>>,
    /// What the included words leave of the phrase.
    pub(super) rack: Rack,
    /// How many words may join the included ones.
    pub(super) most_words: usize,
    pub(super) slots: Option<Slots>,
    pub(super) fits: Fits,
    pub(super) roles: Option<RoleModel>,
    /// The lexicon's words that may be used, longest first, then the included words, and then the
    /// words of the listed phrases as those spell them.
    pub(super) words: Vec<Candidate<'a>>,
    pub(super) included: Range<WordId>,
    /// The sets of words that, with the included ones, are only the phrase again.
    pub(super) own: Vec<Vec<WordId>>,
    pub(super) printed: Printed,
}

impl<'a> Pool<'a> {
    /// Checks the query, and picks the words. It leaves `own` and `printed` empty.
    pub(super) fn new(
        lexicon: &'a Lexicon,
        query: &Query,
        budget: &mut Budget,
    ) -> Result<Self, QueryError> {
        let (phrase, filter) = query.filter.with_pasted_enumeration(&query.phrase)?;
        let rack = Rack::parse(phrase, &BLANKS, lexicon.alphabet())?;
        let (slots, most_for_pattern) = filter.slots(rack.length(), lexicon.alphabet())?;
        let most = query.max_words.unwrap_or(usize::MAX).min(most_for_pattern);
        let means = query.means.as_ref().map(|text| Topic::asked(lexicon, text));
        let mut pool = Self {
            lexicon,
            query: query.clone().filter(filter),
            letters: lexicon.alphabet().letters(phrase),
            has_blanks: rack.blanks() > 0,
            means: means.transpose()?,
            rack,
            most_words: most.saturating_sub(query.included.len()),
            slots,
            fits: Fits::default(),
            roles: lexicon.links().map(RoleModel::new),
            words: Vec::new(),
            included: 0..0,
            own: Vec::new(),
            printed: Printed::default(),
        };
        pool.query.phrase = phrase.to_owned();
        let taken = pool.take_out(&query.included, budget)?;
        let included = taken.len();
        if included > most {
            return Err(QueryError::TooManyIncluded { included, most });
        }
        pool.add_listed(budget)?;
        let listed = pool.words.len();
        pool.words.extend(taken);
        pool.included = listed as WordId..pool.words.len() as WordId;
        Ok(pool)
    }

    /// Takes the included words out of the rack.
    fn take_out(
        &mut self,
        included: &[String],
        budget: &mut Budget,
    ) -> Result<Vec<Candidate<'a>>, QueryError> {
        let (lexicon, mut words, mut fits) = (self.lexicon, Vec::new(), Vec::new());
        for spelling in included {
            let (word, letters) = (spelling.clone(), lexicon.alphabet().letters(spelling));
            if letters.is_empty() {
                return Err(QueryError::NoLetters(word));
            }
            if let Err(missing) = self.rack.take(&letters) {
                return Err(QueryError::MissingLetters { word, missing });
            }
            let fit = self.fits.id(places(&self.slots, &letters, spelling));
            fits.push(fit);
            if self.slots.is_some() && self.fits.matching(&fits).is_none() {
                return Err(QueryError::NoSlot(word));
            }
            budget.spend(lexicon.size())?;
            let entries = lexicon.entries().filter(|entry| entry.letters() == letters);
            let entry = entries.min_by_key(|entry| entry.preference());
            words.push(Candidate {
                length: letters.chars().count() as u8,
                opens_phrase: self.letters.starts_with(&letters),
                letters: letters.into(),
                spelling: escaped(spelling.trim()).into_owned().into(),
                entry,
                fit,
                role: entry.and_then(Entry::role),
            });
        }
        Ok(words)
    }

    /// Adds the words that the rack makes and the query allows: longest first, then by letters.
    fn add_listed(&mut self, budget: &mut Budget) -> Result<(), QueryError> {
        let (filter, alphabet) = (&self.query.filter, self.lexicon.alphabet());
        let excluded = self.query.excluded.iter();
        let excluded = FxHashSet::from_iter(excluded.map(|text| alphabet.letters(text)));
        let places = |entry: &Entry<'a>| places(&self.slots, entry.letters(), entry.spelling());
        let passes = filter.test(Some(&self.rack))?;
        let entries = budget.filter(filter.candidates(self.lexicon)?, |entry| {
            passes(entry)
                && !excluded.contains(entry.letters())
                && (self.slots.is_none() || places(entry).next().is_some())
        })?;
        let keyed = entries.into_iter().zip(0_u32..);
        let keyed = keyed.map(|(entry, at)| (Reverse(entry.length() as u8), at, entry));
        let mut keyed = Vec::from_iter(keyed);
        budget.sort(&mut keyed, &|&(length, at, entry)| {
            (length, entry.letters(), at)
        })?;
        for spellings in keyed.chunk_by(|a, b| a.2.letters() == b.2.letters()) {
            budget.spend(STEPS_AN_ITEM)?;
            let entries = || spellings.iter().map(|&(.., entry)| entry);
            let best = entries().min_by_key(|entry| entry.preference());
            self.words.extend(best.map(|best| Candidate {
                letters: best.letters().into(),
                spelling: best.spelling().into(),
                entry: Some(best),
                opens_phrase: self.letters.starts_with(best.letters()),
                fit: self.fits.id(entries().flat_map(|entry| places(&entry))),
                length: best.length() as u8,
                role: best.role(),
            }));
        }
        Ok(())
    }

    /// Someone's own list takes neither entries nor word order from the knowledge.
    pub(super) fn knowledge(&self) -> Option<&'a Knowledge> {
        let knowledge = self.lexicon.knowledge();
        knowledge.filter(|_| self.lexicon.has_built_in())
    }

    #[inline]
    pub(super) fn word(&self, id: WordId) -> &Candidate<'a> {
        &self.words[id as usize]
    }

    /// The lexicon's words.
    pub(super) fn listed(&self) -> &[Candidate<'a>] {
        &self.words[..self.included.start as usize]
    }

    pub(super) fn included_words(&self) -> &[Candidate<'a>] {
        &self.words[self.included.start as usize..self.included.end as usize]
    }

    /// All the words of an anagram, from those that a search picked.
    pub(super) fn with_included(&self, words: &[WordId]) -> Vec<WordId> {
        words.iter().copied().chain(self.included.clone()).collect()
    }

    /// That of the listed word with these letters.
    pub(super) fn id_of(&self, letters: &str) -> Option<WordId> {
        let (listed, key) = (self.listed(), (Reverse(letters.chars().count()), letters));
        let id =
            listed.binary_search_by_key(&key, |word| (Reverse(word.length.into()), &word.letters));
        id.ok().map(|id| id as WordId)
    }

    /// The ids, sorted, of what is left of these words without the included ones.
    pub(super) fn ids_of(&self, mut words: Vec<String>) -> Option<Vec<WordId>> {
        for included in self.included_words() {
            words.swap_remove(words.iter().position(|word| *word == included.letters)?);
        }
        let mut ids = Option::<Vec<_>>::from_iter(words.iter().map(|word| self.id_of(word)))?;
        ids.sort_unstable();
        Some(ids)
    }

    pub(super) fn knows(&self, letters: &str) -> bool {
        let mut included = self.included_words().iter();
        self.id_of(letters).is_some() || included.any(|word| word.letters == letters)
    }

    /// Whether these words, in any order, are one of the `own` sets.
    #[inline]
    pub(super) fn is_own(&self, words: &[WordId]) -> bool {
        let times = |words: &[WordId], word| words.iter().filter(|&&each| each == word).count();
        let is_within = |own: &[WordId]| own.iter().all(|&id| times(own, id) == times(words, id));
        let mut sets = self.own.iter();
        sets.any(|own| own.len() == words.len() && is_within(own))
    }

    /// Whether the phrase is one letter over and over, which no order can change.
    pub(super) fn is_monotonous(&self) -> bool {
        !self.has_blanks && self.letters.chars().min() == self.letters.chars().max()
    }

    /// The first slot of the pattern that no word fits.
    pub(super) fn empty_slot(&self) -> Option<usize> {
        let filled = self.fits.all_places().fold(0, |all, place| all | place);
        let slot = filled.trailing_ones() as usize;
        (slot < self.slots.as_ref()?.count()).then_some(slot)
    }
}

fn places(slots: &Option<Slots>, letters: &str, spelling: &str) -> impl Iterator<Item = Place> {
    slots
        .iter()
        .flat_map(move |slots| slots.places(letters, spelling))
}
