//! A user's text, made fit to be quoted in an error.

const LONGEST: usize = 24;

/// The start of `text`, with control characters escaped.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let mut shown = escaped(characters.by_ref().take(LONGEST));
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

/// The characters, with those that control a terminal or reorder a line spelled out.
pub(crate) fn escaped(characters: impl Iterator<Item = char>) -> String {
    let mut shown = String::new();
    for character in characters {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
