//! What the fitter learns from one known anagram.

use std::ops::ControlFlow;

use parlour_words::progress::Budget;

use super::features::{AnagramFeature, WordFeature};
use super::judge::Judge;
use super::shortlist::Shortlist;
use super::sieve::Sieve;
use crate::find::Search;
use crate::find::puzzle::candidates::WordId;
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
        search: &Search,
        known: &str,
        sieving: &Weights<WordFeature>,
        judging: &Weights<AnagramFeature>,
    ) -> Option<Self> {
        let letters = |word| search.id_of(&search.lexicon.alphabet().letters(word));
        let known: Vec<_> = known.split(' ').map(letters).collect::<Option<_>>()?;
        let mut sorted = Box::<[_]>::from(&known[..]);
        sorted.sort_unstable();
        let (mut shortlist, mut watch) = (Shortlist::new(1), |_| ControlFlow::Continue(()));
        let sieve = Sieve::new(search, sieving, &mut Budget::new(&mut watch)).ok()?;
        search
            .fill(&mut shortlist, &sieve, Budget::new(&mut watch))
            .ok()?;
        let (mut band, mut rest) = shortlist.into_bands(search);
        let was_judged = band.contains(&sorted);
        band.retain(|words| *words != sorted);
        rest.retain(|words| *words != sorted);
        band.push(sorted.clone());
        let mut judge = Judge::new(&sieve, judging);
        let sieved = band.iter().chain(&rest).map(|words| {
            sample(*words == sorted, |add| {
                words.iter().for_each(|&word| sieve.describe(word, add))
            })
        });
        let judged = Vec::from_iter(band.iter().map(|words| {
            let mut ordered = words.clone();
            judge.reader.read(&mut ordered);
            sample(*words == sorted, |add| {
                judge.reader.describe(&ordered, add);
                judge.describe(&ordered, add);
                judge.describe_senses(&ordered, add);
            })
        }));
        let orders = orders(&known[..known.len().min(MOST_ORDERED)])
            .into_iter()
            .map(|mut order| {
                order.extend(known.iter().skip(MOST_ORDERED));
                sample(order == known, |add| judge.reader.describe(&order, add))
            });
        Some(Self {
            sieved: sieved.collect(),
            judged,
            was_judged,
            orders: orders.collect(),
        })
    }
}

fn sample<F: PartialEq>(
    is_right: bool,
    describe: impl FnOnce(&mut dyn FnMut(F, f32)),
) -> Sample<F> {
    let mut features: Vec<(F, f32)> = Vec::new();
    describe(
        &mut |feature, value| match features.iter_mut().find(|each| each.0 == feature) {
            Some((_, sum)) => *sum += value,
            None => features.extend((value != 0.0).then_some((feature, value))),
        },
    );
    Sample {
        features,
        count: 1.0,
        is_right,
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
