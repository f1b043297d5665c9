//! The pairs and triples of words that are worth their bytes.
//!
//! Each is kept by how much it changes what would be guessed without it, weighted by how often it
//! occurs: relative-entropy pruning, with the weight damped since anagrams are not running text.

use std::collections::{BTreeMap, HashMap};

use parlour_words::store::write::{Entry, Token};

use super::sphinx::{BOUNDARY, Model};
use super::wordnet::WordNet;

/// As many as keep the crate under 10 MB.
const PAIRS: usize = 760_000;
const TRIPLES: usize = 220_000;
const DAMPING: f64 = 0.6;
/// The least association, in bits, between the two words of a listed phrase.
const LISTED: f64 = 4.0;
/// What the model says of a word at the edge of a phrase counts as this many uses in WordNet.
const PRIOR_USES: f64 = 6.0;

/// For each token, the association in bits of each token or tokens after it.
type Table<Key> = Vec<BTreeMap<Key, f64>>;

pub(super) fn gather(entries: &[Entry], wordnet: &WordNet, model: &Model) -> Vec<Token> {
    let tokens = Tokens::new(entries, model);
    let mut pairs = pairs(&tokens);
    let backoffs = Vec::from_iter(pairs.iter().map(|row| backoff(row, &tokens)));
    add_listed_phrases(&mut pairs, entries, &tokens);
    add_edges(&mut pairs, wordnet, &tokens);
    let rows = pairs.into_iter().zip(backoffs).zip(triples(&tokens));
    let ids = [None]
        .into_iter()
        .chain(tokens.entries.into_iter().map(Some));
    let token = |(((pairs, backoff), triples), entry)| Token {
        entry,
        backoff,
        pairs,
        triples,
    };
    rows.zip(ids).map(token).collect()
}

/// The model's tokens that stand for entries, numbered afresh. Number 0 is the boundary.
struct Tokens<'a> {
    model: &'a Model,
    /// The entry of each, from number 1: of several spellings, the commonest.
    entries: Vec<usize>,
    /// The model's token for each.
    originals: Vec<usize>,
    numbers: HashMap<usize, u16>,
}

impl<'a> Tokens<'a> {
    fn new(entries: &[Entry], model: &'a Model) -> Self {
        let mut words = Vec::from_iter(entries.iter().enumerate());
        words.retain(|(_, entry)| {
            (entry.is_listed() || !entry.senses.is_empty()) && !entry.is_phrase()
        });
        words.sort_by(|a, b| b.1.rarity.total_cmp(&a.1.rarity));
        let words = words
            .iter()
            .filter_map(|&(id, entry)| Some((model.token(&entry.spelling)?, id)));
        let commonest = HashMap::<_, _>::from_iter(words).into_iter();
        let by_entry = BTreeMap::from_iter(commonest.map(|(token, id)| (id, token)));
        let originals = Vec::from_iter(
            model
                .token(BOUNDARY)
                .into_iter()
                .chain(by_entry.values().copied()),
        );
        assert!(originals.len() <= 1 << 16, "a token's number has 16 bits");
        Self {
            model,
            entries: by_entry.into_keys().collect(),
            numbers: originals.iter().copied().zip(0..=u16::MAX).collect(),
            originals,
        }
    }

    fn number(&self, original: usize) -> Option<u16> {
        self.numbers.get(&original).copied()
    }

    fn of(&self, word: &str) -> Option<u16> {
        self.number(self.model.token(word)?)
    }

    /// A table of the `most` that are of greatest worth, from (worth, first, rest, bits).
    fn best<Key: Ord>(
        &self,
        all: impl Iterator<Item = (f64, u16, Key, f64)>,
        most: usize,
    ) -> Table<Key> {
        let mut all = Vec::from_iter(all);
        all.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut table = Vec::from_iter(self.originals.iter().map(|_| BTreeMap::new()));
        for (_, first, rest, bits) in all.into_iter().take(most) {
            table[usize::from(first)].insert(rest, bits);
        }
        table
    }
}

fn pairs(tokens: &Tokens) -> Table<u16> {
    let shares = &tokens.model.shares;
    let all = tokens.model.pairs.iter().filter_map(|pair| {
        let bits = (pair.share / shares[pair.first] / shares[pair.second]).log2();
        let worth = pair.share.powf(DAMPING) * (1.0 + bits.abs());
        Some((
            worth,
            tokens.number(pair.first)?,
            tokens.number(pair.second)?,
            bits,
        ))
    });
    tokens.best(all, PAIRS)
}

fn triples(tokens: &Tokens) -> Table<[u16; 2]> {
    let model = tokens.model;
    let pairs = model
        .pairs
        .iter()
        .map(|pair| ([pair.first, pair.second], pair.share));
    let pairs = HashMap::<_, _>::from_iter(pairs);
    let all = model.triples.iter().filter_map(|triple| {
        let [first, second, third] = triple.tokens;
        let guess = pairs.get(&[second, third])? / model.shares[second];
        let bits = (triple.chance / guess).log2();
        let worth = (pairs.get(&[first, second])? * triple.chance).powf(DAMPING) * bits.abs();
        let rest = [tokens.number(second)?, tokens.number(third)?];
        Some((worth, tokens.number(first)?, rest, bits))
    });
    tokens.best(all, TRIPLES)
}

/// Katz's backoff weight: the association that the pairs which a row lacks must average.
fn backoff(row: &BTreeMap<u16, f64>, tokens: &Tokens) -> f64 {
    let share = |&second: &u16| tokens.model.shares[tokens.originals[usize::from(second)]];
    let kept: f64 = row
        .iter()
        .map(|(second, bits)| share(second) * bits.exp2())
        .sum();
    let expected: f64 = row.keys().map(share).sum();
    ((1.0 - kept).max(1e-3) / (1.0 - expected).max(1e-3)).log2()
}

fn add_listed_phrases(pairs: &mut Table<u16>, entries: &[Entry], tokens: &Tokens) {
    for entry in entries
        .iter()
        .filter(|entry| entry.is_phrase() && !entry.is_offensive)
    {
        if let [Some(first), Some(second)] =
            Vec::from_iter(entry.spelling.split([' ', '-']).map(|word| tokens.of(word)))[..]
        {
            pairs[usize::from(first)].entry(second).or_insert(LISTED);
        }
    }
}

/// The model is of speech, whose sentences open with "so" and "well". An anagram is more like a
/// title, so WordNet's noun phrases and examples say which words open one, and which close it.
fn add_edges(pairs: &mut Table<u16>, wordnet: &WordNet, tokens: &Tokens) {
    let mut uses = vec![[0.0_f64; 3]; pairs.len()];
    for words in wordnet.phrases() {
        for (at, token) in (1..)
            .zip(&words)
            .filter_map(|(at, word)| Some((at, tokens.of(word)?)))
        {
            let [all, opening, closing] = &mut uses[usize::from(token)];
            *all += 1.0;
            *opening += f64::from(at == 1);
            *closing += f64::from(at == words.len());
        }
    }
    let total = |column: usize| uses.iter().map(|uses| uses[column]).sum::<f64>();
    let edge_share = total(1) / total(0);
    for (token, &[all, opening, closing]) in
        (0..=u16::MAX).zip(&uses).filter(|(_, uses)| uses[0] > 1.0)
    {
        for (first, second, hits) in [(0, token, opening), (token, 0, closing)] {
            let bits = pairs[usize::from(first)].entry(second).or_insert(0.0);
            *bits = ((hits / edge_share + PRIOR_USES * bits.exp2()) / (all + PRIOR_USES)).log2();
        }
    }
}
