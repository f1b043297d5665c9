//! The knowledge's entries that are anagrams of a whole phrase.
//!
//! One whose words the search has is a result that ranks high. Any other may be worth a note.

use rustc_hash::FxHashMap;

use super::puzzle::candidates::{Candidate, WordId};

use super::{Query, Search};
use crate::{Alphabet, Vocabulary};
use parlour_words::letters::Rack;

use parlour_words::store::{EntryId, Knowledge};

/// An entry that is rarer than this, in bits, and has no meaning, is not worth a note.
const OBSCURE: f32 = 24.0;
/// The anagrams that are listed phrases, by their words, sorted and without the included ones.
pub(super) type Phrases = FxHashMap<Box<[WordId]>, Phrase>;

pub(super) struct Phrase {
    /// All its words, as the phrase orders and spells them.
    pub(super) shown: Vec<WordId>,
    pub(super) spelling: String,
    /// In bits.
    pub(super) rarity: f32,
}

/// A good answer that a search lacks, since its filter or the built-in list lacks a word of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    text: String,
    needs: Option<(bool, Vocabulary)>,
}

impl Suggestion {
    /// The word, name or phrase.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The least vocabulary that has all its words. With none, only a [`Clue`](crate::Clue) finds it.
    pub fn vocabulary(&self) -> Option<Vocabulary> {
        self.needs.map(|(_, vocabulary)| vocabulary)
    }

    /// Whether it needs [`proper_nouns`](crate::Filter::proper_nouns).
    pub fn needs_proper_nouns(&self) -> bool {
        self.needs.is_some_and(|(names, _)| names)
    }
}

impl Search<'_> {
    /// The commonest listed anagram of the phrase, if the search misses it for a name or a rare
    /// word in it. This needs the lexicon's [knowledge](crate::Lexicon::with_knowledge).
    pub fn suggestion(&self) -> Option<Suggestion> {
        let text = self.missed.clone()?;
        let lacking =
            words_of(&text, self.lexicon.alphabet()).filter(|(_, letters)| !self.knows(letters));
        let knowledge = self.knowledge()?;
        let mut needs = lacking.map(|(_, letters)| {
            let kinds = knowledge
                .spelt(&letters)
                .into_iter()
                .map(|id| knowledge.kind(id));
            let kinds = kinds.filter(|kind| !kind.is_form() && !kind.is_offensive());
            kinds
                .filter_map(|kind| Some((kind.is_name(), kind.vocabulary()?)))
                .min()
        });
        let needs = needs.try_fold((false, Vocabulary::Common), |all, word| {
            word.map(|(is_name, vocabulary)| (all.0 || is_name, all.1.max(vocabulary)))
        });
        Some(Suggestion {
            needs,
            text: text.clone(),
        })
    }

    /// Finds the phrases, and adds their spellings to the words.
    pub(super) fn add_phrases(&mut self, query: &Query) {
        let (Some(knowledge), alphabet) = (self.knowledge(), self.lexicon.alphabet()) else {
            return;
        };
        for (rank, (id, spelling)) in self
            .listed_anagrams(query, knowledge)
            .into_iter()
            .enumerate()
        {
            let (spellings, letters): (Vec<_>, Vec<_>) = words_of(&spelling, alphabet).unzip();
            let rarity = knowledge.rarity(id);
            let Some(words) = self.ids_of(letters) else {
                if rank == 0 && (rarity <= OBSCURE || knowledge.senses(id).next().is_some()) {
                    self.missed = Some(spelling);
                }
                continue;
            };
            if knowledge.kind(id).is_phrase()
                && !self.is_own(&words)
                && !self.phrases.contains_key(&*words)
            {
                let first = self.words.len() as WordId;
                self.words
                    .extend(spellings.into_iter().map(Candidate::only_shown));
                let phrase = Phrase {
                    shown: Vec::from_iter(first..self.words.len() as WordId),
                    spelling,
                    rarity,
                };
                self.phrases.insert(words.into(), phrase);
            }
        }
    }

    /// The entries whose words the query would take as an anagram, if the list had them all.
    /// The commonest is first.
    fn listed_anagrams(&self, query: &Query, knowledge: &Knowledge) -> Vec<(EntryId, String)> {
        let alphabet = self.lexicon.alphabet();
        let all_letters =
            |texts: &[String]| Vec::from_iter(texts.iter().map(|text| alphabet.letters(text)));
        let (own, included, excluded) = (
            alphabet.letters(&query.phrase),
            all_letters(&query.included),
            all_letters(&query.excluded),
        );
        let rack = Rack::parse(&query.phrase, &super::BLANKS, Alphabet::default());
        let ids = rack.iter().flat_map(|rack| knowledge.anagrams(rack));
        let mut entries = Vec::from_iter(ids.map(|id| (id, knowledge.spelling(id))));
        entries.retain(|(id, spelling)| {
            let mut words =
                Vec::from_iter(words_of(spelling, alphabet).map(|(_, letters)| letters));
            let (count, whole) = (words.len(), words.concat());
            let has_included = included.iter().all(|included| {
                let at = words.iter().position(|word| word == included);
                at.map(|at| words.swap_remove(at)).is_some()
            });
            let fills_slots = self.slots.as_ref().is_none_or(|slots| {
                slots.count() == count
                    && slots
                        .places(&whole, spelling)
                        .any(|place| place.count_ones() as usize == count)
            });
            // The knowledge ignores accents, which the alphabet may keep.
            let has_letters = own
                .chars()
                .all(|letter| own.matches(letter).count() <= whole.matches(letter).count());
            !knowledge.kind(*id).is_offensive()
                && whole != own
                && has_letters
                && has_included
                && fills_slots
                && words.len() <= self.most_words
                && words.iter().all(|word| {
                    query.filter.admits_length(word.chars().count()) && !excluded.contains(word)
                })
        });
        entries.sort_by(|a, b| knowledge.rarity(a.0).total_cmp(&knowledge.rarity(b.0)));
        entries
    }
}

/// The spelling and the letters of each word of an entry.
fn words_of(spelling: &str, alphabet: Alphabet) -> impl Iterator<Item = (&str, String)> {
    let words = spelling
        .split([' ', '-'])
        .map(move |word| (word, alphabet.letters(word)));
    words.filter(|(_, letters)| !letters.is_empty())
}
