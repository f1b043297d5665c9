//! Choosing the candidates that are worth reading in full, from both ends of the clue.
//!
//! Each gets two quick scores: how well it fits a definition, and how well the chart's pieces
//! could cover it. The best by the first go on, and so do the best by both together.

use parlour_words::StoppedError;
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use rustc_hash::FxHashSet;

use super::candidate::Candidate;
use super::features::ClueFeature as F;
use super::reading::Reader;

/// How many of the best by meaning are covered with pieces, and how many backwards too.
const COVERED: usize = 14_000;
const TURNED: usize = 2_500;
/// How many go on for their meaning alone, and for meaning and wordplay together.
const BY_MEANING: usize = 200;
const BY_BOTH: usize = 500;

struct Scored {
    /// Each includes how likely the candidate is whatever the clue.
    meaning: f32,
    both: f32,
    candidate: Candidate,
}

pub(super) struct Sieve<'a> {
    reader: &'a Reader<'a>,
    scored: Vec<Scored>,
}

impl<'a> Sieve<'a> {
    pub(super) fn new(reader: &'a Reader) -> Self {
        let scored = Vec::new();
        Self { reader, scored }
    }

    pub(super) fn add(&mut self, candidate: Candidate) {
        let scored = self.covered(self.by_meaning(candidate), true);
        self.scored.push(scored);
    }

    pub(super) fn add_many(
        &mut self,
        all: Vec<Candidate>,
        budget: &mut Budget,
    ) -> Result<(), StoppedError> {
        let all = all.into_iter().map(|candidate| self.by_meaning(candidate));
        let mut all = budget.collect(8 * STEPS_AN_ITEM, all)?;
        for (count, may_turn) in [(TURNED, true), (COVERED - TURNED, false)] {
            for scored in take_best(&mut all, count, |each| each.meaning) {
                self.scored.push(self.covered(scored, may_turn));
                budget.spend(16 * STEPS_AN_ITEM)?;
            }
        }
        Ok(())
    }

    /// One candidate for each run of letters, the most promising first.
    pub(super) fn shortlist(mut self) -> Vec<Candidate> {
        let mut chosen = take_best(&mut self.scored, BY_BOTH, |each| each.both);
        chosen.extend(take_best(&mut self.scored, BY_MEANING, |each| each.meaning));
        chosen.sort_by(|a, b| b.meaning.max(b.both).total_cmp(&a.meaning.max(a.both)));
        let mut seen = FxHashSet::default();
        chosen.retain(|each| seen.insert(each.candidate.letters.clone()));
        chosen.into_iter().map(|each| each.candidate).collect()
    }

    fn by_meaning(&self, candidate: Candidate) -> Scored {
        let (lexicon, weights) = (self.reader.question.lexicon, self.reader.question.weights);
        let prior = weights.score(|add| candidate.describe_roughly(lexicon, add));
        Scored {
            meaning: prior + self.reader.definitions.rough_score(&candidate),
            both: f32::MIN,
            candidate,
        }
    }

    fn covered(&self, mut scored: Scored, may_turn: bool) -> Scored {
        let (assembler, weights) = (&self.reader.assembler, self.reader.question.weights);
        let mut letters = Vec::from_iter(scored.candidate.letters.chars());
        let mut wordplay = assembler.tiles.bound(&letters);
        if may_turn && assembler.may_turn() {
            letters.reverse();
            wordplay = wordplay.max(assembler.tiles.bound(&letters) + weights.of(F::WholeReversal));
        }
        scored.both = scored.meaning + wordplay;
        scored
    }
}

fn take_best(all: &mut Vec<Scored>, count: usize, score: impl Fn(&Scored) -> f32) -> Vec<Scored> {
    let rest = all.len().saturating_sub(count);
    if rest > 0 {
        all.select_nth_unstable_by(rest - 1, |a, b| score(a).total_cmp(&score(b)));
    }
    all.split_off(rest)
}
