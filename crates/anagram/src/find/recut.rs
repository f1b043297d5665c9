//! Anagrams that are only the phrase cut in new places, as "not able" is of "notable".
//!
//! In that order the words are no anagram at all, so they are always given in another. Words that
//! have no other order are left out, as the phrase's own are.

use parlour_words::pattern::Place;
use parlour_words::progress::{Budget, STEPS_AN_ITEM, StoppedError};

use super::Search;
use super::puzzle::candidates::WordId;

impl Search<'_> {
    /// Changes an order that spells the phrase, and says whether it is now one that does not.
    #[inline]
    pub(super) fn set_apart(&self, words: &mut [WordId]) -> bool {
        !self.spells_phrase(words) || self.reorder(words)
    }

    /// Whether the words seem to spell the phrase in some order. It takes the longest that fits
    /// at each step, so it may miss a way.
    pub(super) fn is_recut(&self, words: &[WordId]) -> bool {
        if !words.iter().any(|&word| self.word(word).opens_phrase) {
            return false;
        }
        let mut unused = Vec::from_iter(words.iter().map(|&word| &*self.word(word).letters));
        unused.sort_by_key(|letters| letters.len());
        let mut rest = &*self.letters;
        while let Some(next) = unused.iter().rposition(|letters| rest.starts_with(letters)) {
            rest = &rest[unused.remove(next).len()..];
        }
        unused.is_empty()
    }

    /// Whether the phrase is one letter over and over, which no order can change.
    pub(super) fn is_monotonous(&self) -> bool {
        self.root().chars().count() == 1 && self.letters.chars().count() == self.length()
    }

    /// The sets of words that spell the phrase in every order that they may take.
    ///
    /// With no pattern, words can change places unnoticed only if they all repeat one root (the
    /// Lyndon–Schützenberger theorem). With one, the phrase can be cut only between slots.
    pub(super) fn mere_cuts(&self, budget: &mut Budget) -> Result<Vec<Vec<WordId>>, StoppedError> {
        let length = self.letters.chars().count();
        if length < self.length() {
            return Ok(Vec::new());
        }
        let units = match &self.slots {
            Some(slots) => Vec::from_iter(slots.lengths()),
            None => vec![self.root().chars().count(); self.letters.len() / self.root().len()],
        };
        let mut letters = self.letters.chars();
        let units = Vec::from_iter(
            units
                .iter()
                .map(|&unit| String::from_iter(letters.by_ref().take(unit))),
        );
        let (mut found, mut open) = (Vec::new(), vec![(Vec::<String>::new(), &units[..])]);
        while let Some((words, rest)) = open.pop() {
            budget.spend(STEPS_AN_ITEM * (1 + words.len() + rest.len()))?;
            for (taken, word) in (1..=rest.len()).map(|taken| (taken, rest[..taken].concat())) {
                let is_in_turn =
                    self.slots.is_some() || words.last().is_none_or(|last| *last >= word);
                if is_in_turn && self.knows(&word) {
                    open.push(([&words[..], &[word]].concat(), &rest[taken..]));
                }
            }
            let ids = rest.is_empty().then(|| self.as_anagram(words)).flatten();
            found.extend(ids.filter(|ids| {
                !self.arrange(&mut Vec::from_iter(self.included().chain(ids.clone())))
            }));
        }
        Ok(found)
    }

    /// The letters and blanks of the whole phrase.
    fn length(&self) -> usize {
        let included = self
            .included()
            .map(|word| usize::from(self.word(word).length));
        self.rack.length() + included.sum::<usize>()
    }

    /// The shortest run of letters that the phrase repeats.
    fn root(&self) -> &str {
        let letters = &*self.letters;
        let mut runs = letters
            .char_indices()
            .skip(1)
            .map(|(end, _)| &letters[..end]);
        runs.find(|run| letters.trim_start_matches(run).is_empty())
            .unwrap_or(letters)
    }

    #[inline]
    fn spells_phrase(&self, words: &[WordId]) -> bool {
        let spell = |rest: &'_ str, word: WordId| {
            rest.starts_with(&*self.word(word).letters)
                .then(|| self.word(word).letters.len())
        };
        self.word(words[0]).opens_phrase
            && (words.iter())
                .try_fold(0, |at, &word| Some(at + spell(&self.letters[at..], word)?))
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
