//! What the fitter learns from one known anagram.

use std::ops::ControlFlow;

use parlour_words::progress::Budget;

use super::candidate::WordId;
use super::ranking::branch_and_bound::fill;
use super::ranking::features::{AnagramFeature, WordFeature};
use super::ranking::{judge::Judge, shortlist::Shortlist, sieve::Sieve};
use super::search::Search;
use crate::weights::{Sample, Weights};

/// The most words whose every order is a candidate.
const MOST_ORDERED: usize = 4;

/// Sets of candidates, each with the known anagram in it, even if the search missed it.
#[derive(Debug)]
pub struct AnagramLesson {
    /// All that the search kept.
    pub sieved: Vec<Sample<WordFeature>>,
    /// Those of them that are judged as wholes.
    pub judged: Vec<Sample<AnagramFeature>>,
    /// Whether the known anagram was among those.
    pub was_judged: bool,
    /// The known anagram's words in every order.
    pub orders: Vec<Sample<AnagramFeature>>,
}

impl AnagramLesson {
    /// `None` if the search lacks a word of the known anagram.
    pub fn new(
        Search { pool, phrases }: &Search,
        known: &str,
        sieving: &Weights<WordFeature>,
        judging: &Weights<AnagramFeature>,
    ) -> Option<Self> {
        let id = |word| pool.id_of(&pool.lexicon.alphabet().letters(word));
        let known: Vec<_> = known.split(' ').map(id).collect::<Option<_>>()?;
        let mut sorted = Box::<[_]>::from(&known[..]);
        sorted.sort_unstable();
        let (mut shortlist, mut watch) = (Shortlist::for_limit(1), |_| ControlFlow::Continue(()));
        let sieve = Sieve::new(pool, sieving, &mut Budget::new(&mut watch)).ok()?;
        fill(&mut shortlist, &sieve, Budget::new(&mut watch)).ok()?;
        let [mut band, mut rest] = shortlist.into_bands(phrases);
        let was_judged = band.contains(&sorted);
        band.extend((!was_judged).then(|| sorted.clone()));
        rest.retain(|words| *words != sorted);
        let mut judge = Judge::new(&sieve, judging);
        let sieved = band.iter().chain(&rest).map(|words| {
            Sample::new(*words == sorted, |add| {
                words.iter().for_each(|&word| sieve.describe(word, add))
            })
        });
        let judged = Vec::from_iter(band.iter().map(|words| {
            let mut ordered = words.clone();
            judge.reader.read(&mut ordered);
            Sample::new(*words == sorted, |add| {
                judge.reader.describe(&ordered, add);
                judge.describe(&ordered, add);
                judge.describe_senses(&ordered, add);
            })
        }));
        let (moved, fixed) = known.split_at(known.len().min(MOST_ORDERED));
        let orders = orders(moved).into_iter().map(|mut order| {
            order.extend(fixed);
            Sample::new(order == known, |add| judge.reader.describe(&order, add))
        });
        Some(Self {
            sieved: sieved.collect(),
            judged,
            was_judged,
            orders: orders.collect(),
        })
    }
}

fn orders(words: &[WordId]) -> Vec<Vec<WordId>> {
    let Some((&word, others)) = words.split_first() else {
        return vec![Vec::new()];
    };
    let inserted = |order: Vec<_>| {
        (0..words.len()).map(move |at| [&order[..at], &[word], &order[at..]].concat())
    };
    orders(others).into_iter().flat_map(inserted).collect()
}
