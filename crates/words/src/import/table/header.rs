//! The names in a table's header row.

use super::rows::Row;
use crate::Alphabet;
use crate::import::number::is_number;
use crate::import::sample::most;

/// How far down a header row may be, below a title.
pub(super) const DEEPEST: usize = 10;

/// Names are compared in letters alone. Those for words are in order of preference.
const WORDS: &str = "word words key wordform answer entry headword spelling ortho term token \
    wort mot palabra parola palavra woord ord sana slowo slovo szo слово phrase unigram ngram lemma";
/// These head the words too, unless there is better. They are too often data to show a header.
const VAGUE_WORDS: &str = "form name text item";
const DEFINITIONS: &str =
    "definition definitions def meaning meanings gloss clue description translation";
const RANKS: &str = "rank ranking rang rango position";
const WEIGHTS: &str = "count counts frequency freq score weight occurrences zipf \
    anzahl haufigkeit frequence frecuencia frequenza";
/// A name with one of these in it heads no weights, whatever else it says.
const NO_WEIGHTS: &str = "length letter syllab chars charcount cumul unnamed";
const OTHER_NUMBERS: &str = "index idx no nr row line len size year";
/// What programs write where a number is missing.
const NO_NUMBER: &str = "na nan inf infinity null none";

/// What a heading says that a column of numbers is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numbers {
    Weights,
    Ranks,
    /// Nothing to rank by, such as an id or a length.
    Other,
    Unknown,
}

pub(super) fn of_numbers(name: &str) -> Numbers {
    let letters = Alphabet::default().letters(name);
    let has_any = |stems: &str| stems.split(' ').any(|stem| letters.contains(stem));
    let has_part = |names| {
        name.split(|c: char| !c.is_alphanumeric())
            .any(|part| place(part, names).is_some())
    };
    // The order settles `frequency rank`, `letter count` and `No. of occurrences`.
    if name == "#" || name.ends_with("Id") || has_part("id") || has_any(NO_WEIGHTS) {
        Numbers::Other
    } else if has_any("rank") || place(name, RANKS).is_some() {
        Numbers::Ranks
    } else if has_any(WEIGHTS) {
        Numbers::Weights
    } else if has_part(OTHER_NUMBERS) {
        Numbers::Other
    } else {
        Numbers::Unknown
    }
}

/// If this heads a column of words, how many other headings are preferred to it.
pub(super) fn of_words(name: &str) -> Option<usize> {
    place(name, WORDS).or_else(|| Some(WORDS.len() + place(name, VAGUE_WORDS)?))
}

pub(super) fn is_of_definitions(name: &str) -> bool {
    place(name, DEFINITIONS).is_some()
}

/// Whether a list that opens with this line is a table of one column.
pub(crate) fn is_of_only_column(line: &str) -> bool {
    place(line, WORDS).is_some()
}

/// Whether a row is a header by its names alone: one for words, and one for something else.
pub(super) fn is_plainly_one<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_other = |name| is_known(name) && of_words(name).is_none();
    names
        .clone()
        .take(MOST_NAMES)
        .any(|name| place(name, WORDS).is_some())
        && names.clone().take(MOST_NAMES).any(is_other)
        && names.count() <= MOST_NAMES
}

/// A longer row of known names is a list of words on one line.
const MOST_NAMES: usize = 100;

/// Which of the first rows names the columns. `wanted` are names that the user has given.
pub(super) fn find(rows: &[Row], wanted: &[&str]) -> Option<usize> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_number =
        |row: &Row| row.cells.len() > 1 && row.cells.iter().any(|cell| is_number(cell));
    let top = &rows[..rows.len().min(DEEPEST)];
    let has_wanted = |row: &Row| {
        let mut names = row.cells.iter();
        names.any(|name| wanted.iter().any(|wanted| is_same(name, wanted)))
    };
    let is_plain = |row: &Row| is_plainly_one(row.cells.iter().map(|cell| &**cell));
    let certain = top
        .iter()
        .position(has_wanted)
        .or_else(|| top.iter().position(is_plain));
    // Otherwise it is above the first number, and has a known name or a word over numbers.
    let above_numbers = 0..top.iter().position(has_number).unwrap_or(top.len());
    let above_numbers = above_numbers.filter(|&at| at + 1 < rows.len());
    let widest = rows.iter().map(filled).max()?;
    let has_known_name = |&at: &usize| {
        filled(&rows[at]) >= widest.min(2)
            && rows[at].cells.len() <= MOST_NAMES
            && rows[..at]
                .iter()
                .all(|title| filled(title) < filled(&rows[at]))
            && rows[at].cells.iter().any(|name| is_known(name))
            && !rows[at].cells.iter().any(|name| is_prose(name))
    };
    let is_over_numbers = |&at: &usize| {
        let mut names = rows[at].cells.iter().take(MOST_NAMES).enumerate();
        filled(&rows[at]) > 1
            && names.any(|(column, name)| {
                let below = rows[at + 1..].iter().map(|row| row.cell(column));
                name.starts_with(char::is_alphabetic)
                    && place(name, NO_NUMBER).is_none()
                    && most(
                        &Vec::from_iter(below.filter(|cell| !cell.is_empty())),
                        |cell| is_number(cell),
                    )
            })
    };
    certain
        .or_else(|| above_numbers.clone().find(has_known_name))
        .or_else(|| above_numbers.clone().find(is_over_numbers))
}

pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// As in `word<TAB>a unit of language`, which is an entry.
fn is_prose(cell: &str) -> bool {
    let is_long = cell.split(' ').count() > 3;
    is_long
        || ["a ", "an ", "the ", "to "]
            .iter()
            .any(|opening| cell.starts_with(opening))
}

fn is_known(name: &str) -> bool {
    let lists = [WORDS, DEFINITIONS, RANKS, WEIGHTS, "id pos length"];
    lists.iter().any(|names| place(name, names).is_some())
}

fn place(name: &str, names: &str) -> Option<usize> {
    let letters = (name.len() < 32).then(|| Alphabet::default().letters(name))?;
    names.split(' ').position(|each| each == letters)
}
