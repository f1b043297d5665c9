//! Single words from a rack of letters, or that fit a pattern.

mod criteria;
mod query;
mod sort;
mod word;

pub(crate) use self::criteria::Criteria;
pub use self::query::WordQuery;
pub use self::sort::Sort;
pub use self::word::Word;
