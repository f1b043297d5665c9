//! The lines that a list's format is judged by.

use rustc_hash::FxHashSet;

use super::lines::{is_padding, lines, split_line};

/// How many lines are taken from the start, and how many more from all through the rest.
const PART: usize = 200;
/// How much of a line is looked at, in bytes.
const LONGEST: usize = 2000;

/// The first lines, and others at even steps, since a sorted list opens with its oddest entries.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let mut reader = lines(text);
    let mut sample: Vec<_> = reader.by_ref().take(PART).collect();
    let step = reader.rest.len() / PART;
    while let Some(line) = reader.next() {
        sample.push(line);
        let rest = &reader.rest[reader.rest.floor_char_boundary(step)..];
        reader.rest = split_line(rest).1;
    }
    let shortened = |line| str::trim_matches(line, is_padding);
    let lines = sample.into_iter().map(shortened);
    lines
        .map(|line: &str| &line[..line.floor_char_boundary(LONGEST)])
        .collect()
}

/// The share of the items that pass the test, or 0 if there are none.
pub(super) fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f32 {
    items.iter().filter(|item| test(item)).count() as f32 / items.len().max(1) as f32
}

/// Whether more than half pass.
pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    share(items, test) > 0.5
}

/// Whether several pass, and all but a heading and one in twenty.
pub(super) fn nearly_all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    let passed = items.iter().filter(|item| test(item)).count();
    passed > 1 && passed + 1 + items.len() / 20 >= items.len()
}

pub(super) fn distinct(texts: &[&str]) -> usize {
    FxHashSet::from_iter(texts).len()
}

/// Whether these are labels, such as parts of speech, and not words in their own right.
pub(super) fn are_tags(texts: &[&str]) -> bool {
    let distinct = distinct(texts);
    8 * distinct <= texts.len()
        || distinct == 1 && texts.len() > 2
        || most(texts, |text| is_part_of_speech(text))
}

/// Whether this is a usual name for a part of speech, with or without a full stop.
pub(super) fn is_part_of_speech(text: &str) -> bool {
    const NAMES: &str = "n v vb vt vi nn nns jj rb dt noun verb adj adjective adv adverb pron \
        pronoun prep preposition conj conjunction interj interjection det determiner propn";
    let name = text.trim_end_matches(['.', ',', ':']);
    NAMES.split(' ').any(|each| name.eq_ignore_ascii_case(each))
}
