//! The chart: every piece that each span of the clue can make, whatever the answer is.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::devices::{self, Devices};
use super::features::{ClueFeature as F, Weights};
use super::grammar::{Operand, PIECES, Rule, Sign};
use super::indicators::{Indicators, Layout};
use super::parse::Device;
use super::piece::Piece;
use super::terms::Term;
use super::words::{Span, Words};

/// The most words that are taken as they stand.
const LONGEST_TEXT: usize = 10;
/// How many letters more than the answer a piece may have, since some may yet be deleted.
const SPARE_LETTERS: usize = 3;
/// The beams: the most pieces that one term gives, that one span gives as the second operand of a
/// rule, and that one rule makes.
const MOST_MEANINGS: usize = 200;
const MOST_SECOND_OPERANDS: usize = 12;
const MOST_MADE: usize = 1200;

/// The pieces that may be a part of an answer, or all of it.
pub(super) fn pieces(terms: &[Term], devices: &Devices, indicators: &Indicators) -> Vec<Rc<Piece>> {
    let (words, weights) = (indicators.words, indicators.weights);
    let mut chart = Chart {
        devices,
        indicators,
        longest: devices.lengths.end() + SPARE_LETTERS,
        pieces: Vec::new(),
    };
    let texts = words.spans(LONGEST_TEXT);
    (chart.pieces).extend(texts.map(|span| Rc::new(literal(words, span, weights))));
    terms.iter().for_each(|term| chart.add_meanings(term));
    PIECES.iter().for_each(|rule| chart.apply(rule));
    let mut pieces = chart.pieces;
    pieces.retain(|piece| {
        let is_long_text = piece.is(Operand::Run) && piece.span.len() > 3;
        piece.device != Device::Charade && !is_long_text && piece.length() <= *devices.lengths.end()
    });
    pieces
}

pub(super) fn literal(words: &Words, span: Span, weights: &Weights) -> Piece {
    Piece::leaf(Device::Literal, &words.letters(span), span, weights)
}

struct Chart<'a> {
    devices: &'a Devices<'a>,
    indicators: &'a Indicators<'a>,
    longest: usize,
    pieces: Vec<Rc<Piece>>,
}

impl Chart<'_> {
    fn add_meanings(&mut self, term: &Term) {
        let weights = self.indicators.weights;
        let links = term.links.iter();
        let links = links.filter(|(letters, _)| letters.chars().count() <= self.longest);
        let mut links = Vec::from_iter(links.map(|(letters, link)| {
            let score = weights.score(|add| term.describe(letters, link, add));
            (score, letters, link)
        }));
        links.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        for (_, letters, link) in links.into_iter().take(MOST_MEANINGS) {
            let device = match link.abbreviation {
                Some(_) => Device::Abbreviation,
                None => Device::Synonym,
            };
            let describe = |add: &mut dyn FnMut(F, f32)| term.describe(letters, link, add);
            let piece = Piece::new(
                device,
                letters.clone(),
                term.span,
                vec![],
                weights,
                describe,
            );
            self.pieces.push(Rc::new(piece));
        }
    }

    fn apply(&mut self, rule: &'static Rule) {
        let is_gathering = rule.device == Device::Charade;
        if is_gathering && self.indicators.listed(Sign::Anagram).next().is_none() {
            return;
        }
        let (first, second) = rule.operands();
        let seconds = second.map(|operand| self.by_span(operand));
        let mut made = Vec::new();
        for (span, firsts) in self.by_span(first) {
            let Some(seconds) = &seconds else {
                for layout in self.indicators.layouts(rule, span, None) {
                    (firsts.iter()).for_each(|a| self.make(&layout, a, None, &mut made));
                }
                continue;
            };
            for (&other, seconds) in seconds {
                for layout in self.indicators.layouts(rule, span, Some(other)) {
                    for b in seconds.iter().take(MOST_SECOND_OPERANDS) {
                        (firsts.iter()).for_each(|a| self.make(&layout, a, Some(b), &mut made));
                    }
                }
            }
        }
        made.sort_by(|a, b| {
            let alike = (a.span, &a.letters).cmp(&(b.span, &b.letters));
            alike.then(b.score.total_cmp(&a.score))
        });
        made.dedup_by(|a, b| a.span == b.span && a.letters == b.letters);
        made.sort_by(|a, b| b.score.total_cmp(&a.score));
        (self.pieces).extend(made.into_iter().take(MOST_MADE).map(Rc::new));
    }

    /// The best first.
    fn by_span(&self, operand: Operand) -> BTreeMap<Span, Vec<Rc<Piece>>> {
        let mut spans = BTreeMap::<_, Vec<_>>::new();
        for piece in self.pieces.iter().filter(|piece| piece.is(operand)) {
            spans.entry(piece.span).or_default().push(piece.clone());
        }
        for pieces in spans.values_mut() {
            pieces.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        spans
    }

    fn make(&self, layout: &Layout, a: &Rc<Piece>, b: Option<&Rc<Piece>>, made: &mut Vec<Piece>) {
        let device = layout.rule.device;
        let is_guess = layout.mark.is_some_and(|mark| mark.rank.is_none());
        if is_guess && !a.is(Operand::Text) || b.is_some_and(|b| !is_gathered(layout, a, b)) {
            return;
        }
        let is_run = device == Device::Reversal && a.is(Operand::Text);
        for letters in self.devices.apply(device, a, b.map(|b| &**b)) {
            if is_run || (1..=self.longest).contains(&letters.chars().count()) {
                let parts = [a].into_iter().chain(b).cloned().collect();
                made.push(join(self.indicators, layout, letters, parts));
            }
        }
    }
}

/// Fodder is mostly text, and text that runs on needs no gathering. Other rules take any operands.
fn is_gathered(layout: &Layout, a: &Piece, b: &Piece) -> bool {
    let texts = [a, b].map(|part| part.is(Operand::Text));
    let is_cut = |part: &Piece| part.length() > 3;
    layout.rule.device != Device::Charade
        || match texts {
            [true, true] => a.span.end < b.span.start,
            [false, false] => is_cut(a) || is_cut(b),
            _ => true,
        }
}

/// The piece that a rule makes of its operands.
pub(super) fn join(
    indicators: &Indicators,
    layout: &Layout,
    letters: String,
    parts: Vec<Rc<Piece>>,
) -> Piece {
    let (device, first, weights) = (layout.rule.device, parts[0].clone(), indicators.weights);
    let is_gathered = layout.rule.operands().0 != Operand::Any;
    let mut piece = Piece::new(
        device,
        letters.clone(),
        layout.span(),
        parts,
        weights,
        |add| {
            indicators.describe(layout, add);
            if is_gathered {
                devices::describe(device, &first, &letters, add);
            }
        },
    );
    piece.indicator = layout.mark.map(|mark| mark.span);
    piece
}
