//! Which forms are worth making.

use crate::letters::Speller;
use crate::letters::{BLANKS, Rack};
use crate::pattern::Glob;
use crate::{Alphabet, Pattern};

/// The letters that the forms must be made of, and the pattern that they must fit.
pub(crate) struct Scope {
    /// `None` also if there are too many letters or blanks for a rack, which leaves their number.
    rack: Option<Rack>,
    length: usize,
    glob: Option<Glob>,
    speller: Speller,
    /// Those of the text that was last tested.
    letters: String,
}

impl Scope {
    /// `None` if every form is wanted.
    pub(crate) fn new(
        rack: Option<&str>,
        pattern: Option<&Pattern>,
        alphabet: Alphabet,
    ) -> Option<Self> {
        let rack = rack.map(|rack| rack.replace('…', "..."));
        let length =
            |rack: &str| alphabet.letters(rack).chars().count() + rack.matches(BLANKS).count();
        (rack.is_some() || pattern.is_some()).then(|| Self {
            length: rack.as_deref().map_or(usize::MAX, length),
            rack: rack.and_then(|rack| Rack::parse(&rack, &BLANKS, alphabet).ok()),
            glob: Glob::new(pattern, None, alphabet).ok().flatten(),
            speller: Speller::new(alphabet),
            letters: String::new(),
        })
    }

    /// Whether a form could hold `part`, once up to so many bytes are stripped from its two ends.
    pub(super) fn admits(&mut self, part: &str, (front, back): (usize, usize)) -> bool {
        let end = part.floor_char_boundary(part.len().saturating_sub(back));
        let core = part
            .get(part.ceil_char_boundary(front)..end)
            .unwrap_or_default();
        core.contains(is_jamo)
            || self.has_letters_for(core)
                && self
                    .glob
                    .as_ref()
                    .is_none_or(|glob| glob.may_hold(&self.letters))
    }

    pub(super) fn admits_whole(&mut self, form: &str) -> bool {
        self.has_letters_for(form)
            && self
                .glob
                .as_ref()
                .is_none_or(|glob| glob.matches(&self.letters, form))
    }

    /// How many more letters a form may have than `part` has. It may be less than none.
    pub(super) fn room_beside(&mut self, part: &str) -> isize {
        let most = self
            .glob
            .as_ref()
            .and_then(Glob::length)
            .unwrap_or(usize::MAX)
            .min(self.length);
        isize::try_from(most).unwrap_or(isize::MAX) - self.least_letters(part) as isize
    }

    /// The fewest letters that `part` is in any form.
    pub(super) fn least_letters(&mut self, part: &str) -> usize {
        if part.contains(is_jamo) {
            return 0;
        }
        self.spell(part);
        self.letters.chars().count()
    }

    fn spell(&mut self, text: &str) {
        self.letters.clear();
        self.speller.spell(text, &mut self.letters);
    }

    fn has_letters_for(&mut self, text: &str) -> bool {
        self.spell(text);
        match &self.rack {
            Some(rack) => rack.makes(&self.letters),
            None => self.letters.chars().count() <= self.length,
        }
    }
}

/// Hangul's jamo make other letters when a neighbour is added, so they rule nothing out.
fn is_jamo(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}')
}
