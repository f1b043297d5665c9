//! The word list in use.

use std::cell::RefCell;
use std::ops::ControlFlow;

use parlour_wasm::field::{filled, parsed, set};
use parlour_wasm::{AnagramForm, Answer};
use parlour_words::{Knowledge, Lexicon, LexiconError, ListFile, ListFormat, ListReader};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    static LEXICON: RefCell<Option<Lexicon>> = const { RefCell::new(None) };
}

/// How to read somebody's own list. What is blank is judged from the file.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ListOptions {
    format: String,
    word_column: String,
    weight_column: String,
    rank_column: String,
    encoding: String,
    /// The letters of the question in hand, for a dictionary that is not read whole.
    rack: String,
}

/// How it was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    entries: usize,
    /// What its owner should know.
    notes: Vec<String>,
    /// A few lines: the format, encoding, columns, best entries and skipped lines.
    report: String,
    /// If not, it has too many forms to hold, and must be read again for each rack.
    is_whole: bool,
}

pub(crate) fn with<T>(ask: impl FnOnce(&Lexicon) -> Result<T, JsError>) -> Result<T, JsError> {
    LEXICON.with_borrow(|lexicon| match lexicon {
        Some(lexicon) => ask(lexicon),
        None => Err(JsError::new("no word list is loaded")),
    })
}

/// The choices for a list's format.
#[wasm_bindgen(js_name = listFormats)]
pub fn list_formats() -> Vec<String> {
    ListFormat::ALL.iter().map(ToString::to_string).collect()
}

/// Takes the built-in list, from the bytes of its data file.
#[wasm_bindgen(js_name = useBuiltIn)]
pub fn use_built_in(data: &[u8], form: Ts<AnagramForm>) -> Result<(), JsError> {
    LEXICON.set(None);
    LEXICON.set(Some(Lexicon::from_data(data, form.to_rust()?.alphabet()?)?));
    Ok(())
}

/// Takes somebody's own list, from the name and bytes of their file, and those of any `.aff`.
#[wasm_bindgen(js_name = useOwn)]
pub fn use_own(
    name: &str,
    bytes: &[u8],
    affixes: Option<Vec<u8>>,
    options: Ts<ListOptions>,
    form: Ts<AnagramForm>,
) -> Answer<Reading> {
    LEXICON.set(None);
    let file = ListFile::new(name, bytes);
    let file = affixes.iter().fold(file, |file, bytes| file.affixes(bytes));
    let reader = options.to_rust()?.reader(&form.to_rust()?)?;
    let read = reader.read(file, |_| ControlFlow::Continue(()));
    let lexicon = read.map_err(|error| refusal(name, &error))?;
    let report = lexicon.report();
    let reading = Reading {
        entries: lexicon.size(),
        notes: lexicon.notes().iter().map(ToString::to_string).collect(),
        report: report.map(ToString::to_string).unwrap_or_default(),
        is_whole: report.is_none_or(|report| report.is_whole()),
    };
    LEXICON.set(Some(lexicon));
    Ok(reading.into_ts()?)
}

/// Adds the phrases and meanings to the list in use, from the bytes of their data file. Somebody's
/// own list gains them only if it is given those of the built-in list too.
#[wasm_bindgen(js_name = useKnowledge)]
pub fn use_knowledge(data: Vec<u8>, built_in: Option<Vec<u8>>) -> Result<(), JsError> {
    let knowledge = match built_in {
        Some(list) => Knowledge::from_files(list, data)?,
        None => Knowledge::from_data(data)?,
    };
    LEXICON.set(LEXICON.take().map(|list| list.with_knowledge(knowledge)));
    Ok(())
}

impl ListOptions {
    fn reader(&self, form: &AnagramForm) -> Result<ListReader, JsError> {
        let reader = ListReader::new(form.alphabet()?);
        let reader = set(reader, parsed(&self.format)?, ListReader::format);
        let reader = set(reader, parsed(&self.word_column)?, ListReader::word_column);
        let reader = set(
            reader,
            parsed(&self.weight_column)?,
            ListReader::weight_column,
        );
        let reader = set(reader, parsed(&self.rank_column)?, ListReader::rank_column);
        let reader = set(reader, parsed(&self.encoding)?, ListReader::encoding);
        Ok(set(reader, filled(&self.rack), ListReader::rack))
    }
}

/// The library's own advice names the program's options, which the page has as fields.
fn refusal(name: &str, error: &LexiconError) -> JsError {
    let cause = match error {
        LexiconError::Refused(error) => error.cause(),
        _ => error.to_string(),
    };
    JsError::new(&format!("“{name}” cannot be used: {cause}"))
}
