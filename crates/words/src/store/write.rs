//! Writing the data files, for `cargo xtask wordlist` and `thesaurus`. Nothing here is stable.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use super::entries::EntryId;
use super::file::{BLOCK, MAGIC, SECTIONS, Section};
use super::kind::{Kind, Vocabulary};
use super::senses::{Inflection, PartOfSpeech, Relation};
use super::thesaurus;
use super::trie::{CAPITAL, SMALL, VERBATIM};
use super::vector::Vector;
use crate::letters::Alphabet;

/// What part an entry may take in an answer: see [`Kind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Class {
    #[default]
    Word,
    Name,
    Form,
    Contraction,
}

/// A word, name or phrase.
#[derive(Debug, Default)]
#[expect(missing_docs)]
pub struct Entry {
    pub spelling: String,
    pub class: Class,
    /// Those up to [`Vocabulary::Large`] make the list, and the others go into the knowledge.
    pub vocabulary: Option<Vocabulary>,
    pub is_offensive: bool,
    /// In bits.
    pub rarity: f64,
    pub role: u8,
    /// The most used first.
    pub senses: Vec<usize>,
    /// The spellings of the entries that it is a form of.
    pub lemmas: Vec<(String, Inflection)>,
}

impl Entry {
    /// Whether it goes into the list.
    pub fn is_listed(&self) -> bool {
        self.vocabulary
            .is_some_and(|vocabulary| vocabulary <= Vocabulary::Large)
    }

    /// Whether it has several words.
    pub fn is_phrase(&self) -> bool {
        self.spelling.contains([' ', '-'])
    }

    fn letters(&self) -> Vec<u8> {
        Alphabet::default().letters(&self.spelling).into_bytes()
    }

    fn kind(&self) -> u8 {
        let class = [0, Kind::NAME, Kind::FORM, Kind::CONTRACTION][self.class as usize];
        let grade = self.vocabulary.map_or(Kind::UNGRADED, |least| least as u8);
        let phrase = u8::from(self.is_phrase()) * Kind::PHRASE;
        class | grade | phrase | (u8::from(self.is_offensive) * Kind::OFFENSIVE)
    }
}

/// One meaning.
#[derive(Debug)]
#[expect(missing_docs)]
pub struct Sense {
    pub part: PartOfSpeech,
    pub lemmas: Vec<String>,
    pub gloss: String,
    /// A link need be given only one way.
    pub relations: Vec<(Relation, usize)>,
    pub is_offensive: bool,
}

/// A word of the language model, and its associations in bits with the tokens after it.
#[derive(Debug, Default)]
#[expect(missing_docs)]
pub struct Token {
    /// The edge of a phrase, which is the first token, has none. The others go in their order.
    pub entry: Option<usize>,
    pub backoff: f64,
    pub pairs: BTreeMap<u16, f64>,
    pub triples: BTreeMap<[u16; 2], f64>,
}

/// Puts entries in the order in which they are numbered.
pub fn sort(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| (!entry.is_listed(), entry.letters()));
}

/// The bytes of the list and of the knowledge. The entries must be [sorted](sort).
pub fn files(
    entries: &[Entry],
    role_links: &[f64],
    senses: &[Sense],
    tokens: &[Token],
) -> [Vec<u8>; 2] {
    let (listed, others) = entries.split_at(entries.partition_point(Entry::is_listed));
    let (mut list, mut knowledge) = (Sections::of(listed), Sections::of(others));
    // FNV-1a
    let spellings = listed.iter().flat_map(|entry| entry.spelling.bytes());
    let hash = spellings.fold(0x811c_9dc5, |hash: u32, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    list.add(Section::Fingerprint, hash.to_le_bytes());
    list.add(Section::Roles, listed.iter().map(|entry| entry.role));
    let quarter_bits = role_links.iter().map(|&bits| signed(4.0 * bits));
    list.add(Section::RoleLinks, quarter_bits);
    knowledge.add(Section::Fingerprint, hash.to_le_bytes());
    let skips = [&list, &knowledge].map(|file| skips(&file.0[Section::Shared as usize]));
    knowledge.add(Section::Skips, skips.concat());
    knowledge.add_senses(entries, senses);
    knowledge.add_tokens(tokens);
    [list, knowledge].map(|Sections(sections)| file(MAGIC, &sections))
}

/// The bytes of the thesaurus, for a store of so many entries.
///
/// `words` are the entries that have a vector, in order, and their places there are their rows.
/// Synonyms, which are rows, and homophones are given both ways round.
pub fn thesaurus(
    entries: usize,
    words: &[EntryId],
    vectors: Vec<u8>,
    synonyms: &[BTreeSet<usize>],
    homophones: &BTreeSet<[EntryId; 2]>,
) -> Vec<u8> {
    assert!(words.len() <= thesaurus::NO_ROW.into(), "too many words");
    assert_eq!(vectors.len(), words.len() * size_of::<Vector>());
    let mut steps = Vec::new();
    for (mut last, rows) in synonyms.iter().enumerate() {
        for &row in rows.range(last + 1..) {
            steps.push(row - last);
            last = row;
        }
        steps.push(0);
    }
    let words = words.iter().flat_map(|id| id.to_le_bytes()).collect();
    let homophones = homophones.iter().flatten().flat_map(|id| id.to_le_bytes());
    let header = [thesaurus::MAGIC, &(entries as u32).to_le_bytes()].concat();
    file(
        &header,
        &[words, vectors, numbers(steps), homophones.collect()],
    )
}

fn file(header: &[u8], sections: &[Vec<u8>]) -> Vec<u8> {
    let mut file = header.to_vec();
    for section in sections {
        file.extend(offset(section).iter().chain(section));
    }
    file
}

struct Sections([Vec<u8>; SECTIONS]);

impl Sections {
    fn add(&mut self, section: Section, bytes: impl IntoIterator<Item = u8>) {
        self.0[section as usize].extend(bytes);
    }

    fn of(entries: &[Entry]) -> Self {
        let (mut file, mut previous) = (Self(Default::default()), Vec::new());
        for (index, entry) in entries.iter().enumerate() {
            let letters = entry.letters();
            let fits = letters.is_ascii() && (1..256).contains(&letters.len());
            assert!(fits, "{entry:?}");
            let pairs = letters.iter().zip(&previous);
            let shared = pairs.take_while(|(a, b)| a == b).count();
            let (&head, tail) = letters[shared..].split_first().unwrap_or((&0, &[]));
            if index % BLOCK == 0 {
                let start = offset(&file.0[Section::Tails as usize]);
                file.add(Section::TailStarts, start);
            }
            file.add(Section::Shared, [shared as u8]);
            file.add(Section::Heads, [head]);
            file.add(Section::TailLengths, [tail.len() as u8]);
            file.add(Section::Tails, tail.iter().copied());
            previous = letters;
        }
        let (shapes, shape_ids) =
            commonest_first(entries.iter().map(|entry| shape(&entry.spelling)));
        let profiles = entries.iter().zip(shape_ids).map(|(entry, shape)| {
            let [low, high] = short(shape);
            [entry.kind(), (2.0 * entry.rarity).round() as u8, low, high]
        });
        let (profiles, profile_ids) = commonest_first(profiles);
        file.add(Section::Shapes, rows(shapes));
        file.add(Section::Profiles, profiles.concat());
        file.add(Section::ProfileIds, profile_ids.into_iter().flat_map(short));
        file
    }

    fn add_senses(&mut self, entries: &[Entry], senses: &[Sense]) {
        let ids = HashMap::<_, _>::from_iter(entries.iter().map(|entry| &*entry.spelling).zip(0..));
        let own_senses =
            |entry: &Entry| Vec::from_iter(entry.senses.iter().map(|sense| sense << 1));
        let mut links = Vec::from_iter(entries.iter().map(own_senses));
        for (id, entry) in entries.iter().enumerate() {
            for (lemma, inflection) in &entry.lemmas {
                let lemma = ids[&**lemma];
                for (way, from, to) in [(0, id, lemma), (1, lemma, id)] {
                    let link = 6 * step(from, to) + *inflection as usize;
                    links[from].push(link << 2 | way << 1 | 1);
                }
            }
        }
        self.add(Section::EntryLinks, rows(links.into_iter().map(numbers)));

        let (pieces, piece_ids) =
            commonest_first(senses.iter().flat_map(|sense| pieces(&sense.gloss)));
        let (mut piece_ids, mut sense_rows) = (piece_ids.into_iter(), Vec::new());
        for (id, (sense, relations)) in senses.iter().zip(both_ways(senses)).enumerate() {
            let flags = usize::from(sense.is_offensive) << 2 | sense.part as usize;
            let mut fields = vec![sense.lemmas.len() << 3 | flags, relations.len()];
            fields.extend(sense.lemmas.iter().map(|lemma| ids[&**lemma]));
            let link = |(kind, other): (Relation, _)| step(id, other) << 4 | kind as usize;
            fields.extend(relations.into_iter().map(link));
            fields.extend(piece_ids.by_ref().take(self::pieces(&sense.gloss).count()));
            sense_rows.push(numbers(fields));
        }
        self.add(Section::Senses, rows(sense_rows));
        let pieces = pieces.iter().map(|text| piece(text, entries, &ids));
        self.add(Section::Pieces, rows(pieces));
    }

    fn add_tokens(&mut self, tokens: &[Token]) {
        // Tokens are big-endian, so that their bytes sort as they do.
        let cell = |tokens: &[u16], bits: f64| {
            let tokens = tokens.iter().flat_map(|token| token.to_be_bytes());
            Vec::from_iter(tokens.chain([signed(2.0 * bits)]))
        };
        let (mut pairs, mut triples) = (Vec::new(), Vec::new());
        for token in tokens {
            let entry = token.entry.map(|id| (id as u32).to_le_bytes());
            self.add(Section::Tokens, entry.into_iter().flatten());
            let seconds = token.pairs.iter().map(|(&it, &bits)| cell(&[it], bits));
            let rests = token.triples.iter().map(|(rest, &bits)| cell(rest, bits));
            pairs.push([cell(&[], token.backoff), seconds.flatten().collect()].concat());
            triples.push(rests.flatten().collect());
        }
        self.add(Section::Pairs, rows(pairs));
        self.add(Section::Triples, rows(triples));
    }
}

fn shape(spelling: &str) -> Vec<u8> {
    if !spelling.is_ascii() {
        return [&[VERBATIM], spelling.as_bytes()].concat();
    }
    let mut shape = Vec::from_iter(spelling.bytes().map(|byte| match byte {
        b'A'..=b'Z' => CAPITAL,
        b'a'..=b'z' | b'0'..=b'9' => SMALL,
        other => other,
    }));
    while shape.pop_if(|sign| *sign == SMALL).is_some() {}
    shape
}

fn skips(shared: &[u8]) -> Vec<u8> {
    let skip = |index: usize| {
        let later = shared[index + 1..].iter();
        later.take_while(|&&next| next > shared[index]).count()
    };
    (0..shared.len()).map(skip).flat_map(short).collect()
}

fn both_ways(senses: &[Sense]) -> Vec<BTreeSet<(Relation, usize)>> {
    let mut all = vec![BTreeSet::new(); senses.len()];
    for (id, sense) in senses.iter().enumerate() {
        for &(relation, other) in &sense.relations {
            // Those before `Similar` come in pairs.
            let inverse = relation as usize ^ usize::from(relation < Relation::Similar);
            all[id].insert((relation, other));
            all[other].insert((Relation::ALL[inverse], id));
        }
    }
    all
}

/// Words, and apart from them the brackets and stops that would make each of them several pieces.
fn pieces(gloss: &str) -> impl Iterator<Item = &str> {
    let pieces = gloss.split_whitespace().flat_map(|word| {
        let (opening, rest) = word.split_at(usize::from(word.starts_with('(')));
        let (word, closing) = rest.split_at(rest.trim_end_matches([')', ',', ';']).len());
        [opening, word, closing]
    });
    pieces.filter(|piece| !piece.is_empty())
}

/// A piece stands for its own entry or one that it is a form of: whichever has the most senses.
fn piece(text: &str, entries: &[Entry], ids: &HashMap<&str, usize>) -> Vec<u8> {
    let word = text.trim_matches(|c: char| !c.is_alphanumeric());
    let word = word.strip_suffix("'s").unwrap_or(word);
    let own = ids.get(word).or_else(|| ids.get(&*word.to_lowercase()));
    let lemma = own.and_then(|&id| {
        let lemmas = entries[id].lemmas.iter().map(|(lemma, _)| ids[&**lemma]);
        lemmas
            .chain([id])
            .max_by_key(|&id| entries[id].senses.len())
    });
    let is_spelling = lemma.is_some_and(|id| entries[id].spelling == text);
    let text = if is_spelling { "" } else { text };
    [numbers([lemma.map_or(0, |id| id + 1)]), text.into()].concat()
}

/// The different items, and the index among them of each that was given.
fn commonest_first<T: Clone + Hash + Ord>(items: impl Iterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let (items, mut uses) = (Vec::from_iter(items), HashMap::<_, usize>::new());
    for item in &items {
        *uses.entry(item).or_default() += 1;
    }
    let mut different = Vec::from_iter(uses.keys().copied());
    different.sort_by_key(|&item| (Reverse(uses[item]), item));
    // From here on a number takes three bytes wherever it is, and sorted items compress best.
    different.get_mut(1 << 14..).unwrap_or_default().sort();
    let indices = HashMap::<_, _>::from_iter(different.iter().copied().zip(0..));
    let indices = items.iter().map(|item| indices[item]).collect();
    (different.into_iter().cloned().collect(), indices)
}

fn rows(rows: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let (mut count, mut offsets, mut body) = (0_u32, Vec::new(), Vec::new());
    for row in rows {
        if (count as usize).is_multiple_of(BLOCK) {
            offsets.extend(offset(&body));
        }
        body.extend(numbers([row.len()]));
        body.extend(row);
        count += 1;
    }
    [count.to_le_bytes().to_vec(), offsets, body].concat()
}

/// Each number in LEB128.
fn numbers(numbers: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers {
        assert!(number < 1 << 28, "a number has at most four bytes");
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

/// The way from one row to another, zigzag-coded so that a short way is a small number.
fn step(from: usize, to: usize) -> usize {
    to.checked_sub(from)
        .map_or_else(|| 2 * (from - to) - 1, |forwards| 2 * forwards)
}

fn offset(before: &[u8]) -> [u8; 4] {
    (before.len() as u32).to_le_bytes()
}

fn short(number: usize) -> [u8; 2] {
    u16::try_from(number)
        .expect("the format has two bytes for it")
        .to_le_bytes()
}

fn signed(number: f64) -> u8 {
    number.round() as i8 as u8
}
