//! Writes the knowledge. Its layout is described beside its reader, in
//! crates/anagram/src/knowledge/mod.rs.

mod entries;
mod inflect;
mod ngrams;
mod rows;

use std::cmp::Reverse;
use std::collections::HashMap;

use self::entries::{Entries, Entry};
use self::rows::{BLOCK, numbers, rows, step};
use super::data::shared_prefix;
use super::offensive::Offensive;
use super::scowl::Word;
use super::sphinx::Model;
use super::wordnet::{Sense, WordNet};

const MAGIC: &[u8] = b"Parlour knowledge 1\n";

pub(super) fn encode(
    words: &[Word],
    wordnet: &WordNet,
    model: &Model,
    offensive: &Offensive,
) -> Vec<u8> {
    let entries = Entries::new(words, wordnet, model, offensive);
    let pieces = pieces(wordnet);
    let piece_ids: HashMap<_, _> = pieces.iter().copied().zip(0..).collect();
    let all = || entries.all.iter().enumerate();
    let senses = wordnet.senses.iter().enumerate();
    let [tokens, pairs, triples] = ngrams::sections(&entries, wordnet, model);
    let sections = [
        rows(all().map(|(id, entry)| spelling(id, entry, &entries))),
        Vec::from_iter(all().map(|(_, entry)| (2.0 * entry.rarity).round() as u8)),
        rows(all().map(|(id, entry)| links(id, entry, &entries))),
        rows(senses.map(|(id, each)| sense(id, each, &entries, &piece_ids))),
        rows(pieces.iter().map(|text| piece(text, &entries))),
        tokens,
        pairs,
        triples,
    ];
    let mut file = MAGIC.to_vec();
    for section in sections {
        file.extend((section.len() as u32).to_le_bytes());
        file.extend(section);
    }
    file
}

fn spelling(id: usize, entry: &Entry, entries: &Entries) -> Vec<u8> {
    let shared = match id % BLOCK {
        0 => 0,
        _ => shared_prefix(&entries.all[id - 1].spelling, &entry.spelling),
    };
    let vocabulary = u8::from(entry.level > 35) + u8::from(entry.level > 60);
    let head = shared as u8 | vocabulary << 5 | u8::from(entry.is_offensive) << 7;
    [&[head], &entry.spelling.as_bytes()[shared..]].concat()
}

fn links(id: usize, entry: &Entry, entries: &Entries) -> Vec<u8> {
    let senses = entry.senses.iter().map(|sense| sense << 1);
    let bases = entry.bases.iter().filter_map(|(base, part)| {
        Some(step(id, entries.id(base)?) << 3 | (*part as usize) << 1 | 1)
    });
    numbers(senses.chain(bases))
}

fn sense(id: usize, sense: &Sense, entries: &Entries, pieces: &HashMap<&str, usize>) -> Vec<u8> {
    let head = sense.lemmas.len() << 3 | usize::from(sense.is_offensive) << 2 | sense.part as usize;
    let lemmas = sense
        .lemmas
        .iter()
        .map(|lemma| entries.id(lemma).expect("lemmas are entries"));
    let relations =
        (sense.relations.iter()).map(|&(kind, other)| step(id, other) << 2 | kind as usize);
    let gloss = split(&sense.gloss).map(|piece| pieces[piece]);
    let fields = [head, sense.relations.len()].into_iter();
    numbers(fields.chain(lemmas).chain(relations).chain(gloss))
}

/// A piece's text, after the entry that it stands for.
fn piece(text: &str, entries: &Entries) -> Vec<u8> {
    let word = text.trim_matches(|c: char| !c.is_alphanumeric());
    let word = word.strip_suffix("'s").unwrap_or(word);
    let id = entries
        .id(word)
        .or_else(|| entries.id(&word.to_lowercase()));
    let id = id.map(|id| lemma(id, entries) + 1);
    [numbers([id.unwrap_or(0)]), text.into()].concat()
}

/// The entry itself, or else one that it is a form of: whichever has the most senses.
fn lemma(id: usize, entries: &Entries) -> usize {
    let bases = entries.all[id].bases.iter();
    let ids = bases.filter_map(|(base, _)| entries.id(base)).chain([id]);
    ids.max_by_key(|&id| entries.all[id].senses.len())
        .unwrap_or(id)
}

/// The pieces that glosses are made of, the most used first.
fn pieces(wordnet: &WordNet) -> Vec<&str> {
    let mut uses = HashMap::<_, usize>::new();
    for piece in wordnet.senses.iter().flat_map(|sense| split(&sense.gloss)) {
        *uses.entry(piece).or_default() += 1;
    }
    let mut pieces = Vec::from_iter(uses.keys().copied());
    // Numbers take one, two or three bytes. Within each band, the alphabet compresses best.
    pieces.sort_by_key(|&piece| (Reverse(uses[piece]), piece));
    pieces[1 << 14..].sort();
    pieces
}

/// Words, and apart from them the brackets and stops that would make each of them several pieces.
fn split(gloss: &str) -> impl Iterator<Item = &str> {
    let pieces = gloss.split_whitespace().flat_map(|word| {
        let (opening, rest) = word.split_at(usize::from(word.starts_with('(')));
        let (word, closing) = rest.split_at(rest.trim_end_matches([')', ',', ';']).len());
        [opening, word, closing]
    });
    pieces.filter(|piece| !piece.is_empty())
}
