//! A table's header row, and what its names mean.

use super::columns::MOST;
use super::{Row, SEPARATORS};
use crate::import::number::is_number;
use crate::import::plain::unquoted;
use crate::import::shape::has_number;
use crate::letters::Alphabet;
use crate::list::options::{Column, Wanted};

/// How far down a header may be, below a title.
pub(super) const DEEPEST: usize = 10;

const LONGEST_NAME: usize = 64;

/// Names are compared in letters alone. Those for words are in order of preference.
const WORDS: &str = "word words key wordform answer entry headword spelling ortho term token \
    wort mot palabra parola palavra woord ord sana slowo slovo szo слово phrase unigram ngram lemma";
const DEFINITIONS: &str = "definition definitions def meaning meanings gloss clue description";
const RANKS: &str = "position rang rango";
const OTHERS: &str = "id index idx no nr row line pos len size year";
/// What programs write where a number is missing.
const NO_NUMBER: &str = "na nan inf infinity null none ref";
/// These may be part of a longer name. The first that fits decides, as in `letter count`.
const STEMS: [(&str, Role); 3] = [
    ("length letter syllab cumul unnamed country", Role::Other),
    ("rank", Role::Rank),
    (
        "count freq score weight occurrence zipf anzahl haufigkeit frecuencia",
        Role::Weight,
    ),
];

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
    let (letters, place) = (letters(name), |names| place(name, names));
    let has_any = |stems: &str| stems.split(' ').any(|stem| letters.contains(stem));
    let is_id = name == "#" || name.ends_with("Id") || name.to_lowercase().ends_with("_id");
    (place(WORDS).map(Role::Word))
        .or(place(DEFINITIONS).map(|_| Role::Definition))
        .or(place(RANKS).map(|_| Role::Rank))
        .or((is_id || place(OTHERS).is_some()).then_some(Role::Other))
        .or_else(|| Some(STEMS.iter().find(|(stems, _)| has_any(stems))?.1))
}

fn letters(name: &str) -> String {
    Alphabet::default().letters(&name[..name.floor_char_boundary(LONGEST_NAME)])
}

fn place(name: &str, names: &str) -> Option<usize> {
    let letters = letters(name);
    names.split(' ').position(|name| name == letters)
}

fn heads_words(name: &str) -> bool {
    matches!(role(name), Some(Role::Word(_)))
}

/// Whether these cells can only be a header: they name the words and one more thing, or a column
/// that was asked for.
fn names_columns(cells: &[&str], wanted: &Wanted) -> bool {
    let cells = &cells[..cells.len().min(MOST)];
    let is_wanted = |column: &Column| match column {
        Column::Name(name) => cells.iter().any(|cell| is_same(cell, name)),
        _ => false,
    };
    let names_other = |cell: &&str| role(cell).is_some_and(|role| role >= Role::Weight);
    wanted.columns().any(is_wanted)
        || cells.iter().any(|cell| heads_words(cell)) && cells.iter().any(names_other)
}

pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// Whether a header that was found needs no note.
pub(super) fn is_beyond_doubt(names: &[&str], wanted: &Wanted) -> bool {
    names_columns(names, wanted) || matches!(names, [only] if role(only) <= Some(Role::Word(1)))
}

/// The separator of a line near the top that is a header by its names.
pub(super) fn separator(sample: &[&str]) -> Option<u8> {
    let mut top = sample.iter().take(DEEPEST).enumerate();
    top.find_map(|(at, line)| {
        let is_above_counts = sample.get(at + 1).is_some_and(|next| has_number(next));
        let mut signs = SEPARATORS
            .into_iter()
            .chain(is_above_counts.then_some(b' '));
        signs.find(|&sign| {
            let cells = Vec::from_iter(line.split(sign as char).map(unquoted));
            let is_first = at == 0 && sign != b' ' && cells.len() > 1 && heads_words(cells[0]);
            !cells.iter().any(|cell| is_number(cell.trim()))
                && (is_first || cells.len() > 1 && names_columns(&cells, &Wanted::default()))
        })
    })
}

/// The header of a single column, below nothing but titles.
pub(super) fn lone(lines: &[&str]) -> Option<usize> {
    let at = lines
        .iter()
        .take(DEEPEST)
        .position(|line| !line.contains(' '))?;
    heads_words(lines[at]).then_some(at)
}

/// Which of the first rows is the header. Without known names, it is the first row of several
/// cells, if that has only text and the next has a number.
pub(super) fn find(top: &[Row], wanted: &Wanted) -> Option<usize> {
    let filled = |row| Vec::from_iter(Row::cells(row).filter(|cell| !cell.is_empty()));
    let rows = Vec::from_iter(top.iter().map(filled));
    let is_count =
        |cell: &&str| cell.contains(char::is_numeric) || place(cell, NO_NUMBER).is_some();
    let mut wide = rows.iter().enumerate().filter(|(_, cells)| cells.len() > 1);
    let named = rows.iter().position(|cells| names_columns(cells, wanted));
    let at = named.or_else(|| match (wide.next(), wide.next()) {
        (None, _) => lone(&Vec::from_iter(top.iter().map(|row| row.line))),
        (Some((_, first)), _) if first.iter().take(MOST).any(is_count) => None,
        (Some((at, _)), Some((_, next))) if next.iter().any(|cell| is_number(cell)) => Some(at),
        (Some((at, first)), _) => {
            let is_known = |cell: &&str| heads_words(cell) || role(cell) == Some(Role::Definition);
            first.iter().take(MOST).any(is_known).then_some(at)
        }
    });
    // Words on one line may well include "word" and "count".
    at.filter(|&at| at + 1 < top.len() || wanted.word != Some(Column::All))
}
