//! How close two words are in meaning, by spreading activation.
//!
//! A word activates its senses, and each sense, more weakly, its synonyms, the words of its
//! definition, and the senses that WordNet relates it to. Two words are close if one activates the
//! other itself, or if they activate much the same concepts (the cosine, as in the extended Lesk
//! measure).

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Lexicon;
use crate::letters::{Kind, kind};
use crate::store::{EntryId, Knowledge, Relation, Sense, SenseId};

// The share of a sense's activation that passes to each of its neighbours.
const SYNONYM: f32 = 0.9;
const GLOSS: f32 = 0.9;
const RELATED: f32 = 0.7;
const CONTEXT: f32 = 0.6;
/// How many steps it goes towards more general senses.
const HYPERNYMS: usize = 4;
/// A word's nth sense is activated in proportion to n to the minus this.
const LATER_SENSES: f32 = 0.25;
// How strongly a phrase activates its words, and a word with no senses its stem.
const WORD_OF_PHRASE: f32 = 0.6;
const STEM: f32 = 0.8;

// The weights of activating the other word itself, and of a power of the cosine.
const DIRECT: f32 = 0.4;
const SHARED: f32 = 0.9;
const COSINE_POWER: f32 = 0.6;
// The rarities, in bits, of a word that says nothing, and of one that counts in full.
const EMPTY: f32 = 9.0;
const TELLING: f32 = 16.5;

/// Room for what most words activate.
const USUAL_CONCEPTS: usize = 200;

const SUFFIXES: [&str; 14] = [
    "s", "ed", "ing", "ly", "ally", "ness", "er", "ers", "or", "est", "able", "ment", "like", "ish",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Concept {
    Sense(SenseId),
    Word(EntryId),
    /// A hash of a word's letters, for a list's own definitions, which may be in any language.
    Letters(u64),
}

impl Concept {
    fn letters(lexicon: &Lexicon, word: &str) -> Self {
        Self::Letters(FxBuildHasher.hash_one(lexicon.alphabet().letters(word)))
    }
}

/// The concepts that a word or phrase activates.
#[derive(Default)]
pub struct Concepts {
    /// Its own spellings and senses.
    own: Vec<(Concept, f32)>,
    /// The activation of each concept, from 0 to 1, and its [`salience`].
    active: FxHashMap<Concept, (f32, f32)>,
    /// The Euclidean norm, for the cosine.
    length: f32,
}

impl Concepts {
    pub fn of(lexicon: &Lexicon, word: &str) -> Self {
        let mut concepts = Self::default();
        concepts.active.reserve(USUAL_CONCEPTS);
        concepts.own.push((Concept::letters(lexicon, word), 1.0));
        if let Some(knowledge) = lexicon.knowledge() {
            concepts.add_entries(knowledge, word, 1.0);
            if words_of(word).nth(1).is_some() {
                for part in words_of(word) {
                    concepts.add_entries(
                        knowledge,
                        part,
                        WORD_OF_PHRASE * salience_of(lexicon, part),
                    );
                }
            } else if concepts.active.is_empty() {
                for stem in stems(word) {
                    concepts.add_entries(knowledge, &stem, STEM);
                }
            }
        }
        for (_, definition) in lexicon.definitions(word) {
            concepts.add_definition(lexicon, definition);
        }
        concepts.measured()
    }

    /// Those of one meaning: a sense, or else a list's own definition.
    pub fn of_meaning(lexicon: &Lexicon, definition: &str, sense: Option<&Sense>) -> Self {
        let mut concepts = Self::default();
        match lexicon.knowledge().zip(sense) {
            Some((knowledge, sense)) => concepts.add_sense(knowledge, sense, 1.0),
            None => concepts.add_definition(lexicon, definition),
        }
        concepts.measured()
    }

    fn measured(mut self) -> Self {
        let squares = self
            .active
            .values()
            .map(|&active| shared_weight(active).powi(2));
        self.length = squares.sum::<f32>().sqrt();
        self
    }

    /// From 0 for unrelated words to about 1 for synonyms.
    pub(super) fn closeness(&self, other: &Self) -> f32 {
        let reach = |from: &Self, to: &Self| {
            let strengths = to
                .own
                .iter()
                .filter_map(|(concept, weight)| Some(weight * from.active.get(concept)?.0));
            strengths.fold(0.0, f32::max)
        };
        let direct = reach(self, other).max(reach(other, self));
        let [few, many] = match self.active.len() < other.active.len() {
            true => [self, other],
            false => [other, self],
        };
        let products = few.active.iter().filter_map(|(concept, &active)| {
            Some(shared_weight(active) * shared_weight(*many.active.get(concept)?))
        });
        let cosine = products.sum::<f32>() / (self.length * other.length).max(f32::EPSILON);
        DIRECT * direct + SHARED * cosine.powf(COSINE_POWER)
    }

    fn add_entries(&mut self, knowledge: &Knowledge, word: &str, strength: f32) {
        for entry in knowledge.spelt(word).into_iter().filter(|_| strength > 0.0) {
            let senses = knowledge
                .senses(entry)
                .filter(|(_, sense)| !sense.is_offensive());
            self.own.push((Concept::Word(entry), strength));
            for (rank, (lemma, sense)) in senses.enumerate() {
                let weight = strength * (1.0 + rank as f32).powf(-LATER_SENSES);
                self.own.push((Concept::Word(lemma), strength));
                self.add_sense(knowledge, &sense, weight);
            }
        }
    }

    fn add_sense(&mut self, knowledge: &Knowledge, sense: &Sense, weight: f32) {
        self.own.push((Concept::Sense(sense.id), weight));
        self.spread(knowledge, sense, weight, 0);
    }

    fn add_definition(&mut self, lexicon: &Lexicon, definition: &str) {
        for word in words_of(definition) {
            self.activate(
                Concept::letters(lexicon, word),
                GLOSS,
                salience_of(lexicon, word),
            );
            for (knowledge, entry) in lemmas(lexicon, word) {
                self.activate_word(knowledge, entry, GLOSS);
            }
        }
    }

    fn spread(&mut self, knowledge: &Knowledge, sense: &Sense, weight: f32, distance: usize) {
        self.activate(Concept::Sense(sense.id), weight, 1.0);
        for lemma in sense.lemmas() {
            self.activate_word(knowledge, lemma, weight * SYNONYM);
        }
        if distance <= 1 {
            for word in sense.gloss_words() {
                self.activate_word(knowledge, word, weight * GLOSS);
            }
        }
        for (relation, other) in sense.relations() {
            let (farthest, decay) = match relation {
                Relation::Hypernym | Relation::InstanceOf => (HYPERNYMS, RELATED),
                Relation::Similar
                | Relation::AlsoSee
                | Relation::Derived
                | Relation::Pertainym
                | Relation::Implied => (1, RELATED),
                Relation::Whole | Relation::Group | Relation::Domain => (1, CONTEXT),
                _ => continue,
            };
            if distance < farthest {
                self.spread(
                    knowledge,
                    &knowledge.sense(other),
                    weight * decay,
                    distance + 1,
                );
            }
        }
    }

    fn activate_word(&mut self, knowledge: &Knowledge, word: EntryId, weight: f32) {
        self.activate(
            Concept::Word(word),
            weight,
            salience(knowledge.rarity(word)),
        );
    }

    fn activate(&mut self, concept: Concept, weight: f32, salience: f32) {
        let (most, _) = self.active.entry(concept).or_insert((0.0, salience));
        *most = most.max(weight);
    }
}

fn shared_weight((weight, salience): (f32, f32)) -> f32 {
    weight * weight * salience
}

/// From 0 for "the" to 1 for a word that is rare enough to say something.
fn salience(rarity: f32) -> f32 {
    ((rarity - EMPTY) / (TELLING - EMPTY)).clamp(0.0, 1.0)
}

pub fn salience_of(lexicon: &Lexicon, word: &str) -> f32 {
    let rarities = lexicon.knowledge().into_iter().flat_map(|knowledge| {
        let entries = knowledge.spelt(word).into_iter();
        entries.map(|entry| knowledge.rarity(entry))
    });
    rarities.reduce(f32::min).map_or(1.0, salience)
}

/// The entries that a word is, or is a form of.
fn lemmas<'a>(lexicon: &'a Lexicon, word: &str) -> impl Iterator<Item = (&'a Knowledge, EntryId)> {
    lexicon.knowledge().into_iter().flat_map(move |knowledge| {
        let senses = knowledge
            .spelt(word)
            .into_iter()
            .flat_map(|entry| knowledge.senses(entry));
        senses.map(move |(lemma, _)| (knowledge, lemma))
    })
}

/// What a word that has no senses may be derived from.
fn stems(word: &str) -> impl Iterator<Item = String> {
    let suffixed = SUFFIXES
        .iter()
        .filter_map(|suffix| word.strip_suffix(suffix));
    let stems = suffixed
        .chain(word.strip_prefix("re"))
        .filter(|stem| stem.len() > 3);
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
