//! Echoing a user's text in a sentence.

use std::fmt::{self, Display, Formatter};

/// The most characters that are echoed.
const LONGEST: usize = 40;

/// Displays text in double quotes, cut short, with control characters escaped.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cut = self.0.char_indices().nth(LONGEST).map(|(at, _)| at);
        let shown = escaped(&self.0[..cut.unwrap_or(self.0.len())]);
        write!(f, "\"{shown}{}\"", if cut.is_some() { "…" } else { "" })
    }
}

/// The text with its control characters spelt out.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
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
