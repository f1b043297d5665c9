//! The syntax of SGF: game trees in round brackets, nodes after `;`, and properties like `B[hh]`.

use std::iter;

use encoding_rs::{Encoding, UTF_8};

use super::error::Damage;
use crate::excerpt::excerpt;

const LONGEST_NAME: usize = 32;

pub(super) enum Item<'a> {
    Open,
    Close,
    Node(Properties<'a>),
}

/// The properties of a node.
#[derive(Clone)]
pub(super) struct Properties<'a> {
    name: &'a str,
    rest: &'a str,
}

/// One value of a property. `AB[aa][bb]` gives two of these.
pub(super) struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Property<'a> {
    /// Its name without small letters, since old files write `SiZe` for `SZ`.
    pub(super) fn name(&self) -> String {
        self.name.replace(char::is_lowercase, "")
    }

    pub(super) fn value(&self) -> &'a str {
        self.value.trim()
    }

    /// The move that ends the value, as in `C[text;W[ii]`.
    fn swallowed_move(&self) -> Option<&'a str> {
        let end = self.value.get(self.value.len().checked_sub(5)?..)?;
        match end.as_bytes() {
            [b';', b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z'] => Some(end),
            _ => None,
        }
    }

    /// The value without its escapes.
    pub(super) fn text(&self) -> String {
        let (mut text, mut symbols) = (String::new(), self.value.chars());
        while let Some(symbol) = symbols.next() {
            match symbol {
                '\\' => text.extend(symbols.next().filter(|&next| next != '\n')),
                _ => text.push(symbol),
            }
        }
        text
    }
}

impl<'a> Iterator for Properties<'a> {
    type Item = Property<'a>;

    fn next(&mut self) -> Option<Property<'a>> {
        self.rest = self.rest.trim_start();
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphanumeric);
        let (word, after) = self.rest.split_at(letters.take(LONGEST_NAME).count());
        let name = if word.is_empty() { self.name } else { word };
        let inside = after.trim_start().strip_prefix('[');
        let (value, rest) = split_value(inside.filter(|_| !name.is_empty())?)?;
        (self.name, self.rest) = (name, rest);
        Some(Property { name, value })
    }
}

/// The brackets and nodes of a game tree, in order. Nothing follows an error.
pub(super) fn items(tree: &str) -> impl Iterator<Item = Result<Item<'_>, Damage>> {
    let mut rest = tree;
    let mut is_closed = tree_length(tree).is_some();
    iter::from_fn(move || {
        let text = std::mem::take(&mut rest).trim_start();
        if !std::mem::replace(&mut is_closed, true) {
            return Some(Err(Damage::CutShort));
        }
        let (item, after) = match text.bytes().next()? {
            b'(' => (Item::Open, &text[1..]),
            b')' => (Item::Close, &text[1..]),
            _ => {
                let rest = text.strip_prefix(';').unwrap_or(text);
                let node = Properties { name: "", rest };
                let mut past = node.clone();
                if let Some(swallowed) = past.find_map(|property| property.swallowed_move()) {
                    return Some(Err(Damage::Swallowed(swallowed.to_owned())));
                }
                if !past.rest.starts_with(['(', ')', ';']) {
                    return Some(Err(Damage::Property(excerpt(past.rest))));
                }
                (Item::Node(node), past.rest)
            }
        };
        rest = after;
        Some(Ok(item))
    })
}

pub(super) fn opens_a_game(bytes: &[u8]) -> bool {
    let inside = bytes.trim_ascii_start().strip_prefix(b"(");
    inside.is_some_and(|inside| inside.trim_ascii_start().starts_with(b";"))
}

/// The bytes, cut before each game that has `GM` or `FF`. Only a game's first node has those, and no
/// text can hold them, since its `]` would be escaped. So a game is found whatever is wrong before it.
pub(super) fn sections(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut opening = None;
    let starts = (1..bytes.len()).filter_map(move |at| {
        match bytes[at..] {
            [b'(', ..] if opens_a_game(&bytes[at..]) => opening = Some(at),
            [b'G', b'M', b'[', b'0'..=b'9', b']', ..]
            | [b'F', b'F', b'[', b'0'..=b'9', b']', ..] => {
                return opening.take();
            }
            _ => {}
        }
        None
    });
    let mut start = 0;
    let ends = starts.chain([bytes.len()]);
    ends.map(move |end| &bytes[std::mem::replace(&mut start, end)..end])
}

/// The encoding that a game's `CA` names, and otherwise UTF-8.
pub(super) fn charset(bytes: &[u8]) -> &'static Encoding {
    let named = || {
        let value = &bytes[bytes.windows(3).position(|name| name == b"CA[")? + 3..];
        Encoding::for_label(value.split(|&byte| byte == b']').next()?)
    };
    // An editor that saves the file again as UTF-8 leaves its `CA` behind.
    let is_long = |symbol: char| symbol.len_utf8() > 2;
    match str::from_utf8(bytes) {
        Ok(text) if text.contains(is_long) => UTF_8,
        _ => named().map_or(UTF_8, Encoding::output_encoding),
    }
}

/// Whether a `\` or `]` could be the second byte of a character, in some encoding of two bytes.
pub(super) fn may_hide_a_bracket(bytes: &[u8]) -> bool {
    let mut runs = bytes.split_inclusive(u8::is_ascii);
    runs.any(|run| match run {
        [_, .., b'\\'] => true,
        [high @ .., b']'] => high.len() % 2 == 1,
        _ => false,
    })
}

/// The outermost trees, passing over any text between them. The last may be unclosed.
pub(super) fn game_trees(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let mut brackets = text.match_indices('(').map(|(at, _)| &text[at..]);
        let from = brackets.find(|from| opens_a_game(from.as_bytes()))?;
        let tree;
        (tree, text) = from.split_at(tree_length(from).unwrap_or(from.len()));
        Some(tree)
    })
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
