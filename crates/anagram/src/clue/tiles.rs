//! Where the chart's pieces can lie in a candidate answer.
//!
//! A piece lies in one run of the answer's letters, or in two if it is to hold something else.
//! Plain pieces are found through a trie, and mixtures by Zobrist hashing.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::features::{ClueFeature as F, Weights};
use super::grammar::Operand;
use super::piece::Piece;

/// A longer answer is not taken apart.
const LONGEST: usize = 31;
/// Letters that are this far apart share an edge of the trie, which only lets more be tried.
const WIDTH: usize = 32;

/// The pieces with the same letters, the best for each span.
#[derive(Default)]
pub(super) struct Tile {
    pub(super) pieces: Vec<Rc<Piece>>,
    /// The most that one of them adds to a score.
    gain: f32,
}

/// Some letters of the answer, by their places.
type Run = Range<usize>;

struct Mixture {
    /// A bit for each edge that its letters take.
    set: u32,
    hash: u64,
    length: usize,
    tile: Tile,
}

pub(super) struct Tiles {
    /// Node 0 is the root, so no edge leads to it.
    edges: Vec<[u32; WIDTH]>,
    tiles: Vec<Tile>,
    mixtures: Vec<Mixture>,
}

impl Tiles {
    pub(super) fn new(pieces: &[Rc<Piece>], weights: &Weights) -> Self {
        let (mut edges, mut tiles) = (vec![[0; WIDTH]], vec![Tile::default()]);
        let mut mixtures = FxHashMap::default();
        for piece in pieces {
            let tile = if piece.is(Operand::Mixture) {
                let hashes = piece.letters.chars().map(zobrist);
                let hash = hashes.fold(0, u64::wrapping_add);
                let mixture = mixtures.entry(hash).or_insert_with(|| Mixture {
                    set: set(piece.letters.chars()),
                    hash,
                    length: piece.length(),
                    tile: Tile::default(),
                });
                &mut mixture.tile
            } else {
                let node = piece.letters.chars().fold(0, |node: usize, letter| {
                    if edges[node][edge(letter)] == 0 {
                        edges[node][edge(letter)] = edges.len() as u32;
                        edges.push([0; WIDTH]);
                        tiles.push(Tile::default());
                    }
                    edges[node][edge(letter)] as usize
                });
                &mut tiles[node]
            };
            tile.add(piece.clone(), weights);
        }
        Self {
            edges,
            tiles,
            mixtures: mixtures.into_values().collect(),
        }
    }

    /// An estimate of the best wordplay for an answer, from above: the best way to cover it with
    /// pieces, wherever in the clue they are.
    pub(super) fn bound(&self, answer: &[char]) -> f32 {
        let size = answer.len() + 1;
        let mut best = vec![f32::NEG_INFINITY; size * size];
        (0..size).for_each(|at| best[at * size + at] = 0.0);
        self.find(answer, |head, tail, tile| {
            let gain = tile.gain + best[head.end * size + tail.start];
            for end in (tail.end..size).filter(|_| gain.is_finite()) {
                let whole = gain + best[tail.end * size + end];
                let known = &mut best[head.start * size + end];
                *known = known.max(whole);
            }
        });
        best[answer.len()]
    }

    /// Gives each tile with the two runs that it covers, those that start later first. The second
    /// run is empty if it holds nothing.
    pub(super) fn find<'a>(&'a self, answer: &[char], mut found: impl FnMut(Run, Run, &'a Tile)) {
        let (count, letters) = (answer.len(), set(answer.iter().copied()));
        if count > LONGEST {
            return;
        }
        let is_live = |each: &&Mixture| each.set & !letters == 0 && each.length <= count;
        let mixtures = Vec::from_iter(self.mixtures.iter().filter(is_live));
        let mut sums = [0_u64; LONGEST + 1];
        for (at, &letter) in answer.iter().enumerate() {
            sums[at + 1] = sums[at].wrapping_add(zobrist(letter));
        }
        let hash = |from: usize, to: usize| sums[to].wrapping_sub(sums[from]);
        for start in (0..count).rev() {
            for (gap, node) in self.walk(0, answer, start) {
                let mut give = |tail, node: usize| {
                    if !self.tiles[node].pieces.is_empty() {
                        found(start..gap, tail, &self.tiles[node]);
                    }
                };
                give(gap..gap, node);
                for rest in gap + 1..count {
                    for (end, node) in self.walk(node, answer, rest) {
                        give(rest..end, node);
                    }
                }
            }
            for mixture in mixtures.iter().filter(|each| start + each.length <= count) {
                let last = start + mixture.length;
                if hash(start, last) == mixture.hash {
                    found(start..last, last..last, &mixture.tile);
                }
                let fits = |&gap: &usize| mixture.set >> edge(answer[gap - 1]) & 1 == 1;
                for gap in (start + 1..last).take_while(fits) {
                    for (rest, end) in (gap + 1..).zip(last + 1..=count) {
                        if hash(start, gap).wrapping_add(hash(rest, end)) == mixture.hash {
                            found(start..gap, rest..end, &mixture.tile);
                        }
                    }
                }
            }
        }
    }

    /// The nodes that the letters from `start` lead to, each with the end of those letters.
    fn walk(
        &self,
        node: usize,
        answer: &[char],
        start: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let nodes = answer[start..].iter().scan(node, |node, &letter| {
            *node = self.edges[*node][edge(letter)] as usize;
            (*node != 0).then_some(*node)
        });
        (start + 1..).zip(nodes)
    }
}

impl Tile {
    fn add(&mut self, piece: Rc<Piece>, weights: &Weights) {
        let gain = piece.score
            + weights.of(F::Charade)
            + weights.of(F::Letters) * piece.length() as f32
            + weights.of(F::WordplayWords) * piece.span.len() as f32;
        if self.pieces.is_empty() || gain > self.gain {
            self.gain = gain;
        }
        let is_alike = |known: &Piece| known.span == piece.span && known.letters == piece.letters;
        match self.pieces.iter_mut().find(|known| is_alike(known)) {
            Some(known) if known.score < piece.score => *known = piece,
            Some(_) => {}
            None => self.pieces.push(piece),
        }
    }
}

fn edge(letter: char) -> usize {
    letter as usize % WIDTH
}

fn set(letters: impl Iterator<Item = char>) -> u32 {
    letters.fold(0, |set, letter| set | 1 << edge(letter))
}

/// Two rounds of multiplying and folding, so that sums for different letters differ.
fn zobrist(letter: char) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(letter.into())))
}
