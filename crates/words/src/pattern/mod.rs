//! The pattern language, for crossing letters and word games.
//!
//! A [`Pattern`] is read from text. An alphabet then turns it into a [`Glob`], which tests one word or
//! phrase, or into [`Slots`], which several words fill together.

mod enumeration;
mod glob;
mod slots;
mod syntax;

use std::str::FromStr;

pub use self::enumeration::Enumeration;
pub use self::glob::Glob;
pub use self::slots::{Place, Slots};
use self::syntax::Piece;
pub(crate) use self::syntax::separates;
use crate::error::QueryError;
use crate::letters::Alphabet;

/// What an answer must look like.
///
/// | Sign | Stands for |
/// |---|---|
/// | a letter | itself |
/// | `?`, `.`, `_` | any letter |
/// | `[abc]`, `[^abc]` | one of these letters, or any letter but these |
/// | `@`, `#` | a, e, i, o or u, or any other letter |
/// | `*` | any run of letters, or none; a `Search` refuses it |
/// | a space, `-`, `,` | the end of a word |
///
/// Apostrophes are ignored, and every other sign is refused.
///
/// ```
/// use parlour_words::Pattern;
///
/// let crossed: Pattern = "o?? w... ______".parse()?;
/// let either_spelling: Pattern = "*i[sz]e".parse()?;
/// assert!("colou(r|rs)".parse::<Pattern>().is_err());
/// # Ok::<(), parlour_words::QueryError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pieces: Vec<Piece>,
}

impl FromStr for Pattern {
    type Err = QueryError;

    /// Reads the signs that are listed above.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        let pattern = Self {
            pieces: syntax::parse(text)?,
        };
        if pattern.pieces.is_empty() {
            return Err(QueryError::NoLetters(text.to_owned()));
        }
        // No alphabet makes fewer letters than this one, so what is too long here always is.
        let alphabet = Alphabet::default().keep_accents(true);
        Glob::new(Some(&pattern), None, alphabet)?;
        Ok(pattern)
    }
}
