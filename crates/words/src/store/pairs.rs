//! Which words follow which, in real text.
//!
//! An association is pointwise mutual information: how many bits likelier a word is after the
//! words before it than it is anywhere.

use super::file::Section;
use super::knowledge::Knowledge;

/// A word of the language model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token(u16);

impl Token {
    /// What comes before a phrase, and after it.
    pub const BOUNDARY: Self = Self(0);
}

/// How much likelier one word is after another, in bits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Association {
    /// What the model measured for this pair.
    Listed(f32),
    /// The pair is not listed, and this is what such pairs with that first word average.
    Backoff(f32),
}

/// What is known to follow one token.
#[derive(Clone, Copy, Debug)]
pub struct Follower<'a> {
    backoff: u8,
    pairs: &'a [[u8; 3]],
    triples: &'a [[u8; 5]],
}

impl Knowledge {
    /// The token for a word. The model knows no capitals.
    pub fn token(&self, spelling: &str) -> Option<Token> {
        let tokens = self.file.column(Section::Tokens);
        let at = self.spelt(spelling).into_iter().find_map(|entry| {
            let at = tokens.binary_search_by_key(&entry, |&id| u32::from_le_bytes(id));
            at.ok()
                .filter(|_| self.spelling(entry).eq_ignore_ascii_case(spelling))
        })?;
        Some(Token(u16::try_from(at + 1).ok()?))
    }

    /// What follows a token.
    pub fn after(&self, first: Token) -> Follower<'_> {
        let row = |section| self.file.rows(section).row(first.0.into());
        let (&backoff, pairs) = row(Section::Pairs).split_first().unwrap_or((&0, &[]));
        Follower {
            backoff,
            pairs: pairs.as_chunks().0,
            triples: row(Section::Triples).as_chunks().0,
        }
    }
}

impl Follower<'_> {
    /// The association of this token and one after it.
    #[inline]
    pub fn pair(&self, second: Token) -> Association {
        let token = |&[high, low, _]: &[u8; 3]| u16::from_be_bytes([high, low]);
        match self.pairs.binary_search_by_key(&second.0, token) {
            Ok(at) => Association::Listed(bits(self.pairs[at][2])),
            Err(_) => Association::Backoff(bits(self.backoff)),
        }
    }

    /// What this token adds to the association of the two that follow it.
    #[inline]
    pub fn triple(&self, second: Token, third: Token) -> Option<f32> {
        let wanted = u32::from(second.0) << 16 | u32::from(third.0);
        let tokens = |&[a, b, c, d, _]: &[u8; 5]| u32::from_be_bytes([a, b, c, d]);
        let at = self.triples.binary_search_by_key(&wanted, tokens).ok()?;
        Some(bits(self.triples[at][4]))
    }
}

fn bits(half_bits: u8) -> f32 {
    f32::from(half_bits as i8) / 2.0
}
