//! Why a search has no anagram.

use super::Search;
use parlour_words::letters::letter_list;

impl Search<'_> {
    /// Why there is no anagram, as a clause for the user. Ask only if none was found.
    ///
    /// ```
    /// use parlour_anagram::{Alphabet, Lexicon, Query, Search};
    ///
    /// let lexicon = Lexicon::from_list("old\nnod\nno", Alphabet::default())?;
    /// let search = Search::new(&lexicon, &Query::new("nodlon (6)"))?;
    /// assert_eq!(search.why_none(), "these letters make no usable word of 6 letters");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_none(&self) -> String {
        let letters = match self.included().next() {
            Some(_) => "the remaining letters",
            None => "these letters",
        };
        let fitting = if self.slots.is_some() {
            " for the pattern"
        } else {
            ""
        };
        let unusable = self.unusable();
        if !self.own.is_empty() {
            "the only one is the phrase itself".to_owned()
        } else if self.most_words == 0 {
            format!(
                "the included words leave {} over, and no other word is allowed",
                letter_list(&self.remaining())
            )
        } else if let Some(word) = self.word_for_empty_slot() {
            format!("{letters} make no usable word of {word}")
        } else if self.listed == 0 {
            format!("{letters} make no usable word{fitting}")
        } else if self.most_words == 1 {
            format!("no usable word{fitting} has all {letters}")
        } else if !unusable.is_empty() {
            format!(
                "of the usable words that {letters} make{fitting}, none has {}",
                letter_list(&unusable).replace(',', " or")
            )
        } else if self.slots.is_some() {
            "each slot has words that fit, but no set of them has just these letters".to_owned()
        } else if self.most_words
            < self.rack.length() / usize::from(self.listed_words()[self.listed - 1].length)
        {
            format!(
                "no set of up to {} usable words has just {letters}",
                self.most_words
            )
        } else {
            format!("no set of usable words has just {letters}")
        }
    }

    /// What is wanted for the first slot that no word fits, if there is one.
    fn word_for_empty_slot(&self) -> Option<String> {
        let (slots, slot) = (self.slots.as_ref()?, self.empty_slot()?);
        let length = slots.lengths().nth(slot)?;
        let word = format!("{length} letter{}", if length == 1 { "" } else { "s" });
        Some(match (slots.is_crossed(slot), slots.count()) {
            (false, _) => word,
            (true, 1) => format!("{word} that fits the pattern"),
            (true, _) => format!("{word} that fits word {} of the pattern", slot + 1),
        })
    }

    /// The first slot of the pattern that no word fits.
    pub(super) fn empty_slot(&self) -> Option<usize> {
        let slot = self
            .fits
            .all_places()
            .fold(0, |all, place| all | place)
            .trailing_ones() as usize;
        (slot < self.slots.as_ref()?.count()).then_some(slot)
    }

    /// Those of the remaining letters that no usable word has. With any, there is no anagram.
    ///
    /// A word that does not fit the pattern is not usable. [`why_none`](Self::why_none) has the
    /// reason to give a person.
    pub fn unusable(&self) -> String {
        let is_used = |&letter: &char| {
            self.listed_words()
                .iter()
                .any(|word| word.letters.contains(letter))
        };
        let left = self
            .rack
            .counts()
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0);
        left.map(|(index, _)| self.rack.letter(index))
            .filter(|letter| !is_used(letter))
            .collect()
    }
}
