//! A clue as it is printed and pasted.

use parlour_words::{Enumeration, QueryError};

/// The clue's own words, and its enumeration.
pub(super) fn read(printed: &str) -> Result<(String, Option<Enumeration>), QueryError> {
    let text = html_escape::decode_html_entities(&without_tags(printed)).replace(is_invisible, "");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    // A spreadsheet puts quotes round a cell, and doubles those within it.
    let cell = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    let text = cell.map_or(text.clone(), |cell| cell.replace("\"\"", "\""));
    if is_reference(without_number(&text)) {
        return Err(QueryError::CrossReference(text));
    }
    let (text, enumeration) = without_enumeration(text.trim())?;
    Ok((without_number(text).trim().to_owned(), enumeration))
}

fn without_tags(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        match part.split_once('>').filter(|_| is_tag) {
            Some((tag, rest)) => {
                let name = tag.trim_start_matches('/').split([' ', '/']).next();
                let is_break = matches!(name, Some("br" | "p" | "div" | "li" | "td"));
                text.extend([if is_break { " " } else { "" }, rest]);
            }
            None => text.extend(["<", part]),
        }
    }
    text
}

/// Soft hyphens, spaces of no width, and the marks that set the direction of text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `See 5`, or `See 12 across (4)`.
fn is_reference(text: &str) -> bool {
    let text = text.to_lowercase();
    let place = text.trim_start_matches([' ', '.']).strip_prefix("see ");
    place.is_some_and(|place| {
        let mut words = place.split(|c: char| !c.is_alphabetic());
        place.starts_with(|c: char| c.is_ascii_digit())
            && words.all(|word| ["", "a", "d", "ac", "dn", "across", "down", "and"].contains(&word))
    })
}

/// An enumeration is in brackets, or else is the last word: `check islanders 7,7`.
fn without_enumeration(printed: &str) -> Result<(&str, Option<Enumeration>), QueryError> {
    let bare = || {
        let (text, last) = printed.rsplit_once(char::is_whitespace)?;
        Some((
            text,
            Enumeration::parse(last).filter(|_| !last.ends_with(')'))?,
        ))
    };
    if let Some((text, enumeration)) = Enumeration::split_off(printed).or_else(bare) {
        return Ok((text, Some(enumeration)));
    }
    // `(4, 9 words)` is a faulty enumeration too, but `(1984 film)` is part of the clue.
    let is_faulty = |last: &str| {
        let lengths = last.split_once(',').map_or(last, |(first, _)| first);
        lengths.contains(char::is_numeric) && !lengths.contains(char::is_alphabetic)
    };
    match printed.rfind('(').map(|at| &printed[at..]) {
        Some(last) if is_faulty(last) => Err(QueryError::Enumeration(last.to_owned())),
        _ => Ok((printed, None)),
    }
}

/// Drops the clue's place in the grid: `12`, `12a.`, `3,14 down`.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || ",/ ".contains(c));
    if rest.len() == text.len() {
        return text;
    }
    let is_joined = !text[..text.len() - rest.len()].ends_with(' ');
    let (word, after) = rest.split_at(
        rest.find(|c: char| !c.is_alphabetic())
            .unwrap_or(rest.len()),
    );
    match &*word.to_lowercase() {
        "across" | "down" | "ac" | "dn" => after,
        "a" | "d" if is_joined => after,
        "" => rest,
        _ if is_joined => text,
        _ => rest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_parted_from_all_that_is_printed_round_it() {
        for (printed, text, length) in [
            ("12 A sad tale (4)", "A sad tale", Some(4)),
            ("3,14 down\tSad tale (2, 2).", "Sad tale", Some(4)),
            ("7a Sad tale 2-2", "Sad tale", Some(4)),
            ("1st tale (sad)", "1st tale (sad)", None),
            ("Sad tale (1984 film)", "Sad tale (1984 film)", None),
            ("Sad tale of 1066", "Sad tale of 1066", None),
            (
                "<b>1</b> <i class=\"x\">S</i>ad<br/>tale&nbsp;(4)</p>",
                "Sad tale",
                Some(4),
            ),
            ("Tom&#39;s &lt;b&gt; a < b (4)", "Tom's <b> a < b", Some(4)),
            ("\u{feff}Sad ta\u{ad}le (4)\u{200e}", "Sad tale", Some(4)),
            ("\"Sad \"\"tale\"\" (2,2)\"", "Sad \"tale\"", Some(4)),
            ("See 5 in a tale (4)", "See 5 in a tale", Some(4)),
            ("See (3)", "See", Some(3)),
        ] {
            let (found, enumeration) = read(printed).unwrap();
            assert_eq!(
                (&*found, enumeration.map(|each| each.length)),
                (text, length)
            );
        }
    }

    #[test]
    fn a_reference_to_another_clue_is_none() {
        for printed in [
            "See 5",
            "9 see 12 across",
            "See 1d (4)",
            "<i>See 3, 14 down</i>",
        ] {
            assert!(
                matches!(read(printed), Err(QueryError::CrossReference(_))),
                "{printed}"
            );
        }
    }
}
