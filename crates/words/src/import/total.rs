//! The row in which a spreadsheet sums the weights above it.

use super::collector::Listed;
use super::rarity::{GREATEST_SCORE, is_capitalised};

/// What spreadsheets call the row that sums the others.
const TOTALS: &str = "total|totals|grand total|sum|summe|gesamt|totaal|totale|итого";

/// The weights so far.
#[derive(Default)]
pub(super) struct Sum {
    weight: f64,
    rows: usize,
}

impl Sum {
    /// Whether a row sums those above it. If not, it is added to them.
    ///
    /// "total" is also a word, so the number must agree. A sum that was made before some rows were
    /// cut is larger, and is known by its capital. Scores are few and round, so a word's may
    /// well be the sum of two others by chance.
    #[inline]
    pub(super) fn is_total(&mut self, listed: Listed, is_score: bool) -> bool {
        let Some(weight) = listed.weight.map(f64::from) else {
            return false;
        };
        let may_be_score = || is_score && weight <= GREATEST_SCORE.into();
        let is_sum = self.rows > 1
            && weight >= 0.99 * self.weight
            && (weight <= 1.01 * self.weight && !may_be_score() || is_capitalised(listed.word))
            && TOTALS
                .split('|')
                .any(|name| name == listed.word.to_lowercase().trim_end_matches(':'));
        if !is_sum {
            (self.weight, self.rows) = (self.weight + weight, self.rows + 1);
        }
        is_sum
    }
}
