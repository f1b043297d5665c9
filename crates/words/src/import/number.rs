//! Numbers as spreadsheets write them, in the digits of any script.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

/// Reads `1234`, `1,234`, `1 234`, `0.5`, `2e-6`, `5%` and `7)`, or else `1.234` and `0,5`.
pub(super) fn number(cell: &str, has_decimal_comma: bool) -> Option<f32> {
    let grouping = if has_decimal_comma { '.' } else { ',' };
    let matters = |&c: &char| c != grouping && !c.is_whitespace() && !"'’_%)".contains(c);
    let spelt_out = || {
        let signs = cell.chars().map(in_ascii).filter(matters);
        String::from_iter(signs).replace(',', ".").parse().ok()
    };
    let number = match cell.parse::<u64>() {
        Ok(whole) => Some(whole as f32),
        Err(_) => cell.contains(char::is_numeric).then(spelt_out)?,
    };
    number.filter(|number| number.is_finite())
}

pub(super) fn is_number(cell: &str) -> bool {
    number(cell, false).or_else(|| number(cell, true)).is_some()
}

/// Whether in a column `9.000` is nine thousand, and `4,125` a little over four.
pub(super) fn has_decimal_comma<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    // For each cell, its last point or comma, and whether that could group thousands.
    let signs = Vec::from_iter(cells.filter(|cell| is_number(cell)).filter_map(|cell| {
        let cell = String::from_iter(cell.chars().map(in_ascii));
        let sign = cell.chars().rfind(|c| ".,".contains(*c))?;
        let (first, rest) = cell.split_once(sign)?;
        let is_group = |digits: &str| digits.len() == 3 && digits.parse::<u16>().is_ok();
        let groups = matches!(first.parse(), Ok(1..=999)) && rest.split(sign).all(is_group);
        Some((sign, groups))
    }));
    // Were such points decimal after all, the numbers would still keep their order.
    signs.contains(&(',', false)) || signs.contains(&('.', true)) && !signs.contains(&('.', false))
}

/// Turns `１，２３４` or `١٬٢٣٤` into `1,234`.
fn in_ascii(c: char) -> char {
    let is_digit = |c: &char| {
        CodePointMapData::<GeneralCategory>::new().get(*c) == GeneralCategory::DecimalNumber
    };
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '−' => '-',
        '\u{66a}' => '%',
        '\u{66b}' => '.',
        '\u{66c}' => ',',
        // Unicode keeps each script's digits together, from 0 to 9.
        _ if is_digit(&c) => {
            char::from(b'0' + (('\0'..c).rev().take_while(is_digit).count() % 10) as u8)
        }
        _ => c,
    }
}
