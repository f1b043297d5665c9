//! What a word or phrase means.

use super::gist::Gist;
use super::topic::Topic;
use crate::filter::Filter;
use crate::store::{EntryId, Knowledge, Lexicon, PartOfSpeech, Sense};

/// One meaning of a word or phrase.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Meaning {
    #[serde(rename = "word")]
    headword: String,
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "string | undefined"))]
    part_of_speech: Option<PartOfSpeech>,
    #[serde(rename = "meaning")]
    text: String,
}

impl Meaning {
    /// What is defined, as it is listed: `mouse`, if `mice` was asked for.
    pub fn headword(&self) -> &str {
        &self.headword
    }

    /// A list's own definitions have none.
    pub fn part_of_speech(&self) -> Option<PartOfSpeech> {
        self.part_of_speech
    }

    /// The definition.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The meanings of a word or phrase, which may be inflected: first the list's own definitions,
/// and then those of its [knowledge](Lexicon::with_knowledge), the most used first.
///
/// Of the filter, only [`allow_offensive`](Filter::allow_offensive) applies.
///
/// ```
/// use parlour_words::{Alphabet, Filter, Knowledge, Lexicon, define};
///
/// # let list = &include_bytes!("../../data/english.bin")[..];
/// let knowledge = Knowledge::from_files(list, parlour_knowledge::DATA)?;
/// let lexicon = Lexicon::from_list("tea", Alphabet::default())?.with_knowledge(knowledge);
/// let meanings = define(&lexicon, "iced over", &Filter::default());
/// assert_eq!(meanings[0].headword(), "ice over");
/// assert_eq!(meanings[0].part_of_speech().map(|part| part.name()), Some("verb"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn define(lexicon: &Lexicon, word: &str, filter: &Filter) -> Vec<Meaning> {
    let meanings = meanings(lexicon, word, filter.allows_offensive());
    meanings.into_iter().map(|(meaning, _)| meaning).collect()
}

/// The text of the meaning that fits the topic best, or else of the first.
pub fn nearest(
    lexicon: &Lexicon,
    word: &str,
    filter: &Filter,
    topic: Option<&Topic>,
) -> Option<String> {
    let fit = |(meaning, sense): &(Meaning, Option<Sense>)| {
        let gist = Gist::of_meaning(lexicon, &meaning.text, sense.as_ref());
        topic.map_or(0.0, |topic| topic.measure(&gist).overall())
    };
    let meanings = meanings(lexicon, word, filter.allows_offensive()).into_iter();
    let fits = meanings.map(|meaning| (fit(&meaning), meaning.0.text));
    fits.min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, text)| text)
}

/// Each meaning, with its sense if it is the knowledge's.
fn meanings<'a>(
    lexicon: &'a Lexicon,
    word: &str,
    offensive: bool,
) -> Vec<(Meaning, Option<Sense<'a>>)> {
    let own = lexicon.definitions(word).map(|(spelling, text)| Meaning {
        headword: spelling.to_owned(),
        part_of_speech: None,
        text: text.to_owned(),
    });
    let mut meanings = Vec::from_iter(own.map(|meaning| (meaning, None)));
    let Some(knowledge) = lexicon.knowledge() else {
        return meanings;
    };
    let mut entries = nearest_spellings(knowledge, word);
    // A listed plural, such as "cafés", may have a singular that WordNet spells otherwise.
    if let Some(singular) = word.strip_suffix('s')
        && (entries.is_empty() && !knowledge.spelt(word).is_empty() && word.len() > 4)
    {
        entries = nearest_spellings(knowledge, singular);
    }
    entries.retain(|&entry| offensive || !knowledge.kind(entry).is_offensive());
    for (lemma, sense) in entries.iter().flat_map(|&entry| knowledge.senses(entry)) {
        let is_said =
            |(_, said): &(_, Option<Sense>)| said.as_ref().is_some_and(|said| said.id == sense.id);
        if (offensive || !sense.is_offensive()) && !meanings.iter().any(is_said) {
            let meaning = Meaning {
                headword: knowledge.spelling(lemma),
                part_of_speech: Some(sense.part_of_speech()),
                text: sense.gloss(),
            };
            meanings.push((meaning, Some(sense)));
        }
    }
    meanings
}

/// The defined entries with these letters, those with the same capitals first. "a head" is not
/// "ahead", so one with other gaps counts only if there is none with the same.
fn nearest_spellings(knowledge: &Knowledge, word: &str) -> Vec<EntryId> {
    let word = word.trim();
    let gaps = |text: &str| {
        let parts = text.split([' ', '-', '_', '‐']);
        parts.filter(|part| !part.is_empty()).count()
    };
    let mut ids = knowledge.spelt(word);
    ids.retain(|&id| knowledge.senses(id).next().is_some());
    let has_same_gaps = |&id: &EntryId| gaps(&knowledge.spelling(id)) == gaps(word);
    if ids.iter().any(has_same_gaps) {
        ids.retain(has_same_gaps);
    }
    ids.sort_by_cached_key(|&id| {
        let spelling = knowledge.spelling(id);
        (spelling != word, spelling.contains(char::is_uppercase))
    });
    ids
}
