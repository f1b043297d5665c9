//! A review's evaluations as bars of block characters.

use parlour_tictactoe::{Mark, Outlook, Review};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The outlook for one side after each move that has been judged.
pub(super) fn outlooks_for(mark: Mark, review: &Review) -> Vec<Outlook> {
    let evaluations = review.evaluations().iter();
    evaluations.map(|it| it.outlook_for(mark)).collect()
}

/// One row, from 0 at the bottom, of a bar that fills `rows` for a win. A loss keeps a sliver.
pub(super) fn bar(outlook: Outlook, row: usize, rows: usize) -> char {
    let eighths = ((outlook.chance() * (8 * rows) as f64).round() as usize).max(1);
    EIGHTHS[eighths.saturating_sub(8 * row).min(8)]
}
