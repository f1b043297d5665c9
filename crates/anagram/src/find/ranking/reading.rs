//! The order in which an anagram reads best, by real pairs and triples of words.
//!
//! A link between two words costs less the likelier the second is after the first. Where the
//! knowledge lists the pair, its association counts for most, and otherwise the words' roles do.
//! The best order is the shortest Hamiltonian path, found by Held and Karp's method. A triple is
//! weighed on the best path to its middle word.

use rustc_hash::FxHashMap;

use super::features::AnagramFeature as F;
use crate::find::Search;
use crate::find::puzzle::candidates::WordId;
use crate::weights::Weights;
use parlour_words::pattern::Place;
use parlour_words::store::{Association, Follower, Token};
use parlour_words::store::{BIT, Links};

/// The most words for which every order is weighed.
const MOST_WORDS: usize = 7;

/// No pair counts as more strongly associated than this, in bits.
const STRONGEST: f32 = 8.0;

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

pub(super) struct Reader<'a> {
    search: &'a Search<'a>,
    weights: &'a Weights<F>,
    nodes: FxHashMap<WordId, Node<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(search: &'a Search<'a>, weights: &'a Weights<F>) -> Self {
        let nodes = FxHashMap::default();
        Self {
            search,
            weights,
            nodes,
        }
    }

    /// Puts the words in their best order, and scores their links.
    pub(super) fn read(&mut self, words: &mut [WordId]) -> f32 {
        self.search.arrange(words);
        if self.search.order.is_none() {
            return 0.0;
        }
        let cost = (words.len() <= MOST_WORDS)
            .then(|| self.held_karp(words))
            .flatten();
        let score = cost.map_or_else(
            || self.weights.score(|add| self.describe(words, add)),
            |cost| -cost,
        );
        self.search.set_apart(words);
        score
    }

    /// The same, far more quickly, by the words' roles alone.
    pub(super) fn skim(&self, words: &mut [WordId]) -> f32 {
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
        self.weights.of(F::BadRoles) * links as f32 / BIT
    }

    /// The links of the words in this order.
    pub(super) fn describe(&mut self, words: &[WordId], add: &mut dyn FnMut(F, f32)) {
        let mut nodes = self.nodes(words);
        nodes.insert(0, nodes[words.len()]);
        let mut was_listed = false;
        for at in 1..nodes.len() {
            let is_listed = self.describe_link(&nodes[at - 1], &nodes[at], &mut *add);
            if was_listed && is_listed {
                add(
                    F::Triple,
                    triple(&nodes[at - 2], &nodes[at - 1], &nodes[at]),
                );
            }
            was_listed = is_listed;
        }
    }

    /// The cost of the best order, unless none is found that fills the slots.
    fn held_karp(&mut self, words: &mut [WordId]) -> Option<f32> {
        let (count, nodes) = (words.len(), self.nodes(words));
        let (edge, all) = (count, (1 << count) - 1);
        let links = Vec::from_iter(
            nodes
                .iter()
                .flat_map(|first| nodes.iter().map(|second| self.link(first, second))),
        );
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
                let (cost, best) = (
                    extended(path, last, next),
                    &mut paths[cell(set | 1 << next, next)],
                );
                if best.is_none_or(|best: Path| cost < best.cost)
                    && let Some(filled) = self.search.filling(path.filled, words[next])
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
            (last, set) = (
                paths[cell(set, last)].map_or(edge, |path| path.previous),
                set ^ 1 << last,
            );
        }
        Some(cost)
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
        let mut cost = 0.0;
        let is_listed = self.describe_link(first, second, |feature, value| {
            cost -= self.weights.of(feature) * value
        });
        (cost, is_listed)
    }

    /// Says whether the pair is listed.
    #[inline]
    fn describe_link(&self, first: &Node, second: &Node, mut add: impl FnMut(F, f32)) -> bool {
        let order = self.search.order.as_ref();
        let roles = order.map_or(0.0, |order| {
            order.link(first.role, second.role) as f32 / BIT
        });
        let association = first
            .token
            .zip(second.token)
            .map(|((_, after), (token, _))| after.pair(token));
        let listed = match association {
            Some(Association::Listed(bits)) => Some(bits.min(STRONGEST)),
            _ => None,
        };
        let mut add_both = |of_roles, other, value| {
            add(of_roles, roles);
            add(other, value);
        };
        match (association, listed) {
            _ if first.is_edge() => add_both(F::OpeningRole, F::OpeningWord, listed.unwrap_or(0.0)),
            _ if second.is_edge() => {
                add_both(F::ClosingRole, F::ClosingWord, listed.unwrap_or(0.0))
            }
            (_, Some(bits)) => add_both(F::PairRoles, F::Pair, bits),
            // Words that went well together would be listed, so their roles count mostly against.
            (Some(Association::Backoff(bits)), _) => {
                add_both(
                    if roles > 0.0 {
                        F::BadRoles
                    } else {
                        F::GoodRoles
                    },
                    F::Backoff,
                    bits,
                );
                add(F::Unlisted, 1.0);
            }
            _ => add_both(
                F::UnknownRoles,
                F::Unknown,
                self.search.knowledge().is_some().into(),
            ),
        }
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
