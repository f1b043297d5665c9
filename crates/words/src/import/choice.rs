//! Choosing a list's format by what the file says of itself, or refusing it.

use parlour_text::Encoding;

use super::lines::{is_padding, lines, opening};
use super::shape::{Shape, has_number};
use super::{hunspell, scored, table};
use crate::list::error::{Fault, ListError};
use crate::list::options::ListFormat::{self, Definitions, Hunspell, Json, Plain, Scored, Table};

/// How files open that people take for their word list, and what they are.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive, a spreadsheet or a document"),
    (b"\x1f\x8b", "compressed with gzip"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"<!doctype html", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "XML"),
    (b"version https://git-lfs", "a Git LFS pointer"),
];

/// Refuses a picture, an archive or a document.
pub(super) fn ensure_text(bytes: &[u8], encoding: Encoding) -> Result<(), ListError> {
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    for (signature, kind) in SIGNATURES {
        let start = start.trim_ascii_start().get(..signature.len());
        if start.is_some_and(|start| start.eq_ignore_ascii_case(signature)) {
            return Err(Fault::Foreign(kind).into());
        }
    }
    if encoding.is_byte_wise() && bytes.iter().take(4).any(|&byte| byte < b'\t') {
        return Err(ListError::from(Fault::Binary).or_use("encoding", ["utf-16le", "utf-16be"]));
    }
    Ok(())
}

/// The format that the extension or the first line declares.
pub(super) fn declared(text: &str, extension: &str) -> Option<ListFormat> {
    let mut signs = lines(text).flat_map(str::chars).filter(|&c| !is_padding(c));
    match (extension, signs.next(), signs.next()) {
        ("json" | "jsonl" | "ndjson", Some('[' | '{'), _)
        | (_, Some('['), Some('"' | '\'' | '[' | '{' | ']'))
        | (_, Some('{'), Some('"' | '}')) => Some(Json),
        _ => hunspell::opens_with_count(text, extension).then_some(Hunspell),
    }
}

/// The format that a header row declares, or that the signs in most lines show.
///
/// Lines that look like more than an entry, but do not show where the word ends, are refused.
pub(super) fn by_lines(text: &str, extension: &str) -> Result<ListFormat, ListError> {
    let (sample, is_spreadsheet) = (opening(text), matches!(extension, "csv" | "tsv"));
    let first = sample.first().copied().unwrap_or_default();
    let (before, _) = first.split_once(['[', '{']).unwrap_or_default();
    if before.trim_end().ends_with('=') || before.trim() == "export default" {
        return Err(Fault::Foreign("a script").into());
    }
    let has_cells = |line: &&str| line.contains([',', ';', '\t', '"']);
    let (shape, example) = Shape::usual(&sample);
    let refusal = |rest, format| {
        ListError::from(Fault::EntryOrMore(example.into(), rest)).or_use("format", [format, Plain])
    };
    let is_counted = sample.len() > 1 && sample[1..].iter().all(|line| has_number(line));
    match shape {
        _ if table::has_header(&sample, is_spreadsheet) => Ok(Table),
        Shape::Lexicon => Ok(Definitions),
        Shape::Cells(b';') if !is_spreadsheet && scored::opens(&sample) => Ok(Scored),
        Shape::Cells(_) => Ok(Table),
        _ if is_spreadsheet && sample.iter().any(has_cells) => Ok(Table),
        Shape::Spaced if is_counted => Ok(Table),
        Shape::Entry if scored::occurs(text) => Ok(Scored),
        Shape::Entry => Ok(Plain),
        Shape::Spaced => Err(refusal("its count", Table)),
        Shape::Glossary => Err(refusal("its definition", Definitions)),
        Shape::Stem => Err(refusal("its Hunspell flags", Hunspell)),
        Shape::Prose => Err(refusal("more words", Definitions).or_use("word-column", ["all"])),
        Shape::Markup => {
            Err(ListError::from(Fault::Markup(example.into())).or_use("format", [Plain]))
        }
    }
}
