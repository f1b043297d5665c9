//! The JSON format. Arrays and objects are laid out as the rows of a table.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde_json::value::RawValue;

use super::collector::{Collector, Listed};
use super::error::ListError;
use super::lines::{all_lines, is_padding, lines, offset};
use super::options::Options;
use super::sample::share;
use super::table::{Row, read_rows};
use crate::store::LexiconError;

/// An object with no more members than this may only wrap the list.
const MOST_WRAPPER_KEYS: usize = 16;
const DEEPEST_WRAPPER: usize = 4;
const LIST_KEYS: [&str; 6] = ["words", "wordlist", "entries", "data", "items", "results"];
/// How many records the fields are gathered from, and the most fields.
const RECORDS: usize = 1000;
const MOST_FIELDS: usize = 100;

type Object<'a> = IndexMap<String, &'a RawValue, FxBuildHasher>;

/// A value of the list, and its key if the list is an object.
type Item<'a> = (Option<&'a str>, &'a RawValue);

/// Whether the text opens as an array or an object does, and not as `[PAD]` or `{a}`.
pub(super) fn is_usual(text: &str) -> bool {
    let mut signs = body(text).chars().filter(|&c| !is_padding(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('"' | '\'' | '[' | '{' | ']')) | (Some('{'), Some('"' | '}'))
    )
}

/// The text without comments above it, or the JavaScript that gives it a name.
fn body(text: &str) -> &str {
    let first = lines(text).next().unwrap_or(text);
    let before = first.find(['[', '{']).map_or("", |at| &first[..at]);
    let is_script = before.trim_end().ends_with('=') || before.trim() == "export default";
    let start = offset(text, first) + if is_script { before.len() } else { 0 };
    text[start..].trim_matches(|c| is_padding(c) || matches!(c, ';' | '`'))
}

pub(super) fn read(
    text: &str,
    options: &Options,
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let body = body(text);
    if let Some(mut strings) = loose_strings(body) {
        return strings.try_for_each(|word| collector.add(word, Listed::word(word)));
    }
    let values = serde_json::Deserializer::from_str(body).into_iter();
    let mut values: Vec<&RawValue> = values.collect::<Result<_, _>>().map_err(|error| {
        let above = all_lines(&text[..offset(text, body)])
            .filter(|line| !line.trim_end().ends_with('='))
            .count();
        let cause = error.to_string();
        let cause = cause.split(" at line").next().unwrap_or_default();
        ListError::new(
            format!(
                "the list is not valid JSON: {cause} on line {}",
                above + error.line()
            ),
            "Mend it, or use --format to name another format",
        )
    })?;
    let mut object = Object::default();
    // Several values are JSON Lines, which is an array without its brackets.
    if let [list] = values[..] {
        let list = unwrapped(list);
        object = members(list).unwrap_or_default();
        values = elements(list).unwrap_or_default();
    }
    let mut items = Vec::from_iter(values.into_iter().map(|value| (None, value)));
    // Beside a few groups, a string is only a remark about them.
    let least = if object.len() <= MOST_WRAPPER_KEYS {
        0.0
    } else {
        0.5
    };
    let is_grouped = share(&Vec::from_iter(object.values()), |value| is_array(value)) > least;
    for (key, &value) in &object {
        let group = if is_grouped {
            elements(value).unwrap_or_default()
        } else {
            vec![value]
        };
        items.extend(group.into_iter().map(|value| (Some(key.as_str()), value)));
    }
    read_items(&items, is_grouped, options, collector)
}

fn read_items(
    items: &[Item],
    is_grouped: bool,
    options: &Options,
    collector: &mut Collector,
) -> Result<(), LexiconError> {
    let Some(&(key, first)) = items.first() else {
        return Ok(());
    };
    let records = items
        .iter()
        .take(RECORDS)
        .filter_map(|&(_, value)| members(value));
    let mut fields = IndexSet::<_, FxBuildHasher>::from_iter(records.flat_map(Object::into_keys));
    fields.truncate(MOST_FIELDS);
    let mut options = options.clone();
    // The key of a group may be its word, or only a label such as its first letter.
    let mut names = Vec::from_iter(key.map(|_| if is_grouped { "" } else { "key" }));
    match first.get().as_bytes()[0] {
        b'{' => names.extend(fields.iter().map(String::as_str)),
        b'"' if names == ["key"] => names.push("definition"),
        b'[' => {}
        _ => {
            // An object of numbers holds counts, unless they are plainly ranks.
            options.never_refuses |= !is_grouped;
            names.push("");
        }
    }
    let names = (!names.is_empty()).then(|| names.into_iter().map(String::from).collect());
    let rows = items.iter().map(|&(key, value)| {
        let mut cells = Vec::from_iter(key.map(Cow::from));
        if let Some(record) = members(value) {
            let values = fields.iter().map(|field| record.get(field));
            cells.extend(values.map(|value| value.map(|value| cell(value)).unwrap_or_default()));
        } else {
            match elements(value) {
                Some(values) => cells.extend(values.into_iter().map(cell)),
                None => cells.push(cell(value)),
            }
        }
        Row {
            text: value.get(),
            cells,
        }
    });
    read_rows(rows, names, items.len(), &options, collector)
}

/// The list inside an object such as `{"licence": "…", "words": […]}`.
fn unwrapped(mut value: &RawValue) -> &RawValue {
    for _ in 0..DEEPEST_WRAPPER {
        let object = members(value).filter(|object| object.len() <= MOST_WRAPPER_KEYS);
        let mut lists = object.unwrap_or_default();
        lists.retain(|_, value| value.get().starts_with(['[', '{']));
        let named = LIST_KEYS.iter().find_map(|&key| lists.get(key).copied());
        if lists.values().any(|list| is_array(list)) {
            lists.retain(|_, list| is_array(list));
        }
        match named.or(lists.values().copied().next().filter(|_| lists.len() == 1)) {
            Some(list) => value = list,
            None => break,
        }
    }
    value
}

/// The items of an array of plain strings that is not quite JSON, as in a script: they are in
/// single quotes, or have a comma after the last.
fn loose_strings(body: &str) -> Option<impl Iterator<Item = &str>> {
    let inside = body.strip_prefix('[')?.strip_suffix(']')?.trim();
    if !inside.starts_with('\'') && !inside.ends_with(',') || inside.contains('\\') {
        return None;
    }
    let strings = inside.split_terminator(',').map(|item| {
        let unquoted = |quote| item.trim().strip_prefix(quote)?.strip_suffix(quote);
        unquoted('"').or_else(|| unquoted('\''))
    });
    strings
        .clone()
        .all(|string| string.is_some())
        .then(|| strings.flatten())
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn members(value: &RawValue) -> Option<Object<'_>> {
    let text = Some(value.get()).filter(|text| text.starts_with('{'))?;
    serde_json::from_str(text).ok()
}

fn elements(value: &RawValue) -> Option<Vec<&RawValue>> {
    is_array(value).then(|| serde_json::from_str(value.get()).ok())?
}

/// A string or a number as text, or the strings of an array joined. Anything else is empty.
fn cell(value: &RawValue) -> Cow<'_, str> {
    let text = value.get();
    match text.as_bytes()[0] {
        b'"' if !text.contains('\\') => text[1..text.len() - 1].trim().into(),
        b'"' => serde_json::from_str::<String>(text)
            .unwrap_or_default()
            .into(),
        b'[' => serde_json::from_str::<Vec<String>>(text)
            .unwrap_or_default()
            .join("; ")
            .into(),
        b'-' | b'0'..=b'9' => text.into(),
        _ => "".into(),
    }
}
