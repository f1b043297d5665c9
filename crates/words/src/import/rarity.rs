//! How rare a listed word is taken to be, in bits.

use crate::list::options::Order;

/// The rarity of a word of which nothing is known.
pub(super) const USUAL: f32 = 16.0;
/// Weights that go higher are counts.
pub(super) const GREATEST_SCORE: f32 = 100.0;

/// Without weights, names and possessives come after plain words.
pub(super) fn by_looks(word: &str) -> f32 {
    let marks = u8::from(is_capitalised(word)) + u8::from(word.contains(['\'', '’']));
    USUAL + 2.0 * f32::from(marks)
}

/// As `Total` is, but neither `total` nor `TOTAL`.
pub(super) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase)
}

/// The range of a list's weights.
pub(super) struct Scale {
    least: f32,
    most: f32,
    order: Order,
}

impl Scale {
    /// `None` if the weights do not tell any two words apart.
    pub(super) fn of(weights: &[Option<f32>], entries: usize, order: Order) -> Option<Self> {
        let weights = weights.iter().flatten().copied();
        let (least, most) = (
            weights.clone().reduce(f32::min)?,
            weights.clone().reduce(f32::max)?,
        );
        // Where all the weights are one, having a weight is what sets a word apart.
        let is_partial = least == most && most > 0.0 && weights.count() < entries;
        let least = if is_partial { most / 2.0 } else { least };
        (least < most).then_some(Self { least, most, order })
    }

    /// Scores up to 100 are spread evenly. Counts and frequencies go by their logarithm, and so do
    /// ranks, by Zipf's law. A word without a weight is taken to be as rare as any.
    pub(super) fn rarity(&self, weight: Option<f32>) -> f32 {
        let Self { least, most, order } = *self;
        if order == Order::LowestFirst {
            let rank = weight.unwrap_or(most + 1.0) - least + 1.0;
            return 6.0 + rank.log2().min(40.0);
        }
        let weight = weight.unwrap_or(least);
        if least < 0.0 || (1.0..=GREATEST_SCORE).contains(&most) {
            12.0 + 12.0 * (most - weight) / (most - least.min(0.0))
        } else {
            6.0 + (most / weight).log2().min(40.0)
        }
    }
}
