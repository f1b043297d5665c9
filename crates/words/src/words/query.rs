//! Which words to list, and in what order.

use std::ops::ControlFlow;

use super::letters::Letters;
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
        let mut budget = Budget::new(&mut watch);
        let alphabet = lexicon.alphabet();
        let (rack, filter) = self.rack_and_filter(alphabet)?;
        let (glob, letters) = (
            filter.glob(alphabet)?,
            Letters::new(&self.contains, &self.without, alphabet)?,
        );
        match (&rack, &glob) {
            (None, None)
                if self.contains.is_empty() && self.without.is_empty() && self.means.is_none() =>
            {
                return Err(QueryError::NothingAsked);
            }
            (Some(rack), Some(glob)) if glob.least_length() > rack.length() => {
                return Err(QueryError::PatternLength {
                    pattern: glob.least_length(),
                    letters: rack.length(),
                });
            }
            _ => {}
        }
        let fits = |entry: &Entry| {
            letters.admit(entry.letters())
                && glob
                    .as_ref()
                    .is_none_or(|glob| glob.matches(entry.letters(), entry.spelling()))
        };
        let passes = filter.test(rack.as_ref())?;
        let is_word = |entry: &Entry| passes(entry) && !entry.kind().is_contraction();
        let is_phrase = |entry: &Entry| {
            entry.kind().is_phrase()
                && filter.shows(entry.kind())
                && filter.admits_length(entry.length())
                && rack.as_ref().is_none_or(|rack| rack.makes(entry.letters()))
        };
        let mut entries = budget.filter(filter.candidates(lexicon)?, |entry| {
            is_word(entry) && fits(entry)
        })?;
        if let Some(rarer) = self.phrases.then(|| lexicon.rarer()).flatten() {
            entries
                .extend(budget.filter(rarer.entries(), |entry| is_phrase(entry) && fits(entry))?);
        }
        let identity = |entry: &Entry<'a>| {
            (
                entry.letters(),
                self.phrases && entry.spelling().contains(separates),
            )
        };
        entries.sort_by(|a, b| {
            identity(a)
                .cmp(&identity(b))
                .then_with(|| a.preference().cmp(&b.preference()))
        });
        entries.dedup_by_key(|entry| identity(entry));
        let words = entries
            .into_iter()
            .map(|entry| Word::new(entry, rack.as_ref()));
        let words = self
            .sort
            .applied(budget.collect(STEPS_AN_ITEM, words)?, alphabet);
        let Some(text) = &self.means else {
            return Ok(words);
        };
        let topic = Topic::asked(lexicon, text)?;
        Ok(topic.sorted(words, |word| word.spelling(), &mut budget)?)
    }

    /// All that decides whether a word fits.
    pub(crate) fn bounds(
        &self,
        alphabet: Alphabet,
    ) -> Result<(Option<Rack>, Filter, Letters), QueryError> {
        let (rack, filter) = self.rack_and_filter(alphabet)?;
        Ok((
            rack,
            filter,
            Letters::new(&self.contains, &self.without, alphabet)?,
        ))
    }

    fn rack_and_filter(&self, alphabet: Alphabet) -> Result<(Option<Rack>, Filter), QueryError> {
        let Some(text) = &self.rack else {
            return Ok((None, self.filter.clone()));
        };
        let (text, filter) = self.filter.with_pasted_enumeration(text)?;
        if let Some(sign) = text.chars().find(|sign| "[]@#".contains(*sign)) {
            return Err(QueryError::RackSign(sign));
        }
        // A phone's keyboard turns three full stops into one character.
        let text = text.replace('…', "...");
        let mut rack = Rack::parse(&text, &BLANKS, alphabet)?;
        if self.reuse {
            rack.allow_repeats();
        }
        Ok((Some(rack), filter))
    }
}
