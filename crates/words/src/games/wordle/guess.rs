//! A guess and its colours, as people type or paste them.

use std::collections::VecDeque;
use std::fmt::{self, Display, Formatter};

use crate::games::error::GameError;
use crate::games::plain::is_plain;
use crate::letters::Alphabet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Grey,
    Yellow,
    Green,
}

/// A word that was tried in [`Wordle`](super::Wordle), and the colours that it got. It displays as
/// `wheel=..y..`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub(super) word: String,
    pub(super) colours: Vec<Colour>,
}

impl Guess {
    /// A colour is `g` for green, `y` for yellow, `.` for grey, or a square that the game shares.
    pub fn new(word: &str, colours: &str) -> Result<Self, GameError> {
        let word = word.trim();
        if word.is_empty() {
            return Err(GameError::NoWord(colours.to_owned()));
        }
        if !word.chars().all(is_plain) {
            return Err(GameError::NotLetters(word.to_owned()));
        }
        let (word, colours) = (word.to_owned(), parse_colours(colours)?);
        match colours.is_empty() {
            true => Err(GameError::NoColours(word)),
            false => Ok(Self { word, colours }),
        }
    }

    /// Reads guesses such as `coast=..... wheel=..y..`. Colours without a `=` go to the first word
    /// that still has none, so a grid may be pasted after its words, with its title line.
    pub fn all(text: &str) -> Result<Vec<Self>, GameError> {
        let is_title = |line: &&str| line.contains('/') && line.contains(char::is_numeric);
        let lines = text.split(['\n', '\r']).filter(|line| !is_title(line));
        let tokens = lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || c == ','));
        let (mut guesses, mut waiting) = (Vec::new(), VecDeque::new());
        for token in tokens {
            // The colours start at the first sign, or after it if it is a separator.
            let end = token.find(|c| !is_plain(c));
            let (word, rest) = token.split_at(end.unwrap_or(token.len()));
            let (word, colours) = match rest.strip_prefix(['=', ':']) {
                Some(colours) => (word, colours),
                None if !waiting.is_empty() && parse_colours(token).is_ok() && is_colours(word) => {
                    ("", token)
                }
                None => (word, rest),
            };
            match (word, colours) {
                ("", "") => {}
                (word, "") => waiting.push_back(word),
                ("", colours) => {
                    guesses.push(Self::new(waiting.pop_front().unwrap_or(""), colours)?)
                }
                (word, colours) => guesses.push(Self::new(word, colours)?),
            }
        }
        match waiting.front() {
            Some(&word) => Err(GameError::NoColours(word.to_owned())),
            None => Ok(guesses),
        }
    }

    /// The number of letters in its word.
    pub fn length(&self, alphabet: Alphabet) -> usize {
        alphabet.letters(&self.word).chars().count()
    }
}

/// Whether letters that open a token can only be colours. No word is made of g and y alone.
fn is_colours(letters: &str) -> bool {
    letters.chars().all(|c| "gyGY".contains(c))
}

fn parse_colours(text: &str) -> Result<Vec<Colour>, GameError> {
    // A phone turns three full stops into one sign, and may put a variation selector after a square.
    let text = text.replace('…', "...");
    let is_sign = |&c: &char| !c.is_whitespace() && !matches!(c, '\u{fe0e}' | '\u{fe0f}');
    let colour = |sign: char| match sign.to_ascii_lowercase() {
        // Orange and blue are the game's high-contrast colours.
        'g' | '🟩' | '🟧' => Ok(Colour::Green),
        'y' | '🟨' | '🟦' => Ok(Colour::Yellow),
        '.' | '-' | '_' | 'b' | 'x' | '⬛' | '⬜' => Ok(Colour::Grey),
        _ => Err(GameError::NotAColour(sign)),
    };
    text.chars().filter(is_sign).map(colour).collect()
}

impl Display for Guess {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let signs = self.colours.iter().map(|&it| ['.', 'y', 'g'][it as usize]);
        write!(f, "{}={}", self.word, String::from_iter(signs))
    }
}
