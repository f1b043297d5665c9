//! The table format: CSV, TSV, and columns separated by spaces.

mod columns;
mod header;
mod rows;

use std::borrow::Cow;

use self::columns::Columns;
pub(super) use self::rows::Row;
use super::collector::{Collector, Listed};
use super::lines::{SAMPLE, count_ends, opening};
use super::number::Notation;
use super::shape::Shape;
use crate::list::options::{Column, Wanted};
use crate::list::report::{ChosenColumn, Reason};
use crate::store::LexiconError;

const SEPARATORS: [u8; 4] = *b"\t;,|";

/// The separator that an extension stands for.
pub(super) fn usual_separator(extension: &str) -> Option<u8> {
    match extension {
        "csv" => Some(b','),
        "tsv" => Some(b'\t'),
        _ => None,
    }
}

/// Whether one of the first lines names a column of words.
pub(super) fn has_header(sample: &[&str], is_spreadsheet: bool) -> bool {
    header::separator(sample).is_some() || is_spreadsheet && header::lone(sample).is_some()
}

fn separator(sample: &[&str], extension: &str) -> u8 {
    let lines_with = |&sign: &u8| {
        sample
            .iter()
            .filter(|line| line.contains(sign as char))
            .count()
    };
    let commonest = SEPARATORS.into_iter().rev().max_by_key(lines_with);
    header::separator(sample).unwrap_or_else(|| match Shape::usual(sample).0 {
        Shape::Cells(sign) => sign,
        Shape::Spaced => b' ',
        _ => (commonest.filter(|sign| lines_with(sign) > 0))
            .or(usual_separator(extension))
            .unwrap_or(b' '),
    })
}

pub(super) fn read(
    text: &str,
    extension: &str,
    wanted: &Wanted,
    out: &mut Collector,
) -> Result<(), LexiconError> {
    let sample = opening(text);
    let mut rows = match separator(&sample, extension) {
        b' ' => rows::between_spaces(text, &sample, wanted.word == Some(Column::All)),
        sign => rows::between(sign, text),
    };
    let mut top = Vec::from_iter(rows.by_ref().take(header::DEEPEST));
    let at = header::find(&top, wanted);
    let mut titles = Vec::from_iter(top.drain(..at.map_or(0, |at| at + 1)));
    let header = titles.pop();
    let names = Vec::from_iter(header.iter().flat_map(Row::cells));
    titles
        .iter()
        .for_each(|title| out.skip(title.line, Reason::Heading));
    match &header {
        Some(row) if header::is_beyond_doubt(&names, wanted) => {
            out.skip_showing(row.line.as_bytes(), row.line, Reason::Heading);
        }
        Some(row) => out.skip(row.line, Reason::Heading),
        None => {}
    }
    let length = count_ends(text.as_bytes()) + 1;
    read_rows(top.into_iter().chain(rows), &names, length, wanted, out)
}

/// Reads about `length` rows, whose columns have these names, if any.
pub(super) fn read_rows<'a>(
    mut rows: impl Iterator<Item = Row<'a>>,
    names: &[&str],
    length: usize,
    wanted: &Wanted,
    out: &mut Collector,
) -> Result<(), LexiconError> {
    let mut choose = |role, at: Option<usize>| {
        let name = at
            .and_then(|at| names.get(at))
            .filter(|name| !name.is_empty());
        let (number, name) = (at.map(|at| at + 1), name.map(ToString::to_string));
        out.report.columns.push(ChosenColumn { role, number, name });
    };
    if wanted.word == Some(Column::All) {
        choose("word", None);
        return rows.try_for_each(|row| {
            let mut words = row.cells().filter(|cell| !cell.is_empty());
            words.try_for_each(|word| out.add(row.line, Listed::word(word)))
        });
    }
    let sample = Vec::from_iter(rows.by_ref().take(SAMPLE));
    if sample.is_empty() {
        return Ok(());
    }
    let columns = Columns::choose(&sample, names, length, wanted)?;
    columns
        .roles()
        .for_each(|(role, at)| choose(role, Some(at)));
    columns.notes.iter().for_each(|&note| out.note(note));
    let weight = columns.weight.map(|(at, order)| {
        out.order = order;
        let cells = Vec::from_iter(sample.iter().map(|row| row.cell(at)));
        (at, Notation::of(&cells))
    });
    // A separator that should have been in quotes moves every later cell.
    let is_headed = names.last().is_some_and(|name| !name.is_empty());
    let last = names.len().saturating_sub(1);
    for row in sample.into_iter().chain(rows) {
        let is_wide = is_headed && row.is_wider_than(names.len());
        if is_headed && last > 0 && row.cells().eq(names.iter().copied()) {
            out.skip(row.line, Reason::Heading);
        } else if is_wide && (columns.word == last || weight.is_some_and(|(at, _)| at == last)) {
            out.skip(row.line, Reason::TooManyCells);
        } else {
            let definition = match columns.definition {
                Some(at) if is_wide && at == last => {
                    Vec::from_iter(row.cells().skip(at)).join(", ").into()
                }
                at => Cow::from(at.map_or("", |at| row.cell(at))),
            };
            let listed = Listed {
                word: row.cell(columns.word),
                weight: weight.and_then(|(at, notation)| out.weight(row.cell(at), notation)),
                definition: &definition,
            };
            out.add(row.line, listed)?;
        }
    }
    Ok(())
}
