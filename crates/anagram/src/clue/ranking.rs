//! The readings of a clue, and their confidences.

use rustc_hash::FxHashSet;

use super::piece::Piece;
use super::reading::Reading;

/// What a stop adds to the score of the answer's being missed.
const UNSEARCHED: f64 = 3.0;

pub(super) struct Ranking {
    /// One for each answer, the best first.
    pub(super) readings: Vec<Reading>,
    /// Those of an answer that was asked about, one for each definition.
    pub(super) wanted: Vec<Reading>,
    /// It stands for every answer that is not among them. A blend has none.
    pub(super) missing: Option<Piece>,
    pub(super) is_finished: bool,
}

impl Ranking {
    /// Gives each reading its confidence: a softmax over it, the other answers and `missing`.
    pub(super) fn weighed(mut self) -> Self {
        let unsearched = if self.is_finished { 0.0 } else { UNSEARCHED };
        let odds = |piece: &Piece| f64::from(piece.score).exp();
        let missing = self.missing.as_ref().map_or(0.0, odds) * unsearched.exp();
        let all = self.readings.iter().map(|reading| odds(&reading.piece));
        let total = missing + all.sum::<f64>();
        for reading in &mut self.readings {
            reading.confidence = odds(&reading.piece) / total;
        }
        for wanted in &mut self.wanted {
            let is_other = |other: &&Reading| other.candidate.letters != wanted.candidate.letters;
            let others = self.readings.iter().filter(is_other);
            let others = missing + others.map(|other| odds(&other.piece)).sum::<f64>();
            wanted.confidence = odds(&wanted.piece) / (odds(&wanted.piece) + others);
        }
        self
    }

    /// For a text that could as well be taken the other way, so that each has half the confidence.
    pub(super) fn blended(mut self, other: Self) -> Self {
        self.readings.extend(other.readings);
        for reading in &mut self.readings {
            (reading.confidence, reading.is_bare) = (reading.confidence / 2.0, false);
        }
        let (readings, mut seen) = (&mut self.readings, FxHashSet::default());
        readings.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        readings.retain(|reading| seen.insert(reading.candidate.letters.clone()));
        (self.missing, self.is_finished) = (None, self.is_finished && other.is_finished);
        self
    }
}
