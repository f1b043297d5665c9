//! Finding the anagrams of a phrase.
//!
//! A [`query`] picks a [`pool`] of words, which makes one state space, the [`puzzle`]. A [`search`]
//! walks that in three ways: [`listing`] visits every anagram, [`counting`] adds them up without
//! visiting them, and [`ranking`] finds the best. [`patterns`] matches words to slots.

mod candidate;
mod counting;
mod listing;
mod obstacle;
mod order;
mod own;
mod patterns;
mod phrases;
mod pool;
mod printed;
mod puzzle;
mod query;
mod ranking;
mod results;
mod roles;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "unstable-training")]
mod training;

pub use self::counting::Count;
pub use self::obstacle::Obstacle;
pub use self::phrases::Suggestion;
pub use self::query::Query;
pub use self::results::{Anagram, Anagrams, Ranking};
pub use self::search::Search;
#[cfg(feature = "unstable-training")]
pub use self::{
    ranking::features::{AnagramFeature, WordFeature},
    training::AnagramLesson,
};
