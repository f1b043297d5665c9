//! Which columns hold the words, the weights and the definitions.
//!
//! An option decides, or else a heading. Failing both, only one column may be able to.

use parlour_text::Quoted;
use rustc_hash::FxHashSet;

use super::Row;
use super::header::{Role, is_same, role};
use crate::import::number::is_number;
use crate::import::shape::{is_part_of_speech, most};
use crate::list::error::{Fault, ListError};
use crate::list::options::{Column, ListFormat, Order, Wanted};
use crate::list::report::ListNote;

/// How many columns are looked at, and how many of them a message names.
pub(super) const MOST: usize = 100;
const MOST_NAMED: usize = 4;
/// So many counts never rise from each row to the next.
const FEWEST_RISING: usize = 10;

/// The places of the columns, counted from 0.
pub(super) struct Columns {
    pub(super) word: usize,
    pub(super) weight: Option<(usize, Order)>,
    pub(super) definition: Option<usize>,
    pub(super) notes: Vec<ListNote>,
}

/// One column, by its heading and the cells of the first rows that are not empty.
struct Sampled<'a> {
    at: usize,
    name: &'a str,
    role: Option<Role>,
    cells: Vec<&'a str>,
}

impl Columns {
    /// `sample` is the first of about `length` rows.
    pub(super) fn choose(
        sample: &[Row],
        names: &[&str],
        length: usize,
        wanted: &Wanted,
    ) -> Result<Self, ListError> {
        let width = sample
            .iter()
            .map(|row| row.cells.len())
            .fold(names.len(), usize::max);
        let all = Vec::from_iter((0..width.min(MOST)).map(|at| {
            let name = names.get(at).copied().unwrap_or_default();
            let cells = sample.iter().map(|row| row.cell(at));
            let cells = cells.filter(|cell| !cell.is_empty()).collect();
            let role = role(name);
            Sampled {
                at,
                name,
                role,
                cells,
            }
        }));
        let headed = |role| all.iter().find(|column| column.role == Some(role));
        let mut columns = Self {
            word: 0,
            weight: None,
            definition: headed(Role::Definition).map(|column| column.at),
            notes: Vec::new(),
        };
        let named = all
            .iter()
            .filter(|column| matches!(column.role, Some(Role::Word(_))));
        match (&wanted.word, named.min_by_key(|column| column.role)) {
            (Some(column), _) => columns.word = find(column, &all)?.at,
            (None, Some(named)) => columns.word = named.at,
            (None, None) => columns.choose_unnamed_words(&all, names.is_empty())?,
        }
        columns.definition.take_if(|&mut at| at == columns.word);
        columns.weight = match (&wanted.weight, headed(Role::Weight), headed(Role::Rank)) {
            (Some((Column::None, _)), ..) => None,
            (Some((column, order)), ..) => match find(column, &all)? {
                found if !found.has_numbers() => return Err(Fault::NoNumbers(found.title()).into()),
                found if found.role == Some(Role::Rank) => Some((found.at, Order::LowestFirst)),
                found => Some((found.at, *order)),
            },
            (None, Some(counts), _) if counts.has_numbers() => {
                Some((counts.at, Order::HighestFirst))
            }
            (None, _, Some(ranks)) if ranks.has_numbers() => Some((ranks.at, Order::LowestFirst)),
            _ => columns
                .unnamed_counts(&all, length)?
                .map(|at| (at, Order::HighestFirst)),
        };
        Ok(columns)
    }

    /// The words are the only text, apart from parts of speech and any later column of prose.
    /// A table that `is_bare`, with no header, may be no table at all.
    fn choose_unnamed_words(&mut self, all: &[Sampled], is_bare: bool) -> Result<(), ListError> {
        let mut texts = Vec::from_iter(all.iter().filter(|column| {
            column.role.is_none()
                && most(&column.cells, |cell| {
                    cell.contains(char::is_alphabetic) && !is_number(cell)
                })
        }));
        let is_tags = |column: &&Sampled| column.cells.iter().all(|cell| is_part_of_speech(cell));
        if !texts.iter().all(is_tags) {
            texts.retain(|column| !is_tags(column));
        }
        let is_prose = |column: &Sampled| most(&column.cells, |cell| cell.contains(' '));
        match texts[..] {
            [] => {}
            [only] => self.word = only.at,
            [words, prose] if !is_prose(words) && is_prose(prose) => {
                (self.word, self.definition) = (words.at, self.definition.or(Some(prose.at)));
                self.notes.push(ListNote::Column(words.at + 1));
            }
            _ => {
                let mut error = ListError::from(Fault::WordColumns(titles(&texts, " or ")));
                if texts[0].cells.len() > 1 {
                    error = offering(error, "word-column", &texts);
                }
                error = error.or_use("word-column", Column::All);
                return Err(
                    match (is_bare, all.last().is_some_and(Sampled::has_numbers)) {
                        (true, true) => error.or_use("format", ListFormat::Scored),
                        (true, false) => error.or_use("format", ListFormat::Plain),
                        (false, _) => error,
                    },
                );
            }
        }
        Ok(())
    }

    /// The only column of numbers that are no ranks. Under a header, doubt is no reason to refuse.
    fn unnamed_counts(
        &mut self,
        all: &[Sampled],
        length: usize,
    ) -> Result<Option<usize>, ListError> {
        let is_open = |column: &&Sampled| match column.role {
            None => column.at != self.word && column.has_numbers(),
            Some(Role::Weight | Role::Rank) => !column.cells.is_empty(),
            Some(_) => false,
        };
        let numbers = Vec::from_iter(all.iter().filter(is_open));
        let mut counts = numbers.clone();
        counts.retain(|column| column.has_numbers() && !column.could_be_ranks(length));
        let has_header = all.iter().any(|column| !matches!(column.name, "" | "key"));
        let error = match (&numbers[..], &counts[..]) {
            ([], _) => return Ok(None),
            (_, [only]) => {
                self.notes
                    .extend(has_header.then_some(ListNote::Counts(only.at + 1)));
                return Ok(Some(only.at));
            }
            _ if has_header => {
                self.notes.push(ListNote::Unranked);
                return Ok(None);
            }
            ([first, ..], []) => ListError::from(Fault::RanksOrCounts(first.title()))
                .or_use("rank-column", first.at + 1)
                .or_use("weight-column", first.at + 1),
            _ => offering(
                Fault::WeightColumns(titles(&counts, " or ")).into(),
                "weight-column",
                &counts,
            ),
        };
        Err(error.or_use("weight-column", Column::None))
    }

    /// Each column that is used, by the report's name for it.
    pub(super) fn roles(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let weight = self.weight.map(|(at, order)| match order {
            Order::HighestFirst => ("weight", at),
            Order::LowestFirst => ("rank", at),
        });
        let definition = self.definition.map(|at| ("definition", at));
        [("word", self.word)]
            .into_iter()
            .chain(weight)
            .chain(definition)
    }
}

impl Sampled<'_> {
    fn has_numbers(&self) -> bool {
        most(&self.cells, |cell| is_number(cell))
    }

    /// Whether its numbers are whole and all different, and could number a list of this length.
    fn could_be_ranks(&self, length: usize) -> bool {
        let whole = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<usize>().ok();
        let ranks: Vec<_> = self
            .cells
            .iter()
            .map(whole)
            .collect::<Option<_>>()
            .unwrap_or_default();
        FxHashSet::from_iter(&ranks).len() == ranks.len()
            && !ranks.iter().rev().is_sorted()
            && (ranks.iter().all(|&rank| rank <= 2 * length)
                || ranks.len() >= FEWEST_RISING && ranks.is_sorted())
    }

    /// `column 2 ("count")`, by its heading or its first cell.
    fn title(&self) -> String {
        let mut texts = [self.name].into_iter().chain(self.cells.iter().copied());
        let text = texts.find(|text| !text.is_empty()).unwrap_or_default();
        format!("column {} ({})", self.at + 1, Quoted(text))
    }
}

fn find<'a>(wanted: &Column, all: &'a [Sampled]) -> Result<&'a Sampled<'a>, Fault> {
    let found = match wanted {
        Column::Number(number) => all.get(number.wrapping_sub(1)),
        Column::Name(name) => all.iter().find(|column| is_same(column.name, name)),
        Column::All | Column::None => None,
    };
    found.ok_or_else(|| Fault::NoSuchColumn(wanted.clone(), titles(&Vec::from_iter(all), ", ")))
}

fn titles(columns: &[&Sampled], between: &str) -> String {
    let titles = columns.iter().take(MOST_NAMED).map(|column| column.title());
    let more = (columns.len() > MOST_NAMED).then(|| "others".to_owned());
    Vec::from_iter(titles.chain(more)).join(between)
}

fn offering(error: ListError, option: &'static str, columns: &[&Sampled]) -> ListError {
    let columns = columns.iter().take(MOST_NAMED);
    columns.fold(error, |error, column| error.or_use(option, column.at + 1))
}
