//! The table format: CSV, TSV, or columns parted by spaces. JSON is read as rows too.

mod columns;
mod head;
mod header;
mod rows;
mod separator;
mod weights;

use std::borrow::Cow;

use self::columns::Columns;
use self::head::Head;
pub(super) use self::header::is_of_only_column;
pub(super) use self::rows::Row;
use self::rows::Rows;
pub(super) use self::separator::{Separator, commas_part_digits};
use super::collector::{Collector, Listed};
use super::lines::{all_lines, is_blank, is_comment};
use super::options::{Column, Options, Order};
use super::report::{ListNote, Reason};
use super::total::Sum;
use crate::store::LexiconError;

/// How many rows the columns are chosen by.
const HEAD: usize = 1000;

pub(super) fn read(
    text: &str,
    separator: Separator,
    options: &Options,
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let names = commented_header(text, separator);
    let height = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).count() + 1;
    read_rows(
        Rows::new(text, separator),
        names,
        height,
        options,
        collector,
    )
}

/// The names in the last comment above the rows, if it is a header. Its first name may be `#`.
fn commented_header(text: &str, separator: Separator) -> Option<Vec<String>> {
    let comments = all_lines(text).take_while(|line| is_blank(line) || is_comment(line));
    let line = comments.filter(|line| !is_blank(line)).last()?;
    let mut rows = Rows::new(text, separator);
    let names = rows.cut(line.strip_prefix("# ").unwrap_or(line)).cells;
    let first = rows.next()?.cells;
    let is_header = |cells: &[Cow<str>]| header::is_plainly_one(cells.iter().map(|name| &**name));
    (is_header(&names) && !is_header(&first) && names.len() == first.len())
        .then(|| names.into_iter().map(String::from).collect())
}

/// Reads at most `height` rows. Without `names`, a header row is looked for among the first.
pub(super) fn read_rows<'a>(
    mut rows: impl Iterator<Item = Row<'a>>,
    names: Option<Vec<String>>,
    height: usize,
    options: &Options,
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let mut first = Vec::from_iter(rows.by_ref().take(HEAD));
    let names = names.unwrap_or_else(|| take_header(&mut first, options, collector));
    if first.is_empty() {
        return Ok(());
    }
    let head = Head {
        names: &names,
        rows: &first,
        height,
    };
    let columns = Columns::choose(&head, options)?;
    collector.report.columns = columns.report(&head);
    collector.order = columns
        .weight
        .map_or(Order::HighestFirst, |(_, order)| order);
    let Some(word) = columns.word else {
        return first.into_iter().chain(rows).try_for_each(|row| {
            let mut words = row.cells.iter().filter(|cell| !cell.is_empty());
            words.try_for_each(|word| collector.add(row.text, Listed::word(word)))
        });
    };
    if columns.is_guessed {
        collector.note(ListNote::Column(word + 1));
    }
    let mut sum = Sum::default();
    for row in first.into_iter().chain(rows) {
        let listed = Listed {
            word: row.cell(word),
            weight: columns
                .weight
                .and_then(|(at, _)| columns.notation.read(row.cell(at))),
            definition: columns.definition.map_or("", |at| row.cell(at)),
        };
        if row.cells.iter().all(|cell| cell.is_empty()) {
            continue;
        } else if names.len() > 1 && row.cells == names {
            collector.skip(row.text, Reason::Heading);
        } else if collector.order == Order::HighestFirst && sum.is_total(listed) {
            collector.skip(row.text, Reason::Total);
        } else if word > 0
            && row.cells.len() < names.len()
            && !listed.word.contains(char::is_alphabetic)
        {
            // What follows a line break outside quotes has its cells under the wrong names.
            collector.skip_unusable(row.text, Reason::TooFewCells);
        } else {
            collector.add(row.text, listed)?;
        }
    }
    Ok(())
}

/// Takes out the header row and any title above it, and returns the names.
fn take_header(rows: &mut Vec<Row>, options: &Options, collector: &mut Collector) -> Vec<String> {
    let given = options
        .word
        .iter()
        .chain(options.weight.iter().map(|(column, _)| column));
    let wanted = given.filter_map(|column| match column {
        Column::Name(name) => Some(name.as_str()),
        _ => None,
    });
    let header = header::find(rows, &Vec::from_iter(wanted));
    let Some(header) = header.filter(|_| options.word != Some(Column::All)) else {
        return Vec::new();
    };
    let names = Vec::from_iter(rows[header].cells.iter().map(ToString::to_string));
    for row in rows.drain(..=header) {
        collector.skip(row.text, Reason::Heading);
    }
    names
}
