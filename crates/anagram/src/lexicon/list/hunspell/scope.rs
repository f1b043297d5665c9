//! Which forms are worth making.

use crate::Alphabet;
use crate::rack::Rack;
use crate::speller::Speller;

const BLANKS: [char; 4] = ['?', '.', '_', '*'];

/// The letters that the forms must be made of.
pub(super) struct Scope {
    /// `None` if there are too many letters or blanks for a rack, which leaves only their number.
    rack: Option<Rack>,
    length: usize,
    speller: Speller,
    letters: String,
}

impl Scope {
    pub(super) fn new(rack: &str, alphabet: Alphabet) -> Self {
        let rack = rack.replace('…', "...");
        Self {
            length: alphabet.letters(&rack).chars().count() + rack.matches(BLANKS).count(),
            rack: Rack::parse(&rack, &BLANKS, alphabet).ok(),
            speller: Speller::new(alphabet),
            letters: String::new(),
        }
    }

    /// Whether a form could hold `part`, once up to so many bytes are stripped from its two ends.
    pub(super) fn admits(&mut self, part: &str, (front, back): (usize, usize)) -> bool {
        let end = part.floor_char_boundary(part.len().saturating_sub(back));
        let core = part
            .get(part.ceil_char_boundary(front)..end)
            .unwrap_or_default();
        // Hangul's jamo make other letters when a neighbour is added.
        if core.contains(|c| matches!(c, '\u{1100}'..='\u{11ff}')) {
            return true;
        }
        self.letters.clear();
        self.speller.spell(core, &mut self.letters);
        match &self.rack {
            Some(rack) => rack.makes(&self.letters),
            None => self.letters.chars().count() <= self.length,
        }
    }
}
