//! The words that one word or phrase may stand for.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::gist::Gist;
use super::topic::Topic;
use crate::store::{EntryId, Inflection, Knowledge, Lexicon, Relation, Sense};

/// How much of its strength a link keeps at each step through WordNet.
const STEP: f32 = 0.75;
/// Each sense that is used more than a sense weakens it by this much.
const LATER_SENSE: f32 = 0.15;
/// How far down to go from "bird" towards "tern", and among how many senses at most.
const DEEPEST: usize = 6;
const MOST_NARROWER: usize = 1200;
/// How many words are related by their vectors alone.
const NEAREST: usize = 60;

/// How one word is related to another. Each strength is from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kinship {
    /// They share a sense.
    pub synonym: f32,
    /// It is a kind or an instance of the other.
    pub narrower: f32,
    /// The other is a kind or an instance of it.
    pub broader: f32,
    /// WordNet says that they are similar.
    pub similar: f32,
    /// The thesaurus lists them together.
    pub listed: f32,
    /// The cosine between their vectors.
    pub cosine: f32,
}

type Relatives = FxHashMap<EntryId, Kinship>;

impl Kinship {
    /// The stronger of each.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            synonym: self.synonym.max(other.synonym),
            narrower: self.narrower.max(other.narrower),
            broader: self.broader.max(other.broader),
            similar: self.similar.max(other.similar),
            listed: self.listed.max(other.listed),
            cosine: self.cosine.max(other.cosine),
        }
    }
}

/// The entries that are related to `text`, inflected as it is: "terns" for "birds".
/// `topic` is that of the same text.
pub fn relatives(lexicon: &Lexicon, text: &str, topic: &Topic) -> FxHashMap<EntryId, Kinship> {
    let mut all = Relatives::default();
    let Some(knowledge) = lexicon.knowledge() else {
        return all;
    };
    let own = knowledge.entries_of(text);
    let lemmas = own.iter().flat_map(|&entry| knowledge.lemmas(entry));
    let lemmas = lemmas.map(|(lemma, inflection)| (lemma, Some(inflection)));
    let mut nearest = None;
    for (lemma, inflection) in own.iter().map(|&entry| (entry, None)).chain(lemmas) {
        let mut found = of_lemma(lexicon, knowledge, lemma, inflection);
        if !found.is_empty() {
            for &entry in &*nearest.get_or_insert_with(|| nearest_to(lexicon, topic)) {
                found.entry(entry).or_default();
            }
        }
        for (relative, mut kinship) in found {
            kinship.cosine = topic.measure(&Gist::rough(lexicon, relative)).word;
            let mut add = |entry| {
                let known: &mut Kinship = all.entry(entry).or_default();
                *known = known.or(kinship);
            };
            match inflection {
                None => add(relative),
                Some(wanted) => (knowledge.forms(relative))
                    .filter(|&(_, inflection)| inflection == wanted)
                    .for_each(|(form, _)| add(form)),
            }
        }
    }
    all.retain(|entry, _| !own.contains(entry));
    all
}

/// The letters of the words that sound as the word with these letters does.
pub fn homophones(lexicon: &Lexicon, letters: &str) -> Vec<String> {
    let Some((knowledge, thesaurus)) = lexicon.knowledge().zip(lexicon.thesaurus()) else {
        return Vec::new();
    };
    let entries = knowledge.entries_of(letters).into_iter();
    let alike = entries.flat_map(|entry| thesaurus.homophones(entry));
    alike.map(|entry| knowledge.letters(entry)).collect()
}

fn of_lemma(
    lexicon: &Lexicon,
    knowledge: &Knowledge,
    lemma: EntryId,
    inflection: Option<Inflection>,
) -> Relatives {
    let mut found = Relatives::default();
    let mut add = |sense: &Sense, field: fn(&mut Kinship) -> &mut f32, strength: f32| {
        for entry in sense.lemmas().filter(|_| !sense.is_offensive()) {
            let known = field(found.entry(entry).or_default());
            *known = known.max(strength);
        }
    };
    let (mut ranks, mut downward) = ([0.0; 4], VecDeque::new());
    for sense in knowledge.own_senses(lemma) {
        let part = sense.part_of_speech();
        if inflection.is_some_and(|inflection| !inflection.suits(part)) {
            continue;
        }
        let strength = 1.0 / (1.0 + LATER_SENSE * ranks[part as usize]);
        ranks[part as usize] += 1.0;
        add(&sense, |kin| &mut kin.synonym, strength);
        for (relation, near) in sense.relations() {
            let field: fn(&mut Kinship) -> &mut f32 = match relation {
                Relation::Hypernym | Relation::InstanceOf => |kin| &mut kin.broader,
                Relation::Similar | Relation::AlsoSee | Relation::Implied => |kin| &mut kin.similar,
                _ => continue,
            };
            let near = knowledge.sense(near);
            add(&near, field, strength);
            for (_, far) in near.relations().filter(|&(next, _)| next == relation) {
                add(&knowledge.sense(far), field, strength * STEP * STEP);
            }
        }
        downward.push_back((sense, strength, 0));
    }
    let mut room = MOST_NARROWER;
    while let Some((sense, strength, depth)) = downward.pop_front() {
        let kinds = sense.relations().filter(|(relation, _)| {
            depth < DEEPEST && matches!(relation, Relation::Hyponym | Relation::Instance)
        });
        for (_, kind) in kinds.take(room) {
            let kind = knowledge.sense(kind);
            add(&kind, |kin| &mut kin.narrower, strength);
            downward.push_back((kind, strength * STEP, depth + 1));
            room -= 1;
        }
    }
    for entry in (lexicon.thesaurus().into_iter()).flat_map(|known| known.synonyms(lemma)) {
        found.entry(entry).or_default().listed = 1.0;
    }
    found
}

fn nearest_to(lexicon: &Lexicon, topic: &Topic) -> Vec<EntryId> {
    /// Few of the nearest are farther than this, and most words are.
    const FAR: f32 = 0.25;
    let Some((thesaurus, probe)) = lexicon.thesaurus().zip(topic.probe.as_ref()) else {
        return Vec::new();
    };
    let cosines = (thesaurus.vectors()).map(|(entry, vector)| (probe.cosine(vector), entry));
    let mut near = Vec::from_iter(cosines.filter(|&(cosine, _)| cosine > FAR));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.iter().take(NEAREST).map(|&(_, entry)| entry).collect()
}
