//! How close in meaning a word is to some text.

mod concepts;
mod define;
mod topic;

pub use self::concepts::{Concepts, salience_of};
pub use self::define::{Meaning, define, nearest};
pub use self::topic::{MOST_WORDS, Topic};
