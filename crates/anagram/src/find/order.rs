//! A quick order for an anagram's words.
//!
//! Words that spell the phrase, as "not able" spells "notable", are no anagram in that order, so
//! they are always given in another.

use parlour_words::pattern::Place;

use super::candidate::WordId;
use super::pool::Pool;

impl Pool<'_> {
    /// Puts all the words of an anagram in order: the pattern's, and as far as that leaves a
    /// choice, one that reads well. They must come longest first.
    ///
    /// It says whether the order is [unlike the phrase](Self::set_apart).
    #[inline]
    pub(super) fn arrange(&self, words: &mut [WordId]) -> bool {
        if let Some(roles) = &self.roles {
            roles.insert_each(words, |word| self.word(word).role);
        }
        if self.slots.is_some() {
            self.sort_by_slot(words);
        }
        self.set_apart(words)
    }

    /// Changes an order that spells the phrase, and says whether it is now one that does not.
    #[inline]
    pub(super) fn set_apart(&self, words: &mut [WordId]) -> bool {
        !self.spells_phrase(words) || self.reorder(words)
    }

    /// A place in the pattern for each word, if they all fit.
    pub(super) fn places(&self, words: &[WordId]) -> Option<Vec<Place>> {
        let fits = Vec::from_iter(words.iter().map(|&word| self.word(word).fit));
        self.fits.matching(&fits)
    }

    /// The slots that are filled once the word follows, if it fits there.
    pub(super) fn filling(&self, filled: Place, word: WordId) -> Option<Place> {
        if self.slots.is_none() {
            return Some(filled);
        }
        let mut places = self.fits.places(self.word(word).fit).iter();
        let place = places.find(|place| place.trailing_zeros() == filled.trailing_ones())?;
        Some(filled | place)
    }

    #[inline(never)]
    fn sort_by_slot(&self, words: &mut [WordId]) {
        let places = self.places(words).unwrap_or_default();
        let mut placed = Vec::from_iter(places.into_iter().zip(words.iter().copied()));
        placed.sort_unstable();
        for (word, (_, placed)) in words.iter_mut().zip(placed) {
            *word = placed;
        }
    }

    #[inline]
    fn spells_phrase(&self, words: &[WordId]) -> bool {
        let mut letters = words.iter().map(|&word| &*self.word(word).letters);
        self.word(words[0]).opens_phrase
            && letters
                .try_fold(&*self.letters, str::strip_prefix)
                .is_some()
    }

    #[cold]
    fn reorder(&self, words: &mut [WordId]) -> bool {
        if self.slots.is_some() {
            return self.reorder_in_slots(words, 0, 0);
        }
        // A swap that changes no letter need not be undone.
        (1..words.len()).any(|at| {
            words.swap(at - 1, at);
            !self.spells_phrase(words)
        })
    }

    /// Backtracks through the ways to fill the slots that the first `placed` words leave.
    fn reorder_in_slots(&self, words: &mut [WordId], placed: usize, filled: Place) -> bool {
        for next in placed..words.len() {
            if !words[placed..next].contains(&words[next])
                && let Some(filled) = self.filling(filled, words[next])
            {
                words.swap(placed, next);
                if self.reorder_in_slots(words, placed + 1, filled) {
                    return true;
                }
                words.swap(placed, next);
            }
        }
        placed == words.len() && !self.spells_phrase(words)
    }
}
