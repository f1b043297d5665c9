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
    /// Its own, without those of its parts.
    features: Vec<(ClueFeature, f32)>,
    /// With its parts'.
    pub(super) score: f32,
}

impl Piece {
    pub(super) fn new(
        device: Device,
        letters: String,
        span: Span,
        parts: Vec<Rc<Self>>,
        weights: &Weights,
        describe: impl FnOnce(Add),
    ) -> Self {
        let piece = Self {
            score: parts.iter().map(|part| part.score).sum(),
            indicator: None,
            features: Vec::with_capacity(12),
            device,
            letters,
            span,
            parts,
        };
        piece.with(weights, describe)
    }

    pub(super) fn unexplained(letters: &str, weights: &Weights) -> Self {
        Self::leaf(Device::Unexplained, letters, Span::new(0, 0), weights)
    }

    /// One with no parts and no features.
    pub(super) fn leaf(device: Device, letters: &str, span: Span, weights: &Weights) -> Self {
        Self::new(
            device,
            letters.to_owned(),
            span,
            Vec::new(),
            weights,
            |_| {},
        )
    }

    /// The same, with more features.
    pub(super) fn with(mut self, weights: &Weights, describe: impl FnOnce(Add)) -> Self {
        describe(&mut |feature, value| {
            self.features
                .extend((value != 0.0).then_some((feature, value)));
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
        use Device::*;
        let first = |operand| self.parts[0].is(operand);
        match (operand, self.device) {
            (Operand::Any, _) | (Operand::Text | Operand::Run | Operand::Fodder, Literal) => true,
            (Operand::Run, Reversal) => first(Operand::Text),
            (Operand::Word, Literal) => self.span.len() <= 2,
            (Operand::Word, Synonym | Abbreviation) => self.length() > 1,
            (Operand::Bit, Literal | Synonym) | (Operand::Bit | Operand::Fodder, Abbreviation) => {
                self.length() <= LONGEST_BIT
            }
            (
                Operand::Bit | Operand::Fodder,
                FirstLetters | LastLetters | MiddleLetters | OuterLetters,
            ) => self.length() <= LONGEST_BIT,
            (Operand::Fodder, Half | Beheading | Curtailment | Trimming | Gutting | Deletion) => {
                first(Operand::Text)
            }
            (Operand::Fodder, Charade) | (Operand::Mixture, Anagram) => true,
            (Operand::Mixture, Deletion) => first(Operand::Mixture),
            // In the chart, a charade is only fodder that is being gathered.
            (Operand::Plain, device) => device != Charade && !self.is(Operand::Mixture),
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
