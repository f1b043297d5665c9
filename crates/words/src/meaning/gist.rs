//! The words that stand for what a word means.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::letters::{Kind, kind};
use crate::store::vector::Vector;
use crate::store::{EntryId, Knowledge, Lexicon, Relation, Sense};

/// The rarities, in bits, of a word that says nothing, and of one that counts in full.
const EMPTY: f32 = 7.5;
const TELLING: f32 = 14.0;
/// Of each entry, only the most used.
const MOST_SENSES: usize = 10;
/// What is taken from a word that has no senses, to find one that has.
const SUFFIXES: [&str; 14] = [
    "s", "ed", "ing", "ly", "ally", "ness", "er", "ers", "or", "est", "able", "ment", "like", "ish",
];

/// What tells one word from another, whatever its inflection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Identity {
    Lemma(EntryId),
    /// A hash of its letters, since a list's own definitions may be in any language.
    Letters(u64),
}

/// One word of a meaning.
#[derive(Clone, Copy)]
pub(super) struct Cue<'a> {
    pub(super) identity: Identity,
    pub(super) vector: Option<&'a Vector>,
    pub(super) weight: f32,
}

impl<'a> Cue<'a> {
    fn new(lexicon: &'a Lexicon, knowledge: &Knowledge, entry: EntryId) -> Self {
        Self {
            identity: Identity::Lemma(entry),
            vector: lexicon.thesaurus().and_then(|known| known.vector(entry)),
            weight: salience(knowledge, &[entry]),
        }
    }

    /// The entries that a word or phrase is, or is a form of.
    pub(super) fn of_word(lexicon: &'a Lexicon, word: &str) -> Vec<Self> {
        let (mut cues, mut weight) = (Vec::new(), 1.0);
        if let Some(knowledge) = lexicon.knowledge() {
            let entries = knowledge.entries_of(word);
            weight = salience(knowledge, &entries);
            let lemmas = entries.iter().flat_map(|&id| with_lemmas(knowledge, id));
            cues.extend(lemmas.map(|id| Self::new(lexicon, knowledge, id)));
            cues.iter_mut().for_each(|cue| cue.weight = weight);
        }
        if cues.is_empty() {
            let letters = FxBuildHasher.hash_one(lexicon.alphabet().letters(word));
            cues.push(Self {
                identity: Identity::Letters(letters),
                vector: None,
                weight,
            });
        }
        cues
    }

    fn of_text(lexicon: &'a Lexicon, text: &str) -> Vec<Self> {
        Vec::from_iter(words_of(text).flat_map(|word| Self::of_word(lexicon, word)))
    }

    /// A sense's words, those of its definition, and the first words of what it is a kind of.
    fn of_sense(lexicon: &'a Lexicon, knowledge: &Knowledge, sense: &Sense) -> Vec<Self> {
        use Relation::{Domain, Hypernym, InstanceOf, Pertainym, Whole};
        let wider = sense.relations().filter(|(relation, _)| {
            matches!(relation, Hypernym | InstanceOf | Pertainym | Domain | Whole)
        });
        let mut entries = Vec::from_iter(sense.lemmas().chain(sense.gloss_words()));
        for (_, wider) in wider.take(3) {
            entries.extend(knowledge.sense(wider).lemmas().take(2));
        }
        let cues = entries.iter().map(|&id| Self::new(lexicon, knowledge, id));
        cues.filter(|cue| cue.weight > 0.0).collect()
    }
}

/// What a word or phrase means, ready to be measured against many [`Topic`](super::Topic)s.
#[derive(Default)]
pub struct Gist<'a> {
    /// The word itself, and those that it is a form of.
    pub(super) own: Vec<Cue<'a>>,
    pub(super) senses: Vec<Vec<Cue<'a>>>,
}

impl<'a> Gist<'a> {
    /// That of any text, by the knowledge and by the list's own definitions.
    pub fn of(lexicon: &'a Lexicon, text: &str) -> Self {
        let mut senses = Vec::new();
        if let Some(knowledge) = lexicon.knowledge() {
            let of_entry = |entry| {
                let senses = knowledge.senses(entry).map(|(_, sense)| sense);
                let senses = senses
                    .filter(|sense| !sense.is_offensive())
                    .take(MOST_SENSES);
                senses.map(|sense| Cue::of_sense(lexicon, knowledge, &sense))
            };
            senses.extend(knowledge.entries_of(text).into_iter().flat_map(of_entry));
            if senses.is_empty() {
                let stems = stems(text).flat_map(|stem| knowledge.entries_of(&stem));
                senses.extend(stems.flat_map(of_entry));
            }
        }
        if words_of(text).nth(1).is_some() {
            senses.push(Cue::of_text(lexicon, text));
        }
        let definitions = lexicon.definitions(text);
        senses.extend(definitions.map(|(_, text)| Cue::of_text(lexicon, text)));
        let own = Cue::of_word(lexicon, text);
        Self { own, senses }
    }

    /// That of an entry of the knowledge by its vector alone, which is much quicker.
    pub fn rough(lexicon: &'a Lexicon, entry: EntryId) -> Self {
        let cues = lexicon.knowledge().into_iter().flat_map(|knowledge| {
            with_lemmas(knowledge, entry).map(move |id| Cue::new(lexicon, knowledge, id))
        });
        Self {
            own: cues.collect(),
            senses: Vec::new(),
        }
    }

    /// That of one meaning: a sense, or else a list's own definition.
    pub(super) fn of_meaning(lexicon: &'a Lexicon, text: &str, sense: Option<&Sense>) -> Self {
        let cues = match lexicon.knowledge().zip(sense) {
            Some((knowledge, sense)) => Cue::of_sense(lexicon, knowledge, sense),
            None => Cue::of_text(lexicon, text),
        };
        Self {
            own: Vec::new(),
            senses: vec![cues],
        }
    }

    /// Whether the thesaurus has a vector for the word itself.
    pub fn has_vector(&self) -> bool {
        self.own.iter().any(|cue| cue.vector.is_some())
    }
}

fn with_lemmas(knowledge: &Knowledge, entry: EntryId) -> impl Iterator<Item = EntryId> {
    let lemmas = knowledge.lemmas(entry).map(|(lemma, _)| lemma);
    [entry].into_iter().chain(lemmas)
}

/// That of the commonest of these entries.
fn salience(knowledge: &Knowledge, entries: &[EntryId]) -> f32 {
    let rarities = entries.iter().map(|&entry| knowledge.rarity(entry));
    ((rarities.fold(TELLING, f32::min) - EMPTY) / (TELLING - EMPTY)).max(0.0)
}

/// From 0 for "the" to 1 for a word that is rare enough to say something.
pub fn salience_of(lexicon: &Lexicon, word: &str) -> f32 {
    let knowledge = lexicon.knowledge();
    knowledge.map_or(1.0, |known| salience(known, &known.entries_of(word)))
}

/// What a word that has no senses may be derived from.
fn stems(word: &str) -> impl Iterator<Item = String> {
    let suffixed = SUFFIXES.iter().filter_map(|end| word.strip_suffix(end));
    let stems = suffixed.chain(word.strip_prefix("re"));
    let stems = stems.filter(|stem| stem.len() > 3);
    stems.flat_map(|stem| match stem.strip_suffix('i') {
        Some(stem) => vec![format!("{stem}y")],
        None => vec![stem.to_owned(), format!("{stem}e")],
    })
}

/// The words of a text, less any `'s`.
pub(super) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c| kind(c) == Kind::Other);
    words.filter(|word| word.chars().nth(1).is_some() || !word.is_ascii())
}
