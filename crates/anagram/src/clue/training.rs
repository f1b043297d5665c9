//! A clue whose answer is known, as the fitter sees it.

use std::ops::ControlFlow;

use parlour_words::{Filter, Lexicon, QueryError};

use super::features::{ClueFeature, Weights};
use super::field::Field;
use super::piece::Piece;
use super::{Answer, Clue, rank};
use crate::weights::Sample;

/// How the solver did on one clue.
#[derive(Debug, Default)]
pub struct Lesson {
    /// Each answer, best first, and last one that stands for all the others.
    pub answers: Vec<Sample<ClueFeature>>,
    /// The right answer's reading with each definition.
    pub definitions: Vec<Sample<ClueFeature>>,
    /// The rank of the right answer, from 0.
    pub rank: Option<usize>,
    /// The best answer, and the right one if that is another.
    pub shown: Vec<Answer>,
}

impl Lesson {
    /// Solves a clue with these weights.
    pub fn new(
        clue: &Clue,
        [answer, definition]: [&str; 2],
        lexicon: &Lexicon,
        filter: &Filter,
        weights: &Weights,
    ) -> Result<Self, QueryError> {
        let (filter, letters) = (clue.shaped(filter)?, |text| {
            lexicon.alphabet().letters(text)
        });
        let (words, field) = (clue.words(lexicon)?, Field::new(lexicon, &filter)?);
        let watch = |_| ControlFlow::Continue(());
        let ranking = rank(&words, &field, 10, field.given(answer), weights, &watch)?;
        let (answer, definition, readings) =
            (letters(answer), letters(definition), &ranking.readings);
        let rank = readings
            .iter()
            .position(|each| each.candidate.letters == answer);
        let answers = (0..)
            .zip(readings)
            .map(|(at, each)| sample(&each.piece, Some(at) == rank));
        let definitions = ranking.wanted.iter().map(|each| {
            sample(
                &each.piece,
                words.letters(each.definitions[0]) == definition,
            )
        });
        let shown = readings
            .first()
            .into_iter()
            .chain(rank.filter(|&at| at > 0).map(|at| &readings[at]));
        Ok(Self {
            answers: answers
                .chain([sample(&ranking.missing, rank.is_none())])
                .collect(),
            definitions: definitions.collect(),
            shown: Vec::from_iter(
                shown.map(|each| Answer::new(each, ranking.confidence(each), &words, &field)),
            ),
            rank,
        })
    }
}

fn sample(piece: &Piece, is_right: bool) -> Sample<ClueFeature> {
    let mut features = Vec::new();
    piece.describe(&mut |feature, value| features.push((feature, value)));
    Sample {
        features,
        count: 1.0,
        is_right,
    }
}
