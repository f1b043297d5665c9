//! Choosing the columns of a table: by the user's options, else by its header, else by its cells.

use super::head::Head;
use super::header;
use super::rows::Row;
use super::weights;
use crate::import::error::ListError;
use crate::import::number::{Notation, is_number};
use crate::import::options::{Column, Options, Order};
use crate::import::report::ChosenColumn;
use crate::import::sample::{are_tags, distinct, most};

/// How many columns are looked at, unless the user names a later one.
const MOST_COLUMNS: usize = 100;

pub(super) struct Columns {
    /// `None` if every cell is a word.
    pub(super) word: Option<usize>,
    pub(super) weight: Option<(usize, Order)>,
    pub(super) notation: Notation,
    pub(super) definition: Option<usize>,
    /// Whether the word's column was picked from several of text by its cells alone.
    pub(super) is_guessed: bool,
}

/// What most cells of a column hold.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Numbers,
    /// Single words, mostly different.
    Words,
    /// Several words.
    Phrases,
    /// A few labels, over and over.
    Tags,
    /// Letters among symbols, as in a pronunciation.
    Codes,
    /// Nothing, or no letters.
    Other,
}

impl Content {
    fn of(cells: &[&str]) -> Self {
        let is_word = |cell: &&str| {
            !cell.contains(|c: char| c.is_ascii() && !c.is_ascii_alphabetic() && !"'-.".contains(c))
        };
        match cells {
            [] => Self::Other,
            _ if !most(cells, |cell| !is_number(cell)) => Self::Numbers,
            _ if !most(cells, |cell| cell.contains(char::is_alphabetic)) => Self::Other,
            _ if are_tags(cells) => Self::Tags,
            _ if most(cells, |cell| cell.contains(' ')) => Self::Phrases,
            _ if most(cells, is_word) => Self::Words,
            _ => Self::Codes,
        }
    }

    fn is_text(self) -> bool {
        !matches!(self, Self::Numbers | Self::Other)
    }
}

impl Columns {
    pub(super) fn choose(head: &Head, options: &Options) -> Result<Self, ListError> {
        let contents = (0..head.width().min(MOST_COLUMNS)).map(|at| Content::of(&head.cells(at)));
        let contents = Vec::from_iter(contents);
        let holding = |test: fn(Content) -> bool| {
            Vec::from_iter((0..contents.len()).filter(|&at| test(contents[at])))
        };
        let texts = holding(Content::is_text);
        let named = texts
            .iter()
            .filter_map(|&at| Some((header::of_words(head.name(at))?, at)));
        // A sorted list may open with a long run of numbers and signs.
        let plainly_named = || {
            head.names
                .iter()
                .position(|name| header::is_same(name, "word"))
        };
        let is_one_line = head.rows.len() == 1 && head.names.is_empty() && texts.len() > 2;
        let (word, is_guessed) = match (
            &options.word,
            named.min().map(|(_, at)| at).or_else(plainly_named),
        ) {
            (Some(Column::All), _) => return Ok(Self::EVERY_CELL),
            (Some(column), _) => (head.place(column, "--word-column")?, false),
            (None, Some(at)) => (at, false),
            (None, None) if is_one_line && !contents.contains(&Content::Numbers) => {
                return Ok(Self::EVERY_CELL);
            }
            (None, None) => (
                guess_word(head, &contents, &texts, options)?,
                texts.len() > 1,
            ),
        };
        let mut numbers = holding(|content| content == Content::Numbers);
        numbers.retain(|&at| at != word);
        let weight = match &options.weight {
            Some((Column::None, _)) => None,
            Some((column, order)) => Some(head.given_weight(column, *order)?),
            None => weights::choose(head, word, &numbers, options)?,
        };
        let mut others = (0..contents.len()).filter(|&at| at != word);
        let is_unnamed_prose =
            |&at: &usize| at > word && contents[at] == Content::Phrases && head.name(at).is_empty();
        let definition = others
            .clone()
            .find(|&at| header::is_of_definitions(head.name(at)));
        Ok(Self {
            word: Some(word),
            weight,
            notation: weight.map_or(Notation::POINT, |(at, _)| Notation::of(&head.cells(at))),
            definition: definition.or_else(|| others.find(is_unnamed_prose)),
            is_guessed,
        })
    }

    const EVERY_CELL: Self = Self {
        word: None,
        weight: None,
        notation: Notation::POINT,
        definition: None,
        is_guessed: false,
    };

    pub(super) fn report(&self, head: &Head) -> Vec<ChosenColumn> {
        let chosen = |role, at: Option<usize>| ChosenColumn {
            role,
            number: at.map(|at| at + 1),
            name: at
                .map(|at| head.name(at).to_owned())
                .filter(|name| !name.is_empty()),
        };
        let weight = self.weight.map(|(at, order)| match order {
            Order::HighestFirst => chosen("weight", Some(at)),
            Order::LowestFirst => chosen("rank", Some(at)),
        });
        let definition = self.definition.map(|at| chosen("definition", Some(at)));
        [Some(chosen("word", self.word)), weight, definition]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// The first column of text, or the first of single words after mere labels.
fn guess_word(
    head: &Head,
    contents: &[Content],
    texts: &[usize],
    options: &Options,
) -> Result<usize, ListError> {
    let Some((&first, others)) = texts.split_first() else {
        return Ok(0);
    };
    let is_rival =
        |&at: &usize| contents[at] == Content::Words && !header::is_of_definitions(head.name(at));
    let Some(rival) = others.iter().copied().find(is_rival) else {
        return Ok(first);
    };
    let (ours, theirs) = (head.cells(first), head.cells(rival));
    let is_doubtful = match contents[first] {
        Content::Tags | Content::Codes => return Ok(rival),
        Content::Phrases => most(&ours, |cell| cell.split(' ').count() > 2),
        // Beside a count, or where it often repeats the word, the second is a lemma or the like.
        _ => {
            let repeats = |row: &Row| header::is_same(row.cell(first), row.cell(rival));
            !contents[first..].contains(&Content::Numbers)
                && 2 * theirs.len() > ours.len()
                && (distinct(&ours) < distinct(&theirs) || !most(head.rows, repeats))
        }
    };
    if is_doubtful {
        let (first, rival) = (head.described(first), head.described(rival));
        options.ambiguous(
            format_args!("the words could be in {first} or in {rival}"),
            "Use --word-column with one of them or with all, or --format plain for whole lines",
        )?;
    }
    Ok(first)
}
