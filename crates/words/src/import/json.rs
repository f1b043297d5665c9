//! The JSON format. An array or an object is laid out as the rows of a table.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use serde_json::from_str;
use serde_json::value::RawValue;

use super::collector::Collector;
use super::lines::{SAMPLE, count_ends, is_padding, lines, offset};
use super::number::is_number;
use super::shape::most;
use super::table::{MOST_COLUMNS, Row, read_rows};
use crate::list::error::Fault;
use crate::list::options::Wanted;
use crate::list::report::Reason;
use crate::store::LexiconError;

/// The keys under which an object holds the list itself, and not a record of it.
const LIST_KEYS: [&str; 6] = ["words", "wordlist", "entries", "data", "items", "results"];
const DEEPEST_WRAPPER: usize = 4;

type Object<'a> = IndexMap<String, &'a RawValue, FxBuildHasher>;

pub(super) fn read(text: &str, wanted: &Wanted, out: &mut Collector) -> Result<(), LexiconError> {
    let (object, values) = match values(text)? {
        only if only.len() == 1 => unwrapped(only[0], DEEPEST_WRAPPER, out),
        // Several values are JSON Lines, which is an array without its brackets.
        several => (Object::default(), several),
    };
    let mut items = Vec::from_iter(values.into_iter().map(|value| (None, value)));
    // An object of arrays has a row for each item. Its keys may be the words, or only labels.
    for (key, &value) in &object {
        let mut group = elements(value);
        group.extend(group.is_empty().then_some(value));
        items.extend(group.into_iter().map(|value| (Some(key), value)));
    }
    let sample = &items[..items.len().min(SAMPLE)];
    let keys = sample.iter().flat_map(|item| members(item.1).into_keys());
    let mut fields = IndexSet::<_, FxBuildHasher>::from_iter(keys);
    fields.truncate(MOST_COLUMNS);
    let is_text = |item: &(_, &RawValue)| opens(item.1, '"') && !is_number(&cell(item.1));
    let mut names = match object.first() {
        None => vec![],
        Some((key, _)) if is_number(key) || object.values().any(|it| opens(it, '[')) => vec![""],
        Some(_) if most(sample, is_text) => vec!["key", "definition"],
        Some(_) => vec!["key"],
    };
    // Any further cells, such as counts, have no name.
    names.extend(fields.iter().map(String::as_str).chain([""]));
    let rows = items.iter().map(|&(key, value)| {
        let (line, record) = (value.get(), members(value));
        let field = |name| record.get(name).copied().map(cell).unwrap_or_default();
        let mut cells = Vec::from_iter(key.cloned());
        match line.as_bytes()[0] {
            b'{' => cells.extend(fields.iter().map(field)),
            b'[' => cells.extend(elements(value).into_iter().map(cell)),
            _ => cells.push(cell(value)),
        }
        Row { line, cells }
    });
    read_rows(rows, &names, items.len(), wanted, out)
}

/// Comments may stand above them, and a Markdown fence below.
fn values(text: &str) -> Result<Vec<&RawValue>, Fault> {
    let (above, body) = text.split_at(lines(text).next().map_or(0, |it| offset(text, it)));
    let body = body.trim_matches(|c| is_padding(c) || c == '`');
    let values = serde_json::Deserializer::from_str(body).into_iter();
    values.collect::<Result<_, _>>().map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line").next().unwrap_or_default();
        Fault::Json(cause.into(), count_ends(above.as_bytes()) + error.line())
    })
}

/// The members or the elements of a list, which may be wrapped: `{"licence": "…", "words": […]}`.
fn unwrapped<'a>(
    value: &'a RawValue,
    depth: usize,
    out: &mut Collector,
) -> (Object<'a>, Vec<&'a RawValue>) {
    let object = members(value);
    let holding = |sign| Vec::from_iter(object.iter().filter(|(_, it)| opens(it, sign)));
    let (key, &list) = match (&holding('[')[..], &holding('{')[..]) {
        (&[only], _) if depth > 0 && object.len() <= MOST_COLUMNS => only,
        ([], &[only]) if depth > 0 && LIST_KEYS.contains(&only.0.as_str()) => only,
        _ => return (object, elements(value)),
    };
    for (_, aside) in object.iter().filter(|(other, _)| *other != key) {
        out.skip(aside.get(), Reason::Aside);
    }
    unwrapped(list, depth - 1, out)
}

fn opens(value: &RawValue, sign: char) -> bool {
    value.get().starts_with(sign)
}

fn members(value: &RawValue) -> Object<'_> {
    let object = opens(value, '{').then(|| from_str(value.get()).ok());
    object.flatten().unwrap_or_default()
}

fn elements(value: &RawValue) -> Vec<&RawValue> {
    let array = opens(value, '[').then(|| from_str(value.get()).ok());
    array.flatten().unwrap_or_default()
}

/// A string or a number as text, or the strings of an array joined. Anything else is empty.
fn cell(value: &RawValue) -> String {
    let text = value.get();
    match text.as_bytes()[0] {
        b'"' => from_str(text).unwrap_or_default(),
        b'[' => from_str::<Vec<String>>(text).unwrap_or_default().join("; "),
        b'-' | b'0'..=b'9' => text.to_owned(),
        _ => String::new(),
    }
}
