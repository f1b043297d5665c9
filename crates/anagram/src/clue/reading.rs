//! The best way to read the whole clue for one candidate.
//!
//! | Reading | The clue is |
//! |---|---|
//! | complete | a definition at one end, and wordplay for every letter; or only such wordplay |
//! | double | a definition at each end |
//! | partial | a definition at one end, and wordplay for some letters |
//! | alone | a definition, and perhaps words that are not understood |

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::assembly::{Assembler, Item};
use super::candidate::Candidate;
use super::definitions::{Definitions, describe_shape};
use super::features::{Add, ClueFeature as F};
use super::hole::Hole;
use super::indicators::Indicators;
use super::parse::Device;
use super::piece::Piece;
use super::question::Question;
use super::stock::STOCK;
use super::terms::Term;
use super::words::Span;

/// The most words between a definition and its wordplay, and beyond the wordplay.
const WIDEST_GAP: usize = 3;
/// A clue of no more words is often a definition alone.
pub(super) const SHORT_CLUE: usize = 3;
/// An answer that is less likely than this is a guess.
const EVEN: f64 = 0.5;

/// A candidate, and why it may be the answer.
pub(super) struct Reading {
    pub(super) candidate: Candidate,
    pub(super) definitions: Vec<Span>,
    /// Its features and its score are those of the whole reading.
    pub(super) piece: Piece,
    /// It is 0 until the reading is weighed against the others.
    pub(super) confidence: f64,
    /// Whether the text is taken to be nothing but its fodder.
    pub(super) is_bare: bool,
}

impl Reading {
    pub(super) fn new(candidate: Candidate, definitions: Vec<Span>, piece: Piece) -> Self {
        Self {
            is_bare: piece.device == Device::Anagram && piece.indicator.is_none(),
            confidence: 0.0,
            candidate,
            definitions,
            piece,
        }
    }

    /// Every anagram of bare fodder is an answer, however many there are.
    pub(super) fn is_guess(&self) -> bool {
        self.confidence < EVEN && !self.is_bare
    }
}

/// Each number is that of a definition.
#[derive(Clone, Copy)]
enum Choice<'a> {
    Alone(usize),
    Double(usize, usize),
    Complete(Option<usize>, Wordplay<'a>),
    Partial(usize, Item<'a>, &'a Hole),
}

#[derive(Clone, Copy)]
enum Wordplay<'a> {
    Forwards(Item<'a>),
    Turned(&'a Piece),
}

pub(super) struct Reader<'a> {
    pub(super) question: &'a Question<'a>,
    pub(super) terms: &'a [Term<'a>],
    pub(super) indicators: &'a Indicators<'a>,
    pub(super) definitions: Definitions<'a>,
    pub(super) assembler: Assembler<'a>,
}

impl Reader<'_> {
    /// The best reading, or the best whose first definition has the number `only`.
    pub(super) fn read(&mut self, candidate: Candidate, only: Option<usize>) -> Reading {
        let (lexicon, words) = (self.question.lexicon, &self.question.words);
        let (letters, weights) = (&candidate.letters, self.question.weights);
        let turned = self.assembler.turned(letters);
        self.assembler.assemble(letters.chars());
        let (all, meant) = (&self.definitions.all, self.definitions.meant(&candidate));
        let fit = |each| weights.score(|add| self.definitions.describe(each, &meant, add));
        let fits = Vec::from_iter(all.iter().map(fit));
        let mut holes = FxHashMap::default();
        for item in &self.assembler.items {
            let hole = || Hole::new(lexicon, self.terms, letters, item.mask);
            holes.entry(item.mask).or_insert_with(hole);
        }
        let length = letters.chars().count();
        let score = |choice: &Choice| {
            let own = match choice {
                Choice::Complete(_, Wordplay::Turned(piece)) => piece.score,
                Choice::Complete(_, Wordplay::Forwards(item)) | Choice::Partial(_, item, _) => {
                    item.score
                }
                _ => 0.0,
            };
            let defined: f32 = used(choice).map(|at| fits[at] + all[at].shape).sum();
            own + defined + weights.score(|add| self.describe(choice, length, &fits, add))
        };
        let choices = self.choices(length, &turned, &holes).into_iter();
        let choices = choices.filter(|choice| only.is_none() || used(choice).next() == only);
        let best = choices.map(|choice| (score(&choice), choice));
        let best = best.max_by(|a, b| a.0.total_cmp(&b.0));
        let choice = best.map_or(Choice::Alone(all.len() - 1), |(_, choice)| choice);
        let is_fill = STOCK.letters_of_fill.contains(letters);
        let piece = self.piece(&choice, letters).with(weights, |add| {
            candidate.describe(lexicon, words, add);
            add(F::HasVector, meant.gist.has_vector().into());
            add(F::IsUsualFill, is_fill.into());
            self.describe(&choice, length, &fits, add);
            for definition in used(&choice).map(|at| &all[at]) {
                describe_shape(words, definition.span, add);
                self.definitions.describe(definition, &meant, add);
            }
        });
        let definitions = used(&choice).map(|at| all[at].span).collect();
        Reading::new(candidate, definitions, piece)
    }

    fn choices<'c>(
        &'c self,
        length: usize,
        turned: &'c [Piece],
        holes: &'c FxHashMap<u32, Option<Hole>>,
    ) -> Vec<Choice<'c>> {
        let all = &self.definitions.all;
        let mut choices = Vec::from_iter((0..all.len()).map(Choice::Alone));
        for first in (0..all.len()).filter(|&at| all[at].span.start == 0) {
            let near = all[first].span.end..all[first].span.end + WIDEST_GAP;
            let seconds = (0..all.len()).filter(|&at| near.contains(&all[at].span.start));
            choices.extend(seconds.map(|second| Choice::Double(first, second)));
        }
        let items = self.assembler.items.iter();
        let is_whole = |item: &&Item| item.mask.count_ones() as usize == length;
        let whole = items
            .clone()
            .filter(is_whole)
            .map(|&item| Wordplay::Forwards(item));
        for wordplay in whole.chain(turned.iter().map(Wordplay::Turned)) {
            for definition in (0..all.len()).map(Some).chain([None]) {
                let gaps = self.gaps(definition, wordplay.span());
                let fits = gaps.is_some_and(|gaps| gaps.iter().all(|gap| gap.len() <= WIDEST_GAP));
                choices.extend(fits.then_some(Choice::Complete(definition, wordplay)));
            }
        }
        for (item, hole) in items.filter_map(|item| Some((item, holes[&item.mask].as_ref()?))) {
            for at in 0..all.len() {
                let gaps = self.gaps(Some(at), item.span);
                let has_room = gaps.is_some_and(|gaps| gaps.iter().any(|gap| gap.len() > 0));
                choices.extend(has_room.then_some(Choice::Partial(at, *item, hole)));
            }
        }
        choices
    }

    /// The words that a definition leaves.
    fn beside(&self, definition: Option<usize>) -> Span {
        let whole = self.question.words.whole();
        match definition.map(|at| self.definitions.all[at].span) {
            Some(span) if span.start == 0 => Span::new(span.end, whole.end),
            Some(span) => Span::new(0, span.start),
            None => whole,
        }
    }

    /// The words between a definition and the wordplay, and those beyond the wordplay.
    fn gaps(&self, definition: Option<usize>, wordplay: Span) -> Option<[Span; 2]> {
        let room = Some(self.beside(definition)).filter(|room| room.contains(wordplay))?;
        let before = Span::new(room.start, wordplay.start);
        let after = Span::new(wordplay.end, room.end);
        Some(match room.start {
            0 => [after, before],
            _ => [before, after],
        })
    }

    /// The features of a choice, apart from those of its definitions and its pieces.
    fn describe(&self, choice: &Choice, length: usize, fits: &[f32], add: Add) {
        let (whole, all) = (self.question.words.whole(), &self.definitions.all);
        let is_short = whole.len() <= SHORT_CLUE;
        match *choice {
            Choice::Alone(at) if all[at].span == whole => {
                add(F::WholeClue, 1.0);
                add(F::WholeShortClue, is_short.into());
            }
            Choice::Alone(_) => add(F::UnreadInShortClue, is_short.into()),
            Choice::Double(first, second) => {
                let between = Span::new(all[first].span.end, all[second].span.start);
                add(F::Double, 1.0);
                add(F::DoubleWords, (whole.len() as f32).ln());
                add(F::WeakerDefinition, fits[first].min(fits[second]));
                self.indicators.describe_filler(between, add);
            }
            Choice::Complete(definition, wordplay) => {
                add(F::Complete, 1.0);
                add(F::Letters, length as f32);
                add(F::LettersBeyondSix, length.saturating_sub(6) as f32);
                add(F::WordplayWords, wordplay.span().len() as f32);
                add(F::NoDefinition, definition.is_none().into());
                let is_anagram = matches!(wordplay, Wordplay::Forwards(item) if item.is_anagram());
                let is_all = wordplay.span() == whole;
                add(F::OnlyAnagram, (is_anagram && is_all).into());
                if let Some([inner, outer]) = self.gaps(definition, wordplay.span()) {
                    let strays = self.indicators.describe_filler(inner, add);
                    self.indicators.describe_filler(outer, add);
                    add(F::EdgeStrays, strays as f32);
                    add(F::EdgeLinks, (inner.len() - strays) as f32);
                    add(F::OuterWords, outer.len() as f32);
                }
            }
            Choice::Partial(at, item, hole) => {
                hole.describe(self.indicators, item.span, self.beside(Some(at)), add);
            }
        }
    }

    fn piece(&self, choice: &Choice, letters: &str) -> Piece {
        let whole = self.question.words.whole();
        let span = |at: usize| self.definitions.all[at].span;
        let defined = |at| Piece::new(Device::Definition, letters, span(at), Vec::new());
        match *choice {
            Choice::Alone(at) if span(at) == whole => defined(at),
            Choice::Alone(_) => Piece::unexplained(letters),
            Choice::Double(first, second) => {
                let parts = vec![Rc::new(defined(first)), Rc::new(defined(second))];
                Piece::new(Device::DoubleDefinition, letters, whole, parts)
            }
            Choice::Complete(_, Wordplay::Turned(piece)) => piece.clone(),
            Choice::Complete(_, Wordplay::Forwards(item)) => {
                Rc::unwrap_or_clone(self.assembler.piece(&item))
            }
            Choice::Partial(_, item, hole) => hole.around(self.assembler.piece(&item), letters),
        }
    }
}

impl Wordplay<'_> {
    fn span(self) -> Span {
        match self {
            Self::Forwards(item) => item.span,
            Self::Turned(piece) => piece.span,
        }
    }
}

/// The numbers of a choice's definitions.
fn used(choice: &Choice) -> impl Iterator<Item = usize> + use<> {
    let both = match *choice {
        Choice::Alone(at) | Choice::Partial(at, ..) => [Some(at), None],
        Choice::Double(first, second) => [Some(first), Some(second)],
        Choice::Complete(at, _) => [at, None],
    };
    both.into_iter().flatten()
}
