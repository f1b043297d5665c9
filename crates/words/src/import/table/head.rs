//! The first rows of a table, by which its columns are chosen.

use parlour_text::Quoted;

use super::header::{self, Numbers};
use super::rows::Row;
use crate::import::error::ListError;
use crate::import::number::is_number;
use crate::import::options::{Column, Order};

pub(super) struct Head<'a> {
    /// The header row, or nothing.
    pub(super) names: &'a [String],
    pub(super) rows: &'a [Row<'a>],
    /// At least the number of rows in the whole table.
    pub(super) height: usize,
}

impl<'a> Head<'a> {
    /// Empty if the column has no heading.
    pub(super) fn name(&self, column: usize) -> &'a str {
        self.names.get(column).map_or("", |name| name)
    }

    /// The cells of a column that are not empty.
    pub(super) fn cells(&self, column: usize) -> Vec<&'a str> {
        let cells = self.rows.iter().map(|row| row.cell(column));
        cells.filter(|cell| !cell.is_empty()).collect()
    }

    /// `column 2 ("lemma")`, by its heading or else its first cell.
    pub(super) fn described(&self, column: usize) -> String {
        let name = Some(self.name(column)).filter(|name| !name.is_empty());
        let shown = name.or_else(|| self.cells(column).first().copied());
        format!(
            "column {} ({})",
            column + 1,
            Quoted(shown.unwrap_or_default())
        )
    }

    pub(super) fn width(&self) -> usize {
        let widths = self.rows.iter().map(|row| row.cells.len());
        widths.fold(self.names.len(), usize::max)
    }

    /// Where the column is that the user gave for `option`.
    pub(super) fn place(&self, column: &Column, option: &str) -> Result<usize, ListError> {
        let (place, cause) = match column {
            Column::Number(number) => (
                number.checked_sub(1).filter(|&at| at < self.width()),
                format!("the list has no column {number}"),
            ),
            Column::Name(wanted) => (
                self.names
                    .iter()
                    .position(|name| header::is_same(name, wanted)),
                format!("the list has no column named {}", Quoted(wanted)),
            ),
            Column::All | Column::None => (None, format!("{option} needs one column")),
        };
        place.ok_or_else(|| {
            let columns = Vec::from_iter((0..self.width().min(12)).map(|at| self.described(at)));
            ListError::new(
                cause,
                format!("Give {option} the number of {}", columns.join(" or ")),
            )
        })
    }

    /// A column that is headed as a rank is one, whichever option names it.
    pub(super) fn given_weight(
        &self,
        column: &Column,
        order: Order,
    ) -> Result<(usize, Order), ListError> {
        let option = match order {
            Order::HighestFirst => "--weight-column",
            Order::LowestFirst => "--rank-column",
        };
        let at = self.place(column, option)?;
        if !self.cells(at).into_iter().any(is_number) {
            let cause = format!("{} has no numbers", self.described(at));
            return Err(ListError::new(
                cause,
                format!("Give {option} another column"),
            ));
        }
        let is_rank = header::of_numbers(self.name(at)) == Numbers::Ranks;
        Ok((at, if is_rank { Order::LowestFirst } else { order }))
    }
}
