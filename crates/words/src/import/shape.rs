//! What the signs in a line show it to be.

use super::number::is_number;

/// What may stand between a word and its definition, besides a space.
pub(super) const DEFINITION_SIGNS: [&str; 7] = ["\t", " - ", " – ", " — ", ":", "=", "  "];

/// In bytes. No search takes so many letters.
const LONGEST_ENTRY: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// `ice cream`, `easy come; easy go`.
    Entry,
    /// `NOTE a short message [n -S]`, as in a Scrabble lexicon.
    Lexicon,
    /// `note,250`, with this separator.
    Cells(u8),
    /// `note 250`.
    Spaced,
    /// `note: a short message`, `note N OW1 T`.
    Glossary,
    /// `note/SM`.
    Stem,
    /// Far too long for one entry.
    Prose,
    /// `<w>note</w>`, `word=note,f=250`.
    Markup,
}

impl Shape {
    /// The shape that more than half of the lines have, if any does, and the first such line.
    pub(super) fn usual<'a>(lines: &[&'a str]) -> (Self, &'a str) {
        let shapes = Vec::from_iter(lines.iter().map(|line| Self::of(line)));
        let is_usual = |&shape: &Self| most(&shapes, |&other| other == shape);
        let first = shapes.iter().position(is_usual);
        first.map_or((Self::Entry, ""), |at| (shapes[at], lines[at]))
    }

    fn of(line: &str) -> Self {
        if line.chars().all(char::is_alphabetic) {
            return Self::Entry;
        }
        let end = line.find('\t').or_else(|| first_separator(line));
        let head = &line[..end.unwrap_or(line.len())];
        let is_flags = |(stem, flags): (&str, &str)| {
            !stem.contains(' ') && !flags.chars().all(char::is_lowercase)
        };
        match end.map(|at| line.as_bytes()[at]) {
            _ if is_from_lexicon(line) => Self::Lexicon,
            _ if head.contains(['<', '>', '{', '}', '×']) => Self::Markup,
            _ if head.contains('=') && line.matches('=').count() > 1 => Self::Markup,
            Some(sign) if sign == b'\t' || !is_defined(head) => Self::Cells(sign),
            None if has_number(line) => Self::Spaced,
            _ if is_defined(head) => Self::Glossary,
            _ if line.split_once('/').is_some_and(is_flags) => Self::Stem,
            _ if line.len() > LONGEST_ENTRY => Self::Prose,
            _ => Self::Entry,
        }
    }
}

/// Where the first cell ends. The comma of `10,000 maniacs` or `yes, sir` ends none.
fn first_separator(line: &str) -> Option<usize> {
    let signs = line.match_indices([';', ',', '|', '\\', ':', '=']);
    signs.map(|(at, _)| at).find(|&at| {
        let (sign, after) = (&line[at..=at], &line[at + 1..]);
        let follows_digit = line[..at].ends_with(char::is_numeric);
        match sign {
            ":" | "=" => !follows_digit && is_number(after),
            "," if follows_digit && after.starts_with(char::is_numeric) => false,
            ";" | "," => !goes_on_as_phrase(after) || after.contains(sign),
            _ => true,
        }
    })
}

/// Whether this text, after a comma or a semicolon, goes on as a phrase does: `; easy go`.
pub(super) fn goes_on_as_phrase(rest: &str) -> bool {
    let after_space = rest.strip_prefix(' ');
    after_space.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// Whether a line has a number that spaces set apart from something else.
pub(super) fn has_number(line: &str) -> bool {
    line.contains(char::is_whitespace) && line.split_whitespace().any(is_number)
}

/// Whether a word in capitals is followed by a definition with a part of speech in brackets.
fn is_from_lexicon(line: &str) -> bool {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or_default();
    let (gloss, _) = rest.split_once('[').unwrap_or_default();
    let brackets = rest.split('[').skip(1);
    let mut labels = brackets.filter_map(|it| it.split([' ', ']']).next());
    word.chars().all(char::is_uppercase)
        && (gloss.is_empty() || gloss.contains(char::is_lowercase))
        && labels.any(is_part_of_speech)
}

/// Whether a sign, a bracket or a change of case sets the first word apart from the rest.
fn is_defined(text: &str) -> bool {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
    let (next, more) = rest.split_once(' ').unwrap_or((rest, ""));
    let changes_case = word.contains(char::is_lowercase) != rest.contains(char::is_lowercase);
    DEFINITION_SIGNS.iter().any(|sign| text.contains(sign))
        || rest.starts_with(['(', '[', '/'])
        || next.len() > 1 && is_part_of_speech(next)
        || changes_case && word.len() > 1 && word.contains(char::is_alphabetic) && !more.is_empty()
}

/// Whether this is a usual name for a part of speech, with or without a full stop.
pub(super) fn is_part_of_speech(text: &str) -> bool {
    const NAMES: &str = "n v vb vt vi nn nns jj rb dt noun verb adj adjective adv adverb pron \
        pronoun prep preposition conj conjunction interj interjection det determiner propn";
    let name = text.trim_end_matches(['.', ',', ':']);
    NAMES.split(' ').any(|each| name.eq_ignore_ascii_case(each))
}

/// Whether more than half of the items pass the test.
pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
