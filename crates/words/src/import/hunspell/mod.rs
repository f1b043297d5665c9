//! The Hunspell format: a `.dic` of stems with flags, and an `.aff` of the rules that they name.
//!
//! Forms are made of prefixes and suffixes. Compounds are not made.

mod aff;
mod dic;
mod dictionary;
mod expansion;
mod file;
mod rule;
mod scope;
mod walk;

use std::ops::ControlFlow;

use parlour_text::Quoted;

use self::aff::Affixes;
pub(super) use self::dic::is_usual;
pub(crate) use self::dictionary::Dictionary;
use self::dictionary::Forms;
pub(super) use self::file::File;
pub(super) use self::scope::Scope;
use self::walk::MOST_AFFIXES;
use super::collector::{Collector, Listed};
use super::error::ListError;
use super::lines::lines;
use super::options::ListFormat;
use super::report::ListNote;
use crate::progress::Watch;
use crate::{Alphabet, Encoding, Lexicon, LexiconError};

/// The most forms that are planned for, and the most that are tried on the way.
const MOST_FORMS: usize = 6_000_000;
const MOST_TRIES: usize = 30_000_000;
/// How many stems the number of forms is estimated from.
const SAMPLE: usize = 2000;

/// The encoding that the `SET` line of an `.aff` names, if it has one.
pub(super) fn encoding(aff: &[u8]) -> Result<Option<Encoding>, ListError> {
    let Some(name) = aff::setting(aff, "SET").map(String::from_utf8_lossy) else {
        return Ok(None);
    };
    name.parse().map(Some).map_err(|_| {
        ListError::new(
            format!(
                "the .aff file is in {}, which is not a known encoding",
                Quoted(&name)
            ),
            "Convert both files to UTF-8, and use --encoding utf-8",
        )
    })
}

/// Reads a `.dic` that has no `.aff`.
pub(super) fn read_stems(text: &str, collector: &mut Collector) -> Result<(), LexiconError> {
    collector.note(ListNote::Hunspell);
    let mut lines = lines(text).peekable();
    lines.next_if(|line| dic::count(line.trim_start_matches('\u{feff}').as_bytes()).is_some());
    for line in lines {
        if let Some((stem, _)) = dic::entry(line.as_bytes()) {
            collector.add(line, Listed::word(&String::from_utf8_lossy(&stem)))?;
        }
    }
    Ok(())
}

/// Reads the forms that are in `scope`, or else all of them.
pub(super) fn read(
    dic: &File,
    aff: &File,
    alphabet: Alphabet,
    scope: Option<Scope>,
    watch: Watch,
) -> Result<Lexicon, LexiconError> {
    let mut collector = Collector::new(&dic.bytes, alphabet, watch);
    collector.report.format = ListFormat::Hunspell;
    let dictionary = Dictionary::parse(dic, Affixes::parse(aff), &mut collector)?;
    if dictionary.stems() == 0 {
        return Err(LexiconError::Empty);
    }
    let is_scoped = scope.is_some();
    let mut forms = Forms::new(&dictionary, scope);
    let step = dictionary.stems().div_ceil(SAMPLE);
    let mut affixes = MOST_AFFIXES;
    while affixes > 0 && !make(&mut forms, affixes, step, 1, &mut collector, |_, _| Ok(()))? {
        affixes -= 1;
    }
    // The estimate may be low, so the real run has twice the room.
    let add = |collector: &mut Collector, (form, bits): (&str, f32)| collector.add_form(form, bits);
    if !make(&mut forms, affixes, 1, 2, &mut collector, add)? {
        return Err(LexiconError::TooLarge);
    }
    if affixes < MOST_AFFIXES {
        collector.note(ListNote::Affixes(affixes));
    }
    collector.report.is_whole = !is_scoped && affixes == MOST_AFFIXES;
    if !collector.report.is_whole {
        collector.builder.lexicon.dictionaries.push(dictionary);
    }
    collector.finish()
}

/// Passes on the forms of every `step`th stem. Gives up, with `false`, once those of all the stems
/// would be over `room` times the limits.
fn make(
    forms: &mut Forms,
    affixes: usize,
    step: usize,
    room: usize,
    collector: &mut Collector,
    take: impl Fn(&mut Collector, (&str, f32)) -> Result<(), LexiconError>,
) -> Result<bool, LexiconError> {
    let (mut made, mut tried, mut result) = (0, 0, Ok(()));
    let walked = forms.each(affixes, step, |form| {
        tried += step;
        made += if form.is_some() { step } else { 0 };
        result = collector
            .tick(1)
            .and_then(|()| form.map_or(Ok(()), |form| take(collector, form)));
        match result.is_ok() && made <= room * MOST_FORMS && tried <= room * MOST_TRIES {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    result.map(|()| walked.is_continue())
}
