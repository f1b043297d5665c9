//! Refusing files that are no word lists.

use parlour_text::Quoted;

use super::error::ListError;
use super::lines::is_padding;
use super::sample::{most, share};
use crate::Lexicon;

/// How much of a file is looked at, in bytes.
const OPENING: usize = 1 << 16;

/// How files open that people take for their word list, what they are, and what to do.
const SIGNATURES: [(&str, &str, &str); 8] = [
    (
        "PK\x03\x04",
        "a zip archive, a spreadsheet or a document",
        "Unpack it, or save it as text or CSV",
    ),
    ("\x1f\u{2039}", "compressed with gzip", "Unpack it first"),
    ("%PDF-", "a PDF document", "Save its words as plain text"),
    ("{\\rtf", "an RTF document", "Save it as plain text"),
    (
        "<!doctype html",
        "a web page",
        "Download the raw file, or save its words as plain text",
    ),
    (
        "<html",
        "a web page",
        "Download the raw file, or save its words as plain text",
    ),
    ("<?xml", "XML", "Save its words as plain text or CSV"),
    (
        "version https://git-lfs",
        "a Git LFS pointer",
        "Fetch the file that it stands for",
    ),
];

/// Refuses a picture, an archive or a document, by its decoded bytes.
pub(super) fn ensure_text(text: &str) -> Result<(), ListError> {
    let text = text.trim_start_matches(is_padding);
    let opens_with = |signature: &str| {
        text.get(..signature.len())
            .is_some_and(|opening| opening.eq_ignore_ascii_case(signature))
    };
    if let Some((_, kind, remedy)) = SIGNATURES
        .iter()
        .find(|(signature, ..)| opens_with(signature))
    {
        return Err(ListError::new(
            format!("the file is {kind}, not a text of words"),
            remedy,
        ));
    }
    let opening = text.trim_end_matches('\0').as_bytes();
    let opening = &opening[..opening.len().min(OPENING)];
    let is_binary = |&byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    // Random bytes have a tenth of these, and a text with a damaged line has very few.
    if opening.iter().filter(|byte| is_binary(byte)).count() <= 2 + opening.len() / 50 {
        return Ok(());
    }
    let remedy = match share(opening, |&byte| byte == 0) {
        0.3..0.55 => {
            "If it is UTF-16 without a byte-order mark, use --encoding utf-16le or utf-16be"
        }
        _ => "A word list is a text file, such as one with a word on each line",
    };
    Err(ListError::new("the file is not text", remedy))
}

/// Refuses a reading whose entries are mostly markup or code, as that of an unknown format is.
pub(super) fn ensure_words(lexicon: &Lexicon) -> Result<(), ListError> {
    let entries = Vec::from_iter(
        lexicon
            .entries()
            .step_by(1 + lexicon.size() / 200)
            .map(|entry| entry.spelling()),
    );
    let is_markup = |entry: &&str| {
        entry.contains(['=', '<', '>', '{', '}', '[', ']', '|', '\\', '/', '@', ':'])
    };
    match entries.iter().copied().find(is_markup) {
        Some(example) if entries.len() > 2 && most(&entries, is_markup) => Err(ListError::new(
            format!(
                "the list is in no known format: most entries would be like {}",
                Quoted(example)
            ),
            "Use --format or --word-column to say how it is written",
        )),
        _ => Ok(()),
    }
}
