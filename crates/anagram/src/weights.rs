//! The weights by which `find` and `clue` rank.
//!
//! A ranker names its [`features!`]. A candidate's score is the sum of its features' values, each
//! times its weight in `data/weights.txt`, and is a log-odds: a point more is e times as likely.
//! `cargo xtask fit` rewrites that file.
#![cfg_attr(
    not(feature = "unstable-training"),
    allow(unreachable_pub, reason = "the fitter uses these from outside")
)]

use std::fmt::Debug;
use std::marker::PhantomData;

use rustc_hash::FxHashMap;

/// Lines such as `clue.Letter 1.25`.
const FITTED: &str = include_str!("../data/weights.txt");

/// Something that can be measured of a candidate.
pub trait Feature: Copy + Debug + 'static {
    /// What comes before its name in the file of weights.
    const RANKER: &str;
    /// Every feature of the ranker, in the order of their indices.
    const ALL: &[Self];

    /// Its place in [`Self::ALL`].
    fn index(self) -> usize;

    /// Its name in the file of weights.
    fn name(self) -> String {
        format!("{}.{self:?}", Self::RANKER)
    }
}

/// Declares a ranker's features: `features! { "find", enum Trait { Words, Rarity, } }`.
macro_rules! features {
    ($ranker:literal, $(#[$doc:meta])* enum $name:ident { $($(#[$meaning:meta])* $feature:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, unreachable_pub, reason = "only the fitter sees it from outside")]
        pub enum $name { $($(#[$meaning])* $feature,)* }

        impl $crate::weights::Feature for $name {
            const RANKER: &str = $ranker;
            const ALL: &[Self] = &[$(Self::$feature,)*];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use features;

/// Takes each feature and its value.
pub(crate) type Add<'a, F> = &'a mut dyn FnMut(F, f32);

/// A weight for each feature.
#[derive(Clone, Debug)]
pub struct Weights<F>(pub Vec<f32>, PhantomData<F>);

impl<F: Feature> Weights<F> {
    /// Those that were built in.
    pub fn fitted() -> Self {
        Self::read(FITTED)
    }

    /// From the text of a file of weights. A feature that it does not name weighs nothing.
    pub fn read(text: &str) -> Self {
        let named = FxHashMap::from_iter(text.lines().filter_map(|line| line.split_once(' ')));
        let weight = |feature: &F| named.get(&*feature.name())?.parse().ok();
        let weights = F::ALL.iter().map(|feature| weight(feature).unwrap_or(0.0));
        Self(weights.collect(), PhantomData)
    }

    /// The weight of one feature.
    pub fn of(&self, feature: F) -> f32 {
        self.0[feature.index()]
    }

    /// The score of whatever `describe` gives the features of.
    pub fn score(&self, describe: impl FnOnce(Add<F>)) -> f32 {
        let mut score = 0.0;
        describe(&mut |feature, value| score += self.of(feature) * value);
        score
    }
}

/// One candidate for an answer that is known, as the fitter sees it.
#[cfg(feature = "unstable-training")]
#[derive(Clone, Debug)]
pub struct Sample<F> {
    /// Its features and their values.
    pub features: Vec<(F, f32)>,
    /// How many candidates it stands for, where only some are given.
    pub count: f32,
    /// Whether it is the answer.
    pub is_right: bool,
}

#[cfg(feature = "unstable-training")]
impl<F: Feature> Sample<F> {
    pub(crate) fn new(is_right: bool, describe: impl FnOnce(Add<F>)) -> Self {
        let mut sums = vec![0.0; F::ALL.len()];
        describe(&mut |feature, value| sums[feature.index()] += value);
        let features = F::ALL.iter().copied().zip(sums);
        Self {
            features: features.filter(|&(_, sum)| sum != 0.0).collect(),
            count: 1.0,
            is_right,
        }
    }
}

/// Checks that the file of weights names just the features of this ranker.
#[cfg(test)]
pub(crate) fn assert_fitted<F: Feature>() {
    let names = FITTED.lines().filter_map(|line| line.split(' ').next());
    let own = names.filter(|name| name.split('.').next() == Some(F::RANKER));
    let wanted = F::ALL.iter().map(|feature| feature.name());
    assert_eq!(Vec::from_iter(own), Vec::from_iter(wanted));
}
