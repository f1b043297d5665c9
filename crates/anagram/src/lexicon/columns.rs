//! Finding the word and its weight on the lines of a list.
//!
//! The layout is settled once, from the first lines, so that `catch 22` in a plain list stays one
//! entry while `the 23135851162` in a frequency list is a word and its count.

use super::ListNote;

/// How many lines the layout is judged by, and how many fields of each.
const SAMPLE: usize = 1000;
const MOST_FIELDS: usize = 32;
/// How far down a header row may be, below a title.
const DEEPEST_HEADER: usize = 5;
const HEADINGS: [&str; 7] = ["word", "words", "entry", "answer", "term", "lemma", "token"];
/// What programs write where a number is missing.
const NO_NUMBER: [&str; 7] = ["n/a", "na", "nan", "inf", "infinity", "null", "none"];

pub(super) struct Columns {
    separator: Separator,
    word: usize,
    weight: Option<usize>,
    /// Whether `9.000` is nine thousand.
    points_part_thousands: bool,
    heading_lines: usize,
    has_other_text: bool,
}

#[derive(Clone, Copy)]
enum Separator {
    /// The start of the list shows no columns, though a later line may have a score.
    Unseen,
    Sign(char),
    /// Spaces, before a number that ends the line.
    LastSpace,
    /// Spaces, after a number that starts the line.
    FirstSpace,
}

impl Columns {
    pub(super) fn guess<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let sample: Vec<_> = lines.take(SAMPLE).collect();
        let separator = Separator::guess(&sample);
        if let Separator::Unseen = separator {
            return Self {
                separator,
                word: 0,
                weight: Some(1),
                points_part_thousands: false,
                heading_lines: 0,
                has_other_text: false,
            };
        }
        let fields = |line: &&'a str| separator.fields(line).take(MOST_FIELDS).collect();
        let rows: Vec<Vec<_>> = sample.iter().map(fields).collect();
        let contents: Vec<_> = (0..MOST_FIELDS)
            .map(|column| Content::of(&rows, column))
            .collect();
        let first = |content| contents.iter().position(|&each| each == content);
        let (word, weight) = (first(Content::Text).unwrap_or(0), first(Content::Weights));
        let weight = weight.filter(|&weight| weight != word);
        let texts = contents.iter().filter(|&&content| content == Content::Text);
        Self {
            separator,
            word,
            weight,
            points_part_thousands: weight.is_some_and(|column| has_thousands_points(&rows, column)),
            heading_lines: header_row(&rows, word, weight).map_or(0, |row| row + 1),
            has_other_text: texts.count() > 1,
        }
    }

    /// How many lines are the header row and any title above it.
    pub(super) fn heading_lines(&self) -> usize {
        self.heading_lines
    }

    /// Whether a line with a single field is a word.
    pub(super) fn has_word_first(&self) -> bool {
        self.word == 0
    }

    pub(super) fn note(&self) -> Option<ListNote> {
        self.has_other_text
            .then_some(ListNote::Column(self.word + 1))
    }

    #[inline]
    pub(super) fn read<'a>(&self, line: &'a str) -> (&'a str, Option<f32>) {
        if self.has_word_first() && line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return (line, None);
        }
        let field = |column| self.separator.fields(line).nth(column);
        let weight = self.weight.and_then(field).and_then(|weight| {
            if self.points_part_thousands {
                number(&weight.replace('.', ""))
            } else {
                number(weight)
            }
        });
        (field(self.word).unwrap_or_default(), weight)
    }
}

/// Whether every point in a column stands before three digits, and none after a 0, as in `500` and
/// `9.000`. Were they decimals after all, such numbers would still keep their order.
fn has_thousands_points(rows: &[Vec<&str>], column: usize) -> bool {
    let fields = rows.iter().filter_map(|row| row.get(column));
    let mut pointed = fields.filter_map(|field| field.split_once('.')).peekable();
    pointed.peek().is_some()
        && pointed.all(|(first, rest)| {
            matches!(first.parse(), Ok(1..=999)) && rest.split('.').all(is_three_digits)
        })
}

fn is_three_digits(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The row that names the columns: it has a usual heading, or else words where the numbers go.
fn header_row(rows: &[Vec<&str>], word: usize, weight: Option<usize>) -> Option<usize> {
    let is_among = |row: &[&str], column: usize, names: &[&str]| {
        let field = row.get(column).copied().unwrap_or_default();
        names.iter().any(|name| field.eq_ignore_ascii_case(name))
    };
    let names_weight = |row: &[&str], column: usize| {
        row.get(column)
            .is_some_and(|field| field.starts_with(char::is_alphabetic))
            && !is_among(row, column, &NO_NUMBER)
    };
    let is_data = |row: &[&str]| row.len() > 1 && row.iter().any(|field| number(field).is_some());
    let top = || {
        rows.iter()
            .take(DEEPEST_HEADER)
            .take_while(|row| !is_data(row))
    };
    let usual = top().position(|row| row.len() > 1 && is_among(row, word, &HEADINGS));
    usual.or_else(|| top().position(|row| weight.is_some_and(|weight| names_weight(row, weight))))
}

impl Separator {
    fn guess(sample: &[&str]) -> Self {
        let lines_with = |sign| {
            sample
                .iter()
                .filter(|line| line.trim().contains(sign))
                .count()
        };
        let nearly_all = |separator: Self, column| {
            let has_number = |line: &&&str| {
                let fields: Vec<_> = separator.fields(line).collect();
                fields.len() == 2 && number(fields[column]).is_some()
            };
            // All but a header, in a short list.
            let lines = sample.iter().filter(has_number).count();
            lines > 1 && lines + 1 + sample.len() / 20 >= sample.len()
        };
        // A phrase may well hold a comma, but hardly a tab or a semicolon.
        let usual = ['\t', ';', ',', '|']
            .into_iter()
            .find(|&sign| 2 * lines_with(sign) > sample.len());
        match usual {
            Some(',') if nearly_all(Self::LastSpace, 1) && !nearly_all(Self::Sign(','), 1) => {
                Self::LastSpace
            }
            Some(sign) => Self::Sign(sign),
            None if nearly_all(Self::LastSpace, 1) => Self::LastSpace,
            None if nearly_all(Self::FirstSpace, 0) => Self::FirstSpace,
            None => Self::Unseen,
        }
    }

    fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(line);
        let mut first = true;
        std::iter::from_fn(move || {
            let text = rest?;
            let split = match self {
                Self::Unseen => text.trim_start().split_once(['\t', ';']),
                Self::Sign(sign) => split_outside_quotes(text, sign),
                Self::LastSpace if first => text.trim().rsplit_once(' '),
                Self::FirstSpace if first => text.trim().split_once(' '),
                Self::LastSpace | Self::FirstSpace => None,
            };
            first = false;
            rest = split.map(|(_, rest)| rest);
            Some(unquoted(split.map_or(text, |(field, _)| field).trim()))
        })
    }
}

fn split_outside_quotes(text: &str, sign: char) -> Option<(&str, &str)> {
    let mut quoted = false;
    text.split_once(|c| {
        quoted ^= c == '"';
        c == sign && !quoted
    })
}

fn unquoted(field: &str) -> &str {
    let inside = field
        .strip_prefix('"')
        .and_then(|field| field.strip_suffix('"'));
    inside.unwrap_or(field)
}

/// What a column mostly holds.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Nothing,
    Text,
    /// 1, 2, 3 and so on, which says nothing of the words.
    RowNumbers,
    Weights,
}

impl Content {
    fn of(rows: &[Vec<&str>], column: usize) -> Self {
        let fields = rows
            .iter()
            .filter_map(|row| row.get(column))
            .filter(|field| !field.is_empty());
        let numbers: Vec<_> = fields.clone().filter_map(|field| number(field)).collect();
        let counts_up =
            || numbers[0] <= 1.0 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
        match fields.count() {
            0 => Self::Nothing,
            fields if 2 * numbers.len() < fields => Self::Text,
            _ if column == 0 && counts_up() => Self::RowNumbers,
            _ => Self::Weights,
        }
    }
}

/// A number as spreadsheets write them: `1234`, `1,234`, `1 234`, `1.234.567`, `0,5`, `2e-6`, `5%`.
fn number(field: &str) -> Option<f32> {
    if !field.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let plain = field.parse().ok().or_else(|| {
        let digits = field.replace(|c: char| c.is_whitespace() || "'’_%".contains(c), "");
        let (whole, last) = digits.rsplit_once([',', '.']).unwrap_or((&digits, ""));
        let point = if last.len() == 3 && whole != "0" {
            ""
        } else {
            "."
        };
        format!("{}{point}{last}", whole.replace([',', '.'], ""))
            .parse()
            .ok()
    });
    plain.filter(|number: &f32| number.is_finite())
}
