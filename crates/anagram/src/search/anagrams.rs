//! The results of a search.

use std::fmt::{self, Debug, Display, Formatter};

use super::Search;
use super::candidates::WordId;
use super::reading::Care;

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
            .map(move |&word| &*self.search.word(word).spelling)
    }
}

impl Display for Anagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let line = self
            .search
            .printed
            .lines([self.words].into_iter(), self.words.len());
        f.pad(line.trim_end())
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
    words: Vec<WordId>,
    /// Where each anagram's words start, and last where they all end.
    edges: Vec<usize>,
}

impl<'a> Anagrams<'a> {
    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.edges.len() - 1
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each in turn.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Anagram<'_>> {
        let search = self.search;
        self.edges.windows(2).map(move |edges| Anagram {
            search,
            words: &self.words[edges[0]..edges[1]],
        })
    }

    /// Each as it displays, on a line of its own. This is much quicker than displaying each.
    pub fn lines(&self) -> String {
        let anagrams = self.iter().map(|anagram| anagram.words);
        self.search.printed.lines(anagrams, self.words.len())
    }

    pub(super) fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            words: Vec::new(),
            edges: vec![0],
        }
    }

    /// Adds the anagram of these words and the included ones, unless they are the phrase's own.
    #[inline]
    pub(super) fn push(&mut self, words: &[WordId], care: Care) {
        if self.search.is_own(words) {
            return;
        }
        let start = self.words.len();
        self.words.extend_from_slice(words);
        self.words.extend(self.search.included());
        self.search.arrange(&mut self.words[start..], care);
        self.edges.push(self.words.len());
    }

    pub(super) fn clear(&mut self) {
        self.words.clear();
        self.edges.truncate(1);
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
    pub(super) fn new(anagrams: Anagrams<'a>, finished: bool) -> Self {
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
