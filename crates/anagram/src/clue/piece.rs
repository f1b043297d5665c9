//! Some letters, and the wordplay that makes them.

use std::rc::Rc;

use super::features::{Add, ClueFeature, Weights};
use super::grammar::Operand;
use super::parse::{Device, Parse};
use super::words::{Span, Words};

/// The most letters in a bit, and in an abbreviation that is part of an anagram.
const LONGEST_BIT: usize = 3;

#[derive(Clone)]
pub(super) struct Piece {
    pub(super) device: Device,
    /// In any order, if it is a mixture.
    pub(super) letters: String,
    pub(super) span: Span,
    pub(super) indicator: Option<Span>,
    pub(super) parts: Vec<Rc<Piece>>,
    /// Its own, without those of its parts. They are kept only for the fitter.
    features: Vec<(ClueFeature, f32)>,
    /// With its parts'.
    pub(super) score: f32,
}

impl Piece {
    /// One with no features of its own yet.
    pub(super) fn new(device: Device, letters: &str, span: Span, parts: Vec<Rc<Self>>) -> Self {
        Self {
            score: parts.iter().map(|part| part.score).sum(),
            indicator: None,
            features: Vec::new(),
            device,
            letters: letters.to_owned(),
            span,
            parts,
        }
    }

    pub(super) fn unexplained(letters: &str) -> Self {
        Self::new(Device::Unexplained, letters, Span::new(0, 0), Vec::new())
    }

    pub(super) fn literal(words: &Words, span: Span) -> Self {
        Self::new(Device::Literal, &words.letters(span), span, Vec::new())
    }

    /// The same, with more features.
    pub(super) fn with(mut self, weights: &Weights, describe: impl FnOnce(Add)) -> Self {
        describe(&mut |feature, value| {
            if cfg!(feature = "unstable-training") && value != 0.0 {
                self.features.push((feature, value));
            }
            self.score += weights.of(feature) * value;
        });
        self
    }

    pub(super) fn length(&self) -> usize {
        self.letters.chars().count()
    }

    #[cfg(feature = "unstable-training")]
    pub(super) fn describe(&self, add: Add) {
        self.features.iter().for_each(|&(f, value)| add(f, value));
        self.parts.iter().for_each(|part| part.describe(add));
    }

    pub(super) fn is(&self, operand: Operand) -> bool {
        use {Device::*, Operand::*};
        let first = |operand| self.parts[0].is(operand);
        let is_bit = || self.length() <= LONGEST_BIT;
        match (operand, self.device) {
            (Any, _) | (Text | Run | Fodder, Literal) => true,
            (Run, Reversal) => first(Text),
            (Word, Literal) => self.span.len() <= 2,
            (Word, Synonym | Abbreviation) => self.length() > 1,
            (Bit, Literal | Synonym) | (Bit | Fodder, Abbreviation) => is_bit(),
            (Bit | Fodder, FirstLetters | LastLetters | MiddleLetters | OuterLetters) => is_bit(),
            (Fodder, Half | Beheading | Curtailment | Trimming | Gutting | Deletion) => first(Text),
            (Fodder, Charade) | (Mixture, Anagram) => true,
            (Mixture, Deletion) => first(Mixture),
            // In the chart, a charade is only fodder that is being gathered.
            (Plain, device) => device != Charade && !self.is(Mixture),
            _ => false,
        }
    }

    /// The tree that users see.
    pub(super) fn parse(&self, words: &Words) -> Parse {
        let is_leaf = self.parts.is_empty() && self.span.len() > 0;
        Parse {
            device: self.device,
            letters: self.letters.clone(),
            words: is_leaf.then(|| words.shown(self.span).to_owned()),
            parts: self.parts.iter().map(|part| part.parse(words)).collect(),
        }
    }

    /// Its own and those of its parts.
    pub(super) fn indicators(&self) -> Vec<Span> {
        let within = self.parts.iter().flat_map(|part| part.indicators());
        within.chain(self.indicator).collect()
    }

    /// What the first anagram in it rearranges.
    pub(super) fn fodder(&self) -> Option<Span> {
        match self.device {
            Device::Anagram => Some(self.parts[0].span),
            _ => self.parts.iter().find_map(|part| part.fodder()),
        }
    }
}
