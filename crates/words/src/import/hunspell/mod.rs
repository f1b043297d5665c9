//! The Hunspell format: a `.dic` of stems with flags, and an `.aff` of the rules that they name.
//!
//! Forms are made of prefixes and suffixes. Compounds are not made.

mod aff;
mod conversions;
mod dic;
mod dictionary;
mod expansion;
mod file;
mod rule;
mod scope;
mod walk;

use std::ops::ControlFlow;

use parlour_text::Encoding;

use self::aff::Affixes;
pub(super) use self::dic::opens_with_count;
use self::dictionary::{Dictionary, Forms};
pub(super) use self::file::File;
pub(super) use self::scope::Scope;
use self::walk::MOST_AFFIXES;
use super::collector::{Collector, Listed};
use super::lines::lines;
use crate::list::error::{Fault, ListError};
use crate::list::options::ListFormat;
use crate::list::report::ListNote;
use crate::progress::Watch;
use crate::store::{Lexicon, LexiconError};

/// The most forms that are planned for, and how many may be tried for each.
const MOST_FORMS: usize = 6_000_000;
const TRIES_A_FORM: usize = 5;
/// How many stems the number of forms is estimated from.
const SAMPLE: usize = 2000;

/// The encoding that the `SET` line of an `.aff` names, or else UTF-8.
pub(super) fn encoding(aff: &[u8]) -> Result<Encoding, ListError> {
    match aff::setting(aff, "SET").map(String::from_utf8_lossy) {
        Some(name) => name
            .parse()
            .map_err(|_| Fault::UnknownEncoding(name.into()).into()),
        None => Ok(Encoding::default()),
    }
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

/// Reads the forms that are in `scope`. If a sample of the stems shows that there are over
/// `most_forms`, those with the most affixes are left out.
pub(super) fn read(
    dic: &File,
    aff: &File,
    scope: Scope,
    most_forms: Option<usize>,
    watch: Watch,
) -> Result<Lexicon, LexiconError> {
    let (alphabet, is_bounded) = (scope.alphabet, scope.is_bounded());
    let mut collector = Collector::new(&dic.bytes, alphabet, watch);
    collector.report.format = ListFormat::Hunspell;
    let affixes = Affixes::parse(aff).map_err(ListError::in_affixes)?;
    let dictionary = Dictionary::parse(dic, affixes, &mut collector)?;
    if dictionary.stems() == 0 {
        return Err(LexiconError::Empty);
    }
    let mut forms = Forms::new(&dictionary, is_bounded.then_some(scope));
    let step = dictionary.stems().div_ceil(SAMPLE);
    let most = most_forms.map_or(MOST_FORMS, |most| most.min(MOST_FORMS));
    let mut affixes = MOST_AFFIXES;
    while affixes > 0
        && !make(&mut forms, affixes, step, most, &mut collector, |_, _| {
            Ok(())
        })?
    {
        affixes -= 1;
    }
    // The estimate may be low, so the real run has more room, and always enough for the stems.
    let room = most + most / 2 + dictionary.stems();
    let add = |collector: &mut Collector, (form, bits): (&str, f32)| collector.add_form(form, bits);
    let is_complete =
        make(&mut forms, affixes, 1, room, &mut collector, add)? && affixes == MOST_AFFIXES;
    if !is_complete {
        collector.note(ListNote::CutShort);
    }
    collector.report.is_partial = is_bounded || !is_complete;
    if collector.report.is_partial {
        let has_letters = move |letters: &str| dictionary.has_letters(letters, alphabet);
        collector
            .builder
            .lexicon
            .dictionaries
            .push(Box::new(has_letters));
    }
    collector.finish()
}

/// Passes on the forms of every `step`th stem. Gives up, with `false`, once those of all the stems
/// would be over `most`, or take too many tries.
fn make(
    forms: &mut Forms,
    affixes: usize,
    step: usize,
    most: usize,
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
        match result.is_ok() && made <= most && tried <= TRIES_A_FORM * most {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        }
    });
    result.map(|()| walked.is_continue())
}
