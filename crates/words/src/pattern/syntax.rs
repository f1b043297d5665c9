//! Reading a pattern, as far as that needs no alphabet.

use crate::error::QueryError;
use crate::letters::{APOSTROPHES, Alphabet, HYPHENS, Kind, kind};

const VOWELS: &str = "aeiou";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// Known letters, as typed.
    Text(String),
    /// One letter that is among these, as typed, or that is not.
    Set {
        members: String,
        negated: bool,
    },
    Run,
    Break,
}

/// The pieces of a pattern. A break stands only between two others.
pub(super) fn parse(pattern: &str) -> Result<Vec<Piece>, QueryError> {
    // A phone's keyboard turns three full stops into one character.
    let (text, mut pieces) = (pattern.replace('…', "..."), Vec::new());
    let mut rest = text.as_str();
    while let Some(sign) = rest.chars().next() {
        let (piece, length) = match sign {
            '?' | '.' | '_' | '？' => (Some(set("", true)), sign.len_utf8()),
            '@' | '#' => (Some(set(VOWELS, sign == '#')), 1),
            '*' => (Some(Piece::Run), 1),
            '[' => bracketed(rest).map(|(set, length)| (Some(set), length))?,
            _ if separates(sign) => (Some(Piece::Break), sign.len_utf8()),
            _ if is_text(sign) => {
                let known = &rest[..rest.find(|c| !is_text(c)).unwrap_or(rest.len())];
                let piece = has_letters(known).then(|| Piece::Text(known.to_owned()));
                (piece, known.len())
            }
            _ => return Err(QueryError::PatternSign(sign)),
        };
        pieces.extend(piece);
        rest = &rest[length..];
    }
    let slots = pieces.split(|piece| *piece == Piece::Break);
    Ok(Vec::from_iter(slots.filter(|slot| !slot.is_empty())).join(&Piece::Break))
}

/// The set that opens `text`, and its length in bytes.
fn bracketed(text: &str) -> Result<(Piece, usize), QueryError> {
    let whole = text.split_inclusive(']').next().unwrap_or(text);
    let inside = whole[1..].strip_suffix(']').unwrap_or_default();
    let members = inside.strip_prefix('^').unwrap_or(inside);
    if !has_letters(members) || members.contains(|c| kind(c) == Kind::Other) {
        return Err(QueryError::LetterSet(whole.to_owned()));
    }
    Ok((set(members, inside.starts_with('^')), whole.len()))
}

fn set(members: &str, negated: bool) -> Piece {
    let members = members.to_owned();
    Piece::Set { members, negated }
}

fn is_text(c: char) -> bool {
    kind(c) != Kind::Other || APOSTROPHES.contains(&c)
}

fn has_letters(text: &str) -> bool {
    !Alphabet::default().letters(text).is_empty()
}

/// Whether `c` ends a word, in a pattern and in a listed phrase.
pub(crate) fn separates(c: char) -> bool {
    c.is_whitespace() || c == ',' || HYPHENS.contains(&c)
}
