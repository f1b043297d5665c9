//! Putting pieces together to make a candidate answer, or a part of it.
//!
//! This is chart parsing in two dimensions: an item covers a span of the clue and some letters of
//! the answer, and two items join if a rule lies over their spans and their letters fit together.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::chart::join;
use super::devices::describe_shuffle;
use super::features::{Add, ClueFeature as F};
use super::grammar::{JOINS, Operand, Sign, TURN};
use super::indicators::{Indicators, Layout};
use super::parse::Device;
use super::piece::Piece;
use super::tiles::Tiles;
use super::words::Span;

/// The beam: the most items for one answer, and how far one may fall behind explaining nothing.
const MOST_ITEMS: usize = 250;
const LEAST_GAIN: f32 = -5.0;

/// Wordplay for some of an answer's letters.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    /// A bit for each letter.
    pub(super) mask: u32,
    pub(super) span: Span,
    pub(super) score: f32,
    made: Made<'a>,
}

impl Item<'_> {
    pub(super) fn is_anagram(&self) -> bool {
        matches!(self.made, Made::Piece(piece) if piece.device == Device::Anagram)
    }
}

#[derive(Clone, Copy)]
enum Made<'a> {
    Piece(&'a Rc<Piece>),
    /// By the layout with this index, from two items.
    Joined(usize, [usize; 2]),
}

pub(super) struct Assembler<'a> {
    indicators: &'a Indicators<'a>,
    pub(super) tiles: &'a Tiles,
    layouts: Vec<Layout>,
    /// The range of layouts by which a device may join two spans, once that has been asked.
    known: FxHashMap<(Device, Span, Span), Range<usize>>,
    answer: Vec<char>,
    pub(super) items: Vec<Item<'a>>,
}

impl<'a> Assembler<'a> {
    pub(super) fn new(indicators: &'a Indicators<'a>, tiles: &'a Tiles) -> Self {
        Self {
            indicators,
            tiles,
            layouts: Vec::new(),
            known: FxHashMap::default(),
            answer: Vec::new(),
            items: Vec::new(),
        }
    }

    /// Whether the clue may ask for a whole answer to be turned round.
    pub(super) fn may_turn(&self) -> bool {
        self.indicators.listed(Sign::Reversal).next().is_some()
    }

    /// The joins that make an answer backwards, with the indicator that turns them round.
    pub(super) fn turned(&mut self, letters: &str) -> Vec<Piece> {
        if !self.may_turn() {
            return Vec::new();
        }
        self.assemble(letters.chars().rev());
        let is_whole = |item: &&Item| {
            item.mask.count_ones() as usize == self.answer.len()
                && matches!(item.made, Made::Joined(..))
        };
        let turned = self.items.iter().filter(is_whole).flat_map(|item| {
            let layouts = self.indicators.layouts(&TURN, item.span, None);
            layouts.into_iter().map(|layout| {
                let parts = vec![self.piece(item)];
                let piece = join(self.indicators, &layout, letters, parts);
                piece.with(self.indicators.weights, |add| add(F::WholeReversal, 1.0))
            })
        });
        turned.collect()
    }

    /// Finds the items for an answer.
    pub(super) fn assemble(&mut self, letters: impl Iterator<Item = char>) {
        self.answer = letters.collect();
        self.items.clear();
        let mut found = Vec::new();
        let bits = |run: Range<usize>| (1_u32 << run.end) - (1 << run.start);
        self.tiles.find(&self.answer, |head, tail, tile| {
            found.push((bits(head) | bits(tail), tile));
        });
        for (mask, tile) in found {
            for piece in &tile.pieces {
                if let Some(score) = self.score_at(piece, mask) {
                    self.add(mask, piece.span, score, Made::Piece(piece));
                }
            }
        }
        let mut next = 1;
        while next < self.items.len() {
            for earlier in 0..next {
                let (a, b) = (&self.items[next], &self.items[earlier]);
                if a.mask & b.mask == 0 && !a.span.overlaps(b.span) {
                    self.try_joining(next, earlier);
                    self.try_joining(earlier, next);
                }
            }
            next += 1;
        }
    }

    /// The tree of an item.
    pub(super) fn piece(&self, item: &Item) -> Rc<Piece> {
        let letters = String::from_iter(self.letters(item.mask));
        Rc::new(match item.made {
            Made::Piece(piece) => {
                let describe = |add: Add| self.describe_placed(piece, item.mask, add);
                let mut placed = Piece::clone(piece).with(self.indicators.weights, describe);
                placed.letters = letters;
                placed
            }
            Made::Joined(layout, parts) => {
                let parts = parts.map(|part| self.piece(&self.items[part])).into();
                join(self.indicators, &self.layouts[layout], &letters, parts)
            }
        })
    }

    fn letters(&self, mask: u32) -> impl Iterator<Item = char> {
        let letters = self.answer.iter().enumerate();
        letters.filter_map(move |(at, &letter)| (mask >> at & 1 == 1).then_some(letter))
    }

    /// `None` if the piece cannot be those letters of the answer.
    fn score_at(&self, piece: &Piece, mask: u32) -> Option<f32> {
        // Wordplay does not start from the answer itself.
        let is_answer = |part: &Rc<Piece>| part.letters.chars().eq(self.answer.iter().copied());
        let source = piece.parts.first();
        if source.is_some_and(|source| source.device == Device::Synonym && is_answer(source)) {
            return None;
        }
        let is_same = self.letters(mask).eq(piece.letters.chars());
        // A synonym of the whole is a second definition, and only a whole answer is hidden.
        let is_whole = mask.count_ones() as usize == self.answer.len();
        let is_allowed = match piece.device {
            _ if piece.is(Operand::Mixture) => !is_same,
            Device::Literal | Device::Synonym | Device::Abbreviation => is_same && !is_whole,
            Device::Hidden => is_same && is_whole,
            _ => is_same,
        };
        let placed = |add: Add| self.describe_placed(piece, mask, add);
        is_allowed.then(|| piece.score + self.indicators.weights.score(placed))
    }

    /// The features of a piece as these letters of the answer.
    fn describe_placed(&self, piece: &Piece, mask: u32, add: Add) {
        if piece.is(Operand::Mixture) {
            describe_shuffle(&piece.letters, &String::from_iter(self.letters(mask)), add);
        } else if piece.device == Device::Literal {
            let salience = self.indicators.words.salience(piece.span);
            add(F::Literal, 1.0);
            add(F::LiteralWords, piece.span.len() as f32 - 1.0);
            add(F::LiteralSalience, salience);
            add(F::LiteralLetters, piece.length() as f32);
        }
    }

    /// Tries `first` as the start of a charade, or as the outside of a container.
    fn try_joining(&mut self, first: usize, second: usize) {
        let (a, b) = (self.items[first], self.items[second]);
        let mask = a.mask | b.mask;
        let device = if a.mask.leading_zeros() + b.mask.trailing_zeros() == u32::BITS {
            Device::Charade
        } else if gap(a.mask) == b.mask {
            Device::Container
        } else {
            return;
        };
        // Letters with two gaps could never be filled.
        if gap(gap(mask)) != 0 {
            return;
        }
        let known = self.known.entry((device, a.span, b.span));
        let layouts = known.or_insert_with(|| {
            let start = self.layouts.len();
            for rule in JOINS.iter().filter(|rule| rule.device == device) {
                (self.layouts).extend(self.indicators.layouts(rule, a.span, Some(b.span)));
            }
            start..self.layouts.len()
        });
        for index in layouts.clone() {
            let (layout, made) = (&self.layouts[index], Made::Joined(index, [first, second]));
            self.add(mask, layout.span(), a.score + b.score + layout.score, made);
        }
    }

    fn add(&mut self, mask: u32, span: Span, score: f32, made: Made<'a>) {
        let weights = self.indicators.weights;
        let gain = score
            + weights.of(F::Letters) * mask.count_ones() as f32
            + weights.of(F::WordplayWords) * span.len() as f32;
        let is_as_good =
            |known: &Item| known.mask == mask && known.span == span && known.score >= score - 1e-3;
        let has_room = gain > LEAST_GAIN && self.items.len() < MOST_ITEMS;
        if has_room && !self.items.iter().any(is_as_good) {
            self.items.push(Item {
                mask,
                span,
                score,
                made,
            });
        }
    }
}

/// The clear bits between the first and the last that are set.
pub(super) fn gap(mask: u32) -> u32 {
    match mask {
        0 => 0,
        _ => u32::MAX >> mask.leading_zeros() & u32::MAX << mask.trailing_zeros() & !mask,
    }
}
