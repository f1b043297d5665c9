//! The results of a search.

mod order;
mod printed;

use std::fmt::{self, Debug, Display, Formatter};

pub(super) use self::order::WordOrder;
use self::printed::LAST;
pub(super) use self::printed::Printed;
use super::Search;

use super::puzzle::candidates::WordId;

/// One anagram. It displays as a line: its words with spaces between, and `_` for a space within.
#[derive(Clone, Copy)]
pub struct Anagram<'a> {
    search: &'a Search<'a>,
    words: &'a [WordId],
}

impl<'a> Anagram<'a> {
    /// The words as listed, in the pattern's order or else in one that reads well.
    pub fn words(self) -> impl ExactSizeIterator<Item = &'a str> {
        self.words
            .iter()
            .map(move |&word| &*self.search.word(word & !LAST).spelling)
    }
}

impl Display for Anagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.search.printed.lines(self.words).trim_end())
    }
}

impl Debug for Anagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}

/// Some anagrams, in order.
#[derive(Clone)]
pub struct Anagrams<'a> {
    search: &'a Search<'a>,
    /// The words of each in turn, its last marked [`LAST`].
    words: Vec<WordId>,

    count: usize,
}

impl<'a> Anagrams<'a> {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Anagram<'_>> {
        let mut anagrams = self.words.split_inclusive(|word| word & LAST != 0);
        (0..self.count).map(move |_| Anagram {
            search: self.search,
            words: anagrams.next().unwrap_or_default(),
        })
    }

    /// Each as it displays, on a line of its own. This is much quicker than displaying each.
    pub fn lines(&self) -> String {
        self.search.printed.lines(&self.words)
    }

    pub(crate) fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            words: Vec::new(),

            count: 0,
        }
    }

    /// Adds the anagram of these words and the included ones, unless they are the phrase's own.
    #[inline(always)]
    pub(crate) fn push(&mut self, words: &[WordId]) {
        if self.search.is_own(words) {
            return;
        }
        let start = self.words.len();
        self.words.extend_from_slice(words);
        self.words.extend(self.search.included());
        self.search.arrange(&mut self.words[start..]);
        self.end_anagram();
    }

    /// Adds an anagram whose words are all there, and in order.
    pub(crate) fn push_ranked(&mut self, words: &[WordId]) {
        self.words.extend_from_slice(words);

        self.end_anagram();
    }

    #[inline(always)]
    fn end_anagram(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last |= LAST;
        }
        self.count += 1;
    }

    pub(crate) fn append(&mut self, others: &Anagrams) {
        self.words.extend_from_slice(&others.words);

        self.count += others.count;
    }

    pub(crate) fn clear(&mut self) {
        self.words.clear();

        self.count = 0;
    }
}

impl Debug for Anagrams<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// The best anagrams that a search found.
#[derive(Clone, Debug)]
pub struct Ranking<'a> {
    anagrams: Anagrams<'a>,
    finished: bool,
}

impl<'a> Ranking<'a> {
    pub(crate) fn new(anagrams: Anagrams<'a>, finished: bool) -> Self {
        Self { anagrams, finished }
    }

    /// The anagrams, best first.
    pub fn anagrams(&self) -> &Anagrams<'a> {
        &self.anagrams
    }

    /// Whether the search ran to its end. If not, there may be better anagrams, or more.
    pub fn is_finished(&self) -> bool {
        self.finished
    }
}
