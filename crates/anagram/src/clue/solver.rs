//! Ranking the answers to a clue.

use std::ops::{ControlFlow, RangeInclusive};

use parlour_words::progress::{Budget, STEPS_AN_ITEM};
use parlour_words::{Progress, QueryError, StoppedError};
use rustc_hash::FxHashSet;

use super::assembly::Assembler;
use super::candidate::Candidate;
use super::definitions::Definitions;
use super::devices::Devices;
use super::features::{Add, ClueFeature as F, Weights};
use super::field::Field;
use super::fodder::composed;
use super::grammar::Operand;
use super::indicators::Indicators;
use super::piece::Piece;
use super::reading::{Reader, Reading, SHORT_CLUE};
use super::sieve::Sieve;
use super::terms::terms;
use super::tiles::Tiles;
use super::words::Words;
use super::{chart, stock};

/// How many are read even after a stop, so that there is always a best so far.
const AT_ONCE: usize = 30;
/// The lengths of most answers.
const USUAL: RangeInclusive<usize> = 3..=15;
/// How many mixtures have their anagrams looked up, and have phrases composed of them.
const LOOKED_UP: usize = 20;
const COMPOSED: usize = 2;
/// How many phrases are composed of each.
const PHRASES: usize = 30;
/// What a stop adds to the score of the answer's being missed.
const UNSEARCHED: f32 = 3.0;

pub(super) type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The readings of a clue, the best first.
pub(super) struct Ranking {
    pub(super) readings: Vec<Reading>,
    /// Those of an answer that was asked about, one for each definition.
    pub(super) wanted: Vec<Reading>,
    /// It stands for every answer that is not among them.
    pub(super) missing: Piece,
    pub(super) is_finished: bool,
}

impl Ranking {
    /// The probability of a reading's answer: a softmax over it, the other answers and `missing`.
    pub(super) fn confidence(&self, reading: &Reading) -> f32 {
        let missing = self.missing.score + if self.is_finished { 0.0 } else { UNSEARCHED };
        let others = self
            .readings
            .iter()
            .filter(|other| other.candidate.letters != reading.candidate.letters);
        let scores = others.map(|other| other.piece.score).chain([missing]);
        let odds: f32 = scores
            .map(|score| (score - reading.piece.score).exp())
            .sum();
        1.0 / (1.0 + odds)
    }
}

pub(super) fn rank(
    words: &Words,
    field: &Field,
    wanted: Option<Candidate>,
    weights: &Weights,
    watch: Watch,
) -> Result<Ranking, QueryError> {
    let (lexicon, phrases, lengths) = (field.lexicon, words.phrases(), field.lengths());
    let terms = terms(lexicon, words, &phrases);
    let indicators = Indicators::new(words, &phrases, weights);
    let devices = Devices {
        lexicon,
        words,
        lengths,
    };
    let pieces = chart::pieces(&terms, &devices, &indicators);
    let is_whole = |length| {
        field
            .length
            .map_or(USUAL.contains(&length), |own| own == length)
    };
    let whole = pieces.iter().filter(|piece| is_whole(piece.length()));
    let mut whole = Vec::from_iter(whole.map(|piece| &**piece));
    let gain = |piece: &Piece| piece.score + weights.of(F::Letters) * piece.length() as f32;
    whole.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    let (tiles, definitions) = (
        Tiles::new(&pieces, weights),
        Definitions::new(lexicon, words, &terms, weights),
    );
    let fill = stock::usual_fill().filter(|spelling| spelling.len() >= *devices.lengths.start());
    let mut reader = Reader {
        assembler: Assembler::new(&indicators, &tiles),
        fill: &fill
            .map(|fill| fill.replace([' ', '-', '\''], ""))
            .collect(),
        terms: &terms,
        indicators: &indicators,
        definitions: &definitions,
        lexicon,
    };

    let mut report = |progress| watch(progress);
    let mut budget = Budget::new(&mut report);
    let mut candidates = Vec::from_iter(field.outside_store());
    let mut ended = field.walk(&mut candidates, &mut budget);
    let count = candidates.len();
    let mut sieve = Sieve::new(&reader, &tiles);
    ended = ended.and_then(|()| sieve.add_many(candidates, &mut budget));
    let mut more = led_to(
        field,
        &whole,
        &definitions,
        ended.is_err() || field.length.is_none(),
    );
    let mut seen = FxHashSet::default();
    let fodders = whole.iter().filter(|piece| piece.is(Operand::Mixture));
    for fodder in fodders
        .filter(|piece| seen.insert(&piece.letters))
        .take(COMPOSED)
    {
        if ended.is_ok() && field.words() > Some(1) {
            ended = composed(field, &fodder.letters, PHRASES, watch, &mut more)?;
        }
    }
    more.into_iter().for_each(|candidate| sieve.add(candidate));

    let mut readings = Vec::new();
    for candidate in sieve.shortlist() {
        if readings.len() >= AT_ONCE && ended.is_err() {
            break;
        }
        readings.push(reader.read(candidate, None));
        ended = ended.and_then(|()| budget.spend(500 * STEPS_AN_ITEM).map(drop));
    }
    readings.sort_by(|a, b| b.piece.score.total_cmp(&a.piece.score));
    let missing = |add: Add| describe_missing(words, field, count, add);
    Ok(Ranking {
        readings,
        wanted: wanted.map_or(Vec::new(), |wanted| reader.read_each_way(&wanted)),
        missing: Piece::unexplained("", weights).with(weights, missing),
        is_finished: ended != Err(StoppedError),
    })
}

/// The candidates that one piece makes, however obscure. Where the field has not all been looked
/// at, those that the clue's words stand for come too.
fn led_to(field: &Field, whole: &[&Piece], definitions: &Definitions, all: bool) -> Vec<Candidate> {
    let is_mixture = |piece: &&&Piece| piece.is(Operand::Mixture);
    let plain = whole
        .iter()
        .filter(|piece| !is_mixture(piece))
        .map(|piece| &*piece.letters);
    let letters = plain.chain(definitions.links.keys().copied().filter(|_| all));
    let spelt = letters.flat_map(|letters| field.with_letters(letters));
    let mixtures = whole.iter().filter(is_mixture).take(LOOKED_UP);
    spelt
        .chain(mixtures.flat_map(|piece| field.anagrams(&piece.letters)))
        .collect()
}

fn describe_missing(words: &Words, field: &Field, candidates: usize, add: Add) {
    add(F::Missing, 1.0);
    add(F::MissingPhrase, (field.words() > Some(1)).into());
    add(F::MissingLetters, field.length.unwrap_or(8) as f32);
    add(F::MissingAmongMany, (candidates as f32).ln_1p());
    add(
        F::MissingWithShortClue,
        (words.all.len() <= SHORT_CLUE).into(),
    );
}
