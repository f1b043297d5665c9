//! Every word, name and phrase, with its senses and how common it is.

use std::collections::{BTreeMap, HashMap};

use parlour_words::Alphabet;

use super::inflect;
use crate::wordlist::offensive::Offensive;
use crate::wordlist::scowl::Word;
use crate::wordlist::sphinx::Model;
use crate::wordlist::wordnet::{Part, WordNet};

/// The level given to what WordNet has and SCOWL lacks, or has only as a curiosity.
const WORDNET_LEVEL: u8 = 70;
/// The rarest level at which a word may inflect a phrase, or have a harmless use that WordNet lacks.
const DICTIONARY_LEVEL: u8 = 70;
const DESK_LEVEL: u8 = 60;

/// The rarity in bits of a phrase that the language model has not met, and of the commonest.
const UNMET_PHRASE: f64 = 26.0;
const COMMONEST_PHRASE: f64 = 19.0;
/// What an inflection adds to the rarity of a phrase.
const INFLECTED: f64 = 1.0;

#[derive(Default)]
pub(super) struct Entry {
    pub(super) spelling: String,
    pub(super) level: u8,
    /// In bits, as in the word list.
    pub(super) rarity: f64,
    pub(super) is_offensive: bool,
    /// The most used first.
    pub(super) senses: Vec<usize>,
    /// The lemmas of which it is a form.
    pub(super) bases: Vec<(String, Part)>,
}

impl Entry {
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.spelling.split([' ', '-'])
    }

    pub(super) fn is_phrase(&self) -> bool {
        self.words().count() > 1
    }
}

/// The entries in the order of their letters.
pub(super) struct Entries {
    pub(super) all: Vec<Entry>,
    ids: HashMap<String, usize>,
}

impl Entries {
    pub(super) fn new(
        words: &[Word],
        wordnet: &WordNet,
        model: &Model,
        offensive: &Offensive,
    ) -> Self {
        let mut drafts = Drafts::default();
        for word in words {
            drafts.add(&word.spelling, word.level);
        }
        drafts.add_lemmas(wordnet);
        drafts.add_forms(wordnet);
        let pairs = model.pairs.iter();
        let pairs = pairs.map(|pair| ((pair.first, pair.second), pair.share));
        let pairs: HashMap<_, _> = pairs.collect();
        let offends = |entry: &Entry| {
            let by_senses = !entry.senses.is_empty()
                && entry.level > DESK_LEVEL
                && (entry.senses.iter()).all(|&sense| wordnet.senses[sense].is_offensive);
            by_senses || offensive.taints(&entry.spelling)
        };
        let judged = Vec::from_iter(drafts.0.values().map(|entry| {
            let mut bases = entry.bases.iter().map(|(base, _)| &drafts.0[base]);
            offends(entry) || entry.level > DESK_LEVEL && bases.any(offends)
        }));
        let mut all = Vec::from_iter(drafts.0.into_values());
        for (entry, is_offensive) in all.iter_mut().zip(judged) {
            entry.is_offensive = is_offensive;
            entry.rarity = match entry.is_phrase() {
                true => phrase_rarity(entry, model, &pairs),
                false => word_rarity(entry, model),
            };
        }
        all.sort_by_cached_key(|entry| Alphabet::default().letters(&entry.spelling));
        let ids = all.iter().map(|entry| entry.spelling.clone());
        let ids = ids.zip(0..).collect();
        Self { all, ids }
    }

    pub(super) fn id(&self, spelling: &str) -> Option<usize> {
        self.ids.get(spelling).copied()
    }
}

#[derive(Default)]
struct Drafts(BTreeMap<String, Entry>);

impl Drafts {
    /// The entry with this spelling, at the lowest level that it has been given.
    fn add(&mut self, spelling: &str, level: u8) -> &mut Entry {
        let entry = self.0.entry(spelling.to_owned()).or_insert_with(|| Entry {
            spelling: spelling.to_owned(),
            level,
            ..Entry::default()
        });
        entry.level = entry.level.min(level);
        entry
    }

    fn add_lemmas(&mut self, wordnet: &WordNet) {
        for (id, sense) in wordnet.senses.iter().enumerate() {
            let short_names = sense.lemmas.iter().filter(|_| sense.is_person);
            let short_names = short_names.filter_map(|name| short_name(name, &sense.lemmas[0]));
            for lemma in sense.lemmas.iter().cloned().chain(short_names) {
                let senses = &mut self.add(&lemma, WORDNET_LEVEL).senses;
                if !senses.contains(&id) {
                    senses.push(id);
                }
            }
        }
        for entry in self.0.values_mut() {
            if let Some(order) = wordnet.index.get(&entry.spelling.to_lowercase()) {
                (entry.senses).sort_by_key(|sense| order.iter().position(|each| each == sense));
            }
        }
    }

    fn add_forms(&mut self, wordnet: &WordNet) {
        let mut found = Vec::new();
        for entry in self.0.values() {
            let rarest = if entry.is_phrase() {
                DICTIONARY_LEVEL
            } else {
                u8::MAX
            };
            let is_word = |form: &str| self.0.get(form).is_some_and(|word| word.level <= rarest);
            let senses = entry.senses.iter().map(|&sense| &wordnet.senses[sense]);
            for part in Part::ALL {
                if senses
                    .clone()
                    .any(|sense| sense.part == part && !sense.is_person)
                {
                    let forms = inflect::forms(&entry.spelling, part, wordnet, is_word);
                    found.extend(
                        forms
                            .into_iter()
                            .map(|form| (form, entry.spelling.clone(), part)),
                    );
                }
            }
        }
        for (form, base, part) in found {
            let level = if form.contains([' ', '-']) {
                WORDNET_LEVEL
            } else {
                u8::MAX
            };
            let bases = &mut self.add(&form, level).bases;
            if !bases.contains(&(base.clone(), part)) {
                bases.push((base, part));
            }
        }
    }
}

/// The first name and the surname, from a full name that has a title or other names as well.
fn short_name(name: &str, surname: &str) -> Option<String> {
    let given = name.strip_suffix(surname)?.strip_suffix(' ')?;
    let given = ["Sir ", "Dame "]
        .iter()
        .find_map(|title| given.strip_prefix(title))
        .unwrap_or(given);
    let first = given.split(' ').next()?;
    let is_name = |word: &str| word.starts_with(char::is_uppercase);
    (given.split(' ').all(is_name) && first.chars().all(char::is_alphabetic))
        .then(|| format!("{first} {surname}"))
}

/// The language model knows no capitals and much chatter, so the level bounds what it measured.
fn word_rarity(entry: &Entry, model: &Model) -> f64 {
    let level = f64::from(entry.level);
    let is_defined = !entry.senses.is_empty() || !entry.bases.is_empty();
    let is_name = entry.spelling.contains(char::is_uppercase);
    let unmet = 21.0 + level / 14.0 + (level - 60.0).max(0.0) / 5.0;
    let measured = model
        .token(&entry.spelling)
        .map(|token| -model.shares[token].log2());
    let least = match entry.level {
        ..=10 => 0.0,
        _ => 11.0 + level / 7.0 + (level - 70.0).max(0.0) / 5.0,
    };
    let rarity = measured.map_or(unmet, |bits| bits.clamp(least, unmet));
    rarity
        + f64::from(is_name)
        + f64::from(!is_defined && entry.level > 10) * if is_name { 3.0 } else { 1.0 }
}

/// A phrase is as rare as its rarest pair of words, and rarer still if those are rare words.
fn phrase_rarity(entry: &Entry, model: &Model, pairs: &HashMap<(usize, usize), f64>) -> f64 {
    let tokens = Vec::from_iter(entry.words().map(|word| model.token(word)));
    let unknown = tokens.iter().filter(|token| token.is_none()).count();
    let rarities = tokens.windows(2).map(|pair| {
        let share = pair[0].zip(pair[1]).and_then(|pair| pairs.get(&pair));
        share.map_or(UNMET_PHRASE, |share| -share.log2())
    });
    let rarest = rarities.fold(COMMONEST_PHRASE, f64::max).min(UNMET_PHRASE);
    rarest
        + unknown as f64
        + if entry.senses.is_empty() {
            INFLECTED
        } else {
            0.0
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_name_gives_the_name_that_people_use() {
        for (name, surname, expected) in [
            ("Sir Edward William Elgar", "Elgar", Some("Edward Elgar")),
            ("T. S. Eliot", "Eliot", None),
            ("Duke of Wellington", "Wellington", None),
            ("Mark Twain", "Clemens", None),
        ] {
            assert_eq!(short_name(name, surname).as_deref(), expected);
        }
    }
}
