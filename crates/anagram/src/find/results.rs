//! The results of a search.

use std::fmt::{self, Debug, Display, Formatter};
use std::ops::ControlFlow;

use super::candidate::WordId;
use super::pool::Pool;
use super::printed::LAST;

/// Takes each batch, and may say stop.
pub(super) type Take<'a> = &'a mut dyn FnMut(&Anagrams<'_>) -> ControlFlow<()>;

/// One anagram. It displays as a line: its words with spaces between, and `_` for a space within.
#[derive(Clone, Copy)]
pub struct Anagram<'a> {
    pool: &'a Pool<'a>,
    words: &'a [WordId],
}

impl<'a> Anagram<'a> {
    /// The words as listed, in the pattern's order or else in one that reads well.
    pub fn words(self) -> impl ExactSizeIterator<Item = &'a str> {
        let spelling = move |word: &WordId| &*self.pool.word(word & !LAST).spelling;
        self.words.iter().map(spelling)
    }
}

impl Display for Anagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.pool.printed.lines(self.words).trim_end())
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
    pool: &'a Pool<'a>,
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
        self.count == 0
    }

    /// Each in turn.
    pub fn iter(&self) -> impl Iterator<Item = Anagram<'_>> {
        let pool = self.pool;
        let anagrams = self.words.split_inclusive(|word| word & LAST != 0);
        anagrams.map(move |words| Anagram { pool, words })
    }

    /// Each as it displays, on a line of its own. This is much quicker than displaying each.
    pub fn lines(&self) -> String {
        self.pool.printed.lines(&self.words)
    }

    pub(super) fn new(pool: &'a Pool<'a>) -> Self {
        let (words, count) = (Vec::new(), 0);
        Self { pool, words, count }
    }

    /// Adds the anagram of these words and the included ones, unless they are the phrase's own.
    #[inline(always)]
    pub(super) fn push(&mut self, words: &[WordId]) {
        if !self.pool.is_own(words) {
            let start = self.words.len();
            self.words.extend_from_slice(words);
            self.words.extend(self.pool.included.clone());
            self.pool.arrange(&mut self.words[start..]);
            self.end_anagram();
        }
    }

    /// Adds an anagram whose words are all there, and in order.
    pub(super) fn push_ranked(&mut self, words: &[WordId]) {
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

    pub(super) fn append(&mut self, others: &Anagrams) {
        self.words.extend_from_slice(&others.words);
        self.count += others.count;
    }

    pub(super) fn clear(&mut self) {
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
    pub(super) anagrams: Anagrams<'a>,
    pub(super) finished: bool,
}

impl<'a> Ranking<'a> {
    /// The anagrams, best first.
    pub fn anagrams(&self) -> &Anagrams<'a> {
        &self.anagrams
    }

    /// Whether the search ran to its end. If not, there may be better anagrams, or more.
    pub fn is_finished(&self) -> bool {
        self.finished
    }
}
