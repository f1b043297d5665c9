//! The `.dic` file: a count, and then stems with their flags.

use std::borrow::Cow;

use crate::import::lines::lines;
use crate::import::sample::share;

/// Whether a list opens with the number of its entries, or is full of flags after a slash.
pub(crate) fn is_usual(text: &str, sample: &[&str], extension: &str) -> bool {
    let Some((first, entries)) = sample.split_first() else {
        return false;
    };
    // `and/or` has no flags, and `/nəʊt/` is a pronunciation.
    let flagged = share(entries, |line| {
        let entry = line.split(['\t', ' ']).next().unwrap_or_default();
        entry.split_once('/').is_some_and(|(stem, flags)| {
            let is_word = flags.chars().count() > 1 && flags.chars().all(char::is_lowercase);
            !stem.is_empty() && !is_word && !stem.contains([',', ';', '<', ':'])
        })
    });
    let Some((count, remark)) = count(first.as_bytes()) else {
        return flagged > 0.4 && entries.len() > 2;
    };
    let has_slash = || text.contains('/');
    let is_counted = || count == lines(text).count() - 1;
    flagged > 0.1
        || extension == "dic" && (has_slash() || is_counted())
        || remark.is_empty() && !has_slash() && is_counted()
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
