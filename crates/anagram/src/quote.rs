//! Echoing a user's text in a sentence.

use std::fmt::{self, Display, Formatter, Write};

/// The most characters that are echoed.
const LONGEST: usize = 40;

/// Displays text in double quotes, cut short, with control characters escaped.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        let mut chars = self.0.chars();
        for c in chars.by_ref().take(LONGEST) {
            if is_control(c) {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        if chars.next().is_some() {
            f.write_char('…')?;
        }
        f.write_char('"')
    }
}

/// Whether `c` acts on a terminal, breaks the line or reorders the text around it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Letters in words: `e×3, t, w`. Equal letters must be neighbours.
pub(crate) fn letter_list(letters: &str) -> String {
    let mut items = Vec::new();
    let mut rest = letters;
    while let Some(letter) = rest.chars().next() {
        let after = rest.trim_start_matches(letter);
        items.push(match (rest.len() - after.len()) / letter.len_utf8() {
            1 => letter.to_string(),
            times => format!("{letter}×{times}"),
        });
        rest = after;
    }
    items.join(", ")
}
