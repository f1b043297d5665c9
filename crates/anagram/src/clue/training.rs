//! A clue whose answer is known, as the fitter sees it.

use std::ops::ControlFlow;

use parlour_words::{Filter, Lexicon, QueryError};

use super::answers::Answer;
use super::features::{ClueFeature, Weights};
use super::piece::Piece;
use super::printed::Clue;
use super::question::Question;
use super::solver::solve;
use crate::weights::Sample;

/// How the solver did on one clue.
#[derive(Debug, Default)]
pub struct Lesson {
    /// Each answer, best first, and last one that stands for all the others. There are none if
    /// the text was taken two ways, since their scores cannot be compared.
    pub answers: Vec<Sample<ClueFeature>>,
    /// The right answer's reading with each definition.
    pub definitions: Vec<Sample<ClueFeature>>,
    /// The rank of the right answer, from 0.
    pub rank: Option<usize>,
    /// The first answer or guess.
    pub best: Option<Answer>,
}

impl Lesson {
    /// Solves a clue with these weights.
    pub fn new(
        clue: &Clue,
        known: [&str; 2],
        lexicon: &Lexicon,
        filter: &Filter,
        weights: &Weights,
    ) -> Result<Self, QueryError> {
        let question = Question::new(&clue.text, lexicon, clue.shaped(filter)?, weights)?;
        let wanted = question.field.given(known[0]);
        let ranking = solve(&question, 10, wanted, &|_| ControlFlow::Continue(()))?;
        let [answer, definition] = known.map(|text| lexicon.alphabet().letters(text));
        let readings = || ranking.readings.iter();
        let rank = readings().position(|each| each.candidate.letters == answer);
        let sample = |piece: &Piece, is_right| Sample::new(is_right, |add| piece.describe(add));
        let answers = ranking.missing.iter().flat_map(|missing| {
            let found =
                readings().map(|each| sample(&each.piece, each.candidate.letters == answer));
            found.chain([sample(missing, rank.is_none())])
        });
        let definitions = ranking.wanted.iter().map(|each| {
            let first = each.definitions[0];
            sample(&each.piece, question.words.letters(first) == definition)
        });
        Ok(Self {
            answers: answers.collect(),
            definitions: definitions.collect(),
            rank,
            best: readings().next().map(|best| Answer::new(best, &question)),
        })
    }
}
