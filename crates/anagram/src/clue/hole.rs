//! Partial parses: wordplay for some of an answer, and a hole where the rest should be.

use std::rc::Rc;

use parlour_words::Lexicon;
use parlour_words::meaning::Gist;

use super::assembly::gap;
use super::features::{Add, ClueFeature as F};
use super::field::is_familiar;
use super::grammar::Sign;
use super::indicators::Indicators;
use super::parse::Device;
use super::piece::Piece;
use super::terms::Term;
use super::words::Span;

#[derive(Clone, Copy)]
enum Side {
    After,
    Before,
    Around,
    Inside,
}

/// The letters that an item leaves unexplained.
pub(super) struct Hole {
    letters: String,
    side: Side,
    /// How many letters the item does explain.
    explained: usize,
    /// If its letters are a word, the cosine between that and each term of the clue.
    cosines: Option<Vec<(Span, f32)>>,
}

impl Hole {
    /// `None` unless the rest of the answer could be one piece.
    pub(super) fn new(lexicon: &Lexicon, terms: &[Term], answer: &str, mask: u32) -> Option<Self> {
        let rest = !mask & !(u32::MAX << answer.chars().count());
        let side = match (gap(mask), gap(rest)) {
            _ if rest == 0 => return None,
            (0, 0) if mask & 1 == 1 => Side::After,
            (0, 0) => Side::Before,
            (0, _) => Side::Around,
            (inside, _) if inside == rest => Side::Inside,
            _ => return None,
        };
        let letters = answer.chars().enumerate();
        let letters =
            String::from_iter(letters.filter_map(|(at, c)| (rest >> at & 1 == 1).then_some(c)));
        let word = lexicon.knowledge().and_then(|knowledge| {
            knowledge.spelt(&letters).into_iter().find(|&entry| {
                let kind = knowledge.kind(entry);
                letters.len() > 2 && is_familiar(kind) && !kind.is_form()
            })
        });
        let cosines = word.map(|entry| {
            let gist = Gist::rough(lexicon, entry);
            let cosine = |term: &Term| (term.span, term.topic.measure(&gist).word);
            terms.iter().map(cosine).collect()
        });
        Some(Self {
            explained: mask.count_ones() as usize,
            letters,
            side,
            cosines,
        })
    }

    /// `known` is the item's span, within the `wordplay`.
    pub(super) fn describe(&self, indicators: &Indicators, known: Span, wordplay: Span, add: Add) {
        let before = Span::new(wordplay.start, known.start);
        let after = Span::new(known.end, wordplay.end);
        let is_unread = |span| before.contains(span) || after.contains(span);
        let (length, explained) = (self.letters.chars().count() as f32, self.explained as f32);
        add(F::Partial, 1.0);
        add(F::PartialLetters, explained);
        add(F::PartialShare, explained / (explained + length));
        add(F::PartialWords, known.len() as f32);
        let crowd = before.len().min(after.len()).min(2);
        add(F::HoleIsCrowded, crowd as f32);
        match self.side {
            Side::After => add(F::HoleIsMisplaced, (after.len() == 0).into()),
            Side::Before => add(F::HoleIsMisplaced, (before.len() == 0).into()),
            Side::Around | Side::Inside => {
                let signs = [Sign::Around, Sign::Inside].into_iter();
                let mut signs = signs.flat_map(|sign| indicators.listed(sign));
                add(F::HoleIsNested, 1.0);
                add(F::HoleIsUnsigned, (!signs.any(is_unread)).into());
            }
        }
        if let Some(cosines) = &self.cosines {
            let unread = cosines.iter().filter(|&&(span, _)| is_unread(span));
            add(F::HoleIsWord, 1.0);
            add(F::HoleWordLetters, length);
            let cosines = unread.map(|&(_, cosine)| cosine);
            add(F::HoleCosine, cosines.fold(0.0, f32::max));
        }
    }

    /// The tree for the whole answer.
    pub(super) fn around(&self, known: Rc<Piece>, answer: &str) -> Piece {
        let (span, hole) = (known.span, Rc::new(Piece::unexplained(&self.letters)));
        let (device, parts) = match self.side {
            Side::After => (Device::Charade, [known, hole]),
            Side::Before => (Device::Charade, [hole, known]),
            Side::Around => (Device::Container, [hole, known]),
            Side::Inside => (Device::Container, [known, hole]),
        };
        Piece::new(device, answer, span, parts.into())
    }
}
