//! What a lexicon gains from the knowledge.

use std::sync::OnceLock;

use super::{BIT, Builder, Kind, Lexicon, Traits};
use crate::store::{Knowledge, Listed};
use crate::{Language, Vocabulary};

pub(crate) struct Known {
    knowledge: Knowledge,
    phrases: OnceLock<Box<Lexicon>>,
}

impl Lexicon {
    /// Lends the lexicon meanings, and the built-in list also phrases, names and word pairs.
    ///
    /// Clues, definitions and rankings gain from them. A search's anagrams and their count stay
    /// the same. The knowledge is English, so a lexicon of another language gains nothing.
    #[must_use]
    pub fn with_knowledge(mut self, knowledge: Knowledge) -> Self {
        let phrases = OnceLock::new();
        self.known =
            (self.alphabet.language() == Language::English).then_some(Known { knowledge, phrases });
        self
    }

    /// The knowledge, as a source of meanings.
    pub fn meanings(&self) -> Option<&Knowledge> {
        self.known.as_ref().map(|known| &known.knowledge)
    }

    /// The knowledge, as a source of entries and word order. Someone's own list takes neither.
    pub fn knowledge(&self) -> Option<&Knowledge> {
        self.meanings().filter(|_| self.links.is_some())
    }

    /// The knowledge's phrases.
    pub fn phrases(&self) -> Option<&Self> {
        let all = self.knowledge()?.entries().filter(Listed::is_phrase);
        let phrases = &self.known.as_ref()?.phrases;
        Some(phrases.get_or_init(|| Box::new(self.of_known(all))))
    }

    /// The knowledge's words, names and phrases that have these letters, in any order.
    pub fn known_anagrams(&self, letters: &str) -> Self {
        let found = self
            .knowledge()
            .map(|knowledge| knowledge.anagrams(letters, letters.chars().count()));
        self.of_known(found.into_iter().flatten())
    }

    fn of_known(&self, entries: impl Iterator<Item = Listed>) -> Self {
        let mut builder = Builder::new(self.alphabet);
        for (entry, knowledge) in entries.zip(self.knowledge().into_iter().cycle()) {
            let vocabulary = match entry.vocabulary {
                0 => Vocabulary::Common,
                1 => Vocabulary::Standard,
                _ => Vocabulary::Large,
            };
            let is_name = entry.spelling.contains(char::is_uppercase);
            let traits = Traits {
                rarity: (knowledge.rarity(entry.id) * BIT) as u16,
                role: 0,
                kind: Kind::known(vocabulary, is_name, entry.is_offensive),
            };
            if builder.push(&entry.spelling, traits).is_err() {
                break;
            }
        }
        builder.lexicon
    }
}
