//! A clue as it is printed and pasted.

use std::str::FromStr;

use parlour_words::meaning::MOST_WORDS;
use parlour_words::{Alphabet, Enumeration, Filter, QueryError};

use super::words::split;

/// A clue as it is printed or pasted, or bare fodder, with or without an enumeration.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_anagram::{Alphabet, Clue, Filter, Knowledge, Lexicon, Thesaurus};
///
/// let lexicon = Lexicon::english(Alphabet::default())?
///     .with_knowledge(Knowledge::from_data(parlour_knowledge::DATA)?)
///     .with_thesaurus(Thesaurus::from_data(parlour_thesaurus::DATA)?);
///
/// let clue: Clue = "Seat with cold locks (5)".parse()?;
/// let answers = clue.solve(&lexicon, &Clue::usual_filter(), 10, |_| ControlFlow::Continue(()))?;
/// let best = &answers.best[0];
/// assert_eq!((&*best.text, best.definition.as_deref()), ("chair", Some("Seat")));
/// assert_eq!(best.wordplay.to_string(), "C (cold) + HAIR (locks)");
/// assert!(!best.is_guess);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Without its number and its enumeration.
    pub(super) text: String,
    enumeration: Option<Enumeration>,
}

impl Clue {
    /// The enumeration that it ends in.
    pub fn enumeration(&self) -> Option<&Enumeration> {
        self.enumeration.as_ref()
    }

    /// The filter with the clue's enumeration.
    pub(super) fn shaped(&self, filter: &Filter) -> Result<Filter, QueryError> {
        let enumeration = self.enumeration.as_ref();
        enumeration.map_or_else(|| Ok(filter.clone()), |own| filter.with_enumeration(own))
    }
}

impl FromStr for Clue {
    type Err = QueryError;

    fn from_str(printed: &str) -> Result<Self, QueryError> {
        let text =
            html_escape::decode_html_entities(&without_tags(printed)).replace(is_invisible, "");
        let mut text = Vec::from_iter(text.split_whitespace()).join(" ");
        // A spreadsheet puts quotes round a cell, and doubles those within it.
        if let Some(cell) = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            text = cell.replace("\"\"", "\"");
        }
        if is_reference(without_number(&text)) {
            return Err(QueryError::CrossReference(text));
        }
        let (text, enumeration) = without_enumeration(text.trim())?;
        let text = without_number(text).trim().to_owned();
        let words = split(&text, Alphabet::default());
        match words.filter(|&(_, _, is_clitic)| !is_clitic).count() {
            0 => Err(QueryError::NoLetters(printed.to_owned())),
            words if words > MOST_WORDS => Err(QueryError::TooManyWords(words)),
            _ => Ok(Self { text, enumeration }),
        }
    }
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
        let enumeration = Enumeration::parse(last).filter(|_| !last.ends_with(')'))?;
        Some((text, enumeration))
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
    let after = rest.trim_start_matches(char::is_alphabetic);
    let word = &rest[..rest.len() - after.len()];
    match &*word.to_lowercase() {
        "across" | "down" | "ac" | "dn" => after,
        "a" | "d" if is_joined => after,
        "" => rest,
        _ if is_joined => text,
        _ => rest,
    }
}
