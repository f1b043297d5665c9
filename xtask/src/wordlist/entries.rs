//! Every word, name and phrase, with its senses and how common it is.

use std::collections::{BTreeMap, HashMap};

use parlour_words::store::PartOfSpeech;
use parlour_words::store::write::{self, Class, Entry};

use super::inflect;
use super::offensive::Offensive;
use super::scowl::Word;
use super::sphinx::Model;
use super::wordnet::WordNet;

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

/// All the entries, in the order in which they are numbered.
pub(super) fn gather(
    words: BTreeMap<String, Word>,
    wordnet: &WordNet,
    model: &Model,
    offensive: &Offensive,
) -> Vec<Entry> {
    let mut drafts = Drafts(words);
    drafts.add_lemmas(wordnet);
    drafts.add_forms(wordnet);
    let pairs = model.pair_shares();
    let offends = |(entry, level): &Word| {
        let by_senses = !entry.senses.is_empty()
            && *level > DESK_LEVEL
            && (entry.senses.iter()).all(|&sense| wordnet.senses[sense].is_offensive);
        by_senses || offensive.taints(&entry.spelling)
    };
    let judged = Vec::from_iter(drafts.0.values().map(|draft @ (entry, level)| {
        let mut lemmas = entry.lemmas.iter().map(|(lemma, _)| &drafts.0[lemma]);
        offends(draft) || *level > DESK_LEVEL && lemmas.any(offends)
    }));
    let finished = |((entry, level), is_offensive): (Word, bool)| Entry {
        is_offensive,
        rarity: match entry.is_phrase() {
            true => phrase_rarity(&entry, model, &pairs),
            false => word_rarity(&entry, level, model),
        },
        ..entry
    };
    let mut entries = Vec::from_iter(drafts.0.into_values().zip(judged).map(finished));
    write::sort(&mut entries);
    entries
}

struct Drafts(BTreeMap<String, Word>);

impl Drafts {
    /// The entry with this spelling, at the lowest level that it has been given.
    fn add(&mut self, spelling: &str, level: u8) -> &mut Entry {
        let is_name = spelling.contains(char::is_uppercase);
        let new = Entry {
            spelling: spelling.to_owned(),
            class: if is_name { Class::Name } else { Class::Word },
            ..Entry::default()
        };
        let (entry, lowest) = self.0.entry(spelling.to_owned()).or_insert((new, level));
        *lowest = level.min(*lowest);
        entry
    }

    fn add_lemmas(&mut self, wordnet: &WordNet) {
        for (id, sense) in wordnet.senses.iter().enumerate() {
            let short_names = sense.lemmas.iter().filter(|_| wordnet.asides[id].is_person);
            let short_names = short_names.filter_map(|name| short_name(name, &sense.lemmas[0]));
            for lemma in sense.lemmas.iter().cloned().chain(short_names) {
                let senses = &mut self.add(&lemma, WORDNET_LEVEL).senses;
                if !senses.contains(&id) {
                    senses.push(id);
                }
            }
        }
        for (entry, _) in self.0.values_mut() {
            if let Some(order) = wordnet.index.get(&entry.spelling.to_lowercase()) {
                (entry.senses).sort_by_key(|sense| order.iter().position(|each| each == sense));
            }
        }
    }

    fn add_forms(&mut self, wordnet: &WordNet) {
        let mut found = Vec::new();
        for (lemma, (entry, _)) in &self.0 {
            let is_word = |form: &str| {
                let word = self.0.get(form);
                word.is_some_and(|&(_, level)| level <= DICTIONARY_LEVEL || !entry.is_phrase())
            };
            for part in PartOfSpeech::ALL {
                let inflects = |&sense: &usize| {
                    wordnet.senses[sense].part == part && !wordnet.asides[sense].is_person
                };
                if entry.senses.iter().any(inflects) {
                    let forms = inflect::forms(lemma, part, wordnet, is_word).into_iter();
                    found.extend(forms.map(|(form, how)| (form, (lemma.clone(), how))));
                }
            }
        }
        for (form, lemma) in found {
            let is_phrase = form.contains([' ', '-']);
            let entry = self.add(&form, if is_phrase { WORDNET_LEVEL } else { u8::MAX });
            if !entry.lemmas.contains(&lemma) {
                entry.lemmas.push(lemma);
            }
        }
    }
}

/// The first name and the surname, from a full name that has a title or other names as well.
fn short_name(name: &str, surname: &str) -> Option<String> {
    let given = name.strip_suffix(surname)?.strip_suffix(' ')?;
    let untitled = given.strip_prefix("Sir ").or(given.strip_prefix("Dame "));
    let given = untitled.unwrap_or(given);
    let first = given.split(' ').next()?;
    let is_name = |word: &str| word.starts_with(char::is_uppercase);
    (given.split(' ').all(is_name) && first.chars().all(char::is_alphabetic))
        .then(|| format!("{first} {surname}"))
}

/// The language model knows no capitals and much chatter, so the level bounds what it measured.
fn word_rarity(entry: &Entry, level: u8, model: &Model) -> f64 {
    let level = f64::from(level);
    let unmet = 21.0 + level / 14.0 + (level - 60.0).max(0.0) / 5.0;
    let least = match level <= 10.0 || entry.class == Class::Contraction {
        true => 0.0,
        false => 11.0 + level / 7.0 + (level - 70.0).max(0.0) / 5.0,
    };
    let measured = model
        .token(&entry.spelling)
        .map(|token| -model.shares[token].log2());
    let is_defined = !entry.senses.is_empty() || !entry.lemmas.is_empty();
    // A name is never preferred to the same letters as a common word.
    let handicap = match entry.class {
        Class::Name | Class::Form if !is_defined => 4.0,
        Class::Name | Class::Form => 1.0,
        _ => f64::from(!is_defined && level > 35.0),
    };
    measured.map_or(unmet, |bits| bits.clamp(least, unmet)) + handicap
}

/// A phrase is as rare as its rarest pair of words, and rarer still if those are rare words.
fn phrase_rarity(entry: &Entry, model: &Model, pairs: &HashMap<[usize; 2], f64>) -> f64 {
    let words = entry.spelling.split([' ', '-']);
    let tokens = Vec::from_iter(words.map(|word| model.token(word)));
    let unknown = tokens.iter().filter(|token| token.is_none()).count();
    let rarities = tokens.windows(2).map(|pair| {
        let share = pair[0].zip(pair[1]).and_then(|(a, b)| pairs.get(&[a, b]));
        share.map_or(UNMET_PHRASE, |share| -share.log2())
    });
    let rarest = rarities.fold(COMMONEST_PHRASE, f64::max).min(UNMET_PHRASE);
    rarest + unknown as f64 + INFLECTED * f64::from(entry.senses.is_empty())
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
