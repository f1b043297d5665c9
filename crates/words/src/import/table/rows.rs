//! Cutting a table into rows, and its rows into cells.
//!
//! Lists of tokens hold lone quotes, which a CSV parser would take to open a cell of many lines.
//! So the extent of a row is settled here, and only rows with sound quotes go through the parser.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use super::separator::Separator;
use crate::import::lines::{Lines, is_padding, lines, offset, split_line};

/// How far the end of a quoted cell is looked for, in bytes.
const LONGEST_CELL: usize = 1 << 16;

pub(crate) struct Row<'a> {
    /// As it stands in the list.
    pub(crate) text: &'a str,
    pub(crate) cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// Empty if the row is too short.
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }
}

pub(super) struct Rows<'a> {
    lines: Lines<'a>,
    separator: Separator,
    /// `None` where cells are never quoted.
    csv: Option<csv_core::Reader>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, separator: Separator) -> Self {
        let csv = match separator {
            Separator::Sign(sign) if sign.is_ascii() => {
                Some(csv_core::ReaderBuilder::new().delimiter(sign as u8).build())
            }
            _ => None,
        };
        Self {
            lines: lines(text),
            separator,
            csv,
        }
    }

    /// The next line, and those after it that a quoted cell runs on to.
    fn next_text(&mut self) -> Option<&'a str> {
        let text = self.lines.rest;
        let line = self.lines.next()?;
        if let Separator::Sign(sign) = self.separator
            && memchr::memchr_iter(b'"', line.as_bytes()).count() % 2 == 1
            && runs_on(line, split_line(self.lines.rest).0, sign)
            && let text = &text[offset(text, line)..]
            && let Some(length) = row_length(text, sign)
        {
            self.lines.rest = &text[length..];
            return Some(&text[..length]);
        }
        Some(line)
    }

    pub(super) fn cut(&mut self, text: &'a str) -> Row<'a> {
        let words = || Vec::from_iter(text.split_whitespace());
        let cells = match self.separator {
            Separator::Sign(sign) => {
                let is_quoted = text.contains('"') && row_length(text, sign) == Some(text.len());
                match &mut self.csv {
                    Some(csv) if is_quoted => unquoted(text, csv),
                    _ => text
                        .split(sign)
                        .map(|cell| cell.trim_matches(is_padding).into())
                        .collect(),
                }
            }
            Separator::Spaces => words().into_iter().map(Cow::from).collect(),
            Separator::AroundPhrase { before, after } => {
                let mut cells = words();
                if let Some([first, .., last]) =
                    cells.get(before..cells.len().saturating_sub(after))
                {
                    let phrase = &text[offset(text, first)..offset(text, last) + last.len()];
                    cells.splice(before..cells.len() - after, [phrase]);
                }
                cells.into_iter().map(Cow::from).collect()
            }
        };
        Row { text, cells }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let text = self.next_text()?;
        Some(self.cut(text))
    }
}

/// Whether the odd quote of `line` opens a cell that goes on in the `next`. After a lone quote, the
/// next line is a row like this one, and a separator comes before any other quote.
fn runs_on(line: &str, next: &str, sign: char) -> bool {
    let opening = line.rsplit('"').next().unwrap_or_default();
    let sequel = next.split('"').next().unwrap_or_default();
    signs(line, sign) != signs(next, sign)
        || !opening.is_empty() && !opening.contains(sign) && !sequel.contains(sign)
}

/// How often `line` has `sign` as a separator would stand, with no space after it.
fn signs(line: &str, sign: char) -> usize {
    let after_signs = line.split(sign).skip(1);
    after_signs.filter(|rest| !rest.starts_with(' ')).count()
}

/// The length of the row that opens `text`, unless it has a stray quote at the start of a cell.
fn row_length(text: &str, sign: char) -> Option<usize> {
    let mut rest = text;
    loop {
        if let Some(mut inside) = rest.trim_start_matches(' ').strip_prefix('"') {
            // Two quotes stand for one.
            rest = loop {
                let near = &inside[..inside.floor_char_boundary(LONGEST_CELL)];
                let after = &inside[near.find('"')? + 1..];
                match after.strip_prefix('"') {
                    Some(more) => inside = more,
                    None => break after.trim_start_matches(' '),
                }
            };
        } else {
            rest = rest.trim_start_matches(|c| ![sign, '\n', '\r'].contains(&c));
        }
        match rest.chars().next() {
            None | Some('\n' | '\r') => return Some(text.len() - rest.len()),
            _ => rest = rest.strip_prefix(sign)?,
        }
    }
}

fn unquoted(row: &str, csv: &mut csv_core::Reader) -> Vec<Cow<'static, str>> {
    let (mut cells, mut cell, mut length) = (Vec::new(), vec![0; row.len()], 0);
    let mut rest = row.trim_start_matches(' ');
    csv.reset();
    loop {
        let (result, read, written) = csv.read_field(rest.as_bytes(), &mut cell[length..]);
        (rest, length) = (rest[read..].trim_start_matches(' '), length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                let text = String::from_utf8_lossy(&cell[..std::mem::take(&mut length)]);
                cells.push(text.trim().to_owned().into());
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}
