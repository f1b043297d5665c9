//! The table format: CSV, TSV, and columns separated by spaces.

mod columns;
mod header;
mod rows;

pub(super) use self::header::has_header;
pub(super) use self::rows::{MOST_COLUMNS, Row};
use super::collector::Collector;
use super::lines::{SAMPLE, count_ends, opening};
use super::shape::Shape;
use crate::list::options::Wanted;
use crate::list::report::Reason;
use crate::store::LexiconError;

/// That of the header, or of most lines, or the commonest, or else that of the extension.
fn separator(sample: &[&str], extension: &str) -> u8 {
    let lines_with = |&sign: &u8| sample.iter().filter(|it| it.contains(sign as char)).count();
    let commonest = header::SEPARATORS.into_iter().rev().max_by_key(lines_with);
    match (header::separator(sample), Shape::usual(sample).0, commonest) {
        (Some(sign), ..) | (_, Shape::Cells(sign), _) => sign,
        (_, Shape::Spaced, _) => b' ',
        (.., Some(sign)) if lines_with(&sign) > 0 => sign,
        _ if extension == "csv" => b',',
        _ if extension == "tsv" => b'\t',
        _ => b' ',
    }
}

pub(super) fn read(
    text: &str,
    extension: &str,
    wanted: &Wanted,
    out: &mut Collector,
) -> Result<(), LexiconError> {
    let sample = opening(text);
    let mut rows: Box<dyn Iterator<Item = Row>> = match separator(&sample, extension) {
        b' ' => Box::new(rows::between_spaces(text, &sample, wanted.takes_all())),
        sign => Box::new(rows::between(sign, text)),
    };
    let mut top = Vec::from_iter(rows.by_ref().take(header::DEEPEST));
    let headings = Vec::from_iter(top.drain(..header::find(&top, wanted).map_or(0, |at| at + 1)));
    let names = Vec::from_iter(headings.last().into_iter().flat_map(Row::cells));
    for (at, row) in (1..).zip(&headings) {
        match at == headings.len() && header::is_beyond_doubt(&names, wanted) {
            true => out.skip_showing(row.line.as_bytes(), row.line, Reason::Heading),
            false => out.skip(row.line, Reason::Heading),
        }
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
    if wanted.takes_all() {
        out.report.add_column("word", None, "");
        return rows.try_for_each(|row| {
            row.filled()
                .try_for_each(|word| out.add(row.line, [word, "", ""]))
        });
    }
    let sample = Vec::from_iter(rows.by_ref().take(SAMPLE));
    if sample.is_empty() {
        return Ok(());
    }
    let columns = columns::choose(&sample, names, length, wanted, out)?;
    let is_headed = names.last().is_some_and(|name| !name.is_empty());
    let last = names.len().checked_sub(1);
    for mut row in sample.into_iter().chain(rows) {
        // A separator that should have been in quotes cuts the last cell in two.
        let is_wide = is_headed && row.cells().skip(names.len()).any(|it| !it.is_empty());
        if is_headed && names.len() > 1 && row.cells().eq(names.iter().copied()) {
            out.skip(row.line, Reason::Heading);
        } else if is_wide && columns[..2].contains(&last) {
            out.skip(row.line, Reason::TooManyCells);
        } else {
            if let Some(last) = last.filter(|_| is_wide) {
                row.cells[last] = Vec::from_iter(row.cells().skip(last)).join(", ");
            }
            out.add(row.line, columns.map(|at| at.map_or("", |at| row.cell(at))))?;
        }
    }
    Ok(())
}
