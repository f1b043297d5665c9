//! Choosing a list's format, once for the file.

use super::error::ListError;
use super::number::is_number;
use super::options::{Column, ListFormat, Options};
use super::sample::{most, share};
use super::table::{Separator, commas_part_digits, is_of_only_column};
use super::{definitions, hunspell, scored};

/// What a format is chosen by.
pub(super) struct Evidence<'a> {
    /// In lower case, without the dot.
    pub(super) extension: &'a str,
    pub(super) text: &'a str,
    pub(super) sample: &'a [&'a str],
}

impl Evidence<'_> {
    /// The format of a list that is not JSON. The surest signs are tried first.
    pub(super) fn format(&self, options: &Options) -> Result<ListFormat, ListError> {
        let Self {
            extension,
            text,
            sample,
        } = *self;
        let unless_scored = || {
            if scored::occurs(text) {
                ListFormat::Scored
            } else {
                ListFormat::Plain
            }
        };
        let is_word = |line: &&str| {
            line.chars()
                .all(|c| c.is_alphabetic() || matches!(c, '\'' | '-'))
        };
        if !options.names_columns() && !self.is_spreadsheet() && sample.iter().all(is_word) {
            return Ok(unless_scored());
        }
        if options.names_columns() || Separator::of_header(text).is_some() {
            return Ok(ListFormat::Table);
        }
        if hunspell::is_usual(text, sample, extension) {
            return Ok(ListFormat::Hunspell);
        }
        if !self.is_spreadsheet() && scored::is_usual(sample) {
            return Ok(ListFormat::Scored);
        }
        let separator = self.separator();
        // A definition may well hold commas and semicolons, but hardly a tab or a cell of digits.
        let is_surely_table = separator.is_some_and(|separator| match separator {
            Separator::Sign(sign) => {
                sign == '\t'
                    || most(sample, |line| {
                        line.split(sign).any(|cell| is_number(cell.trim()))
                    })
            }
            _ => {
                !definitions::is_usual(sample)
                    || most(sample, |line| line.split_whitespace().count() <= 5)
            }
        });
        if !is_surely_table && definitions::is_usual(sample) {
            return Ok(ListFormat::Definitions);
        }
        if separator.is_some() {
            return Ok(ListFormat::Table);
        }
        if definitions::is_possible(sample) {
            options.ambiguous(
                "each line could be one phrase, a word and its definition, or many words",
                "Use --format plain, --format definitions or --word-column all",
            )?;
        }
        Ok(unless_scored())
    }

    /// What parts the cells, given that the list is a table.
    pub(super) fn table_separator(&self, options: &Options) -> Separator {
        let separator = self
            .separator()
            .or_else(|| Separator::usual_sign(self.sample, 0.0));
        let words = |line: &&str| line.split_whitespace().count();
        let Some(header) = self.sample.first() else {
            return Separator::Spaces;
        };
        // Where every row has as many words as the first, the options or the header part them all.
        let is_even = share(self.sample, |line| words(line) == words(header)) > 0.95;
        let is_settled = options.word.is_some() || !header.split_whitespace().any(is_number);
        match separator {
            Some(Separator::AroundPhrase { .. }) if is_even && is_settled => Separator::Spaces,
            _ if options.word == Some(Column::All) && self.separator().is_none() => {
                Separator::Spaces
            }
            separator => separator.unwrap_or(Separator::Spaces),
        }
    }

    /// What parts the cells, if there is reason to think that there are cells.
    fn separator(&self) -> Option<Separator> {
        let sample = self.sample;
        let spaces = || Separator::usual_spaces(sample);
        let sign = match Separator::usual_sign(sample, 0.5) {
            Some(Separator::Sign(',')) if commas_part_digits(sample) => {
                spaces().or(Some(Separator::Sign(',')))
            }
            sign => sign,
        };
        let in_spreadsheet = || {
            let has_header = sample.first().is_some_and(|line| is_of_only_column(line));
            let has_quotes = sample.iter().any(|line| line.starts_with('"'));
            let usual = Separator::Sign(if self.extension == "tsv" { '\t' } else { ',' });
            Separator::usual_sign(sample, 0.2).or((has_header || has_quotes).then_some(usual))
        };
        Separator::of_header(self.text)
            .or(sign)
            .or_else(spaces)
            .or_else(|| self.is_spreadsheet().then(in_spreadsheet)?)
    }

    fn is_spreadsheet(&self) -> bool {
        matches!(self.extension, "csv" | "tsv")
    }
}
