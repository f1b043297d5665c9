//! Wordle: the words that fit some colours, and the best word to try next.

mod facts;
mod guess;
mod information;

use std::cmp::Reverse;

use self::facts::{Fact, contradiction};
pub use self::guess::Guess;
use self::information::{Answers, likelihood};
use super::error::{GameError, MOST_GUESSES};
use super::plain::plain_words;
use crate::filter::Filter;
use crate::letters::{Alphabet, MOST_LETTERS};
use crate::store::Lexicon;
use crate::words::{Sort, Word, WordQuery};

const USUAL_LENGTH: usize = 5;
/// How many of the commonest words are weighed as guesses, besides as many possible answers.
const MOST_WEIGHED: usize = 15_000;
/// About how many letters are marked to choose a shortlist, and how many guesses it holds.
const MOST_MARKED: usize = 25_000_000;
const SHORTLIST: usize = 100;

/// What is known of the answer in a game of Wordle, of any length.
///
/// ```
/// use parlour_words::{Alphabet, Filter, Guess, Lexicon, Wordle};
///
/// let lexicon = Lexicon::from_list("begin\ngenre\nbreed\nunder", Alphabet::default())?;
/// let game = Wordle::new(5, lexicon.alphabet())?.guess(&Guess::new("wheel", "..y..")?)?;
/// let answers = game.answers(&lexicon, &Filter::default())?;
/// assert_eq!(Vec::from_iter(answers.iter().map(|word| word.spelling())), ["begin"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    length: usize,
    alphabet: Alphabet,
    /// Each guess as a message names it, and what it shows.
    clues: Vec<(String, Vec<Fact>)>,
}

/// A word to try next in [`Wordle`].
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct NextGuess<'a> {
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "string"))]
    word: Word<'a>,
    bits: f32,
    chance: f32,
}

impl Wordle {
    /// A game with no guesses yet, whose answer has this many letters.
    pub fn new(length: usize, alphabet: Alphabet) -> Result<Self, GameError> {
        if !(1..=MOST_LETTERS).contains(&length) {
            return Err(GameError::Length(length));
        }
        Ok(Self {
            length,
            alphabet,
            clues: Vec::new(),
        })
    }

    /// A game of [all the guesses](Guess::all) in a text. Unless its length is given, that is the
    /// first guess's, or else five.
    pub fn from_guesses(
        text: &str,
        length: Option<usize>,
        alphabet: Alphabet,
    ) -> Result<Self, GameError> {
        let guesses = Guess::all(text)?;
        let length = length.or(guesses.first().map(|first| first.length(alphabet)));
        let game = Self::new(length.unwrap_or(USUAL_LENGTH), alphabet)?;
        guesses.iter().try_fold(game, Self::guess)
    }

    /// A game of which only the letters are remembered: for each square its green letter, if any,
    /// and those that were yellow there, and all that were grey.
    ///
    /// A grey letter has no more copies than it has green and yellow squares.
    pub fn from_letters(
        greens: &[&str],
        yellows: &[&str],
        grey: &str,
        alphabet: Alphabet,
    ) -> Result<Self, GameError> {
        let game = Self::new(greens.len(), alphabet)?;
        let letters = |text: &str| {
            let mut letters = Vec::from_iter(alphabet.letters(text).chars());
            letters.retain(|letter| !letter.is_numeric());
            letters.truncate(MOST_LETTERS);
            letters
        };
        let greens = Vec::from_iter(greens.iter().map(|text| letters(text)));
        let yellows = Vec::from_iter(yellows.iter().take(game.length).map(|text| letters(text)));
        let (present, mut absent) = (yellows.concat(), letters(grey));
        let mut facts = Vec::from_iter(present.iter().map(|&letter| Fact::AtLeast(1, letter)));
        for &letter in &absent {
            let squares = greens.iter().chain(&yellows);
            let copies = squares.filter(|square| square.contains(&letter)).count();
            facts.push(Fact::AtMost(copies, letter));
        }
        absent.retain(|letter| !present.contains(letter));
        for (place, green) in greens.iter().enumerate() {
            let barred = yellows.get(place).into_iter().flatten().chain(&absent);
            match green.first() {
                Some(&letter) => facts.push(Fact::At(place, letter)),
                None => facts.extend(barred.map(|&letter| Fact::NotAt(place, letter))),
            }
        }
        game.knowing("the letters given".into(), facts)
    }

    /// Adds a guess. It is refused if its colours contradict each other, or earlier ones.
    pub fn guess(self, guess: &Guess) -> Result<Self, GameError> {
        let letters = Vec::from_iter(self.alphabet.letters(&guess.word).chars());
        let (name, length) = (guess.to_string(), self.length);
        if letters.len() != length {
            return Err(GameError::GuessLength(name, length));
        }
        if guess.colours.len() != length {
            return Err(GameError::ColourCount(name, length));
        }
        match Fact::all(&letters, &guess.colours) {
            Ok(facts) => self.knowing(name, facts),
            Err(why) => Err(GameError::Impossible(vec![name], why)),
        }
    }

    fn knowing(mut self, name: String, facts: Vec<Fact>) -> Result<Self, GameError> {
        if self.clues.len() == MOST_GUESSES {
            return Err(GameError::TooManyGuesses);
        }
        self.clues.push((name, facts));
        let Some(mut why) = contradiction(&self.facts(), self.length) else {
            return Ok(self);
        };
        // Each earlier guess is let off if the rest contradict each other without it.
        for at in (0..self.clues.len() - 1).rev() {
            let clue = self.clues.remove(at);
            match contradiction(&self.facts(), self.length) {
                Some(remaining) => why = remaining,
                None => self.clues.insert(at, clue),
            }
        }
        let guesses = self.clues.into_iter().map(|(name, _)| name).collect();
        Err(GameError::Impossible(guesses, why))
    }

    fn facts(&self) -> Vec<Fact> {
        Vec::from_iter(self.clues.iter().flat_map(|(_, facts)| facts).copied())
    }

    /// A question whose answers include all of [`Self::answers`], for
    /// [`ListReader::query`](crate::ListReader::query).
    pub fn query(&self, filter: &Filter) -> WordQuery {
        self.query_by(&self.facts(), filter)
    }

    /// The same, for [`Self::next_guesses`].
    pub fn guesses_query(&self, filter: &Filter) -> WordQuery {
        self.query_by(&[], filter)
    }

    fn query_by(&self, facts: &[Fact], filter: &Filter) -> WordQuery {
        let (mut places, mut absent) = (vec!["?".to_owned(); self.length], Vec::new());
        // A vowel sign is a letter only after another, so a pattern cannot name it.
        let stands_alone = |letter: &String| self.alphabet.letters(letter) == *letter;
        let named = |letter: char| Some(letter.to_string()).filter(stands_alone);
        for &fact in facts {
            match fact {
                Fact::At(place, letter) if named(letter).is_some() => {
                    places[place] = format!("[{letter}]")
                }
                Fact::AtMost(0, letter) => absent.extend(named(letter)),
                _ => {}
            }
        }
        absent.truncate(MOST_LETTERS);
        let any_word = |_| "?".repeat(self.length).parse();
        let pattern = places.concat().parse().or_else(any_word);
        let filter = pattern.into_iter().fold(filter.clone(), Filter::pattern);
        let query = WordQuery::default().filter(filter).sort(Sort::Common);
        absent.into_iter().fold(query, WordQuery::without)
    }

    /// The words that would have given all the colours, commonest first.
    pub fn answers<'a>(
        &self,
        lexicon: &'a Lexicon,
        filter: &Filter,
    ) -> Result<Vec<Word<'a>>, GameError> {
        self.fitting(&self.facts(), lexicon, filter)
    }

    fn fitting<'a>(
        &self,
        facts: &[Fact],
        lexicon: &'a Lexicon,
        filter: &Filter,
    ) -> Result<Vec<Word<'a>>, GameError> {
        let mut words = plain_words(&self.query_by(facts, filter), lexicon)?;
        words.retain(|word| fits(word, facts));
        Ok(words)
    }

    /// The best words to try next: those with the most expected information, plus their chance of
    /// winning at once. In `hard` mode, each keeps the greens in place and uses the yellows.
    pub fn next_guesses<'a>(
        &self,
        lexicon: &'a Lexicon,
        filter: &Filter,
        hard: bool,
        limit: usize,
    ) -> Result<Vec<NextGuess<'a>>, GameError> {
        let facts = self.facts();
        let hints = Vec::from_iter(facts.iter().copied().filter(|fact| hard && fact.is_hint()));
        let allowed = self.fitting(&hints, lexicon, filter)?.into_iter();
        let (answers, others): (Vec<_>, Vec<_>) = allowed.partition(|word| fits(word, &facts));
        let total: f32 = answers.iter().map(likelihood).sum();
        let with_chance = |word: &Word<'a>| (word.clone(), likelihood(word) / total);
        let possible = answers.iter().map(with_chance);
        let others = others.into_iter().map(|word| (word, 0.0));
        let weighed = possible.take(MOST_WEIGHED).chain(others.take(MOST_WEIGHED));
        let mut guesses = Vec::from_iter(weighed.map(|(word, chance)| NextGuess {
            word,
            bits: 0.0,
            chance,
        }));
        // With very many answers, the likeliest choose a shortlist, and all of them rank it.
        let likeliest = (MOST_MARKED / self.length / guesses.len().max(1)).max(SHORTLIST);
        if likeliest < answers.len() {
            self.rank(&mut guesses, &answers[..likeliest]);
            guesses.truncate(limit.max(SHORTLIST));
        }
        self.rank(&mut guesses, &answers);
        guesses.retain(|guess| guess.merit() > 0);
        guesses.truncate(limit);
        Ok(guesses)
    }

    fn rank(&self, guesses: &mut [NextGuess], answers: &[Word]) {
        let mut answers = Answers::new(answers, self.length);
        for guess in guesses.iter_mut() {
            guess.bits = answers.information(&guess.word).max(0.0);
        }
        guesses.sort_by_key(|guess| Reverse(guess.merit()));
    }
}

fn fits(word: &Word, facts: &[Fact]) -> bool {
    let letters = Vec::from_iter(word.letters().map(|(letter, _)| letter));
    facts.iter().all(|fact| fact.holds(&letters))
}

impl<'a> NextGuess<'a> {
    /// The word.
    pub fn word(&self) -> &Word<'a> {
        &self.word
    }

    /// The information that its colours are expected to give. Each bit halves the possible answers.
    pub fn bits(&self) -> f32 {
        self.bits
    }

    /// The estimated chance that it is the answer, from 0 to 1. It is 0 only if it cannot be.
    pub fn chance(&self) -> f32 {
        self.chance
    }

    /// It is rounded, so that equal guesses stay in their order of commonness.
    fn merit(&self) -> u32 {
        ((self.bits + self.chance) * 10_000.0).round() as u32
    }
}
