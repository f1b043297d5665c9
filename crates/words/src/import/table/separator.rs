//! Finding what parts the cells of a table.

use super::header;
use crate::import::lines::{all_lines, lines};
use crate::import::number::is_number;
use crate::import::sample::{are_tags, most, nearly_all, share};
use crate::import::scored::is_phrase_after_sign;

/// In order of preference. The Moby lists use `\` and `×`.
const SIGNS: [char; 8] = ['\t', ';', ',', '|', '\\', '×', ':', '='];
/// The most columns on either side of a phrase, where spaces part them.
const MOST_BESIDE: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Separator {
    Sign(char),
    /// Every run of spaces.
    Spaces,
    /// Spaces, but for those inside the one cell that has so many cells before and after it.
    AroundPhrase {
        before: usize,
        after: usize,
    },
}

impl Separator {
    /// The sign between the names of a header row.
    pub(crate) fn of_header(text: &str) -> Option<Self> {
        let top = || all_lines(text).take(header::DEEPEST);
        let parts_names = |&sign: &char| {
            let is_header = |line: &str| {
                header::is_plainly_one(line.split(sign).map(|name| name.trim_matches(['"', ' '])))
            };
            // A comment may describe the columns with another sign than the rows have.
            top().any(is_header)
                && lines(text)
                    .take(header::DEEPEST)
                    .any(|line| line.contains(sign))
        };
        SIGNS.into_iter().take(4).find(parts_names).map(Self::Sign)
    }

    /// The sign that more than `least` of the lines have, and the most of them.
    pub(crate) fn usual_sign(sample: &[&str], least: f32) -> Option<Self> {
        let shares = SIGNS.map(|sign| (sign, share(sample, |line| parts_cells(line, sign))));
        let greatest = shares.iter().map(|&(_, share)| share).fold(0.0, f32::max);
        // A phrase may well hold a comma, but hardly a tab.
        let is_usual =
            |&(sign, share): &_| share > least && (sign == '\t' || share > 0.9 * greatest);
        shares
            .into_iter()
            .find(is_usual)
            .map(|(sign, _)| Self::Sign(sign))
    }

    /// Spaces, if nearly every line has numbers in the same places, and so is no phrase.
    pub(crate) fn usual_spaces(sample: &[&str]) -> Option<Self> {
        let rows = Vec::from_iter(
            sample
                .iter()
                .map(|line| Vec::from_iter(line.split_whitespace())),
        );
        let is_numbers =
            |cells: &[Option<&str>]| nearly_all(cells, |cell| cell.is_some_and(is_number));
        let from_start = |at| {
            Vec::from_iter(
                rows.iter()
                    .map(|row| row.get(at).filter(|_| at + 1 < row.len()).copied()),
            )
        };
        let before = (0..MOST_BESIDE)
            .take_while(|&at| is_numbers(&from_start(at)))
            .count();
        let from_end = |at| {
            let places = rows.iter().map(|row| (row, row.len().checked_sub(at + 1)));
            Vec::from_iter(places.map(|(row, place)| {
                place
                    .filter(|&place| place > before)
                    .map(|place| row[place])
            }))
        };
        let is_tags = |cells: &[Option<&str>]| {
            nearly_all(cells, Option::is_some)
                && are_tags(&Vec::from_iter(cells.iter().flatten().copied()))
        };
        let ends = (0..MOST_BESIDE).map(from_end);
        let ends = Vec::from_iter(ends.take_while(|cells| is_numbers(cells) || is_tags(cells)));
        let has_numbers = before > 0 || ends.iter().any(|cells| is_numbers(cells));
        let after = ends.len();
        let width = rows.first()?.len();
        let is_even = nearly_all(&rows, |row| row.len() == width);
        let is_numbers_inside = |at| is_even && is_numbers(&from_start(at));
        match (before..width.saturating_sub(after).min(MOST_BESIDE)).any(is_numbers_inside) {
            true => Some(Self::Spaces),
            false => has_numbers.then_some(Self::AroundPhrase { before, after }),
        }
    }
}

/// Whether `line` has `sign` outside quotes, and not just as the punctuation of a phrase.
fn parts_cells(line: &str, sign: char) -> bool {
    let mut is_quoted = false;
    let has_pairs = line.matches('"').count().is_multiple_of(2);
    let parts = line.split_once(|c| {
        is_quoted ^= has_pairs && c == '"';
        c == sign && !is_quoted
    });
    parts.is_some_and(|(first, rest)| match sign {
        ',' | ';' => !(first.contains(' ') && is_phrase_after_sign(rest)),
        ':' | '=' => is_number(first) || is_number(rest.trim()),
        _ => true,
    })
}

/// Whether most commas are inside a number that follows a space, as in `tone 9,100`.
pub(crate) fn commas_part_digits(sample: &[&str]) -> bool {
    let around = Vec::from_iter(sample.iter().filter_map(|line| line.split_once(',')));
    most(&around, |(before, after)| {
        before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)
    })
}
