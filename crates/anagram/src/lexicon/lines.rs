//! Cutting a word list into lines.

/// How far the end of a quoted cell is looked for, in bytes.
const LONGEST_CELL: usize = 4096;

/// The lines that are neither blank nor comments.
pub(super) struct Lines<'a> {
    pub(super) rest: &'a str,
    has_cells: bool,
}

pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines {
        rest: text,
        has_cells: false,
    }
}

/// The same, but that a line break inside a spreadsheet's quoted cell ends no line.
pub(super) fn rows(text: &str) -> Lines<'_> {
    Lines {
        rest: text,
        has_cells: true,
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_at(self.line_length());
            self.rest = rest.get(1..).unwrap_or_default();
            if !is_blank_or_comment(line) {
                return Some(line);
            }
        }
        None
    }
}

impl Lines<'_> {
    fn line_length(&self) -> usize {
        let (text, mut length) = (self.rest.as_bytes(), 0);
        loop {
            length += match text.get(length) {
                None | Some(b'\n' | b'\r') => return length,
                Some(b'"') if self.has_cells && text[..length].last().is_none_or(ends_cell) => {
                    quoted_length(&text[length..]).unwrap_or(1)
                }
                Some(_) => 1,
            };
        }
    }
}

/// The length of the quoted cell that opens `text`, unless its quote is a stray one.
fn quoted_length(text: &[u8]) -> Option<usize> {
    let mut quotes = (1..text.len().min(LONGEST_CELL)).filter(|&at| text[at] == b'"');
    loop {
        let length = quotes.next()? + 1;
        match text.get(length) {
            // Two quotes stand for one.
            Some(b'"') => quotes.next()?,
            next => return next.is_none_or(ends_cell).then_some(length),
        };
    }
}

fn ends_cell(byte: &u8) -> bool {
    b"\t;,|\r\n".contains(byte)
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start_matches(is_padding);
    line.is_empty()
        || line.starts_with(['#', '%'])
        || line.starts_with("//")
        || line.starts_with("; ")
}

/// White space, a stray byte-order mark, or the mark that ends a file under DOS.
pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}')
}
