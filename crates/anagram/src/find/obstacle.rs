//! Why a search has no anagram.

use parlour_words::letters::letter_list;

use super::pool::Pool;

/// The plainest reason why a search has no anagram. It displays as a clause for the user.
///
/// The available letters are those that the included words leave, and a usable word is one that
/// the query allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The letters make only the phrase's own words, or its letters in their own order.
    #[error("the only one is the phrase itself")]
    OnlyItself,
    /// The included words leave these letters, and no other word is allowed.
    #[error("the included words leave {} over, and no other word is allowed", letter_list(.0))]
    LeftOver(String),
    /// No word fills a slot of this length.
    #[error("the available letters make no usable word of length {0}")]
    NoWordOfLength(usize),
    /// No word has the known letters of the slot with this number, from 1.
    #[error("the available letters make no usable word that fits word {0} of the pattern")]
    NoWordForSlot(usize),
    /// The letters make no usable word.
    #[error("the available letters make no usable word")]
    NoWord,
    /// Just one word is allowed, and none has all the letters.
    #[error("no usable word has all the available letters")]
    NoWholeWord,
    /// No usable word has any of these letters.
    #[error("of the usable words that can be made, none has {}", letter_list(.0).replace(',', " or"))]
    Unusable(String),
    /// Each slot has its words, but they do not go together.
    #[error("each slot has words that fit, but no set of them has just the available letters")]
    NoSetForSlots,
    /// No set of so few words has just the letters.
    #[error("no set of up to {0} usable words has just the available letters")]
    NoSmallSet(usize),
    /// No set of any size has.
    #[error("no set of usable words has just the available letters")]
    NoSet,
}

impl Obstacle {
    pub(super) fn of(pool: &Pool) -> Self {
        let (left, listed, most) = (pool.rack.spelt_out(), pool.listed(), pool.most_words);
        let mut unusable = Vec::from_iter(left.trim_end_matches('?').chars());
        unusable.dedup();
        unusable.retain(|&letter| !listed.iter().any(|word| word.letters.contains(letter)));
        let shortest = listed.last().map_or(1, |word| usize::from(word.length));
        match (&pool.slots, pool.empty_slot()) {
            _ if !pool.own.is_empty() || pool.is_monotonous() => Self::OnlyItself,
            _ if most == 0 => Self::LeftOver(left),
            (Some(slots), Some(slot)) if slots.is_crossed(slot) => Self::NoWordForSlot(slot + 1),
            (Some(slots), Some(at)) => Self::NoWordOfLength(slots.lengths().nth(at).unwrap_or(0)),
            _ if listed.is_empty() => Self::NoWord,
            _ if most == 1 => Self::NoWholeWord,
            _ if !unusable.is_empty() => Self::Unusable(unusable.into_iter().collect()),
            (Some(_), None) => Self::NoSetForSlots,
            _ if most < pool.rack.length() / shortest => Self::NoSmallSet(most),
            _ => Self::NoSet,
        }
    }
}
