//! Choosing which column of numbers ranks a table's words, and which way it runs.

use super::head::Head;
use super::header::{self, Numbers};
use super::rows::Row;
use crate::import::error::ListError;
use crate::import::number::{Notation, bare_number};
use crate::import::options::{Options, Order};
use crate::import::sample::{distinct, share};

/// With fewer rows than this, counts may well look like ranks by chance.
const TELLING: usize = 10;

/// Picks from the `columns` of numbers: by their headings, else by the numbers themselves.
pub(super) fn choose(
    head: &Head,
    word: usize,
    columns: &[usize],
    options: &Options,
) -> Result<Option<(usize, Order)>, ListError> {
    let headed = |kind| {
        columns
            .iter()
            .copied()
            .filter(move |&at| header::of_numbers(head.name(at)) == kind)
    };
    if let Some(at) = headed(Numbers::Weights).next() {
        return Ok(Some((at, Order::HighestFirst)));
    }
    if let Some(at) = headed(Numbers::Ranks).next() {
        return Ok(Some((at, Order::LowestFirst)));
    }
    // A first column that counts up only numbers the rows, if another has something to say.
    let counts_up = |at| numbers(head, at).is_sorted_by(|a, b| a < b) && head.rows.len() > 2;
    let unknown = headed(Numbers::Unknown)
        .filter(|&at| at > 0 || headed(Numbers::Unknown).count() == 1 || !counts_up(at));
    let judged = Vec::from_iter(unknown.map(|at| (at, judge(head, word, at))));
    let looking = |kind| {
        judged
            .iter()
            .filter(move |&&(_, each)| each == kind)
            .map(|&(at, _)| at)
    };
    if let Some(first) = looking(Numbers::Weights).next() {
        if let Some(rival) = looking(Numbers::Weights)
            .skip(1)
            .find(|&at| disagree(head, first, at))
        {
            let (first, rival) = (head.described(first), head.described(rival));
            options.ambiguous(
                format_args!("the words could be ranked by {first} or by {rival}"),
                "Use --weight-column or --rank-column with one of them, or --weight-column none",
            )?;
        }
        return Ok(Some((first, Order::HighestFirst)));
    }
    if let Some(at) = looking(Numbers::Ranks).next() {
        return Ok(Some((at, Order::LowestFirst)));
    }
    let Some(at) = looking(Numbers::Unknown).next() else {
        return Ok(None);
    };
    let number = at + 1;
    options.ambiguous(
        format_args!("column {number} counts up, so it could hold ranks or counts"),
        &format!(
            "Use --rank-column {number} if the lowest is best, or else --weight-column {number}"
        ),
    )?;
    Ok(Some((at, Order::HighestFirst)))
}

/// The number in each row, if it has one.
fn numbers(head: &Head, column: usize) -> Vec<Option<f32>> {
    let notation = Notation::of(&head.cells(column));
    Vec::from_iter(head.rows.iter().map(|row| notation.read(row.cell(column))))
}

/// What a column without a known heading looks like.
fn judge(head: &Head, word: usize, column: usize) -> Numbers {
    let values = Vec::from_iter(numbers(head, column).into_iter().flatten());
    let (count, different) = (values.len(), distinct(&head.cells(column)));
    let is_length =
        |row: &Row| bare_number(row.cell(column)) == Some(row.cell(word).chars().count() as f32);
    let [first, .., last] = values[..] else {
        return Numbers::Weights;
    };
    if count > 2 && share(head.rows, is_length) > 0.9 {
        return Numbers::Other;
    }
    // Ranks are whole numbers, with few ties.
    if values
        .iter()
        .any(|value| value.fract() != 0.0 || *value < 0.0)
        || 5 * different < 4 * count
    {
        return Numbers::Weights;
    }
    if !values.is_sorted() {
        let is_shuffled =
            count >= TELLING && different == count && !values.is_sorted_by(|a, b| a >= b);
        let is_dense = values.iter().all(|&value| value <= head.height as f32);
        return if is_shuffled && is_dense {
            Numbers::Ranks
        } else {
            Numbers::Weights
        };
    }
    let words = Vec::from_iter(head.cells(word).into_iter().map(str::to_lowercase));
    let pairs = Vec::from_iter(words.windows(2));
    let is_alphabetical = share(&pairs, |pair| pair[0] <= pair[1]) > 0.9;
    let is_dense = last - first <= 4.0 * count as f32;
    let numbers_rows = column < word && first <= 1.0 && last - first < count as f32;
    match (count >= TELLING || numbers_rows, is_alphabetical) {
        (true, true) => Numbers::Other,
        (true, false) if is_dense => Numbers::Ranks,
        _ if first <= 1.0 && (count >= TELLING || is_dense && count > 2) => Numbers::Unknown,
        _ => Numbers::Weights,
    }
}

/// Whether two columns would rank the words in very different orders. A column of a few levels
/// is no rival to one of many different counts.
fn disagree(head: &Head, first: usize, second: usize) -> bool {
    let both = numbers(head, first).into_iter().zip(numbers(head, second));
    let both = Vec::from_iter(both.filter_map(|(first, second)| first.zip(second)));
    let steps = [1, both.len() / 2].map(|step| both.iter().zip(both.iter().skip(step)));
    let products = Vec::from_iter(
        steps
            .into_iter()
            .flatten()
            .map(|(a, b)| (a.0 - b.0) * (a.1 - b.1)),
    );
    2.0 * share(&products, |&product| product < 0.0) > share(&products, |&product| product > 0.0)
        && 10 * distinct(&head.cells(second)) > distinct(&head.cells(first))
}
