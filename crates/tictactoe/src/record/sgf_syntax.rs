//! The syntax of SGF: game trees in round brackets, nodes after `;`, and properties like `B[hh]`.
//!
//! No tree is built. The first variation at every branch is the main line, so that line is simply
//! all that comes before the first `)`.

use std::ops::Range;

use super::RecordError;
use crate::excerpt::excerpt;

const LONGEST_NAME: usize = 32;

/// One value of a property. `AB[aa][bb]` gives two of these.
pub(super) struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Property<'a> {
    /// Its capitals alone, since old files write `SiZe` for `SZ`.
    pub(super) fn name(&self) -> String {
        self.name.chars().filter(char::is_ascii_uppercase).collect()
    }

    pub(super) fn value(&self) -> &'a str {
        self.value.trim()
    }

    /// The value as SGF's SimpleText: without its escapes, and on one line.
    pub(super) fn text(&self) -> String {
        let (mut text, mut symbols) = (String::new(), self.value.chars());
        while let Some(symbol) = symbols.next() {
            match symbol {
                '\\' => text.extend(symbols.next().filter(|&next| next != '\n')),
                '\n' | '\t' => text.push(' '),
                _ => text.push(symbol),
            }
        }
        text
    }
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}

pub(super) fn opens_a_game(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('(');
    inside.is_some_and(|inside| inside.trim_start().starts_with(';'))
}

/// The outermost trees from `start` on, passing over any text between them. The last may be unclosed.
pub(super) fn game_trees(text: &str, mut start: usize) -> Vec<Range<usize>> {
    let mut trees = Vec::new();
    while let Some(offset) = text[start..].find('(') {
        start += offset;
        let rest = &text[start..];
        if opens_a_game(rest) {
            let end = start + tree_length(rest).unwrap_or(rest.len());
            trees.push(start..end);
            start = end;
        } else {
            start += 1;
        }
    }
    trees
}

/// The length of the tree that `text` starts with, if it is closed.
fn tree_length(text: &str) -> Option<usize> {
    let (mut depth, mut rest) = (0_usize, text);
    loop {
        let (bracket, after) = rest[rest.find(['(', ')', '['])?..].split_at(1);
        rest = after;
        match bracket {
            "[" => rest = split_value(rest)?.1,
            "(" => depth += 1,
            _ if depth > 1 => depth -= 1,
            _ => return Some(text.len() - rest.len()),
        }
    }
}

/// The text before the `]` that ends a value, and the text after it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let is_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// Visits the properties of a tree's main line, and says whether it has other variations.
pub(super) fn visit_main_line<'a>(
    tree: &'a str,
    mut visit: impl FnMut(Property<'a>) -> Result<(), RecordError>,
) -> Result<bool, RecordError> {
    let cut_short = || RecordError::Damaged("it is cut short: a ] or ) is missing".to_owned());
    tree_length(tree).ok_or_else(cut_short)?;
    let (mut name, mut rest) = ("", tree);
    loop {
        rest = rest.trim_start();
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, after) = rest.split_at(letters);
        match rest.bytes().next() {
            Some(b')') => return Ok(rest.contains('(')),
            Some(b'(' | b';') => (name, rest) = ("", &rest[1..]),
            Some(b'[') if !name.is_empty() => {
                let (value, after) = split_value(&rest[1..]).ok_or_else(cut_short)?;
                visit(Property { name, value })?;
                rest = after;
            }
            _ if (1..=LONGEST_NAME).contains(&letters) && after.trim_start().starts_with('[') => {
                (name, rest) = (word, after);
            }
            _ => {
                let cause = format!("\"{}\" is not an SGF property", excerpt(rest));
                return Err(RecordError::Damaged(cause));
            }
        }
    }
}
