//! A table's header row, and what its names mean.

use super::rows::{MOST_COLUMNS, Row};
use crate::import::lines::unquoted;
use crate::import::number::is_number;
use crate::import::shape::has_number;
use crate::letters::Alphabet;
use crate::list::options::{Column, Wanted};

/// How far down a header may be, below a title.
pub(super) const DEEPEST: usize = 10;
pub(super) const SEPARATORS: [u8; 4] = *b"\t;,|";
const LONGEST_NAME: usize = 64;

/// Names are compared in letters alone. Those for words are in order of preference.
const WORDS: &str = "word words key wordform answer entry headword spelling ortho term token \
    wort mot palabra parola palavra woord ord sana slowo slovo szo слово phrase unigram ngram lemma";
const DEFINITIONS: &str = "definition definitions def meaning meanings gloss clue description";
const RANKS: &str = "position rang rango";
const OTHERS: &str = "id index idx no nr row line pos len size year";
/// What programs write where a number is missing.
const NO_NUMBER: [&str; 7] = ["na", "nan", "inf", "infinity", "null", "none", "ref"];
/// These may be part of a longer name. The others come first, as in `letter count`.
const OTHER_STEMS: &str = "length letter syllab cumul unnamed country";
const WEIGHT_STEMS: &str = "count freq score weight occurrence zipf anzahl haufigkeit frecuencia";

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// Words, after as many other headings as are preferred to it.
    Word(usize),
    Weight,
    Rank,
    Definition,
    /// Something of no use, such as an id or a length.
    Other,
}

pub(super) fn role(name: &str) -> Option<Role> {
    let letters = letters(name);
    let place = |names: &str| names.split(' ').position(|name| name == letters);
    let has_any = |stems: &str| stems.split(' ').any(|stem| letters.contains(stem));
    let is_id = name == "#" || name.ends_with("Id") || name.to_lowercase().ends_with("_id");
    match place(WORDS) {
        Some(preference) => Some(Role::Word(preference)),
        None if place(DEFINITIONS).is_some() => Some(Role::Definition),
        None if is_id || place(OTHERS).is_some() || has_any(OTHER_STEMS) => Some(Role::Other),
        None if place(RANKS).is_some() || has_any("rank") => Some(Role::Rank),
        None => has_any(WEIGHT_STEMS).then_some(Role::Weight),
    }
}

fn letters(name: &str) -> String {
    Alphabet::default().letters(&name[..name.floor_char_boundary(LONGEST_NAME)])
}

fn heads_words(name: &str) -> bool {
    matches!(role(name), Some(Role::Word(_)))
}

/// Whether these cells can only be a header: they name the words and one more thing, or a column
/// that was asked for.
fn names_columns(cells: &[&str], wanted: &Wanted) -> bool {
    let cells = &cells[..cells.len().min(MOST_COLUMNS)];
    let is_wanted = |column: &Column| match column {
        Column::Name(name) => cells.iter().any(|cell| is_same(cell, name)),
        _ => false,
    };
    let names_other = |cell: &&str| role(cell).is_some_and(|role| role >= Role::Weight);
    wanted.columns().any(is_wanted)
        || cells.iter().any(|cell| heads_words(cell)) && cells.iter().any(names_other)
}

pub(super) fn is_same(name: &str, other: &str) -> bool {
    !name.is_empty() && name.to_lowercase() == other.to_lowercase()
}

/// Whether a header that was found needs no note.
pub(super) fn is_beyond_doubt(names: &[&str], wanted: &Wanted) -> bool {
    names_columns(names, wanted) || matches!(names, [only] if role(only) <= Some(Role::Word(1)))
}

/// Whether one of the first lines names a column of words.
pub(crate) fn has_header(sample: &[&str], is_spreadsheet: bool) -> bool {
    separator(sample).is_some() || is_spreadsheet && lone(sample).is_some()
}

/// The separator of a line near the top that is a header by its names.
pub(super) fn separator(sample: &[&str]) -> Option<u8> {
    (0..DEEPEST).zip(sample).find_map(|(at, line)| {
        let is_above_counts = sample.get(at + 1).is_some_and(|next| has_number(next));
        let space = is_above_counts.then_some(b' ');
        SEPARATORS.into_iter().chain(space).find(|&sign| {
            let cells = Vec::from_iter(line.split(sign as char).map(unquoted));
            let opens_list = at == 0 && sign != b' ';
            cells.len() > 1
                && !cells.iter().any(|cell| is_number(cell))
                && (opens_list && heads_words(cells[0])
                    || names_columns(&cells, &Wanted::default()))
        })
    })
}

/// The header of a single column, below nothing but titles.
fn lone(lines: &[&str]) -> Option<usize> {
    let at = lines.iter().position(|line| !line.contains(' '))?;
    (at < DEEPEST && heads_words(lines[at])).then_some(at)
}

/// Which of the first rows is the header. Without known names, it is the first row of several
/// cells, if that has only text and the next has a number.
pub(super) fn find(top: &[Row], wanted: &Wanted) -> Option<usize> {
    let filled = |row| Vec::from_iter(Row::filled(row).take(MOST_COLUMNS));
    let rows = Vec::from_iter(top.iter().map(filled));
    let is_missing = |cell: &str| NO_NUMBER.contains(&&*letters(cell));
    let is_count = |cell: &&str| cell.contains(char::is_numeric) || is_missing(cell);
    let is_known = |cell: &&str| heads_words(cell) || role(cell) == Some(Role::Definition);
    let mut wide = rows.iter().enumerate().filter(|(_, cells)| cells.len() > 1);
    let named = rows.iter().position(|cells| names_columns(cells, wanted));
    let at = named.or_else(|| match (wide.next(), wide.next()) {
        (None, _) => lone(&Vec::from_iter(top.iter().map(|row| row.line))),
        (Some((_, first)), _) if first.iter().any(is_count) => None,
        (Some((at, _)), Some((_, next))) if next.iter().any(|cell| is_number(cell)) => Some(at),
        (Some((at, first)), _) => first.iter().any(is_known).then_some(at),
    });
    // Words on one line may well include "word" and "count".
    at.filter(|&at| at + 1 < top.len() || !wanted.takes_all())
}
