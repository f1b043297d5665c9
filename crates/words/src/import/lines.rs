//! Cutting a word list into lines, and telling its entries from its comments and its heading.

/// How many lines or rows show what a list is like.
pub(super) const SAMPLE: usize = 1000;
/// How much of each such line is looked at, in bytes.
const LONGEST_SAMPLED: usize = 1000;
/// How far down the rule below a licence may be, in lines.
const DEEPEST_RULE: usize = 150;

/// The lines that are neither blank nor comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| is_content(line))
}

/// The first lines, trimmed.
pub(super) fn opening(text: &str) -> Vec<&str> {
    let sample = lines(text)
        .take(SAMPLE)
        .map(|it| it.trim_matches(is_padding));
    Vec::from_iter(sample.map(|line| &line[..line.floor_char_boundary(LONGEST_SAMPLED)]))
}

/// The first line, and what follows its end, which may be any system's.
#[inline]
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    (
        line,
        rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest),
    )
}

/// Splits a text after its heading, if it has one: sentences above a rule such as `-----`, or a
/// title above a blank row.
pub(super) fn split_heading(text: &str) -> (&str, &str) {
    let top = Vec::from_iter(lines(text).take(DEEPEST_RULE));
    let after = |line: &str| split_line(&text[offset(text, line)..]).1;
    let is_rule =
        |line: &&str| line.trim().len() > 2 && line.trim().chars().all(|c| "-=_*~".contains(c));
    // A spreadsheet's empty cells leave their separators.
    let is_filler = |c| is_padding(c) || matches!(c, ',' | ';');
    let mut list = text;
    if let Some(first) = top.first()
        && let (below, rest) = split_line(after(first))
        && below.chars().all(is_filler)
        && lines(rest)
            .next()
            .is_some_and(|next| is_title(first.trim_matches(is_filler), next))
    {
        list = rest;
    }
    for section in top.split_inclusive(is_rule) {
        if let [above @ .., last] = section
            && (is_rule(last) && above.iter().any(|line| is_sentence(line)))
        {
            list = after(last);
        }
    }
    text.split_at(offset(text, list))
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

/// As `Total` is, but neither `total` nor `TOTAL`.
#[inline]
pub(super) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase)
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
    memchr::memchr2_iter(b'#', b'%', text.as_bytes())
        .filter(|&at| at == 0 || text[..at].ends_with(['\n', '\r']))
        .filter(|&at| text[at + 1..].starts_with(char::is_alphanumeric))
        .map(|at| split_line(&text[at..]).0)
}

/// Whether a line is neither blank nor a comment.
#[inline]
pub(super) fn is_content(line: &str) -> bool {
    match line.trim_start_matches(is_padding).as_bytes() {
        // The heading of a column of row numbers.
        [b'#', b',' | b';' | b'\t', ..] => true,
        [] | [b'#' | b'%', ..] | [b'/', b'/', ..] | [b';', b' ' | b';', ..] => false,
        // The fence of a Markdown block, and the line by which Excel is told the separator.
        [b'`', b'`', b'`', ..] | [b's', b'e', b'p', b'=', _] => false,
        _ => true,
    }
}

/// White space, a stray byte-order mark, or the mark that ends a file under DOS.
#[inline]
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}

/// An entry or a cell without any quotes around it.
#[inline]
pub(super) fn unquoted(text: &str) -> &str {
    let inside = text.trim_ascii().strip_prefix('"');
    inside.and_then(|it| it.strip_suffix('"')).unwrap_or(text)
}
