//! Which forms are worth making. A scope may admit too many, but never too few.

use crate::filter::Filter;
use crate::letters::{Alphabet, BLANKS, MOST_LETTERS, Rack, Speller};
use crate::pattern::{Enumeration, Glob, separates};
use crate::words::{Letters, WordQuery};

/// All that a question demands of a form.
pub(crate) struct Scope {
    pub(super) alphabet: Alphabet,
    /// `None` also if there are too many letters or blanks for a rack, which leaves their number.
    rack: Option<Rack>,
    glob: Option<Glob>,
    /// Whether the pattern fixes any letter before its first `*`.
    has_start: bool,
    letters: Option<Letters>,
    filter: Filter,
    /// The most letters in a form, and in a part of one that has no space or hyphen.
    longest: usize,
    longest_unbroken: usize,
    /// If any, the lengths that a form without a space or hyphen must choose from.
    slots: Vec<usize>,
    /// Characters that are shown as other letters, and so rule nothing out.
    pub(super) respelt: Vec<char>,
    speller: Speller,
    /// The letters of the text that was last tested.
    spelt: String,
}

impl Scope {
    fn new(filter: &Filter, length: Option<usize>, alphabet: Alphabet) -> Self {
        let longest = (0..=MOST_LETTERS).rfind(|&letters| filter.admits_length(letters));
        let longest = longest.min(length.or(longest)).unwrap_or(0);
        Self {
            alphabet,
            rack: None,
            glob: None,
            has_start: false,
            letters: None,
            filter: filter.clone(),
            longest,
            longest_unbroken: longest,
            slots: Vec::new(),
            respelt: Vec::new(),
            speller: Speller::new(alphabet),
            spelt: String::new(),
        }
    }

    /// That of the words of a phrase, which may end in its enumeration.
    pub(crate) fn of_phrase(text: Option<&str>, filter: &Filter, alphabet: Alphabet) -> Self {
        let pasted = text.and_then(Enumeration::split_off);
        let rack = pasted.as_ref().map(|&(before, _)| before).or(text);
        let rack = rack.map(|rack| rack.replace('…', "..."));
        let length =
            |rack: &str| alphabet.letters(rack).chars().count() + rack.matches(BLANKS).count();
        let mut scope = Self::new(filter, rack.as_deref().map(length), alphabet);
        scope.rack = rack.and_then(|rack| Rack::parse(&rack, &BLANKS, alphabet).ok());
        let pasted = pasted.map(|(_, enumeration)| enumeration);
        if let Some(enumeration) = pasted.as_ref().or(filter.given_enumeration()) {
            let slots = enumeration.lengths();
            scope.longest = scope.longest.min(enumeration.length);
            scope.longest_unbroken = slots.iter().copied().max().unwrap_or(0).min(scope.longest);
            if enumeration.words.is_none() {
                scope.slots = slots;
            }
        }
        scope
    }

    /// That of the answers to a question about single words. One that is in error has none.
    pub(crate) fn of_query(query: &WordQuery, alphabet: Alphabet) -> Self {
        let Ok((rack, filter, letters)) = query.bounds(alphabet) else {
            return Self::new(&Filter::default(), Some(0), alphabet);
        };
        let glob = filter.glob(alphabet).ok().flatten();
        let lengths = [
            rack.as_ref().map(Rack::length),
            glob.as_ref().and_then(Glob::length),
        ];
        Self {
            rack,
            has_start: glob
                .as_ref()
                .is_some_and(|glob| !glob.may_start(&" ".repeat(MOST_LETTERS))),
            glob,
            letters: Some(letters),
            ..Self::new(&filter, lengths.into_iter().flatten().min(), alphabet)
        }
    }

    /// Whether it leaves any form out.
    pub(super) fn is_bounded(&self) -> bool {
        self.rack.is_some()
            || self.letters.is_some()
            || self.longest_unbroken < MOST_LETTERS
            || !self.filter.admits_length(1)
    }

    /// Whether a form could hold `part`, once up to so many bytes are stripped from its two ends.
    pub(super) fn admits(&mut self, part: &str, (front, back): (usize, usize)) -> bool {
        let end = part.floor_char_boundary(part.len().saturating_sub(back));
        let core = part
            .get(part.ceil_char_boundary(front)..end)
            .unwrap_or_default();
        self.is_unsure(core)
            || self.has_letters_for(core)
                && self
                    .glob
                    .as_ref()
                    .is_none_or(|glob| glob.may_hold(&self.spelt))
    }

    /// Whether a form could open with `part`.
    pub(super) fn may_start(&mut self, part: &str) -> bool {
        !self.has_start || self.fits_glob(part, Glob::may_start)
    }

    /// Whether a form could end with `part`.
    pub(super) fn may_end(&mut self, part: &str) -> bool {
        self.fits_glob(part, Glob::may_end)
    }

    pub(super) fn admits_whole(&mut self, form: &str) -> bool {
        if !self.respelt.is_empty() && form.contains(&self.respelt[..]) {
            return true;
        }
        self.has_letters_for(form) && {
            let (spelt, length) = (&self.spelt, self.spelt.chars().count());
            self.filter.admits_length(length)
                && (self.slots.is_empty()
                    || self.slots.contains(&length)
                    || form.contains(separates))
                && self
                    .letters
                    .as_ref()
                    .is_none_or(|letters| letters.admit(spelt))
                && self
                    .glob
                    .as_ref()
                    .is_none_or(|glob| glob.matches(spelt, form))
        }
    }

    /// How many more letters a form may have than `part` has. It may be less than none.
    pub(super) fn room_beside(&mut self, part: &str) -> isize {
        self.longest_with(part) as isize - self.least_letters(part) as isize
    }

    /// The fewest letters that `part` adds to a form, or none if it may start a new word.
    pub(super) fn least_letters(&mut self, part: &str) -> usize {
        if self.is_unsure(part) || part.contains(separates) {
            return 0;
        }
        self.spell(part);
        self.spelt.chars().count()
    }

    fn longest_with(&self, part: &str) -> usize {
        match self.longest_unbroken < self.longest && part.contains(separates) {
            true => self.longest,
            false => self.longest_unbroken,
        }
    }

    fn fits_glob(&mut self, part: &str, test: fn(&Glob, &str) -> bool) -> bool {
        self.glob.is_none() || self.is_unsure(part) || {
            self.spell(part);
            self.glob
                .as_ref()
                .is_some_and(|glob| test(glob, &self.spelt))
        }
    }

    /// Whether the letters of `part` depend on the rest of the form, as those of Hangul's jamo do.
    fn is_unsure(&self, part: &str) -> bool {
        part.contains(|c| matches!(c, '\u{1100}'..='\u{11ff}') || self.respelt.contains(&c))
    }

    fn spell(&mut self, text: &str) {
        self.spelt.clear();
        self.speller.spell(text, &mut self.spelt);
    }

    fn has_letters_for(&mut self, text: &str) -> bool {
        self.spell(text);
        let Some(room) = self
            .longest_with(text)
            .checked_sub(self.spelt.chars().count())
        else {
            return false;
        };
        self.rack
            .as_ref()
            .is_none_or(|rack| rack.makes(&self.spelt))
            && (self.letters.as_ref()).is_none_or(|letters| letters.admit_with(&self.spelt, room))
    }
}
