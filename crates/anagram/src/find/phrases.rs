//! The knowledge's entries that are anagrams of a whole phrase.
//!
//! One whose words the search has is a result that ranks high. Any other may be worth a note.

use parlour_words::letters::Rack;
use parlour_words::store::EntryId;
use parlour_words::{Alphabet, Knowledge, Vocabulary};
use rustc_hash::FxHashMap;

use super::candidate::{Candidate, WordId};
use super::pool::{BLANKS, Pool};

/// An entry that is rarer than this, in bits, and has no meaning, is not worth a note.
const OBSCURE: f32 = 24.0;

#[derive(Default)]
pub(super) struct Phrases {
    /// By their words, sorted and without the included ones.
    pub(super) listed: FxHashMap<Box<[WordId]>, Phrase>,
    pub(super) missed: Option<Suggestion>,
}

pub(super) struct Phrase {
    /// All its words, as the phrase orders and spells them.
    pub(super) shown: Vec<WordId>,
    pub(super) spelling: String,
    /// In bits.
    pub(super) rarity: f32,
}

/// A good answer that a search lacks, since its filter or the built-in list lacks a word of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The word, name or phrase.
    pub text: String,
    /// The least vocabulary that has all its words. With none, only a [`Clue`](crate::Clue) finds it.
    pub vocabulary: Option<Vocabulary>,
    /// Whether that vocabulary has one of them only as a name.
    pub needs_proper_nouns: bool,
}

impl Phrases {
    /// Finds them, and adds their spellings to the pool's words, only to be printed.
    pub(super) fn new(pool: &mut Pool) -> Self {
        let mut phrases = Self::default();
        let Some(knowledge) = pool.knowledge() else {
            return phrases;
        };
        for (rank, id) in anagrams(pool, knowledge).into_iter().enumerate() {
            let (spelling, rarity) = (knowledge.spelling(id), knowledge.rarity(id));
            let Some(words) = pool.ids_of(letters_of_words(pool, &spelling)) else {
                if rank == 0 && (rarity <= OBSCURE || knowledge.senses(id).next().is_some()) {
                    phrases.missed = Some(suggestion(pool, knowledge, spelling));
                }
                continue;
            };
            if knowledge.kind(id).is_phrase() && !pool.is_own(&words) {
                let first = pool.words.len() as WordId;
                let shown = words_of(&spelling, pool.lexicon.alphabet());
                pool.words.extend(shown.map(|word| Candidate {
                    spelling: word.to_owned().into(),
                    ..Candidate::default()
                }));
                phrases.listed.entry(words.into()).or_insert(Phrase {
                    shown: Vec::from_iter(first..pool.words.len() as WordId),
                    spelling,
                    rarity,
                });
            }
        }
        phrases
    }
}

/// The entries whose words the query would take as an anagram, if the list had them all.
/// The commonest is first.
fn anagrams(pool: &Pool, knowledge: &Knowledge) -> Vec<EntryId> {
    let rack = Rack::parse(&pool.query.phrase, &BLANKS, Alphabet::default());
    let mut ids = rack.map_or(Vec::new(), |rack| knowledge.anagrams(&rack));
    ids.retain(|&id| !knowledge.kind(id).is_offensive() && allows(pool, &knowledge.spelling(id)));
    ids.sort_by(|&a, &b| knowledge.rarity(a).total_cmp(&knowledge.rarity(b)));
    ids
}

fn allows(pool: &Pool, spelling: &str) -> bool {
    let (mut words, own) = (letters_of_words(pool, spelling), &pool.letters);
    let (count, whole) = (words.len(), words.concat());
    let has_included = pool.included_words().iter().all(|included| {
        let at = words.iter().position(|word| *word == included.letters);
        at.map(|at| words.swap_remove(at)).is_some()
    });
    let fills_slots = pool.slots.as_ref().is_none_or(|slots| {
        let mut places = slots.places(&whole, spelling);
        slots.count() == count && places.any(|place| place.count_ones() as usize == count)
    });
    // The knowledge ignores accents, which the alphabet may keep.
    let has_enough = |letter| own.matches(letter).count() <= whole.matches(letter).count();
    let is_usable = |word: &String| {
        let is_word = |text: &String| pool.lexicon.alphabet().letters(text) == *word;
        let admits = pool.query.filter.admits_length(word.chars().count());
        admits && !pool.query.excluded.iter().any(is_word)
    };
    whole != *own
        && own.chars().all(has_enough)
        && has_included
        && fills_slots
        && words.len() <= pool.most_words
        && words.iter().all(is_usable)
}

fn suggestion(pool: &Pool, knowledge: &Knowledge, text: String) -> Suggestion {
    let least_needs = |word: &String| {
        let entries = knowledge.spelt(word).into_iter();
        let kinds = entries.map(|id| knowledge.kind(id));
        let kinds = kinds.filter(|kind| !kind.is_form() && !kind.is_offensive());
        let needs = kinds.filter_map(|kind| Some((kind.is_name(), kind.vocabulary()?)));
        needs.min()
    };
    let words = letters_of_words(pool, &text);
    let lacking = words.iter().filter(|word| !pool.knows(word));
    let needs = Option::<Vec<_>>::from_iter(lacking.map(least_needs)).unwrap_or_default();
    Suggestion {
        text,
        vocabulary: needs.iter().map(|&(_, vocabulary)| vocabulary).max(),
        needs_proper_nouns: needs.iter().any(|&(is_name, _)| is_name),
    }
}

fn words_of(spelling: &str, alphabet: Alphabet) -> impl Iterator<Item = &str> {
    let words = spelling.split([' ', '-']);
    words.filter(move |word| !alphabet.letters(word).is_empty())
}

fn letters_of_words(pool: &Pool, spelling: &str) -> Vec<String> {
    let alphabet = pool.lexicon.alphabet();
    Vec::from_iter(words_of(spelling, alphabet).map(|word| alphabet.letters(word)))
}
