//! A clue's words, and runs of them.

use std::ops::Range;

use parlour_words::letters::{APOSTROPHES, Kind, kind};
use parlour_words::meaning::salience_of;
use parlour_words::store::Inflection;
use parlour_words::{Alphabet, Lexicon};

/// The most words in a phrase that is looked up.
pub(super) const LONGEST_PHRASE: usize = 4;

/// A run of a clue's words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Span {
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Span {
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub(super) fn len(self) -> usize {
        self.end - self.start
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

pub(super) struct Word {
    /// Where it is in the text.
    place: Range<usize>,
    pub(super) letters: String,
    /// Whether it is the `'s` of the word before, which may be "is", "has" or just an S.
    pub(super) is_clitic: bool,
    /// The letters of each word that it is a form of.
    pub(super) lemmas: Vec<(String, Inflection)>,
    /// From 0 for "the" to 1.
    pub(super) salience: f32,
}

pub(super) struct Words<'a> {
    pub(super) text: &'a str,
    pub(super) all: Vec<Word>,
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str, lexicon: &Lexicon) -> Self {
        let words = split(text, lexicon.alphabet()).map(|(place, letters, is_clitic)| {
            let lemmas = lexicon.knowledge().into_iter().flat_map(|knowledge| {
                let lemmas = knowledge.spelt(&letters).into_iter();
                let lemmas = lemmas.flat_map(|entry| knowledge.lemmas(entry));
                lemmas.map(|(lemma, inflection)| (knowledge.letters(lemma), inflection))
            });
            let is_little = is_clitic || letters.len() == 1;
            Word {
                lemmas: lemmas.collect(),
                salience: salience_of(lexicon, &letters) * f32::from(!is_little),
                place,
                letters,
                is_clitic,
            }
        });
        let all = words.collect();
        Self { text, all }
    }

    pub(super) fn whole(&self) -> Span {
        Span::new(0, self.all.len())
    }

    pub(super) fn of(&self, span: Span) -> &[Word] {
        &self.all[span.start..span.end]
    }

    /// Every span of up to so many words.
    pub(super) fn spans(&self, longest: usize) -> impl Iterator<Item = Span> + use<> {
        let count = self.all.len();
        (0..count).flat_map(move |start| {
            (start + 1..=count.min(start + longest)).map(move |end| Span::new(start, end))
        })
    }

    pub(super) fn place(&self, span: Span) -> Range<usize> {
        self.all[span.start].place.start..self.all[span.end - 1].place.end
    }

    /// As it was typed.
    pub(super) fn shown(&self, span: Span) -> &'a str {
        &self.text[self.place(span)]
    }

    /// In lower case, and with one space for whatever stands between two words.
    pub(super) fn plain(&self, span: Span) -> String {
        let words = self.of(span).iter().map(|word| {
            let space = if word.is_clitic { "" } else { " " };
            space.to_owned() + &self.text[word.place.clone()].replace(APOSTROPHES, "'")
        });
        String::from_iter(words).trim_start().to_lowercase()
    }

    pub(super) fn letters(&self, span: Span) -> String {
        self.of(span).iter().map(|word| &*word.letters).collect()
    }

    pub(super) fn salience(&self, span: Span) -> f32 {
        self.of(span).iter().map(|word| word.salience).sum()
    }

    /// Whether a comma, a dash or the like stands before the word at `index`.
    pub(super) fn is_stop_before(&self, index: usize) -> bool {
        let (Some(last), Some(next)) = (index.checked_sub(1), self.all.get(index)) else {
            return false;
        };
        let between = &self.text[self.all[last].place.end..next.place.start];
        between.contains([',', ';', ':', '?', '!', '.', '–', '—']) || between.contains(" - ")
    }

    /// The letters of its words, with a space between each two.
    pub(super) fn phrase(&self, span: Span) -> String {
        self.phrase_with(span, span.end, "")
    }

    /// The phrases that a list may have for it, with the first or the last word uninflected too.
    pub(super) fn forms(&self, span: Span) -> Vec<(String, Option<Inflection>)> {
        if self.all[span.start].is_clitic {
            let as_verb = |verb| (self.phrase_with(span, span.start, verb), None);
            return vec![as_verb("is"), as_verb("has")];
        }
        let mut forms = vec![(self.phrase(span), None)];
        for at in [span.start, span.end - 1].into_iter().take(span.len()) {
            for (lemma, inflection) in &self.all[at].lemmas {
                forms.push((self.phrase_with(span, at, lemma), Some(*inflection)));
            }
        }
        forms
    }

    fn phrase_with(&self, span: Span, at: usize, letters: &str) -> String {
        let mut phrase = String::new();
        for (index, word) in (span.start..).zip(self.of(span)) {
            if !phrase.is_empty() && !word.is_clitic {
                phrase.push(' ');
            }
            phrase.push_str(if index == at { letters } else { &word.letters });
        }
        phrase
    }
}

/// The place and the letters of each word, and whether it is an `'s`.
pub(super) fn split(
    text: &str,
    alphabet: Alphabet,
) -> impl Iterator<Item = (Range<usize>, String, bool)> {
    let words = text.split(|c| kind(c) == Kind::Other && !APOSTROPHES.contains(&c));
    let parts = words.flat_map(|word| {
        let word = word.trim_matches(APOSTROPHES);
        let stem = word.strip_suffix(['s', 'S']);
        let stem = stem.and_then(|stem| stem.strip_suffix(APOSTROPHES));
        let (stem, clitic) = word.split_at(stem.unwrap_or(word).len());
        [(stem, false), (clitic, true)]
    });
    parts.filter_map(move |(part, is_clitic)| {
        let letters = alphabet.letters(part.trim_start_matches(APOSTROPHES));
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        (!letters.is_empty()).then_some((start..start + part.len(), letters, is_clitic))
    })
}
