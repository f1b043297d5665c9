//! Why a game's question has no answer.

use parlour_text::{Quoted, escaped};

use crate::error::QueryError;
use crate::letters::MOST_LETTERS;

pub(super) const MOST_GUESSES: usize = 100;

/// Input that is no position of a word game. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The text has other things than letters, or none.
    #[error("{} is not made of letters alone", Quoted(.0))]
    NotLetters(String),
    /// The sign stands for no colour.
    #[error("{} is not a colour; use g for green, y for yellow and . for grey, or paste the squares", Quoted(&.0.to_string()))]
    NotAColour(char),
    /// The guess was given without its colours.
    #[error("{} has no colours; write a guess as coast=..y.g", Quoted(.0))]
    NoColours(String),
    /// The colours were given without their guess.
    #[error("the colours {} follow no word; write a guess as coast=..y.g", Quoted(.0))]
    NoWord(String),
    /// The guess has more or fewer letters than colours.
    #[error("{} needs {} colours, one for each letter", Quoted(.0), .1)]
    ColourCount(String, usize),
    /// The guess is not as long as the answer, which has this many letters.
    #[error("{} does not have {} letters, as the answer does", Quoted(.0), .1)]
    GuessLength(String, usize),
    /// No word has this many letters.
    #[error("a word has from 1 to {MOST_LETTERS} letters, not {0}")]
    Length(usize),
    /// There are over 100 guesses.
    #[error("there are too many guesses; the limit is {MOST_GUESSES}")]
    TooManyGuesses,
    /// No string of letters would have given the colours of these guesses, which are the fewest
    /// that show it.
    #[error("{}: {}", escaped(&blamed(.0)), .1)]
    Impossible(Vec<String>, Contradiction),
    /// The centre of a Spelling Bee is not one letter.
    #[error("the centre must be one letter, not {}", Quoted(.0))]
    Centre(String),
    /// The search for words was refused.
    #[error(transparent)]
    Query(#[from] QueryError),
}

/// What Wordle's colours cannot agree on. Places are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// Two letters are green in this place.
    #[error("letter {0} cannot be both {first} and {second}", first = .1.to_uppercase(), second = .2.to_uppercase())]
    TwoGreens(usize, char, char),
    /// The letter is green in this place, and also not.
    #[error("letter {0} both is and is not {letter}", letter = .1.to_uppercase())]
    GreenAndNot(usize, char),
    /// The answer has at least the first number of this letter, and at most the second.
    #[error("the answer would have at least {1} and at most {2} of the letter {letter}", letter = .0.to_uppercase())]
    Count(char, usize, usize),
    /// The letter must be in the answer, and has no place left.
    #[error("no place is left for the yellow {}", .0.to_uppercase())]
    NoRoom(char),
    /// The letter is grey before it is yellow.
    #[error("a yellow {letter} cannot follow a grey one, since Wordle colours from the left", letter = .0.to_uppercase())]
    YellowAfterGrey(char),
}

fn blamed(guesses: &[String]) -> String {
    match guesses {
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {last} contradict each other", others.join(", "))
        }
        only => format!("{} cannot be right", only.concat()),
    }
}
