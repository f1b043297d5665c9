//! The JSON format. An array or an object is laid out as the rows of a table.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde_json::value::RawValue;

use super::collector::Collector;
use super::lines::{SAMPLE, count_ends, is_padding, lines, offset};
use super::number::is_number;
use super::shape::most;
use super::table::{Row, read_rows};
use crate::list::error::{Fault, ListError};
use crate::list::options::Wanted;
use crate::list::report::Reason;
use crate::store::LexiconError;

/// The most fields of records that become columns.
const MOST_FIELDS: usize = 100;
/// The keys under which an object holds the list itself, and not a record of it.
const LIST_KEYS: [&str; 6] = ["words", "wordlist", "entries", "data", "items", "results"];
const DEEPEST_WRAPPER: usize = 4;

type Object<'a> = IndexMap<String, &'a RawValue, FxBuildHasher>;

pub(super) fn read(text: &str, wanted: &Wanted, out: &mut Collector) -> Result<(), LexiconError> {
    // Comments may stand above it, and a Markdown fence below.
    let start = lines(text).next().map_or(0, |first| offset(text, first));
    let body = text[start..].trim_matches(|c| is_padding(c) || c == '`');
    let values = serde_json::Deserializer::from_str(body).into_iter();
    let values: Result<Vec<&RawValue>, _> = values.collect();
    let mut values = values.map_err(|cause| {
        let (line, cause) = (
            count_ends(&text.as_bytes()[..start]) + cause.line(),
            cause.to_string(),
        );
        let cause = cause.split(" at line").next().unwrap_or_default();
        ListError::from(Fault::Json(cause.to_owned(), line))
    })?;
    let mut object = Object::default();
    // Several values are JSON Lines, which is an array without its brackets.
    if let [list] = values[..] {
        let list = (0..DEEPEST_WRAPPER).fold(list, |list, _| unwrapped(list, out));
        object = members(list).unwrap_or_default();
        values = elements(list).unwrap_or_default();
    }
    let mut items = Vec::from_iter(values.into_iter().map(|value| (None, value)));
    // An object of arrays has a row for each item. Its keys may be the words, or only labels.
    let is_grouped = object.values().any(|value| is_array(value));
    for (key, &value) in &object {
        let mut group = elements(value).unwrap_or_default();
        group.extend(group.is_empty().then_some(value));
        items.extend(group.into_iter().map(|value| (Some(key.as_str()), value)));
    }
    let records = items
        .iter()
        .take(SAMPLE)
        .filter_map(|(_, value)| members(value));
    let mut fields = IndexSet::<_, FxBuildHasher>::from_iter(records.flat_map(Object::into_keys));
    fields.truncate(MOST_FIELDS);
    let mut names = Vec::new();
    if let Some(&(Some(key), _)) = items.first() {
        let is_word = !is_grouped && !is_number(key);
        names.push(if is_word { "key" } else { "" });
        let is_text =
            |(_, value): &(_, &RawValue)| value.get().starts_with('"') && !is_number(&cell(value));
        if is_word && most(&items[..items.len().min(SAMPLE)], is_text) {
            names.push("definition");
        }
    }
    names.extend(fields.iter().map(String::as_str));
    // Any further cells, such as counts, have no name.
    names.push("");
    let rows = items.iter().map(|&(key, value)| {
        let mut cells = csv::StringRecord::from_iter(key);
        match (members(value), elements(value)) {
            (Some(record), _) => cells.extend(fields.iter().map(|field| {
                let value = record.get(field).map(|value| cell(value).into_owned());
                value.unwrap_or_default()
            })),
            (_, Some(values)) => values
                .iter()
                .for_each(|value| cells.push_field(&cell(value))),
            _ => cells.push_field(&cell(value)),
        }
        let line = value.get();
        Row { line, cells }
    });
    read_rows(rows, &names, items.len(), wanted, out)
}

/// The list inside an object such as `{"licence": "…", "words": […]}`, or else the value itself.
fn unwrapped<'a>(value: &'a RawValue, out: &mut Collector) -> &'a RawValue {
    let object = members(value).unwrap_or_default();
    let mut arrays = object.values().filter(|value| is_array(value));
    let mut named = LIST_KEYS.iter().filter_map(|&key| object.get(key));
    let is_scalar = |value: &RawValue| !value.get().starts_with(['[', '{']);
    let list = match (arrays.next(), arrays.next()) {
        (Some(only), None) if object.len() <= MOST_FIELDS => Some(only),
        (None, _) if object.values().filter(|value| !is_scalar(value)).count() == 1 => {
            named.find(|value| !is_scalar(value))
        }
        _ => None,
    };
    let Some(&list) = list else { return value };
    let others = object.values().filter(|other| !std::ptr::eq(**other, list));
    others.for_each(|other| out.skip(other.get(), Reason::Aside));
    list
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
        b'"' if !text.contains('\\') => text[1..text.len() - 1].into(),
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
