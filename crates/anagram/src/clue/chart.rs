//! The chart: every piece that each span of the clue can make, whatever the answer is.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::devices;
use super::grammar::{Operand, PIECES, Rule, Sign};
use super::indicators::{Indicators, Layout};
use super::parse::Device;
use super::piece::Piece;
use super::question::Question;
use super::terms::Term;
use super::words::Span;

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
pub(super) fn pieces(
    question: &Question,
    terms: &[Term],
    indicators: &Indicators,
) -> Vec<Rc<Piece>> {
    let (words, length) = (&question.words, *question.field.lengths().end());
    let texts = words.spans(LONGEST_TEXT);
    let mut chart = Chart {
        question,
        indicators,
        longest: length + SPARE_LETTERS,
        pieces: Vec::from_iter(texts.map(|span| Rc::new(Piece::literal(words, span)))),
    };
    terms.iter().for_each(|term| chart.add_meanings(term));
    PIECES.iter().for_each(|rule| chart.apply(rule));
    chart.pieces.retain(|piece| {
        let is_long_text = piece.is(Operand::Run) && piece.span.len() > 3;
        piece.device != Device::Charade && !is_long_text && piece.length() <= length
    });
    chart.pieces
}

struct Chart<'a> {
    question: &'a Question<'a>,
    indicators: &'a Indicators<'a>,
    longest: usize,
    pieces: Vec<Rc<Piece>>,
}

impl Chart<'_> {
    fn add_meanings(&mut self, term: &Term) {
        let links = term.links.iter();
        let links = links.filter(|(letters, _)| letters.chars().count() <= self.longest);
        let mut made = Vec::from_iter(links.map(|(letters, link)| {
            let device = link
                .abbreviation
                .map_or(Device::Synonym, |_| Device::Abbreviation);
            let piece = Piece::new(device, letters, term.span, Vec::new());
            piece.with(self.question.weights, |add| {
                term.describe(letters, link, add)
            })
        }));
        made.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.letters.cmp(&b.letters)));
        (self.pieces).extend(made.into_iter().take(MOST_MEANINGS).map(Rc::new));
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
        for letters in devices::apply(self.question, device, a, b.map(|b| &**b)) {
            if is_run || (1..=self.longest).contains(&letters.chars().count()) {
                let parts = [a].into_iter().chain(b).cloned().collect();
                made.push(join(self.indicators, layout, &letters, parts));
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
    letters: &str,
    parts: Vec<Rc<Piece>>,
) -> Piece {
    let (device, first) = (layout.rule.device, parts[0].clone());
    let mut piece = Piece::new(device, letters, layout.span(), parts);
    piece.indicator = layout.mark.map(|mark| mark.span);
    piece.with(indicators.weights, |add| {
        indicators.describe(layout, add);
        if layout.rule.operands().0 != Operand::Any {
            devices::describe(device, &first, letters, add);
        }
    })
}
