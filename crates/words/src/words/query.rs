//! Which words to list, and in what order.

use std::ops::ControlFlow;

use super::criteria::{Criteria, sorted_letters};
use super::sort::Sort;
use super::word::Word;
use crate::error::QueryError;
use crate::filter::Filter;
use crate::letters::{Alphabet, BLANKS, Rack};
use crate::meaning::Topic;
use crate::pattern::separates;
use crate::progress::{Budget, Progress, STEPS_AN_ITEM};
use crate::store::{Entry, Lexicon};

/// A question about single words, as crosswords, Scrabble, Wordle and Spelling Bee ask it.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_words::{Alphabet, Lexicon, Sort, WordQuery};
///
/// let lexicon = Lexicon::from_list("at\ntea\nteat\ntee\nseat", Alphabet::default())?;
/// let query = WordQuery::default().rack("eat").reuse(true).contains("a").sort(Sort::Alphabet);
/// let words = query.run(&lexicon, |_| ControlFlow::Continue(()))?;
/// let spellings: Vec<_> = words.iter().map(|word| word.spelling()).collect();
/// assert_eq!(spellings, ["at", "tea", "teat"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordQuery {
    rack: Option<String>,
    filter: Filter,
    contains: Vec<String>,
    without: Vec<String>,
    reuse: bool,
    phrases: bool,
    means: Option<String>,
    sort: Sort,
}

impl WordQuery {
    /// Sets the letters that a word must be made from, some or all. `?`, `.`, `_` and `*` are
    /// blanks. An enumeration in brackets may end it.
    #[must_use]
    pub fn rack(mut self, letters: impl Into<String>) -> Self {
        self.rack = Some(letters.into());
        self
    }

    /// Sets the bounds on the lexicon's words, and the pattern.
    #[must_use]
    pub fn filter(mut self, filter: Filter) -> Self {
        self.filter = filter;
        self
    }

    /// Adds letters that a word must have, each as often as it is given.
    #[must_use]
    pub fn contains(mut self, letters: impl Into<String>) -> Self {
        self.contains.push(letters.into());
        self
    }

    /// Adds letters that a word must not have.
    #[must_use]
    pub fn without(mut self, letters: impl Into<String>) -> Self {
        self.without.push(letters.into());
        self
    }

    /// Lets a word use each letter of the rack any number of times. A blank still serves once.
    #[must_use]
    pub fn reuse(mut self, allow: bool) -> Self {
        self.reuse = allow;
        self
    }

    /// Lets in the phrases of the built-in list's [knowledge](Lexicon::with_knowledge). They
    /// are not graded, so the filter's vocabulary does not apply to them.
    #[must_use]
    pub fn phrases(mut self, allow: bool) -> Self {
        self.phrases = allow;
        self
    }

    /// Ranks the words by how close they are to `text` in meaning, as
    /// `Query::means` does. The order then only settles ties.
    #[must_use]
    pub fn means(mut self, text: impl Into<String>) -> Self {
        self.means = Some(text.into());
        self
    }

    /// Sets the order.
    #[must_use]
    pub fn sort(mut self, sort: Sort) -> Self {
        self.sort = sort;
        self
    }

    /// The words that fit. Spellings of the same letters count as one word, but
    /// [`phrases`](Self::phrases) lists `may be` beside `maybe`.
    ///
    /// `watch` is called about every millisecond, and may say stop.
    pub fn run<'a>(
        &self,
        lexicon: &'a Lexicon,
        mut watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Vec<Word<'a>>, QueryError> {
        let (mut budget, alphabet) = (Budget::new(&mut watch), lexicon.alphabet());
        let criteria = self.criteria(alphabet)?;
        let (filter, rack) = (&criteria.filter, criteria.rack.as_ref());
        let fits = |entry: &Entry| criteria.admit(entry.letters(), entry.spelling());
        let mut entries = budget.filter(filter.candidates(lexicon)?, |entry| {
            filter.admits(entry.kind()) && !entry.kind().is_contraction() && fits(entry)
        })?;
        if let Some(rarer) = self.phrases.then(|| lexicon.rarer()).flatten() {
            entries.extend(budget.filter(rarer, |entry| {
                entry.kind().is_phrase() && filter.shows(entry.kind()) && fits(entry)
            })?);
        }
        let has_gaps = |entry: &Entry| self.phrases && entry.spelling().contains(separates);
        let kind = |entry: &Entry| (has_gaps(entry), entry.preference());
        entries.sort_by(|a, b| (a.letters().cmp(b.letters())).then_with(|| kind(a).cmp(&kind(b))));
        entries.dedup_by(|a, b| a.letters() == b.letters() && has_gaps(a) == has_gaps(b));
        let words = entries.into_iter().map(|entry| Word::new(entry, rack));
        let mut words = budget.collect(STEPS_AN_ITEM, words)?;
        self.sort.apply(&mut words, alphabet);
        match &self.means {
            Some(text) => {
                Ok(Topic::asked(lexicon, text)?.sorted(words, Word::spelling, &mut budget)?)
            }
            None => Ok(words),
        }
    }

    pub(crate) fn criteria(&self, alphabet: Alphabet) -> Result<Criteria, QueryError> {
        let (mut rack, mut filter) = (None, self.filter.clone());
        if let Some(mut text) = self.rack.as_deref() {
            (text, filter) = filter.with_pasted_enumeration(text)?;
            if let Some(sign) = text.chars().find(|sign| "[]@#".contains(*sign)) {
                return Err(QueryError::RackSign(sign));
            }
            // A phone's keyboard turns three full stops into one character.
            let rack = rack.insert(Rack::parse(&text.replace('…', "..."), &BLANKS, alphabet)?);
            if self.reuse {
                rack.allow_repeats();
            }
        }
        let glob = filter.glob(alphabet)?;
        let has_letters = rack.is_some() || !self.contains.is_empty() || !self.without.is_empty();
        if !has_letters && glob.is_none() && self.means.is_none() {
            return Err(QueryError::NothingAsked);
        }
        Criteria::checked(Criteria {
            rack,
            filter,
            glob,
            required: sorted_letters(&self.contains, alphabet)?,
            barred: sorted_letters(&self.without, alphabet)?,
        })
    }
}
