//! Cutting a word list into lines.

use super::rarity::is_capitalised;

/// How many lines or rows show what a list is like.
pub(super) const SAMPLE: usize = 1000;
/// How much of each such line is looked at, in bytes.
const LONGEST_SAMPLED: usize = 1000;
/// How far down the rule below a licence may be, in lines.
const DEEPEST_RULE: usize = 150;

/// The lines that are neither blank nor comments.
pub(super) struct Lines<'a> {
    pub(super) rest: &'a str,
}

pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let (line, rest) = split_line(self.rest);
            self.rest = rest;
            if !line.chars().all(is_padding) && !is_comment(line) {
                return Some(line);
            }
        }
        None
    }
}

/// The first lines, trimmed.
pub(super) fn opening(text: &str) -> Vec<&str> {
    let sample = lines(text)
        .take(SAMPLE)
        .map(|line| line.trim_matches(is_padding));
    Vec::from_iter(sample.map(|line| &line[..line.floor_char_boundary(LONGEST_SAMPLED)]))
}

/// The first line, and what follows its end, which may be any system's.
#[inline]
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
        return (text, &text[text.len()..]);
    };
    let is_pair = text.as_bytes()[end..].starts_with(b"\r\n");
    (&text[..end], &text[end + 1 + usize::from(is_pair)..])
}

/// Splits a text after its heading, if it has one: sentences above a rule such as `-----`, or a
/// title above a blank row.
pub(super) fn split_heading(text: &str) -> (&str, &str) {
    let is_rule = |line: &str| line.len() > 2 && line.chars().all(|c| "-=_*~".contains(c));
    let (mut reader, mut end, mut has_sentence) = (lines(text), 0, false);
    for at in 0..DEEPEST_RULE {
        let Some(line) = reader.next() else { break };
        if at == 0
            && let (below, rest) = split_line(reader.rest)
            && below.chars().all(is_filler)
            && lines(rest)
                .next()
                .is_some_and(|next| is_title(line.trim_matches(is_filler), next))
        {
            end = offset(text, rest);
        } else if has_sentence && is_rule(line.trim()) {
            (end, has_sentence) = (offset(text, reader.rest), false);
        }
        has_sentence |= is_sentence(line);
    }
    text.split_at(end)
}

fn is_sentence(line: &str) -> bool {
    line.trim().contains(' ') && line.trim_end().ends_with(['.', ':'])
}

/// Whether a line is a sentence above an entry, or a caption above a row with a number.
fn is_title(line: &str, next: &str) -> bool {
    let is_row = |line: &str| line.contains([',', ';', '\t']) && line.contains(char::is_numeric);
    is_sentence(line) && !is_sentence(next)
        || is_capitalised(line) && line.contains(' ') && !is_row(line) && is_row(next)
}

/// What a spreadsheet's empty cells leave.
fn is_filler(c: char) -> bool {
    is_padding(c) || matches!(c, ',' | ';')
}

/// Where `part` starts in `whole`, of which it must be a slice.
pub(super) fn offset(whole: impl AsRef<[u8]>, part: impl AsRef<[u8]>) -> usize {
    part.as_ref().as_ptr().addr() - whole.as_ref().as_ptr().addr()
}

/// How many lines end in these bytes.
pub(super) fn count_ends(bytes: &[u8]) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}

/// The comments that may have been meant as entries, such as `#hashtag`.
pub(super) fn doubtful_comments(text: &str) -> impl Iterator<Item = &str> {
    let marks = memchr::memchr2_iter(b'#', b'%', text.as_bytes());
    marks
        .filter(|&at| at == 0 || text[..at].ends_with(['\n', '\r']))
        .filter(|&at| text[at + 1..].starts_with(char::is_alphanumeric))
        .map(|at| split_line(&text[at..]).0)
}

#[inline]
pub(super) fn is_comment(line: &str) -> bool {
    match line.trim_start_matches(is_padding).as_bytes() {
        // The heading of a column of row numbers.
        [b'#', b',' | b';' | b'\t', ..] => false,
        [b'#' | b'%', ..] | [b'/', b'/', ..] | [b';', b' ' | b';', ..] => true,
        // The fence of a Markdown block, and the line by which Excel is told the separator.
        [b'`', b'`', b'`', ..] | [b's', b'e', b'p', b'=', _] => true,
        _ => false,
    }
}

/// White space, a stray byte-order mark, or the mark that ends a file under DOS.
#[inline]
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}
