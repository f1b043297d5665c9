//! Which columns hold the words, the weights and the definitions.
//!
//! An option decides, or else a heading. Failing both, only one column may be able to.

use parlour_text::Quoted;
use rustc_hash::FxHashSet;

use super::header::{Role, is_same, role};
use super::rows::{MOST_COLUMNS, Row};
use crate::import::collector::Collector;
use crate::import::number::{has_decimal_comma, is_number};
use crate::import::shape::{is_part_of_speech, most};
use crate::list::error::{Fault, ListError};
use crate::list::options::{Column, Wanted};
use crate::list::report::ListNote;

/// How many columns a message names.
const MOST_NAMED: usize = 4;
/// So many counts never rise from each row to the next.
const FEWEST_RISING: usize = 10;

/// One column, by its heading and the cells of the first rows that are not empty.
struct Sampled<'a> {
    /// Counted from 1.
    number: usize,
    name: &'a str,
    role: Option<Role>,
    cells: Vec<&'a str>,
}

/// The places of the word, the weight and the definition, counted from 0, which are also reported.
/// `sample` is the first of about `length` rows.
pub(super) fn choose(
    sample: &[Row],
    names: &[&str],
    length: usize,
    wanted: &Wanted,
    out: &mut Collector,
) -> Result<[Option<usize>; 3], ListError> {
    let widths = sample.iter().map(|row| row.cells.len());
    let width = widths.fold(names.len(), usize::max).clamp(1, MOST_COLUMNS);
    let all = Vec::from_iter((0..width).map(|at| {
        let name = names.get(at).copied().unwrap_or_default();
        let cells = sample.iter().map(|row| row.cell(at));
        Sampled {
            number: at + 1,
            name,
            role: role(name),
            cells: cells.filter(|cell| !cell.is_empty()).collect(),
        }
    }));
    let headed = |role| all.iter().find(|column| column.role == Some(role));
    let heads_words = |column: &&Sampled| matches!(column.role, Some(Role::Word(_)));
    let named = all.iter().filter(heads_words).min_by_key(|it| it.role);
    let (word, prose) = match (&wanted.word, named) {
        (Some(column), _) => (find(column, &all)?, None),
        (None, Some(named)) => (named, None),
        (None, None) => unnamed_words(&all, names.is_empty())?,
    };
    let notes = &mut out.report.notes;
    notes.extend(prose.map(|_| ListNote::Column(word.number)));
    let definition = headed(Role::Definition).or(prose);
    let definition = definition.filter(|column| column.number != word.number);
    let numbers = |role| headed(role).filter(|column| column.has_numbers());
    let named = numbers(Role::Weight).or(numbers(Role::Rank));
    let weight = match (&wanted.weight, named) {
        (Some(Column::None), _) => None,
        (Some(column), _) => Some(find(column, &all)?),
        (None, Some(named)) => Some(named),
        (None, None) => unnamed_counts(&all, word.number, length, notes)?,
    };
    out.report.add_column("word", Some(word.number), word.name);
    if let Some(weight @ &Sampled { number, name, .. }) = weight {
        if !weight.has_numbers() {
            return Err(Fault::NoNumbers(titles([weight], "")).into());
        }
        let are_ranks = wanted.is_rank || weight.role == Some(Role::Rank);
        let measure = if are_ranks { "rank" } else { "weight" };
        out.report.add_column(measure, Some(number), name);
        out.weights.are_ranks = are_ranks;
        out.weights.has_decimal_comma = has_decimal_comma(weight.cells.iter().copied());
    }
    if let Some(&Sampled { number, name, .. }) = definition {
        out.report.add_column("definition", Some(number), name);
    }
    Ok([Some(word), weight, definition].map(|column| Some(column?.number - 1)))
}

/// The words are the only text, apart from parts of speech and any later column of prose, which
/// comes second. A table that `is_bare`, with no header, may be no table at all.
fn unnamed_words<'a>(
    all: &'a [Sampled],
    is_bare: bool,
) -> Result<(&'a Sampled<'a>, Option<&'a Sampled<'a>>), ListError> {
    let is_text = |cell: &&str| cell.contains(char::is_alphabetic) && !is_number(cell);
    let mut texts = Vec::from_iter(all);
    texts.retain(|column| column.role.is_none() && most(&column.cells, is_text));
    let is_tags = |column: &&Sampled| column.cells.iter().all(|cell| is_part_of_speech(cell));
    if !texts.iter().all(is_tags) {
        texts.retain(|column| !is_tags(column));
    }
    if texts.is_empty() {
        texts.extend(all);
    }
    let is_prose = |column: &Sampled| most(&column.cells, |cell| cell.contains(' '));
    match texts[..] {
        [only] => return Ok((only, None)),
        [words, prose] if !is_prose(words) && is_prose(prose) => return Ok((words, Some(prose))),
        _ => {}
    }
    let is_one_row = texts.iter().all(|column| column.cells.len() < 2);
    let is_scored = all.last().is_some_and(Sampled::has_numbers);
    let format = if is_scored { "scored" } else { "plain" };
    let error = ListError::from(Fault::WordColumns(titles(texts.clone(), " or ")))
        .or_use("word-column", offered(&texts).filter(|_| !is_one_row))
        .or_use("word-column", ["all"]);
    Err(error.or_use("format", is_bare.then_some(format)))
}

/// The only column of numbers that are no ranks. Under a header, doubt is no reason to refuse.
fn unnamed_counts<'a>(
    all: &'a [Sampled],
    word: usize,
    length: usize,
    notes: &mut Vec<ListNote>,
) -> Result<Option<&'a Sampled<'a>>, ListError> {
    let numbers = Vec::from_iter(all.iter().filter(|column| match column.role {
        None => column.number != word && column.has_numbers(),
        Some(role) => matches!(role, Role::Weight | Role::Rank) && !column.cells.is_empty(),
    }));
    let mut counts = numbers.clone();
    counts.retain(|column| column.has_numbers() && !column.could_be_ranks(length));
    let has_header = all.iter().any(|column| !matches!(column.name, "" | "key"));
    let error = match (&numbers[..], &counts[..]) {
        ([], _) => return Ok(None),
        (_, &[only]) => {
            notes.extend(has_header.then_some(ListNote::Counts(only.number)));
            return Ok(Some(only));
        }
        _ if has_header => {
            notes.push(ListNote::Unranked);
            return Ok(None);
        }
        (&[first, ..], []) => ListError::from(Fault::RanksOrCounts(titles([first], "")))
            .or_use("rank-column", [first.number])
            .or_use("weight-column", [first.number]),
        _ => ListError::from(Fault::WeightColumns(titles(counts.clone(), " or ")))
            .or_use("weight-column", offered(&counts)),
    };
    Err(error.or_use("weight-column", ["none"]))
}

impl Sampled<'_> {
    fn has_numbers(&self) -> bool {
        most(&self.cells, |cell| is_number(cell))
    }

    /// Whether its numbers are whole and all different, and could number a list of this length.
    fn could_be_ranks(&self, length: usize) -> bool {
        let whole = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<usize>().ok();
        let ranks: Vec<_> = Option::from_iter(self.cells.iter().map(whole)).unwrap_or_default();
        FxHashSet::from_iter(&ranks).len() == ranks.len()
            && !ranks.iter().rev().is_sorted()
            && (ranks.iter().all(|&rank| rank <= 2 * length)
                || ranks.len() >= FEWEST_RISING && ranks.is_sorted())
    }
}

fn find<'a>(wanted: &Column, all: &'a [Sampled]) -> Result<&'a Sampled<'a>, Fault> {
    let found = all.iter().find(|column| match wanted {
        Column::Number(number) => column.number == *number,
        Column::Name(name) => is_same(column.name, name),
        Column::All | Column::None => false,
    });
    found.ok_or_else(|| Fault::NoSuchColumn(wanted.clone(), titles(all, ", ")))
}

fn offered(columns: &[&Sampled]) -> impl Iterator<Item = usize> {
    columns.iter().take(MOST_NAMED).map(|column| column.number)
}

/// `column 2 ("count")` for each of the first few, by its heading or its first cell.
fn titles<'a>(columns: impl IntoIterator<Item = &'a Sampled<'a>>, between: &str) -> String {
    let titles = columns.into_iter().enumerate().map(|(at, column)| {
        let text = match (column.name, column.cells.first()) {
            _ if at == MOST_NAMED => return "others".to_owned(),
            ("", Some(&cell)) => cell,
            (name, _) => name,
        };
        format!("column {} ({})", column.number, Quoted(text))
    });
    Vec::from_iter(titles.take(MOST_NAMED + 1)).join(between)
}
