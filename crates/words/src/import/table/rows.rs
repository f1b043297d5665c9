//! Cutting a table into rows of cells.

use std::iter;

use csv::{ReaderBuilder, StringRecord};

use crate::import::lines::{is_comment, is_padding, lines};
use crate::import::number::is_number;
use crate::import::plain::unquoted;
use crate::import::shape::{has_number, is_part_of_speech};

pub(in crate::import) struct Row<'a> {
    /// Its text in the file.
    pub(in crate::import) line: &'a str,
    pub(in crate::import) cells: StringRecord,
}

impl Row<'_> {
    pub(super) fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", tidied)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(tidied)
    }

    pub(super) fn is_wider_than(&self, width: usize) -> bool {
        self.cells().skip(width).any(|cell| !cell.is_empty())
    }
}

/// The `csv` crate leaves the quotes of a cell that has a space before it.
fn tidied(cell: &str) -> &str {
    let cell = if cell.starts_with(' ') {
        unquoted(cell)
    } else {
        cell
    };
    cell.trim_matches(is_padding)
}

type Rows<'a> = Box<dyn Iterator<Item = Row<'a>> + 'a>;

/// The rows between `separator`s, but for empty ones and comments.
///
/// In a list of tokens, a quote is a character like any other. There it would swallow rows.
pub(super) fn between(separator: u8, text: &str) -> Rows<'_> {
    let swallows = |row: Row| {
        let mut broken = row.cells.iter().filter(|cell| cell.contains(['\n', '\r']));
        broken.any(|cell| {
            let is_closed = row
                .line
                .contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            !is_closed || cell.starts_with(separator as char) || cell.contains('\t')
        })
    };
    let has_quoting = !(text.contains('"') && records(separator, text, true).any(swallows));
    let rows = records(separator, text, has_quoting);
    Box::new(rows.filter(|row| row.is_wider_than(0) && !is_remark(row)))
}

/// A row that opens with empty cells is no comment, though `;;` would start one elsewhere.
fn is_remark(row: &Row) -> bool {
    !row.cell(0).is_empty() && is_comment(row.line)
}

fn records(separator: u8, text: &str, quoting: bool) -> impl Iterator<Item = Row<'_>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    iter::from_fn(move || {
        let (start, mut cells) = (reader.position().byte() as usize, StringRecord::new());
        // Text in memory, in rows of any length, can only end.
        reader.read_record(&mut cells).ok().filter(|&more| more)?;
        let line = text[start..reader.position().byte() as usize].trim_matches(['\n', '\r']);
        Some(Row { line, cells })
    })
}

/// The rows between spaces. The numbers and parts of speech that all rows have at either end are
/// cells, and what is left is one cell: a word or a phrase. If every row has as many words in
/// it, or `splits_all`, each is a cell.
pub(super) fn between_spaces<'a>(text: &'a str, sample: &[&str], splits_all: bool) -> Rows<'a> {
    let counted = sample.iter().filter(|line| has_number(line));
    let counted = Vec::from_iter(counted.map(|line| Vec::from_iter(line.split_whitespace())));
    let least = |count: &dyn Fn(&[&str]) -> usize| {
        let counts = counted
            .iter()
            .map(|fields| count(fields).min(fields.len() - 1));
        counts.min().unwrap_or(0)
    };
    let is_label = |field: &&&str| is_number(field) || is_part_of_speech(field);
    let lead = least(&|fields| fields.iter().take_while(|field| is_number(field)).count());
    let trail = least(&|fields| fields[lead + 1..].iter().rev().take_while(is_label).count());
    let is_even =
        |pair: &[Vec<_>]| pair[0].len() == pair[1].len() && pair[0].len() > lead + trail + 1;
    let splits_all = splits_all || lead + trail == 0 || counted.windows(2).all(is_even);
    Box::new(lines(text).enumerate().map(move |(at, line)| {
        let fields = Vec::from_iter(line.split_whitespace());
        let is_full = fields.len() > lead + trail && (at == 0 || has_number(line));
        let mut cells = StringRecord::new();
        if splits_all {
            cells.extend(fields);
        } else if is_full {
            let end = fields.len() - trail;
            cells.extend(&fields[..lead]);
            cells.push_field(&fields[lead..end].join(" "));
            cells.extend(&fields[end..]);
        } else {
            cells.extend(iter::repeat_n("", lead).chain([line]));
        }
        Row { line, cells }
    }))
}
