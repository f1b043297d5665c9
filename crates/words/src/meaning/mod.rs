//! What words mean, and how close they are in meaning or in sound.

mod define;
mod gist;
mod relatives;
mod topic;

pub use self::define::{Meaning, define, nearest};
pub use self::gist::{Gist, salience_of};
pub use self::relatives::{Kinship, homophones, relatives};
pub use self::topic::{Fit, Topic};
pub use crate::error::MOST_WORDS;
