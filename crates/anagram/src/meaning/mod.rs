//! How close in meaning a word is to some text.

mod concepts;
mod topic;

pub(crate) use self::concepts::{Concepts, salience_of};
pub(crate) use self::topic::{MOST_WORDS, Topic};
