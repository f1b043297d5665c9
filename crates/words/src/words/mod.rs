//! Single words from a rack of letters, or that fit a pattern.

mod letters;
mod query;
mod sort;
mod word;

pub use self::query::WordQuery;
pub use self::sort::Sort;
pub use self::word::Word;
use crate::{Filter, Lexicon, QueryError};

/// Every word that some or all of a rack's letters make: longest first, then alphabetical.
///
/// In the rack, `?`, `.`, `_` and `*` are blanks. With no rack, it is every word that fits the
/// filter's pattern. [`WordQuery`] can ask more.
///
/// ```
/// use parlour_words::{Alphabet, Filter, Lexicon, words};
///
/// let lexicon = Lexicon::from_list("at\ntea\nsate\nseats", Alphabet::default())?;
/// let found = words(&lexicon, Some("eat?"), &Filter::default())?;
/// let spellings: Vec<_> = found.iter().map(|word| word.spelling()).collect();
/// assert_eq!(spellings, ["sate", "tea", "at"]);
/// assert_eq!(found[0].blanks(), "s");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn words<'a>(
    lexicon: &'a Lexicon,
    rack: Option<&str>,
    filter: &Filter,
) -> Result<Vec<Word<'a>>, QueryError> {
    let query = WordQuery::default().filter(filter.clone());
    rack.into_iter().fold(query, WordQuery::rack).run(lexicon)
}
