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

pub(super) fn gather(entries: &[Entry], wordnet: &WordNet, model: &Model) -> Vec<Token> {
    let mut tokens = Tokens::new(entries, model);
    tokens.add_pairs();
    tokens.add_triples();
    tokens.add_listed_phrases(entries);
    tokens.add_edges(wordnet);
    tokens.all
}

/// The model's tokens that stand for entries, numbered afresh. Number 0 is the boundary.
struct Tokens<'a> {
    model: &'a Model,
    all: Vec<Token>,
    /// The model's token for each.
    originals: Vec<usize>,
    numbers: HashMap<usize, u16>,
}

impl<'a> Tokens<'a> {
    /// Of several spellings, a token stands for the commonest.
    fn new(entries: &[Entry], model: &'a Model) -> Self {
        let mut words = Vec::from_iter(entries.iter().enumerate());
        words.retain(|(_, it)| (it.is_listed() || !it.senses.is_empty()) && !it.is_phrase());
        words.sort_by(|a, b| b.1.rarity.total_cmp(&a.1.rarity));
        let token = |(id, entry): (_, &Entry)| Some((model.token(&entry.spelling)?, Some(id)));
        let mut commonest = HashMap::<_, _>::from_iter(words.into_iter().filter_map(token));
        commonest.extend(model.token(BOUNDARY).zip(Some(None)));
        let by_entry = BTreeMap::from_iter(commonest.into_iter().map(|(token, id)| (id, token)));
        assert!(by_entry.len() <= 1 << 16, "a token's number has 16 bits");
        let all = by_entry.keys().map(|&entry| Token {
            entry,
            ..Token::default()
        });
        Self {
            model,
            all: all.collect(),
            numbers: by_entry.values().copied().zip(0..=u16::MAX).collect(),
            originals: by_entry.into_values().collect(),
        }
    }

    fn number(&self, original: usize) -> Option<u16> {
        self.numbers.get(&original).copied()
    }

    fn of(&self, word: &str) -> Option<u16> {
        self.number(self.model.token(word)?)
    }

    fn pair(&mut self, first: u16, second: u16, if_missing: f64) -> &mut f64 {
        let pairs = &mut self.all[usize::from(first)].pairs;
        pairs.entry(second).or_insert(if_missing)
    }

    fn add_pairs(&mut self) {
        let (pairs, shares) = (&self.model.pairs, &self.model.shares);
        let pairs = pairs.iter().filter_map(|&([first, second], share)| {
            let bits = (share / shares[first] / shares[second]).log2();
            let worth = share.powf(DAMPING) * (1.0 + bits.abs());
            Some((worth, (self.number(first)?, self.number(second)?, bits)))
        });
        for (first, second, bits) in best(pairs.collect(), PAIRS) {
            *self.pair(first, second, bits) = bits;
        }
        // Katz's backoff weight: the association that the pairs which a row lacks must average.
        let share = |&second: &u16| shares[self.originals[usize::from(second)]];
        for Token { pairs, backoff, .. } in &mut self.all {
            let kept: f64 = pairs.iter().map(|(it, bits)| share(it) * bits.exp2()).sum();
            let expected: f64 = pairs.keys().map(share).sum();
            *backoff = ((1.0 - kept).max(1e-3) / (1.0 - expected).max(1e-3)).log2();
        }
    }

    fn add_triples(&mut self) {
        let (triples, pairs) = (self.model.triples.iter(), self.model.pair_shares());
        let triples = triples.filter_map(|&([first, second, third], chance)| {
            let guess = pairs.get(&[second, third])? / self.model.shares[second];
            let bits = (chance / guess).log2();
            let worth = (pairs.get(&[first, second])? * chance).powf(DAMPING) * bits.abs();
            let rest = [self.number(second)?, self.number(third)?];
            Some((worth, (self.number(first)?, rest, bits)))
        });
        for (first, rest, bits) in best(triples.collect(), TRIPLES) {
            self.all[usize::from(first)].triples.insert(rest, bits);
        }
    }

    fn add_listed_phrases(&mut self, entries: &[Entry]) {
        for entry in entries.iter().filter(|entry| !entry.is_offensive) {
            let tokens = entry.spelling.split([' ', '-']).map(|word| self.of(word));
            if let [Some(first), Some(second)] = Vec::from_iter(tokens)[..] {
                self.pair(first, second, LISTED);
            }
        }
    }

    /// The model is of speech, whose sentences open with "so" and "well". An anagram is more like a
    /// title, so WordNet's noun phrases and examples say which words open one, and which close it.
    fn add_edges(&mut self, wordnet: &WordNet) {
        let mut uses = vec![[0.0_f64; 3]; self.all.len()];
        for words in wordnet.phrases() {
            for (at, word) in (1..).zip(&words) {
                let Some(token) = self.of(word) else { continue };
                let [all, opening, closing] = &mut uses[usize::from(token)];
                *all += 1.0;
                *opening += f64::from(at == 1);
                *closing += f64::from(at == words.len());
            }
        }
        let total = |column: usize| uses.iter().map(|uses| uses[column]).sum::<f64>();
        let edge_share = total(1) / total(0);
        let used = (0..=u16::MAX).zip(&uses).filter(|(_, uses)| uses[0] > 1.0);
        for (token, &[all, opening, closing]) in used {
            for (first, second, hits) in [(0, token, opening), (token, 0, closing)] {
                let bits = self.pair(first, second, 0.0);
                let expected = hits / edge_share + PRIOR_USES * bits.exp2();
                *bits = (expected / (all + PRIOR_USES)).log2();
            }
        }
    }
}

/// The `most` items of greatest worth.
fn best<T>(mut all: Vec<(f64, T)>, most: usize) -> impl Iterator<Item = T> {
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().take(most).map(|(_, item)| item)
}
