//! Cutting a word list into lines.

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
            if !is_blank(line) && !is_comment(line) {
                return Some(line);
            }
        }
        None
    }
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

/// Every line, blank ones and comments too.
pub(super) fn all_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| split_line(text))?;
        text = rest;
        Some(line)
    })
}

/// Where `part` starts in `whole`, of which it must be a slice.
pub(super) fn offset(whole: impl AsRef<[u8]>, part: impl AsRef<[u8]>) -> usize {
    part.as_ref().as_ptr().addr() - whole.as_ref().as_ptr().addr()
}

#[inline]
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(is_padding)
}

#[inline]
pub(super) fn is_comment(line: &str) -> bool {
    match line.trim_start_matches(is_padding).as_bytes() {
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
