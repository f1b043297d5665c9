//! Spelling Bee.

use std::cmp::Reverse;

use super::error::GameError;
use super::plain::plain_words;
use crate::filter::Filter;
use crate::letters::Alphabet;
use crate::store::Lexicon;
use crate::words::{Sort, Word, WordQuery};

const SHORTEST: usize = 4;
const PANGRAM_BONUS: usize = 7;

/// A Spelling Bee: words of four letters or more, made from some letters that may each be used
/// again, and always with the one in the centre.
///
/// ```
/// use parlour_words::{Alphabet, Bee, Filter, Lexicon};
///
/// let lexicon = Lexicon::from_list("pool\nlap\nroll\npopular", Alphabet::default())?;
/// let answers = Bee::new("p", "aloru", lexicon.alphabet())?.answers(&lexicon, &Filter::default())?;
/// let scored = Vec::from_iter(answers.iter().map(|it| (it.word().spelling(), it.points())));
/// assert_eq!(scored, [("popular", 14), ("pool", 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bee {
    centre: char,
    /// Each once, with the centre.
    letters: Vec<char>,
}

/// An answer to a [`Bee`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct BeeWord<'a> {
    word: Word<'a>,
    points: usize,
    pangram: bool,
}

impl Bee {
    /// `letters` may include the centre or leave it out. The usual puzzle has seven in all.
    pub fn new(centre: &str, letters: &str, alphabet: Alphabet) -> Result<Self, GameError> {
        let centre = match Vec::from_iter(alphabet.letters(centre).chars())[..] {
            [letter] if !letter.is_numeric() => letter,
            _ => return Err(GameError::Centre(centre.to_owned())),
        };
        if letters.contains(|c: char| c.is_numeric() || "?*".contains(c)) {
            return Err(GameError::NotLetters(letters.to_owned()));
        }
        let mut letters = Vec::from_iter(alphabet.letters(letters).chars().chain([centre]));
        letters.sort_unstable();
        letters.dedup();
        Ok(Self { centre, letters })
    }

    /// Its different letters, the centre among them.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// The question that finds its answers, for [`ListReader::query`](crate::ListReader::query).
    pub fn query(&self, filter: &Filter) -> WordQuery {
        WordQuery::default()
            .rack(String::from_iter(&self.letters))
            .reuse(true)
            .contains(self.centre)
            .filter(filter.clone().min_length(SHORTEST))
            .sort(Sort::Alphabet)
    }

    /// Its answers: the pangrams, and then the rest, each by points and then alphabetically.
    pub fn answers<'a>(
        &self,
        lexicon: &'a Lexicon,
        filter: &Filter,
    ) -> Result<Vec<BeeWord<'a>>, GameError> {
        let words = plain_words(&self.query(filter), lexicon)?;
        let mut answers = Vec::from_iter(words.into_iter().map(|word| {
            let is_used = |wanted: &char| word.letters().any(|(letter, _)| letter == *wanted);
            let (pangram, length) = (self.letters.iter().all(is_used), word.length());
            let points = if length == SHORTEST { 1 } else { length };
            BeeWord {
                word,
                points: points + usize::from(pangram) * PANGRAM_BONUS,
                pangram,
            }
        }));
        answers.sort_by_key(|answer| Reverse((answer.pangram, answer.points)));
        Ok(answers)
    }
}

impl<'a> BeeWord<'a> {
    /// The word.
    pub fn word(&self) -> &Word<'a> {
        &self.word
    }

    /// Whether it uses every letter.
    pub fn is_pangram(&self) -> bool {
        self.pangram
    }

    /// One point for four letters, and else one for each letter. A pangram earns seven more.
    pub fn points(&self) -> usize {
        self.points
    }
}
