//! The `.dic` file: a count, and then stems with their flags.

use std::borrow::Cow;

use crate::import::lines::lines;

/// Whether a list opens as a `.dic` does. The count of one with another extension must be right.
pub(crate) fn opens_with_count(text: &str, extension: &str) -> bool {
    let mut lines = lines(text.trim_start_matches('\u{feff}'));
    match lines.next().and_then(|first| count(first.as_bytes())) {
        Some((_, remark)) if extension == "dic" => {
            matches!(remark.trim_ascii(), [] | [b'#', ..]) || text.contains('/')
        }
        Some((count, [])) => count == lines.filter(|line| !line.starts_with('\t')).count(),
        _ => false,
    }
}

/// The number that opens a line, and any remark after it.
pub(super) fn count(line: &[u8]) -> Option<(usize, &[u8])> {
    let line = line.trim_ascii();
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (count, remark) = line.split_at(digits);
    let count = str::from_utf8(count).ok()?.parse().ok()?;
    matches!(remark, [] | [b' ' | b'\t' | b'#', ..]).then_some((count, remark))
}

/// The stem and the flags of a line, without fields such as ` po:noun`. `None` for a comment.
pub(super) fn entry(line: &[u8]) -> Option<(Cow<'_, [u8]>, &[u8])> {
    if matches!(line, [b'\t' | b'#' | b'/', ..]) || line.trim_ascii().is_empty() {
        return None;
    }
    let line = line.trim_ascii();
    let mut ends = (0..line.len()).filter(|&at| match line[at..] {
        [b'/', ..] => at == 0 || line[at - 1] != b'\\',
        [b'\t', ..] | [b' ', b'#', ..] | [b' ', _, _, b':', ..] => true,
        _ => false,
    });
    // The Danish dictionary puts a stem with a slash in quotes.
    let (stem, rest) = match line {
        [b'"', stem @ .., b'"'] => (stem, &[][..]),
        _ => line.split_at(ends.next().unwrap_or(line.len())),
    };
    let flags = rest.strip_prefix(b"/").unwrap_or_default();
    let flags = flags.split(|byte| matches!(byte, b' ' | b'\t')).next()?;
    let mut stem = Cow::from(stem.trim_ascii_end());
    if stem.contains(&b'\\') {
        stem.to_mut().retain(|&byte| byte != b'\\');
    }
    Some((stem, flags))
}
