//! Which forms are worth making. A scope may admit too many, but never too few.

use std::cell::RefCell;

use crate::filter::Filter;
use crate::letters::{Alphabet, BLANKS, MOST_LETTERS, Rack, Speller};
use crate::pattern::{Enumeration, Glob, separates};
use crate::words::{Criteria, WordQuery};

/// All that a question demands of a form.
pub(crate) struct Scope {
    pub(super) alphabet: Alphabet,
    /// Whether it leaves any form out.
    pub(super) is_bounded: bool,
    criteria: Criteria,
    /// Whether the pattern fixes any letter before its first `*`.
    has_start: bool,
    /// The most letters in a form, and in a part of one that has no space or hyphen.
    longest: usize,
    longest_unbroken: usize,
    /// If any, the lengths that a form without a space or hyphen must choose from.
    slots: Vec<usize>,
    /// Characters that are shown as other letters, and so rule nothing out.
    pub(super) respelt: Vec<char>,
    /// With room for the letters of the text in hand.
    speller: RefCell<(Speller, String)>,
}

impl Scope {
    fn new(criteria: Criteria, length: Option<usize>, alphabet: Alphabet) -> Self {
        let longest = (0..=MOST_LETTERS).rfind(|&letters| criteria.filter.admits_length(letters));
        let longest = longest.min(length.or(longest)).unwrap_or(0);
        let no_letters = " ".repeat(MOST_LETTERS);
        Self {
            alphabet,
            is_bounded: true,
            has_start: criteria
                .glob
                .as_ref()
                .is_some_and(|glob| !glob.may_start(&no_letters)),
            criteria,
            longest,
            longest_unbroken: longest,
            slots: Vec::new(),
            respelt: Vec::new(),
            speller: RefCell::new((Speller::new(alphabet), String::new())),
        }
    }

    /// That of the words of a phrase, which may end in its enumeration. If there are too many
    /// letters or blanks for a rack, only their number counts.
    pub(crate) fn of_phrase(text: Option<&str>, filter: &Filter, alphabet: Alphabet) -> Self {
        let (before, pasted) = text.and_then(Enumeration::split_off).unzip();
        let text = before.or(text).map(|rack| rack.replace('…', "..."));
        let length = |it: &str| alphabet.letters(it).chars().count() + it.matches(BLANKS).count();
        let criteria = Criteria {
            rack: text
                .as_ref()
                .and_then(|text| Rack::parse(text, &BLANKS, alphabet).ok()),
            filter: filter.clone(),
            ..Criteria::default()
        };
        let mut scope = Self::new(criteria, text.as_deref().map(length), alphabet);
        if let Some(enumeration) = pasted.as_ref().or(filter.given_enumeration()) {
            let slots = enumeration.lengths();
            scope.longest = scope.longest.min(enumeration.length);
            scope.longest_unbroken = slots.iter().copied().max().unwrap_or(0).min(scope.longest);
            if enumeration.words.is_none() {
                scope.slots = slots;
            }
        }
        scope.is_bounded = scope.criteria.rack.is_some()
            || scope.longest_unbroken < MOST_LETTERS
            || !filter.admits_length(1);
        scope
    }

    /// That of the answers to a question about single words. One that is in error has none.
    pub(crate) fn of_query(query: &WordQuery, alphabet: Alphabet) -> Self {
        let Ok(criteria) = query.criteria(alphabet) else {
            return Self::new(Criteria::default(), Some(0), alphabet);
        };
        let fixed = criteria.glob.as_ref().and_then(Glob::length);
        let length = fixed.or(criteria.rack.as_ref().map(Rack::length));
        Self::new(criteria, length, alphabet)
    }

    /// Whether a form could hold `part`, once up to so many bytes are stripped from its two ends.
    pub(super) fn admits(&self, part: &str, (front, back): (usize, usize)) -> bool {
        let end = part.floor_char_boundary(part.len().saturating_sub(back));
        let core = part.get(part.ceil_char_boundary(front)..end).unwrap_or("");
        let fits = |letters: &str| {
            let room = self.longest_with(core).checked_sub(letters.chars().count());
            room.is_some_and(|room| self.criteria.allow(letters, room))
                && self
                    .criteria
                    .glob
                    .as_ref()
                    .is_none_or(|glob| glob.may_hold(letters))
        };
        self.is_unsure(core) || self.spelt(core, fits)
    }

    /// Whether a form could open with `part`.
    pub(super) fn may_start(&self, part: &str) -> bool {
        !self.has_start || self.fits_glob(part, Glob::may_start)
    }

    /// Whether a form could end with `part`.
    pub(super) fn may_end(&self, part: &str) -> bool {
        self.fits_glob(part, Glob::may_end)
    }

    pub(super) fn admits_whole(&self, form: &str) -> bool {
        let fits = |letters: &str| {
            let length = letters.chars().count();
            length <= self.longest_with(form)
                && (self.slots.is_empty()
                    || self.slots.contains(&length)
                    || form.contains(separates))
                && self.criteria.admit(letters, form)
        };
        let is_respelt = !self.respelt.is_empty() && form.contains(&self.respelt[..]);
        !self.is_bounded || is_respelt || self.spelt(form, fits)
    }

    /// How many more letters a form may have than `part` has. It may be less than none.
    pub(super) fn room_beside(&self, part: &str) -> isize {
        self.longest_with(part) as isize - self.least_letters(part) as isize
    }

    /// The fewest letters that `part` adds to a form, or none if it may start a new word.
    pub(super) fn least_letters(&self, part: &str) -> usize {
        match self.is_unsure(part) || part.contains(separates) {
            true => 0,
            false => self.spelt(part, |letters| letters.chars().count()),
        }
    }

    fn longest_with(&self, part: &str) -> usize {
        match self.longest_unbroken < self.longest && part.contains(separates) {
            true => self.longest,
            false => self.longest_unbroken,
        }
    }

    fn fits_glob(&self, part: &str, test: fn(&Glob, &str) -> bool) -> bool {
        let fits = |glob| self.is_unsure(part) || self.spelt(part, |letters| test(glob, letters));
        self.criteria.glob.as_ref().is_none_or(fits)
    }

    /// Whether nothing can be ruled out by `part`. The letters of Hangul's jamo, for one, depend on
    /// the rest of the form.
    fn is_unsure(&self, part: &str) -> bool {
        let depends = |c| matches!(c, '\u{1100}'..='\u{11ff}') || self.respelt.contains(&c);
        !self.is_bounded || part.contains(depends)
    }

    fn spelt<T>(&self, text: &str, judge: impl FnOnce(&str) -> T) -> T {
        let (speller, letters) = &mut *self.speller.borrow_mut();
        letters.clear();
        speller.spell(text, letters);
        judge(letters)
    }
}
