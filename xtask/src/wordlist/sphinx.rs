//! How often words, pairs and triples occur, from CMU Sphinx's US English language model.
//!
//! The model is a binary trie of three orders: a header, three tables of quantised values, the
//! unigrams, the bit-packed bigrams and trigrams, and the words. The trie runs backwards: a word's
//! bigrams name the words that come before it, and a bigram's trigrams the words before those.

use std::collections::HashMap;

use anyhow::{Context, ensure};

const MAGIC: &[u8] = b"Trie Language Model\x03";
const TABLE_BYTES: usize = 4 << 16;
const UNIGRAM_BYTES: usize = 12;

/// The token that stands between sentences.
pub(super) const BOUNDARY: &str = "</s>";

pub(super) struct Model {
    tokens: HashMap<String, usize>,
    /// Each token's share of running text.
    pub(super) shares: Vec<f64>,
    /// Two tokens, and their share.
    pub(super) pairs: Vec<([usize; 2], f64)>,
    /// Three tokens, and the chance of the third, given the first two.
    pub(super) triples: Vec<([usize; 3], f64)>,
}

impl Model {
    pub(super) fn parse(file: &[u8]) -> anyhow::Result<Self> {
        let mut rest = file.strip_prefix(MAGIC).context("not a Sphinx trie")?;
        let mut take = |length| rest.split_off(..length).context("the model is cut short");
        let header = take(16)?;
        let [words, pairs, triples] = [0, 4, 8].map(|at| bits(header, 8 * at, 32));
        let pair_chances = take(2 * TABLE_BYTES)?;
        let triple_chances = take(TABLE_BYTES)?;
        let unigrams = take((words + 1) * UNIGRAM_BYTES)?;
        let (word_bits, pointer_bits) = (width(words), width(triples));
        let (pair_bits, triple_bits) = (word_bits + 32 + pointer_bits, word_bits + 16);
        let bigrams = take(((pairs + 1) * pair_bits).div_ceil(8) + 8)?;
        let trigrams = take(((triples + 1) * triple_bits).div_ceil(8) + 8 + 4)?;
        let spellings = str::from_utf8(rest)?.split_terminator('\0');
        let tokens: HashMap<_, _> = spellings.map(str::to_owned).zip(0..).collect();
        ensure!(tokens.len() == words, "the model's words are misplaced");

        let shares = Vec::from_iter((0..words).map(|word| chance(unigrams, word * UNIGRAM_BYTES)));
        let first_pair = |word| bits(unigrams, 8 * (word * UNIGRAM_BYTES + 8), 32);
        let first_triple = |pair| bits(bigrams, pair * pair_bits + word_bits + 32, pointer_bits);
        let (start, boundary) = (tokens["<s>"], tokens[BOUNDARY]);
        let token = |packed, at| match bits(packed, at, word_bits) {
            token if token == start => boundary,
            token => token,
        };
        let (mut pairs, mut triples) = (Vec::new(), Vec::new());
        for second in 0..words {
            for pair in first_pair(second)..first_pair(second + 1) {
                let at = pair * pair_bits;
                let first = token(bigrams, at);
                let quantised = bits(bigrams, at + word_bits + 16, 16);
                let share = shares[first] * chance(pair_chances, 4 * quantised);
                pairs.push(([first, second], share));
                for at in (first_triple(pair)..first_triple(pair + 1)).map(|n| n * triple_bits) {
                    let chance = chance(triple_chances, 4 * bits(trigrams, at + word_bits, 16));
                    triples.push(([token(trigrams, at), first, second], chance));
                }
            }
        }
        Ok(Self {
            tokens,
            shares,
            pairs,
            triples,
        })
    }

    /// The share of each pair of tokens.
    pub(super) fn pair_shares(&self) -> HashMap<[usize; 2], f64> {
        HashMap::from_iter(self.pairs.iter().copied())
    }

    /// The model's token for a word. The model knows no capitals.
    pub(super) fn token(&self, spelling: &str) -> Option<usize> {
        self.tokens.get(&spelling.to_lowercase()).copied()
    }
}

fn width(count: usize) -> usize {
    count.ilog2() as usize + 1
}

/// The little-endian number of `length` bits that starts at bit `at`.
fn bits(bytes: &[u8], at: usize, length: usize) -> usize {
    let covering = bytes[at / 8..(at + length).div_ceil(8)].iter();
    let number = covering.rfold(0, |number, &byte| number << 8 | u64::from(byte));
    (number >> (at % 8) & ((1 << length) - 1)) as usize
}

/// A probability, stored at byte `at` as its logarithm to base 1.0001.
fn chance(bytes: &[u8], at: usize) -> f64 {
    1.0001_f64.powf(f32::from_bits(bits(bytes, 8 * at, 32) as u32).into())
}
