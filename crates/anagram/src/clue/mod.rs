//! Solving a crossword clue.
//!
//! The clue's [`words`] become [`terms`], with what each may stand for, and [`indicators`]. The
//! [`grammar`] makes a [`chart`] of pieces from those. The [`sieve`] scores each candidate of the
//! [`field`] quickly, and gives the best a full [`reading`]: [`definitions`] at the ends, and the
//! [`assembly`] of pieces between. Readings rank by weighted [`features`].

mod answers;
mod assembly;
mod candidate;
mod chart;
mod definitions;
mod devices;
mod features;
mod field;
mod fodder;
mod grammar;
mod hole;
mod indicators;
mod parse;
mod piece;
mod printed;
mod reading;
mod sieve;
mod solver;
mod spelling;
mod stock;
mod terms;
mod tiles;
#[cfg(feature = "unstable-training")]
mod training;
mod words;

use std::ops::ControlFlow;
use std::str::FromStr;
use std::sync::LazyLock;

use parlour_words::meaning::MOST_WORDS;
use parlour_words::{Alphabet, Enumeration, Filter, Lexicon, Progress, QueryError};

pub use self::answers::{Answer, Answers, Doubt, Role};
use self::candidate::Candidate;
use self::features::{Add, ClueFeature as F, Weights};
use self::field::Field;
pub use self::parse::{Device, Parse};
use self::piece::Piece;
use self::solver::{Ranking, Watch};
use self::words::Words;
#[cfg(feature = "unstable-training")]
pub use self::{features::ClueFeature, training::Lesson};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::fitted);

/// A parse explains an answer only if it makes that answer at least this likely.
const CREDIBLE: f64 = 0.01;

/// A clue as it is printed or pasted, or bare fodder, with or without an enumeration.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_anagram::{Alphabet, Clue, Filter, Knowledge, Lexicon, Thesaurus};
///
/// let lexicon = Lexicon::english(Alphabet::default())?
///     .with_knowledge(Knowledge::from_data(parlour_knowledge::DATA)?)
///     .with_thesaurus(Thesaurus::from_data(parlour_thesaurus::DATA)?);
///
/// let clue: Clue = "Seat with cold locks (5)".parse()?;
/// let answers = clue.solve(&lexicon, &Clue::usual_filter(), 10, |_| ControlFlow::Continue(()))?;
/// let best = &answers.best()[0];
/// assert_eq!((best.text(), best.definition()), ("chair", Some("Seat")));
/// assert_eq!(best.wordplay().to_string(), "C (cold) + HAIR (locks)");
/// assert!(!best.is_guess());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Without its number and its enumeration.
    text: String,
    enumeration: Option<Enumeration>,
}

impl Clue {
    /// The filter that lets in all that setters use: names, phrases and the rarest words.
    pub fn usual_filter() -> Filter {
        let filter = Filter::default().proper_nouns(true);
        filter.vocabulary(parlour_words::Vocabulary::Large)
    }

    /// The enumeration that it ends in.
    pub fn enumeration(&self) -> Option<&Enumeration> {
        self.enumeration.as_ref()
    }

    /// The likeliest answers, each with its confidence. Bare fodder gives its anagrams.
    ///
    /// The filter's pattern gives crossing letters, with or without the gaps between words. Its
    /// [`Vocabulary::Large`](crate::Vocabulary::Large) lets in phrases and the rarest words too.
    /// The confidences hold for a lexicon that has its [knowledge](Lexicon::with_knowledge) and
    /// its [thesaurus](Lexicon::with_thesaurus). If `watch` says stop, the answers are the best so far.
    pub fn solve(
        &self,
        lexicon: &Lexicon,
        filter: &Filter,
        limit: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Answers, QueryError> {
        let filter = self.shaped(filter)?;
        let (words, field) = (self.words(lexicon)?, Field::new(lexicon, &filter)?);
        let ranking = rank(&words, &field, limit, None, &WEIGHTS, &watch)?;
        let answer = |each| Answer::new(each, ranking.confidence(each), &words, &field);
        Ok(Answers {
            best: ranking.readings.iter().take(limit).map(answer).collect(),
            is_finished: ranking.is_finished,
        })
    }

    /// How the clue gives an answer that is already known, which need not be listed.
    ///
    /// There is one answer, or none if no credible parse accounts for all its letters.
    pub fn explain(
        &self,
        answer: &str,
        lexicon: &Lexicon,
        filter: &Filter,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Answers, QueryError> {
        let letters = lexicon.alphabet().letters(answer);
        let length = Enumeration::spaced(&[], letters.chars().count());
        let filter = match self.shaped(filter)? {
            _ if letters.is_empty() => return Err(QueryError::NoLetters(answer.to_owned())),
            filter if filter.glob(lexicon.alphabet())?.is_some() => filter,
            filter if answer.contains(spelling::is_gap) => filter,
            filter => filter.enumeration(length.to_string().parse()?),
        };
        let (words, field) = (self.words(lexicon)?, Field::new(lexicon, &filter)?);
        let wanted = field.given(answer);
        let wanted = wanted.ok_or_else(|| QueryError::Misfit(answer.to_owned()))?;
        let readings = fodder::readings(&words, &field, vec![wanted.clone()], &WEIGHTS);
        let ranking = match readings.is_empty() {
            true => solver::rank(&words, &field, Some(wanted), &WEIGHTS, &watch)?,
            false => Ranking {
                wanted: readings,
                ..bare(Vec::new(), true, &WEIGHTS)
            },
        };
        let answer = |each| Answer::new(each, ranking.confidence(each), &words, &field);
        let explains = |answer: &Answer| {
            answer.wordplay().is_complete()
                && (!answer.is_guess() || answer.confidence() >= CREDIBLE)
        };
        Ok(Answers {
            best: Vec::from_iter(ranking.wanted.iter().map(answer).find(explains)),
            is_finished: ranking.is_finished,
        })
    }

    /// The filter with the clue's enumeration.
    fn shaped(&self, filter: &Filter) -> Result<Filter, QueryError> {
        let enumeration = self.enumeration.as_ref();
        enumeration.map_or_else(|| Ok(filter.clone()), |own| filter.with_enumeration(own))
    }

    fn words(&self, lexicon: &Lexicon) -> Result<Words<'_>, QueryError> {
        let words = Some(Words::new(&self.text, lexicon)).filter(|words| !words.all.is_empty());
        words.ok_or_else(|| QueryError::NoLetters(self.text.clone()))
    }
}

impl FromStr for Clue {
    type Err = QueryError;

    fn from_str(printed: &str) -> Result<Self, QueryError> {
        let (text, enumeration) = printed::read(printed)?;
        let words = words::split(&text, Alphabet::default());
        match words.filter(|&(_, _, is_clitic)| !is_clitic).count() {
            0 => Err(QueryError::NoLetters(printed.to_owned())),
            words if words > MOST_WORDS => Err(QueryError::TooManyWords(words)),
            _ => Ok(Self { text, enumeration }),
        }
    }
}

/// Text is bare fodder if all its letters make a listed answer. Failing that it is a clue, unless
/// that has no answer and its letters are just those that a phrase needs.
fn rank(
    words: &Words,
    field: &Field,
    limit: usize,
    wanted: Option<Candidate>,
    weights: &Weights,
    watch: Watch,
) -> Result<Ranking, QueryError> {
    let (mut anagrams, mut as_clue) = (fodder::listed(words, field), None);
    if anagrams.iter().all(|each| each.is_unlisted()) {
        let ranking = solver::rank(words, field, wanted, weights, watch)?;
        let is_solved = ranking
            .readings
            .first()
            .is_some_and(|best| ranking.confidence(best) >= answers::EVEN);
        if is_solved || !ranking.is_finished || field.length.is_none() && words.all.len() > 1 {
            return Ok(ranking);
        }
        as_clue = Some(ranking);
    }
    let mut ended = Ok(());
    if anagrams.len() < limit {
        let wanted = limit.saturating_mul(2);
        ended = fodder::composed(field, words.text, wanted, watch, &mut anagrams)?;
    }
    let readings = fodder::readings(words, field, anagrams, weights);
    Ok(match as_clue.filter(|_| readings.is_empty()) {
        Some(ranking) => Ranking {
            is_finished: ended.is_ok(),
            ..ranking
        },
        None => bare(readings, ended.is_ok(), weights),
    })
}

fn bare(readings: Vec<reading::Reading>, is_finished: bool, weights: &Weights) -> Ranking {
    let missing = |add: Add| add(F::Missing, 1.0);
    Ranking {
        missing: Piece::unexplained("", weights).with(weights, missing),
        wanted: Vec::new(),
        readings,
        is_finished,
    }
}
