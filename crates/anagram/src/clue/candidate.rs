//! A possible answer, and how likely it is before the clue is read.

use parlour_words::store::EntryId;
use parlour_words::{Lexicon, Vocabulary};

use super::features::{Add, ClueFeature as F};
use super::spelling::{Gaps, is_gap};
use super::words::Words;

/// The rarities, in bits, of an ordinary answer and of an obscure one.
const ORDINARY: f32 = 18.0;
const OBSCURE: f32 = 23.0;
/// So many letters at the start of two words make them look like forms of one.
const STEM: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Source {
    Known(EntryId),
    /// An entry of the user's list, with its rarity.
    Own(f32),
    /// Usual fill that the store lacks.
    Fill,
    /// A phrase that a search made of some fodder, with its rank there.
    Composed(usize),
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) letters: String,
    pub(super) source: Source,
    /// `None` if it is written just as its entry is.
    text: Option<String>,
    gaps: Gaps,
}

impl Candidate {
    pub(super) fn new(letters: String, source: Source) -> Self {
        Self {
            letters,
            source,
            text: None,
            gaps: Gaps::Same,
        }
    }

    pub(super) fn written(self, text: String, gaps: Gaps) -> Self {
        let text = Some(text);
        Self { text, gaps, ..self }
    }

    pub(super) fn entry(&self) -> Option<EntryId> {
        match self.source {
            Source::Known(entry) => Some(entry),
            _ => None,
        }
    }

    /// Whether no list has it with these spaces.
    pub(super) fn is_unlisted(&self) -> bool {
        matches!(self.source, Source::Composed(_)) || self.gaps == Gaps::Spaced
    }

    /// With the enumeration's spaces and hyphens.
    pub(super) fn text(&self, lexicon: &Lexicon) -> String {
        self.text.clone().unwrap_or_else(|| self.spelling(lexicon))
    }

    /// As a dictionary has it.
    pub(super) fn spelling(&self, lexicon: &Lexicon) -> String {
        match lexicon.knowledge().zip(self.entry()) {
            Some((knowledge, entry)) => knowledge.spelling(entry),
            None => self.text.clone().unwrap_or_default(),
        }
    }

    /// The features that are quick to measure.
    pub(super) fn describe_roughly(&self, lexicon: &Lexicon, add: Add) {
        add(F::OtherHyphens, (self.gaps == Gaps::Hyphenated).into());
        add(F::OtherSpaces, (self.gaps == Gaps::Spaced).into());
        match (self.source, lexicon.knowledge()) {
            (Source::Known(entry), Some(knowledge)) => {
                let (kind, rarity) = (knowledge.kind(entry), knowledge.rarity(entry));
                if kind.is_phrase() {
                    add(F::IsPhrase, 1.0);
                    add(F::PhraseRarity, rarity - OBSCURE);
                } else {
                    add(F::Rarity, rarity - ORDINARY);
                    add(F::GreatRarity, (rarity - OBSCURE).max(0.0));
                }
                let is_split = self.gaps != Gaps::Same && !kind.is_phrase();
                add(F::IsSplit, is_split.into());
                add(F::IsName, kind.is_name().into());
                match kind.vocabulary() {
                    Some(Vocabulary::Common) => add(F::IsCommon, 1.0),
                    Some(Vocabulary::Standard) => add(F::IsStandard, 1.0),
                    Some(Vocabulary::Large) => add(F::IsLarge, 1.0),
                    Some(_) => add(F::IsHuge, 1.0),
                    None => {}
                }
            }
            (Source::Composed(rank), _) => {
                add(F::IsComposed, 1.0);
                add(F::ComposedRank, (rank as f32).ln_1p());
            }
            // Whoever made a list chose its words, so they count as well known.
            (Source::Own(rarity), _) => {
                add(F::IsCommon, 1.0);
                add(F::Rarity, rarity - ORDINARY);
            }
            _ => add(F::IsOnlyFill, 1.0),
        }
    }

    pub(super) fn describe(&self, lexicon: &Lexicon, words: &Words, add: Add) {
        self.describe_roughly(lexicon, add);
        if let Some((knowledge, entry)) = lexicon.knowledge().zip(self.entry()) {
            let senses = knowledge.senses(entry).count();
            let is_own = knowledge.own_senses(entry).next().is_some();
            add(F::IsUndefined, (senses == 0).into());
            add(F::Senses, (senses as f32).ln_1p());
            add(F::IsInflected, (senses > 0 && !is_own).into());
        }
        let text = self.text.as_ref().unwrap_or(&self.letters);
        let says =
            |echoes: &dyn Fn(&str) -> bool| words.all.iter().any(|word| echoes(&word.letters));
        for part in text.split(is_gap) {
            let part = lexicon.alphabet().letters(part);
            let stem = part.get(..STEM);
            if says(&|word| word == part) {
                add(F::EchoedLetters, part.chars().count().min(5) as f32);
            } else if stem.is_some() && says(&|word| word.get(..STEM) == stem) {
                add(F::EchoedStem, 1.0);
            } else if stem.is_some() && says(&|word| word.ends_with(&part)) {
                add(F::EchoedInside, 1.0);
            } else if says(&|word| word.len() >= STEM && part.ends_with(word)) {
                add(F::EchoedAround, 1.0);
            }
        }
    }
}
