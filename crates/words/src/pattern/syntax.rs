//! Reading a pattern.

use std::str::FromStr;

use crate::error::QueryError;
use crate::letters::{APOSTROPHES, Alphabet, HYPHENS, Kind, MOST_LETTERS, kind};

const VOWELS: &str = "aeiou";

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
pub struct Pattern(String);

impl FromStr for Pattern {
    type Err = QueryError;

    /// Reads the signs that are listed above.
    fn from_str(text: &str) -> Result<Self, QueryError> {
        // A phone's keyboard turns three full stops into one character.
        let pattern = Self(text.replace('…', "..."));
        // No alphabet makes fewer letters than this one, so what is too long here always is.
        pattern.segments(Alphabet::default().keep_accents(true))?;
        Ok(pattern)
    }
}

/// The letters that may stand in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) members: Vec<char>,
    pub(crate) negated: bool,
}

impl Cell {
    pub(crate) const ANY: Self = Self::new(Vec::new(), true);

    pub(crate) const fn new(members: Vec<char>, negated: bool) -> Self {
        Self { members, negated }
    }

    #[inline]
    pub(crate) fn admits(&self, letter: char) -> bool {
        self.members.contains(&letter) != self.negated
    }

    /// Whether each cell admits its letter, as far as there are both.
    #[inline]
    pub(crate) fn admit_all<'a>(
        cells: impl IntoIterator<Item = &'a Self>,
        letters: impl Iterator<Item = char>,
    ) -> bool {
        std::iter::zip(cells, letters).all(|(cell, letter)| cell.admits(letter))
    }
}

/// A part of a pattern that has no `*`.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Segment {
    pub(super) cells: Vec<Cell>,
    /// After how many cells a word must end.
    pub(super) breaks: Vec<usize>,
}

impl Pattern {
    /// There is a `*` between each and the next.
    pub(super) fn segments(&self, alphabet: Alphabet) -> Result<Vec<Segment>, QueryError> {
        let (mut segments, mut segment) = (Vec::new(), Segment::default());
        for (index, word) in self.words(alphabet)?.into_iter().enumerate() {
            segment
                .breaks
                .extend((index > 0).then_some(segment.cells.len()));
            // A word is never empty, even if all that is known of it is `*`.
            if word.iter().all(Option::is_none) {
                segment.cells.push(Cell::ANY);
            }
            for cell in word {
                match cell {
                    Some(cell) => segment.cells.push(cell),
                    // `**` is `*`, which keeps the segments as few as the letters.
                    None if segment == Segment::default() && !segments.is_empty() => {}
                    None => segments.push(std::mem::take(&mut segment)),
                }
            }
        }
        segments.push(segment);
        match segments.iter().map(|segment| segment.cells.len()).sum() {
            0 => Err(QueryError::NoLetters(self.0.clone())),
            1..=MOST_LETTERS => Ok(segments),
            cells => Err(QueryError::TooManyLetters(cells)),
        }
    }

    /// The cells of each word, with `None` for a `*`.
    fn words(&self, alphabet: Alphabet) -> Result<Vec<Vec<Option<Cell>>>, QueryError> {
        let (mut words, mut word, mut rest) = (Vec::new(), Vec::new(), self.0.as_str());
        while let Some(sign) = rest.chars().next() {
            let mut length = sign.len_utf8();
            match sign {
                '?' | '.' | '_' | '？' => word.push(Some(Cell::ANY)),
                '@' | '#' => word.push(Some(Cell::new(VOWELS.chars().collect(), sign == '#'))),
                '*' => word.push(None),
                '[' => {
                    length = rest.find(']').map_or(rest.len(), |end| end + 1);
                    word.push(Some(bracketed(&rest[..length], alphabet)?));
                }
                _ if separates(sign) => words.push(std::mem::take(&mut word)),
                _ if is_text(sign) => {
                    length = rest.find(|c| !is_text(c)).unwrap_or(rest.len());
                    let known = alphabet.letters(&rest[..length]);
                    word.extend(known.chars().map(|it| Some(Cell::new(vec![it], false))));
                }
                _ => return Err(QueryError::PatternSign(sign)),
            }
            rest = &rest[length..];
        }
        words.push(word);
        words.retain(|word| !word.is_empty());
        Ok(words)
    }
}

fn bracketed(set: &str, alphabet: Alphabet) -> Result<Cell, QueryError> {
    let inside = set[1..].strip_suffix(']').unwrap_or_default();
    let typed = inside.strip_prefix('^').unwrap_or(inside);
    let mut members = Vec::from_iter(alphabet.letters(typed).chars());
    if members.is_empty() || typed.contains(|c| kind(c) == Kind::Other) {
        return Err(QueryError::LetterSet(set.to_owned()));
    }
    members.sort_unstable();
    members.dedup();
    Ok(Cell::new(members, inside.starts_with('^')))
}

fn is_text(c: char) -> bool {
    kind(c) != Kind::Other || APOSTROPHES.contains(&c)
}

/// Whether `c` ends a word, in a pattern and in a listed phrase.
pub(crate) fn separates(c: char) -> bool {
    c.is_whitespace() || c == ',' || HYPHENS.contains(&c)
}
