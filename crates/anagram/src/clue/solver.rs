//! Solving a text as a clue, or as bare fodder.

use std::ops::RangeInclusive;
use std::rc::Rc;

use parlour_words::QueryError;
use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use rustc_hash::FxHashSet;

use super::assembly::Assembler;
use super::candidate::Candidate;
use super::chart;
use super::definitions::Definitions;
use super::features::ClueFeature as F;
use super::fodder::{self, Watch, compose};
use super::grammar::Operand;
use super::indicators::Indicators;
use super::piece::Piece;
use super::question::Question;
use super::ranking::Ranking;
use super::reading::{Reader, Reading, SHORT_CLUE};
use super::sieve::Sieve;
use super::terms::terms;
use super::tiles::Tiles;

/// How many are read even after a stop, so that there is always a best so far.
const AT_ONCE: usize = 30;
/// The lengths of most answers.
const USUAL: RangeInclusive<usize> = 3..=15;
/// How many mixtures have their anagrams looked up, and have phrases composed of them.
const LOOKED_UP: usize = 20;
const COMPOSED: usize = 2;
/// How many phrases are composed of each.
const PHRASES: usize = 30;

/// Text is bare fodder if all its letters make a listed answer. Failing that it is a clue, unless
/// that has no answer and its letters are just those that a phrase needs. If what seems to be bare
/// fodder may as well be a definition, it is taken both ways.
pub(super) fn solve(
    question: &Question,
    limit: usize,
    wanted: Option<Candidate>,
    watch: Watch,
) -> Result<Ranking, QueryError> {
    let (words, field) = (&question.words, &question.field);
    let mut anagrams = fodder::listed(question);
    let is_listed = anagrams.iter().any(|each| !each.is_unlisted());
    let is_ambiguous = fodder::may_be_definition(question, is_listed);
    let may_be_clue = is_ambiguous || !is_listed;
    let clue = may_be_clue.then(|| as_clue(question, wanted, watch));
    let mut clue = clue.transpose()?;
    let is_settled = |clue: &mut Ranking| {
        let is_solved = clue.readings.first().is_some_and(|best| !best.is_guess());
        is_solved || !clue.is_finished || field.length.is_none() && words.all.len() > 1
    };
    if !is_listed && let Some(clue) = clue.take_if(is_settled) {
        return Ok(clue);
    }
    let more = limit.saturating_mul(2);
    let is_finished =
        anagrams.len() >= limit || compose(field, words.text, more, watch, &mut anagrams)?;
    let bare = fodder::ranking(question, anagrams, is_finished);
    Ok(match clue {
        Some(clue) if bare.readings.is_empty() => Ranking {
            is_finished,
            ..clue
        },
        Some(clue) if is_ambiguous => clue.blended(bare),
        _ => bare,
    })
}

pub(super) fn as_clue(
    question: &Question,
    wanted: Option<Candidate>,
    watch: Watch,
) -> Result<Ranking, QueryError> {
    let (field, weights) = (&question.field, question.weights);
    let (terms, indicators) = (terms(question), Indicators::new(question));
    let pieces = chart::pieces(question, &terms, &indicators);
    let tiles = Tiles::new(&pieces, weights);
    let mut reader = Reader {
        question,
        terms: &terms,
        indicators: &indicators,
        definitions: Definitions::new(question, &terms),
        assembler: Assembler::new(&indicators, &tiles),
    };

    let mut report = |progress| watch(progress);
    let mut budget = Budget::new(&mut report);
    let (mut sieve, mut candidates) = (Sieve::new(&reader), field.outside_store());
    let walked = field.walk(&mut candidates, &mut budget);
    let count = candidates.len();
    let mut is_finished = walked.is_ok() && sieve.add_many(candidates, &mut budget).is_ok();
    let [plain, mixtures] = whole_pieces(&pieces, question);
    // What one piece makes is a candidate, however obscure.
    let mut more = Vec::from_iter(plain.iter().flat_map(|it| field.with_letters(it)));
    let looked_up = mixtures.iter().take(LOOKED_UP);
    more.extend(looked_up.flat_map(|letters| field.anagrams(letters)));
    // Where the field has not all been looked at, what the clue's words stand for comes too.
    if !is_finished || field.length.is_none() {
        let linked = reader.definitions.links.keys();
        more.extend(linked.flat_map(|letters| field.with_letters(letters)));
    }
    let mut seen = FxHashSet::default();
    let fodders = mixtures.into_iter().filter(|&each| seen.insert(each));
    for letters in fodders.take(COMPOSED) {
        if is_finished && field.words() > Some(1) {
            is_finished = compose(field, letters, PHRASES, watch, &mut more)?;
        }
    }
    more.into_iter().for_each(|candidate| sieve.add(candidate));

    let mut readings = Vec::new();
    for candidate in sieve.shortlist() {
        if readings.len() >= AT_ONCE && !is_finished {
            break;
        }
        readings.push(reader.read(candidate, None));
        is_finished = is_finished && budget.spend(500 * STEPS_AN_ITEM).is_ok();
    }
    let ways = (0..reader.definitions.all.len()).map(Some);
    let wanted = ways.filter_map(|only| Some(reader.read(wanted.clone()?, only)));
    let ranking = Ranking {
        readings: best_first(readings),
        wanted: best_first(wanted.collect()),
        missing: Some(missing(question, count)),
        is_finished,
    };
    Ok(ranking.weighed())
}

/// The letters of the pieces that could be a whole answer, best first: the plain, and the mixtures.
fn whole_pieces<'a>(pieces: &'a [Rc<Piece>], question: &Question) -> [Vec<&'a str>; 2] {
    let (length, letter) = (question.field.length, question.weights.of(F::Letters));
    let lengths = length.map_or(USUAL, |length| length..=length);
    let mut whole = Vec::from_iter(pieces.iter().filter(|it| lengths.contains(&it.length())));
    let gain = |piece: &Piece| piece.score + letter * piece.length() as f32;
    whole.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    [false, true].map(|mixed| {
        let own = whole.iter().filter(|it| it.is(Operand::Mixture) == mixed);
        own.map(|piece| &*piece.letters).collect()
    })
}

fn best_first(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.sort_by(|a, b| b.piece.score.total_cmp(&a.piece.score));
    readings
}

/// The answer that is none of so many candidates.
fn missing(question: &Question, candidates: usize) -> Piece {
    let (field, is_short) = (&question.field, question.words.all.len() <= SHORT_CLUE);
    Piece::unexplained("").with(question.weights, |add| {
        add(F::Missing, 1.0);
        add(F::MissingPhrase, (field.words() > Some(1)).into());
        add(F::MissingLetters, field.length.unwrap_or(8) as f32);
        add(F::MissingAmongMany, (candidates as f32).ln_1p());
        add(F::MissingWithShortClue, is_short.into());
    })
}
