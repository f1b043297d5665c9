//! The counts, scores or ranks of a list, and how rare they make its words, in bits.

use super::lines::is_capitalised;

/// Weights that go higher are counts.
const GREATEST_SCORE: f32 = 100.0;
/// What spreadsheets call the row that sums the others.
const TOTALS: &str = "total|totals|grand total|sum|summe|gesamt|totaal|totale|итого";

#[derive(Default)]
pub(super) struct Weights {
    /// Whether the lowest is the best.
    pub(super) are_ranks: bool,
    pub(super) has_decimal_comma: bool,
    /// The index of each entry that has one, and its weight.
    listed: Vec<(usize, f32)>,
    sum: f64,
}

impl Weights {
    pub(super) fn push(&mut self, entry: usize, weight: f32) {
        self.listed.push((entry, weight));
        self.sum += f64::from(weight);
    }

    /// Whether a row sums those above it.
    ///
    /// "total" is also a word, so the number must agree. A sum that was made before some rows were
    /// cut is larger, and is known by its capital. Scores are few and round, so a word's may
    /// well be the sum of two others by chance.
    pub(super) fn is_total(&self, word: &str, weight: f32, is_score: bool) -> bool {
        let (sum, may_be_score) = (self.sum as f32, is_score && weight <= GREATEST_SCORE);
        let is_named = |name| word.to_lowercase().trim_end_matches(':') == name;
        self.listed.len() > 1
            && weight >= 0.99 * sum
            && (weight <= 1.01 * sum && !may_be_score || is_capitalised(word))
            && TOTALS.split('|').any(is_named)
    }

    /// The rarity of each entry, unless the weights tell no two apart.
    ///
    /// Scores up to 100 are spread evenly. Counts and frequencies go by their logarithm, and so do
    /// ranks, by Zipf's law. A word without a weight is taken to be as rare as any.
    pub(super) fn rarities(&self, entries: usize) -> Option<Vec<f32>> {
        let weights = self.listed.iter().map(|&(_, weight)| weight);
        let (mut least, most) = (weights.clone().reduce(f32::min)?, weights.reduce(f32::max)?);
        // Where all the weights are one, having a weight is what sets a word apart.
        if least == most && self.listed.len() < entries {
            least = most / 2.0;
        }
        let are_scores = least < 0.0 || (1.0..=GREATEST_SCORE).contains(&most);
        let rarity = |weight: f32| match (self.are_ranks, are_scores) {
            (true, _) => 6.0 + (weight - least + 1.0).log2().min(40.0),
            (false, true) => 12.0 + 12.0 * (most - weight) / (most - least.min(0.0)),
            (false, false) => 6.0 + (most / weight).log2().min(40.0),
        };
        let mut rarities = vec![rarity(if self.are_ranks { most + 1.0 } else { least }); entries];
        for &(entry, weight) in &self.listed {
            rarities[entry] = rarity(weight);
        }
        (least < most).then_some(rarities)
    }
}
