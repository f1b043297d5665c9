//! Solving a crossword clue.
//!
//! The clue's [`words`] become [`terms`], with what each may stand for, and [`indicators`]. The
//! [`grammar`] makes a [`chart`] of pieces from those. The [`sieve`] scores each candidate of the
//! [`field`] quickly, and gives the best a full [`reading`]: [`definitions`] at the ends, and the
//! [`assembly`] of pieces between. Readings score by weighted [`features`], and the
//! [`solver`] puts them in a [`ranking`], unless the text is bare [`fodder`].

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
mod question;
mod ranking;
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
use std::sync::LazyLock;

use parlour_words::{Enumeration, Filter, Lexicon, Progress, QueryError, Vocabulary};

pub use self::answers::{Answer, Answers, Doubt, Part, Role};
use self::features::Weights;
pub use self::parse::{Device, Parse};
pub use self::printed::Clue;
use self::question::Question;
#[cfg(feature = "unstable-training")]
pub use self::{features::ClueFeature, training::Lesson};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::fitted);

/// A parse explains an answer only if it makes that answer at least this likely.
const CREDIBLE: f64 = 0.01;

impl Clue {
    /// The filter that lets in all that setters use: names, phrases and the rarest words.
    pub fn usual_filter() -> Filter {
        let filter = Filter::default().proper_nouns(true);
        filter.vocabulary(Vocabulary::Large)
    }

    /// The likeliest answers, each with its confidence. Bare fodder gives its anagrams.
    ///
    /// The filter's pattern gives crossing letters, with or without the gaps between words. Its
    /// [`Vocabulary::Large`] lets in phrases and the rarest words too.
    /// The confidences hold for a lexicon that has its [knowledge](Lexicon::with_knowledge) and
    /// its [thesaurus](Lexicon::with_thesaurus). If `watch` says stop, the answers are the best so far.
    pub fn solve(
        &self,
        lexicon: &Lexicon,
        filter: &Filter,
        limit: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Result<Answers, QueryError> {
        let question = Question::new(&self.text, lexicon, self.shaped(filter)?, &WEIGHTS)?;
        let ranking = solver::solve(&question, limit, None, &watch)?;
        let best = ranking.readings.iter().take(limit);
        Ok(Answers {
            best: best.map(|each| Answer::new(each, &question)).collect(),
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
        let question = Question::new(&self.text, lexicon, filter, &WEIGHTS)?;
        let wanted = question.field.given(answer);
        let wanted = wanted.ok_or_else(|| QueryError::Misfit(answer.to_owned()))?;
        let mut readings = fodder::ranking(&question, vec![wanted.clone()], true).readings;
        let mut is_finished = true;
        if readings.is_empty() {
            let ranking = solver::as_clue(&question, Some(wanted), &watch)?;
            (readings, is_finished) = (ranking.wanted, ranking.is_finished);
        }
        readings.retain(|each| each.is_bare || each.confidence >= CREDIBLE);
        let mut answers = readings.iter().map(|each| Answer::new(each, &question));
        let best = Vec::from_iter(answers.find(|answer| answer.wordplay.is_complete()));
        Ok(Answers { best, is_finished })
    }
}
