//! Numbers as spreadsheets write them, in the digits of any script.

use std::borrow::Cow;

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

/// How one column writes its numbers.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    /// Whether `9.000` is nine thousand, and `4,125` a little over four.
    has_decimal_comma: bool,
}

impl Notation {
    pub(super) fn of(cells: &[&str]) -> Self {
        let cells = Vec::from_iter(cells.iter().map(|cell| in_ascii(cell)));
        let mut pointed = cells.iter().filter(|cell| cell.contains('.')).peekable();
        // Were these decimals after all, they would still keep their order.
        let points_part_thousands =
            pointed.peek().is_some() && pointed.all(|cell| parts_thousands(cell, '.'));
        let shows_decimal_comma = |cell: &Cow<str>| {
            let is_last = cell.rfind(',') > cell.rfind('.') && cell.matches(',').count() == 1;
            is_last && !parts_thousands(cell, ',') && is_number(cell)
        };
        Self {
            has_decimal_comma: points_part_thousands || cells.iter().any(shows_decimal_comma),
        }
    }

    pub(super) fn read(self, cell: &str) -> Option<f32> {
        let cell = &*in_ascii(cell);
        if self.has_decimal_comma && cell.contains(['.', ',']) {
            let digits = without_separators(cell).replace('.', "").replace(',', ".");
            finite(&digits).or_else(|| number(cell))
        } else {
            number(cell)
        }
    }
}

/// Whether every `sign` stands before three digits, and none after a 0, as in `9.000`.
fn parts_thousands(cell: &str, sign: char) -> bool {
    let is_group = |text: &str| text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    cell.split_once(sign).is_some_and(|(first, rest)| {
        matches!(first.parse(), Ok(1..=999)) && rest.split(sign).all(is_group)
    })
}

/// Reads `1234`, `1,234`, `1 234`, `1.234.567`, `0,5`, `2e-6`, `5%` and `7)`.
fn number(cell: &str) -> Option<f32> {
    if !cell.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    finite(cell).or_else(|| {
        let digits = without_separators(cell);
        let (whole, last) = digits.rsplit_once([',', '.']).unwrap_or((&digits, ""));
        let is_thousands = last.len() == 3 && whole != "0";
        let point = if is_thousands { "" } else { "." };
        finite(&format!("{}{point}{last}", whole.replace([',', '.'], "")))
    })
}

pub(super) fn is_number(cell: &str) -> bool {
    number(&in_ascii(cell)).is_some()
}

/// A number such as `１，２３４` or `١٬٢٣٤` as `1,234`.
#[inline]
fn in_ascii(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() || !cell.contains(char::is_numeric) {
        return cell.into();
    }
    let is_digit = |c: &char| {
        CodePointMapData::<GeneralCategory>::new().get(*c) == GeneralCategory::DecimalNumber
    };
    let ascii = |c| match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '\u{66a}' => '%',
        '\u{66b}' => '.',
        '\u{66c}' => ',',
        // Unicode keeps each script's digits together, from 0 to 9.
        _ if is_digit(&c) => {
            char::from(b'0' + (('\0'..c).rev().take_while(is_digit).count() % 10) as u8)
        }
        _ => c,
    };
    cell.chars().map(ascii).collect()
}

fn without_separators(cell: &str) -> String {
    let digits = cell.replace(|c: char| c.is_whitespace() || "'’_%)".contains(c), "");
    digits.replace('−', "-")
}

fn finite(digits: &str) -> Option<f32> {
    digits
        .parse()
        .ok()
        .filter(|number: &f32| number.is_finite())
}
