//! The word list in use.

use std::cell::RefCell;
use std::ops::ControlFlow;

use parlour_wasm::field::{parsed, set};
use parlour_wasm::{AnagramForm, Answer};
use parlour_words::{
    Knowledge, Lexicon, LexiconError, ListFile, ListFormat, ListOption, ListReader, Thesaurus,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A Hunspell dictionary with more forms than this is read again for each question.
const MOST_FORMS_HELD: usize = 1_000_000;

thread_local! {
    static HELD: RefCell<Held> = RefCell::default();
}

#[derive(Default)]
struct Held {
    lexicon: Option<Lexicon>,
    knowledge: Option<Knowledge>,
    thesaurus: Option<Thesaurus>,
    /// If the list is such a dictionary, its files, and the question that it was last read for.
    dictionary: Option<(OwnList, String)>,
}

struct OwnList {
    name: String,
    bytes: Vec<u8>,
    affixes: Option<Vec<u8>>,
    reader: ListReader,
}

/// How to read somebody's own list. What is blank is taken from the file.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ListOptions {
    format: String,
    word_column: String,
    weight_column: String,
    rank_column: String,
    encoding: String,
}

/// How it was read, or why it was not.
#[derive(Default, Serialize, Tsify)]
pub struct Reading {
    entries: usize,
    /// What its owner should know.
    notes: Vec<String>,
    /// A few lines: the format, encoding, columns, best entries and skipped lines.
    report: String,
    refusal: Option<Refusal>,
}

/// What is wrong with a list, and the options that would each settle it, likeliest first.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    cause: String,
    choices: Vec<Choice>,
}

/// A value for one of the [`ListOptions`], and the words for its button.
#[derive(Serialize, Tsify)]
pub struct Choice {
    field: String,
    value: String,
    label: String,
}

pub(crate) fn with<T>(ask: impl FnOnce(&Lexicon) -> Result<T, JsError>) -> Result<T, JsError> {
    HELD.with_borrow(|held| match &held.lexicon {
        Some(lexicon) => ask(lexicon),
        None => Err(JsError::new("no word list is loaded")),
    })
}

/// Makes sure that the list has every form that a question could use. `narrow` says what those are.
pub(crate) fn narrow(narrow: impl FnOnce(ListReader) -> ListReader) -> Result<(), JsError> {
    HELD.with_borrow_mut(|held| {
        let Some((list, last_question)) = &mut held.dictionary else {
            return Ok(());
        };
        let reader = narrow(list.reader.clone());
        let question = format!("{reader:?}");
        if question != *last_question {
            held.lexicon = Some(list.read(&reader)?);
            *last_question = question;
            held.lend();
        }
        Ok(())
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
    HELD.take();
    let lexicon = Lexicon::from_data(data, form.to_rust()?.alphabet()?)?;
    HELD.with_borrow_mut(|held| held.lexicon = Some(lexicon));
    Ok(())
}

/// Takes somebody's own list, from the name and bytes of their file, and those of any `.aff`.
#[wasm_bindgen(js_name = useOwn)]
pub fn use_own(
    name: String,
    bytes: Vec<u8>,
    affixes: Option<Vec<u8>>,
    options: Ts<ListOptions>,
    form: Ts<AnagramForm>,
) -> Answer<Reading> {
    HELD.take();
    let reader = options.to_rust()?.reader(&form.to_rust()?)?;
    let list = OwnList {
        name,
        bytes,
        affixes,
        reader,
    };
    let mut reading = Reading::default();
    match list.read(&list.reader.clone().most_forms(MOST_FORMS_HELD)) {
        Err(error) => reading.refusal = Some(refusal(&list.name, &error)),
        Ok(lexicon) => {
            let is_whole = lexicon.report().is_none_or(|report| report.is_whole());
            reading.entries = lexicon.size();
            reading.notes = match is_whole {
                true => lexicon.notes().iter().map(ToString::to_string).collect(),
                false => vec!["it has many more forms, which are made for each question".into()],
            };
            reading.report = lexicon.report().map_or(String::new(), ToString::to_string);
            HELD.set(Held {
                lexicon: Some(lexicon),
                dictionary: (!is_whole).then_some((list, String::new())),
                ..Held::default()
            });
        }
    }
    Ok(reading.into_ts()?)
}

/// Adds the phrases and meanings to the list in use, and perhaps the thesaurus, from the bytes of
/// their data files. Somebody's own list gains them only with those of the built-in list.
#[wasm_bindgen(js_name = useKnowledge)]
pub fn use_knowledge(
    data: Vec<u8>,
    built_in: Option<Vec<u8>>,
    thesaurus: Option<Vec<u8>>,
) -> Result<(), JsError> {
    let knowledge = match built_in {
        Some(list) => Knowledge::from_files(list, data)?,
        None => Knowledge::from_data(data)?,
    };
    let thesaurus = thesaurus.map(Thesaurus::from_data).transpose()?;
    HELD.with_borrow_mut(|held| {
        (held.knowledge, held.thesaurus) = (Some(knowledge), thesaurus);
        held.lend();
    });
    Ok(())
}

impl Held {
    fn lend(&mut self) {
        self.lexicon = self.lexicon.take().map(|lexicon| {
            let lexicon = set(lexicon, self.knowledge.clone(), Lexicon::with_knowledge);
            set(lexicon, self.thesaurus.clone(), Lexicon::with_thesaurus)
        });
    }
}

impl OwnList {
    fn read(&self, reader: &ListReader) -> Result<Lexicon, LexiconError> {
        let file = ListFile::new(&self.name, &self.bytes);
        let file = set(file, self.affixes.as_deref(), ListFile::affixes);
        reader.read(file, |_| ControlFlow::Continue(()))
    }
}

impl ListOptions {
    fn reader(&self, form: &AnagramForm) -> Result<ListReader, JsError> {
        let reader = ListReader::new(form.alphabet()?);
        let reader = set(reader, parsed(&self.format)?, ListReader::format);
        let reader = set(reader, parsed(&self.word_column)?, ListReader::word_column);
        let weights = parsed(&self.weight_column)?;
        let reader = set(reader, weights, ListReader::weight_column);
        let reader = set(reader, parsed(&self.rank_column)?, ListReader::rank_column);
        Ok(set(reader, parsed(&self.encoding)?, ListReader::encoding))
    }
}

/// The library's own advice names the program's options, which the page has as fields.
fn refusal(name: &str, error: &LexiconError) -> Refusal {
    let (cause, choices) = match error {
        LexiconError::Refused(error) => (error.cause(), error.choices()),
        _ => (error.to_string(), &[][..]),
    };
    let choice = |option: &ListOption| Choice {
        field: option.name().replace("-column", "Column"),
        value: option.value().to_owned(),
        label: format!("Use {} {}", option.name().replace('-', " "), option.value()),
    };
    Refusal {
        cause: format!("“{name}” cannot be used: {cause}"),
        choices: choices.iter().map(choice).collect(),
    }
}
