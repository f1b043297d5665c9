//! Why a search has no anagram.

use std::fmt::{self, Display, Formatter};

use parlour_words::letters::letter_list;

use super::Search;

/// Why a search has no anagram. It displays as a clause for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    cause: Cause,
    has_included: bool,
    /// 0 with no pattern.
    slots: usize,
}

/// The plainest thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The letters make only the phrase's own words, or its letters in their own order.
    OnlyItself,
    /// The included words leave these letters, and no other word is allowed.
    LeftOver(String),
    /// No word fits a slot of the pattern.
    EmptySlot {
        /// Its number of letters.
        length: usize,
        /// Its number, from 1, if some of its letters are known.
        crossed: Option<usize>,
    },
    /// The letters make no usable word.
    NoWord,
    /// Just one word is allowed, and none has all the letters.
    NoWholeWord,
    /// No usable word has any of these letters.
    Unusable(String),
    /// There are words, but no set of them has just these letters. The limit on words is given if
    /// it may be to blame.
    NoSet(Option<usize>),
}

impl Obstacle {
    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let letters = if self.has_included {
            "the remaining letters"
        } else {
            "these letters"
        };
        let fitting = if self.slots > 0 {
            " for the pattern"
        } else {
            ""
        };
        match &self.cause {
            Cause::OnlyItself => write!(f, "the only one is the phrase itself"),
            Cause::LeftOver(left) => write!(
                f,
                "the included words leave {} over, and no other word is allowed",
                letter_list(left)
            ),
            Cause::EmptySlot { length, crossed } => {
                let plural = if *length == 1 { "" } else { "s" };
                write!(
                    f,
                    "{letters} make no usable word of {length} letter{plural}"
                )?;
                match crossed {
                    None => Ok(()),
                    Some(_) if self.slots == 1 => write!(f, " that fits the pattern"),
                    Some(slot) => write!(f, " that fits word {slot} of the pattern"),
                }
            }
            Cause::NoWord => write!(f, "{letters} make no usable word{fitting}"),
            Cause::NoWholeWord => write!(f, "no usable word{fitting} has all {letters}"),
            Cause::Unusable(unusable) => {
                let any = letter_list(unusable).replace(',', " or");
                write!(
                    f,
                    "of the usable words that {letters} make{fitting}, none has {any}"
                )
            }
            Cause::NoSet(_) if self.slots > 0 => f.write_str(
                "each slot has words that fit, but no set of them has just these letters",
            ),
            Cause::NoSet(Some(most)) => {
                write!(f, "no set of up to {most} usable words has just {letters}")
            }
            Cause::NoSet(None) => write!(f, "no set of usable words has just {letters}"),
        }
    }
}

impl Search<'_> {
    /// Why there is no anagram. Ask only if none was found.
    ///
    /// ```
    /// use parlour_anagram::{Alphabet, Lexicon, Query, Search};
    ///
    /// let lexicon = Lexicon::from_list("old\nnod\nno", Alphabet::default())?;
    /// let search = Search::new(&lexicon, &Query::new("nodlon (6)"))?;
    /// assert_eq!(search.obstacle().to_string(), "these letters make no usable word of 6 letters");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn obstacle(&self) -> Obstacle {
        let unusable = self.unusable();
        let cause = if !self.own.is_empty() || self.is_monotonous() {
            Cause::OnlyItself
        } else if self.most_words == 0 {
            Cause::LeftOver(self.remaining())
        } else if let Some((slots, slot)) = self.slots.as_ref().zip(self.empty_slot()) {
            Cause::EmptySlot {
                length: slots.lengths().nth(slot).unwrap_or(0),
                crossed: slots.is_crossed(slot).then_some(slot + 1),
            }
        } else if self.listed == 0 {
            Cause::NoWord
        } else if self.most_words == 1 {
            Cause::NoWholeWord
        } else if !unusable.is_empty() {
            Cause::Unusable(unusable)
        } else {
            let shortest = usize::from(self.listed_words()[self.listed - 1].length);
            Cause::NoSet(Some(self.most_words).filter(|&most| most < self.rack.length() / shortest))
        };
        Obstacle {
            cause,
            has_included: !self.included.is_empty(),
            slots: self.slots.as_ref().map_or(0, |slots| slots.count()),
        }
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

    /// Those of the remaining letters that no usable word has.
    fn unusable(&self) -> String {
        let mut letters = Vec::from_iter(self.remaining().chars().filter(|&letter| letter != '?'));
        letters.dedup();
        letters.retain(|&letter| {
            !self
                .listed_words()
                .iter()
                .any(|word| word.letters.contains(letter))
        });
        letters.into_iter().collect()
    }
}
