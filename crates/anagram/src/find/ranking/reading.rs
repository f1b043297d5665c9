//! The order in which an anagram reads best, by real pairs and triples of words.
//!
//! A link between two words costs less the likelier the second is after the first. Where the
//! knowledge lists the pair, its association counts for most, and otherwise the words' roles do.
//! The best order is the shortest Hamiltonian path, found by Held and Karp's method. A triple is
//! weighed on the best path to its middle word.

use rustc_hash::FxHashMap;

use crate::find::Search;
use crate::find::puzzle::Cost;
use crate::find::puzzle::candidates::WordId;
use parlour_words::pattern::Place;
use parlour_words::store::{Association, Follower, Token};
use parlour_words::store::{BIT, Links};

/// The most words for which every order is weighed.
const MOST_WORDS: usize = 7;

// The weights of the evidence, rounded from a logistic regression on the order of known phrases.
const LISTED: f32 = 0.75;
const OPENING: f32 = 0.25;
const BACKOFF: f32 = 0.45;
const TRIPLE: f32 = 0.65;
const MAJOR_ROLES: f32 = 0.6;
const MINOR_ROLES: f32 = 0.2;
/// No pair counts as more strongly associated than this, in bits.
const STRONGEST: f32 = 8.0;

// What these cost, in bits: a link to a word that the model lacks, "a apple", and a word said again.
const UNKNOWN: f32 = 0.7;
const WRONG_ARTICLE: f32 = 6.0;
const REPEAT: f32 = 4.0;

/// A word, or the edge of the phrase, as the language models know it.
#[derive(Clone, Copy)]
struct Node<'a> {
    role: Option<u8>,
    token: Option<(Token, Follower<'a>)>,
    /// What "a" and "an" ask of the next word.
    wants_vowel: Option<bool>,
    opens_with_vowel: Option<bool>,
}

impl Node<'_> {
    fn is_edge(&self) -> bool {
        self.role == Some(Links::BOUNDARY)
    }
}

/// In bits, and whether the pair is listed.
type Link = (f32, bool);

/// The cheapest path through some words that ends at a given one.
#[derive(Clone, Copy)]
struct Path {
    bits: f32,
    previous: usize,
    /// The slots that it fills.
    filled: Place,
}

pub(super) struct Reader<'a> {
    search: &'a Search<'a>,
    nodes: FxHashMap<WordId, Node<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(search: &'a Search<'a>) -> Self {
        let nodes = FxHashMap::default();
        Self { search, nodes }
    }

    /// Puts the words in their best order, and returns what it costs to read them in it.
    pub(super) fn read(&mut self, words: &mut [WordId]) -> Cost {
        self.search.arrange(words);
        let bits = match self.search.order {
            None => 0.0,
            Some(_) if words.len() > MOST_WORDS => self.in_order(words),
            Some(_) => self.held_karp(words),
        };
        (bits * BIT) as Cost + repeats(words)
    }

    /// The same, far more quickly, by the words' roles alone.
    pub(super) fn skim(&self, words: &mut [WordId]) -> Cost {
        self.search.arrange(words);
        let edge = Some(Links::BOUNDARY);
        let roles = words.iter().map(|&word| self.search.word(word).role);
        let pairs = [edge]
            .into_iter()
            .chain(roles.clone())
            .zip(roles.chain([edge]));
        let links = self.search.order.as_ref().map_or(0, |order| {
            pairs.map(|(first, second)| order.link(first, second)).sum()
        });
        Cost::from(links) + repeats(words)
    }

    fn in_order(&mut self, words: &[WordId]) -> f32 {
        let mut nodes = self.nodes(words);
        nodes.insert(0, nodes[words.len()]);
        let pairs = nodes.windows(2).map(|pair| self.link(&pair[0], &pair[1]).0);
        let triples = nodes
            .windows(3)
            .map(|three| triple(&three[0], &three[1], &three[2]));
        pairs.chain(triples).sum()
    }

    fn held_karp(&mut self, words: &mut [WordId]) -> f32 {
        let (count, nodes) = (words.len(), self.nodes(words));
        let (edge, all) = (count, (1 << count) - 1);
        let links = Vec::from_iter(
            nodes
                .iter()
                .flat_map(|first| nodes.iter().map(|second| self.link(first, second))),
        );
        let link = |first: usize, second: usize| links[first * (count + 1) + second];
        let extended = |path: Path, last: usize, next: usize| {
            let (bits, is_listed) = link(last, next);
            let is_triple = is_listed && last != edge && link(path.previous, last).1;
            let gain = is_triple.then(|| triple(&nodes[path.previous], &nodes[last], &nodes[next]));
            path.bits + bits + gain.unwrap_or(0.0)
        };
        let cell = |set: usize, last: usize| set * (count + 1) + last;
        let mut paths = vec![None; cell(all, edge) + 1];
        paths[cell(0, edge)] = Some(Path {
            bits: 0.0,
            previous: edge,
            filled: 0,
        });
        for (set, last) in (0..all).flat_map(|set| (0..=edge).map(move |last| (set, last))) {
            let Some(path) = paths[cell(set, last)] else {
                continue;
            };
            for next in (0..count).filter(|next| set >> next & 1 == 0) {
                let (bits, best) = (
                    extended(path, last, next),
                    &mut paths[cell(set | 1 << next, next)],
                );
                if best.is_none_or(|best: Path| bits < best.bits)
                    && let Some(filled) = self.filling(path.filled, words[next])
                {
                    *best = Some(Path {
                        bits,
                        previous: last,
                        filled,
                    });
                }
            }
        }
        let ends = (0..count)
            .filter_map(|last| Some((extended(paths[cell(all, last)]?, last, edge), last)));
        let Some((bits, mut last)) = ends.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return self.in_order(words);
        };
        let (given, mut set) = (words.to_vec(), all);
        for word in words.iter_mut().rev() {
            *word = given[last];
            (last, set) = (
                paths[cell(set, last)].map_or(edge, |path| path.previous),
                set ^ 1 << last,
            );
        }
        bits
    }

    /// The slots that are filled once the word follows, if it fits there.
    fn filling(&self, filled: Place, word: WordId) -> Option<Place> {
        if self.search.slots.is_none() {
            return Some(filled);
        }
        let mut places = self.search.fits.places(self.search.word(word).fit).iter();
        let place = places.find(|place| place.trailing_zeros() == filled.trailing_ones())?;
        Some(filled | place)
    }

    /// A node for each word, and last one for the edge.
    fn nodes(&mut self, words: &[WordId]) -> Vec<Node<'a>> {
        let (search, knowledge) = (self.search, self.search.knowledge());
        let with_follower = |token| Some((token, knowledge?.after(token)));
        let node = |id| {
            let word = search.word(id);
            Node {
                role: word.role,
                token: knowledge
                    .and_then(|knowledge| with_follower(knowledge.token(&word.spelling)?)),
                wants_vowel: match &*word.letters {
                    "a" => Some(false),
                    "an" => Some(true),
                    _ => None,
                },
                opens_with_vowel: Some(word.letters.starts_with(['a', 'e', 'i', 'o', 'u'])),
            }
        };
        let edge = Node {
            role: Some(Links::BOUNDARY),
            token: with_follower(Token::BOUNDARY),
            wants_vowel: None,
            opens_with_vowel: None,
        };
        let nodes = words
            .iter()
            .map(|&id| *self.nodes.entry(id).or_insert_with(|| node(id)));
        nodes.chain([edge]).collect()
    }

    fn link(&self, first: &Node, second: &Node) -> Link {
        let order = self.search.order.as_ref();
        let roles = order.map_or(0.0, |order| {
            order.link(first.role, second.role) as f32 / BIT
        });
        let disagrees = first
            .wants_vowel
            .zip(second.opens_with_vowel)
            .is_some_and(|(wanted, given)| wanted != given);
        let article = WRONG_ARTICLE * f32::from(disagrees);
        let Some(((_, after), (token, _))) = first.token.zip(second.token) else {
            let unknown = UNKNOWN * f32::from(self.search.knowledge().is_some());
            return (roles + article + unknown, false);
        };
        let (bits, is_listed) = match after.pair(token) {
            Association::Listed(bits) => (bits.min(STRONGEST), true),
            Association::Backoff(bits) => (bits, false),
        };
        let cost = match (first.is_edge(), second.is_edge()) {
            (true, _) => roles - OPENING * bits * f32::from(is_listed),
            (_, true) => MINOR_ROLES * roles - LISTED * bits * f32::from(is_listed),
            _ if is_listed => MINOR_ROLES * roles - LISTED * bits,
            // Words that went well together would be listed, so their roles count mostly against.
            _ => (MAJOR_ROLES * roles).max(MINOR_ROLES * roles) - BACKOFF * bits + article,
        };
        (cost, is_listed)
    }
}

fn repeats(words: &[WordId]) -> Cost {
    let repeats = (1..words.len()).filter(|&at| words[..at].contains(&words[at]));
    repeats.count() as Cost * (REPEAT * BIT) as Cost
}

/// What a triple adds to the cost of its pairs.
fn triple(first: &Node, second: &Node, third: &Node) -> f32 {
    let gain = || first.token?.1.triple(second.token?.0, third.token?.0);
    -TRIPLE * gain().unwrap_or(0.0)
}
