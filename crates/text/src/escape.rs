//! Echoing a user's text so that it cannot steer a terminal or flood a message.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

/// The most characters that a message repeats.
const LONGEST: usize = 40;

/// Whether `character` acts on a terminal, breaks the line or reorders the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each [control character](is_control) spelled out, as `\t` or `\u{202e}`.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// As much of a text as a message should repeat. It is not yet escaped.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Displays the [`excerpt`] of a text, [`escaped`], in double quotes.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", escaped(&excerpt(self.0)))
    }
}
