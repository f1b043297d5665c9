//! The computer as an opponent and as a coach.
//!
//! Both rest on an [`analyst`], which shares one budget among the exact solver, the search and the
//! [`endgame`], so that an answer is ready whenever it says stop.

mod analysis;
mod analyst;
mod coach;
mod endgame;
mod handicap;
mod hint;
mod mistake;
mod opening;
mod opponent;
mod review;
mod threat;

pub use coach::Coach;
pub use hint::{Hint, Reason};
pub use mistake::Mistake;
pub use opponent::Opponent;
pub use review::{Evaluation, Review};
