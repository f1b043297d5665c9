//! Naming letters in a sentence.

/// Letters in words: `e×3, t, w`. Equal letters must be neighbours.
pub fn letter_list(letters: &str) -> String {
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
