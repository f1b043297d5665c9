//! Cutting a table into rows of cells.

use std::iter;

use csv::{ReaderBuilder, StringRecord};

use crate::import::lines::{is_content, is_padding, lines, unquoted};
use crate::import::number::is_number;
use crate::import::shape::{has_number, is_part_of_speech};

/// How many columns are looked at.
pub(crate) const MOST_COLUMNS: usize = 100;

pub(crate) struct Row<'a> {
    /// Its text in the file.
    pub(crate) line: &'a str,
    pub(crate) cells: Vec<String>,
}

impl Row<'_> {
    pub(super) fn cell(&self, at: usize) -> &str {
        match self.cells.get(at).map_or("", String::as_str) {
            // The `csv` crate leaves the quotes of a cell that has a space before it.
            cell if cell.starts_with(' ') => unquoted(cell).trim_matches(is_padding),
            cell => cell.trim_matches(is_padding),
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|at| self.cell(at))
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }
}

/// The rows between `separator`s, but for empty ones and comments.
///
/// In a list of tokens, a quote is a character like any other. There it would swallow rows.
pub(super) fn between(separator: u8, text: &str) -> impl Iterator<Item = Row<'_>> {
    let swallows = |row: Row| {
        let mut broken = row.cells.iter().filter(|cell| cell.contains(['\n', '\r']));
        broken.any(|cell| {
            let closed = format!("\"{}\"", cell.replace('"', "\"\""));
            !row.line.contains(&closed)
                || cell.starts_with(separator as char)
                || cell.contains('\t')
        })
    };
    let has_quoting = !(text.contains('"') && records(separator, text, true).any(swallows));
    // A row that opens with empty cells is no comment, though `;;` would start one elsewhere.
    records(separator, text, has_quoting).filter(|row| match row.cell(0) {
        "" => row.filled().next().is_some(),
        _ => is_content(row.line),
    })
}

fn records(separator: u8, text: &str, quoting: bool) -> impl Iterator<Item = Row<'_>> {
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let mut record = StringRecord::new();
    iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        // Text in memory, in rows of any length, can only end.
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let line = text[start..reader.position().byte() as usize].trim_matches(['\n', '\r']);
        let cells = record.iter().map(String::from).collect();
        Some(Row { line, cells })
    })
}

/// The rows between spaces. The numbers and parts of speech that all rows have at either end are
/// cells, and what is left is one cell: a word or a phrase. If every row has as many words in
/// it, or `splits_all`, each is a cell.
pub(super) fn between_spaces<'a>(
    text: &'a str,
    sample: &[&str],
    splits_all: bool,
) -> impl Iterator<Item = Row<'a>> + use<'a> {
    let counted = sample.iter().filter(|line| has_number(line));
    let counted = Vec::from_iter(counted.map(|line| Vec::from_iter(line.split_whitespace())));
    let leads = counted.iter().map(|fields| {
        let numbers = fields.iter().take_while(|field| is_number(field));
        numbers.take(fields.len() - 1).count()
    });
    let lead = leads.min().unwrap_or(0);
    let is_label = |field: &&&str| is_number(field) || is_part_of_speech(field);
    let labels = |fields: &Vec<&str>| fields[lead + 1..].iter().rev().take_while(is_label).count();
    let trail = counted.iter().map(labels).min().unwrap_or(0);
    let is_even = |[a, b]: &[Vec<_>; 2]| a.len() == b.len() && a.len() > lead + trail + 1;
    let splits_all = splits_all || lead + trail == 0 || counted.array_windows().all(is_even);
    lines(text).enumerate().map(move |(at, line)| {
        let mut cells = Vec::from_iter(line.split_whitespace().map(String::from));
        if !splits_all && cells.len() > lead + trail && (at == 0 || has_number(line)) {
            let phrase = Vec::from_iter(cells.drain(lead..cells.len() - trail));
            cells.insert(lead, phrase.join(" "));
        } else if !splits_all {
            cells = iter::repeat_n("", lead)
                .chain([line])
                .map(String::from)
                .collect();
        }
        Row { line, cells }
    })
}
