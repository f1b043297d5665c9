//! The knowledge's entries as a lexicon, for the clue solver.

use super::{BIT, Builder, Kind, Lexicon, Traits, Vocabulary};
use crate::letters::Rack;

impl Lexicon {
    /// The built-in words, names and phrases that use up a rack. None is rarer than large.
    pub fn known_anagrams(&self, rack: &Rack) -> Self {
        let mut builder = Builder::new(self.alphabet);
        if let Some(knowledge) = self.knowledge().filter(|_| self.has_built_in()) {
            for id in knowledge.anagrams(rack) {
                let Kind(kind) = knowledge.kind(id);
                let grade = (kind & Kind::UNGRADED).min(Vocabulary::Large as u8);
                let traits = Traits {
                    rarity: (knowledge.rarity(id) * BIT) as u16,
                    role: 0,
                    kind: Kind(kind & !(Kind::UNGRADED | Kind::FORM) | grade),
                };
                builder.push(&knowledge.spelling(id), traits).ok();
            }
        }
        builder.lexicon
    }
}
