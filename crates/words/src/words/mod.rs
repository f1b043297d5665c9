//! Single words from a rack of letters, or that fit a pattern.

mod letters;
mod query;
mod sort;
mod word;

pub(crate) use self::letters::Letters;
pub use self::query::WordQuery;
pub use self::sort::Sort;
pub use self::word::Word;
