//! The order in which an anagram reads best, by real pairs and triples of words.
//!
//! A link between two words costs less the likelier the second is after the first. Where the
//! knowledge lists the pair, its association counts for most, and otherwise the words' roles do.
//! The best order is the shortest Hamiltonian path, found by Held and Karp's method. A triple is
//! weighed on the best path to its middle word.

use parlour_words::pattern::Place;
use parlour_words::store::{Association, BIT, Follower, Token};
use rustc_hash::FxHashMap;

use super::features::AnagramFeature as F;
use crate::find::candidate::WordId;
use crate::find::pool::Pool;
use crate::find::roles::EDGE;
use crate::weights::{Add, Weights};

/// The most words for which every order is weighed.
const MOST_WORDS: usize = 7;

/// No pair counts as more strongly associated than this, in bits.
const STRONGEST: f32 = 8.0;

/// A word, or the edge of the phrase, as the language models know it.
#[derive(Clone, Copy, Default)]
struct Node<'a> {
    role: Option<u8>,
    token: Option<(Token, Follower<'a>)>,
    /// What "a" and "an" ask of the next word.
    wants_vowel: Option<bool>,
    opens_with_vowel: Option<bool>,
}

/// Its cost, which is minus its score, and whether the pair is listed.
type Link = (f32, bool);

/// The cheapest path through some words that ends at a given one.
#[derive(Clone, Copy)]
struct Path {
    cost: f32,
    previous: usize,
    /// The slots that it fills.
    filled: Place,
}

pub(crate) struct Reader<'a> {
    pool: &'a Pool<'a>,
    weights: &'a Weights<F>,
    nodes: FxHashMap<WordId, Node<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(pool: &'a Pool<'a>, weights: &'a Weights<F>) -> Self {
        Self {
            pool,
            weights,
            nodes: FxHashMap::default(),
        }
    }

    /// Puts the words in their best order, and scores their links.
    pub(crate) fn read(&mut self, words: &mut [WordId]) -> f32 {
        self.pool.arrange(words);
        if self.pool.roles.is_none() {
            return 0.0;
        }
        let score = match self.held_karp(words) {
            Some(cost) => -cost,
            None => self.weights.score(|add| self.describe(words, add)),
        };
        self.pool.set_apart(words);
        score
    }

    /// The same, far more quickly, by the words' roles alone.
    pub(super) fn skim(&self, words: &mut [WordId]) -> f32 {
        self.pool.arrange(words);
        let roles = words.iter().map(|&word| self.pool.word(word).role);
        let firsts = [EDGE].into_iter().chain(roles.clone());
        let pairs = firsts.zip(roles.chain([EDGE]));
        let bits: f32 = pairs.map(|(first, second)| self.bits(first, second)).sum();
        self.weights.of(F::BadRoles) * bits
    }

    /// How badly one role follows another.
    #[inline]
    fn bits(&self, first: Option<u8>, second: Option<u8>) -> f32 {
        let roles = self.pool.roles.as_ref();
        roles.map_or(0.0, |roles| roles.link(first, second) as f32 / BIT)
    }

    /// The links of the words in this order.
    pub(crate) fn describe(&mut self, words: &[WordId], add: Add<F>) {
        let mut nodes = self.nodes(words);
        nodes.insert(0, nodes[words.len()]);
        let mut was_listed = false;
        for at in 1..nodes.len() {
            let is_listed = self.describe_link(&nodes[at - 1], &nodes[at], &mut *add);
            if was_listed && is_listed {
                let gain = triple(&nodes[at - 2], &nodes[at - 1], &nodes[at]);
                add(F::Triple, gain);
            }
            was_listed = is_listed;
        }
    }

    /// The cost of the best order, unless the words are too many, or none is found that fills the slots.
    fn held_karp(&mut self, words: &mut [WordId]) -> Option<f32> {
        let count = Some(words.len()).filter(|&count| count <= MOST_WORDS)?;
        let (nodes, edge, all) = (self.nodes(words), count, (1 << count) - 1);
        let pairs = nodes
            .iter()
            .flat_map(|first| nodes.iter().map(move |second| (first, second)));
        let links = Vec::from_iter(pairs.map(|(first, second)| self.link(first, second)));
        let link = |first: usize, second: usize| links[first * (count + 1) + second];
        let extended = |path: Path, last: usize, next: usize| {
            let (cost, is_listed) = link(last, next);
            let is_triple = is_listed && last != edge && link(path.previous, last).1;
            let gain = is_triple.then(|| triple(&nodes[path.previous], &nodes[last], &nodes[next]));
            path.cost + cost - self.weights.of(F::Triple) * gain.unwrap_or(0.0)
        };
        let cell = |set: usize, last: usize| set * (count + 1) + last;
        let mut paths = vec![None; cell(all, edge) + 1];
        paths[cell(0, edge)] = Some(Path {
            cost: 0.0,
            previous: edge,
            filled: 0,
        });
        for (set, last) in (0..all).flat_map(|set| (0..=edge).map(move |last| (set, last))) {
            let Some(path) = paths[cell(set, last)] else {
                continue;
            };
            for next in (0..count).filter(|next| set >> next & 1 == 0) {
                let cost = extended(path, last, next);
                let best = &mut paths[cell(set | 1 << next, next)];
                if best.is_none_or(|best: Path| cost < best.cost)
                    && let Some(filled) = self.pool.filling(path.filled, words[next])
                {
                    *best = Some(Path {
                        cost,
                        previous: last,
                        filled,
                    });
                }
            }
        }
        let ends = (0..count)
            .filter_map(|last| Some((extended(paths[cell(all, last)]?, last, edge), last)));
        let (cost, mut last) = ends.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (given, mut set) = (words.to_vec(), all);
        for word in words.iter_mut().rev() {
            *word = given[last];
            let path = paths[cell(set, last)];
            (last, set) = (path.map_or(edge, |path| path.previous), set ^ 1 << last);
        }
        Some(cost)
    }

    /// A node for each word, and last one for the edge.
    fn nodes(&mut self, words: &[WordId]) -> Vec<Node<'a>> {
        let (pool, knowledge) = (self.pool, self.pool.knowledge());
        let with_follower = |token| Some((token, knowledge?.after(token)));
        let node = |id| {
            let word = pool.word(id);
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
            role: EDGE,
            token: with_follower(Token::BOUNDARY),
            ..Node::default()
        };
        let known = |&id: &WordId| *self.nodes.entry(id).or_insert_with(|| node(id));
        words.iter().map(known).chain([edge]).collect()
    }

    fn link(&self, first: &Node, second: &Node) -> Link {
        let mut cost = 0.0;
        let is_listed = self.describe_link(first, second, |feature, value| {
            cost -= self.weights.of(feature) * value
        });
        (cost, is_listed)
    }

    /// Says whether the pair is listed.
    #[inline]
    fn describe_link(&self, first: &Node, second: &Node, mut add: impl FnMut(F, f32)) -> bool {
        let roles = self.bits(first.role, second.role);
        let tokens = first.token.zip(second.token);
        let association = tokens.map(|((_, after), (token, _))| after.pair(token));
        let listed = match association {
            Some(Association::Listed(bits)) => Some(bits.min(STRONGEST)),
            _ => None,
        };
        let (of_roles, other, value) = match (association, listed) {
            _ if first.role == EDGE => (F::OpeningRole, F::OpeningWord, listed.unwrap_or(0.0)),
            _ if second.role == EDGE => (F::ClosingRole, F::ClosingWord, listed.unwrap_or(0.0)),
            (_, Some(bits)) => (F::PairRoles, F::Pair, bits),
            // Words that went well together would be listed, so their roles count mostly against.
            (Some(Association::Backoff(bits)), _) if roles > 0.0 => (F::BadRoles, F::Backoff, bits),
            (Some(Association::Backoff(bits)), _) => (F::GoodRoles, F::Backoff, bits),
            _ if self.pool.knowledge().is_some() => (F::UnknownRoles, F::Unknown, 1.0),
            _ => (F::UnknownRoles, F::Unknown, 0.0),
        };
        add(of_roles, roles);
        add(other, value);
        add(F::Unlisted, (other == F::Backoff).into());
        let article = first.wants_vowel.zip(second.opens_with_vowel);
        if listed.is_none() && article.is_some_and(|(wanted, given)| wanted != given) {
            add(F::WrongArticle, 1.0);
        }
        listed.is_some()
    }
}

/// What a triple adds to the association of its last pair, in bits.
fn triple(first: &Node, second: &Node, third: &Node) -> f32 {
    let gain = || first.token?.1.triple(second.token?.0, third.token?.0);
    gain().unwrap_or(0.0)
}
