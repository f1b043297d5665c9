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

pub(super) use self::dic::opens_with_count;
use self::dictionary::{Dictionary, Forms};
pub(super) use self::file::File;
pub(super) use self::scope::Scope;
use self::walk::MOST_AFFIXES;
use super::collector::Collector;
use super::lines::lines;
use crate::list::error::Fault;
use crate::list::report::ListNote;
use crate::store::{Lexicon, LexiconError};

/// The most forms that are planned for, and how many may be tried for each.
const MOST_FORMS: usize = 6_000_000;
const TRIES_A_FORM: usize = 5;
/// How many stems the number of forms is estimated from.
const SAMPLE: usize = 2000;

/// The encoding that the `SET` line of an `.aff` names, or else UTF-8.
pub(super) fn encoding(aff: &[u8]) -> Result<Encoding, Fault> {
    let name = String::from_utf8_lossy(aff::setting(aff, "SET").unwrap_or(b"UTF-8"));
    name.parse().or(Err(Fault::UnknownEncoding(name.into())))
}

/// Reads a `.dic` that has no `.aff`.
pub(super) fn read_stems(text: &str, out: &mut Collector) -> Result<(), LexiconError> {
    out.report.notes.push(ListNote::Hunspell);
    let mut lines = lines(text).peekable();
    lines.next_if(|line| dic::count(line.trim_start_matches('\u{feff}').as_bytes()).is_some());
    for line in lines {
        if let Some((stem, _)) = dic::entry(line.as_bytes()) {
            out.add(line, [&String::from_utf8_lossy(&stem), "", ""])?;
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
    mut out: Collector,
) -> Result<Lexicon, LexiconError> {
    let (alphabet, is_bounded) = (scope.alphabet, scope.is_bounded);
    let dictionary = Dictionary::parse(dic, aff, &mut out)?;
    if dictionary.stems() == 0 {
        return Err(LexiconError::Empty);
    }
    let forms = Forms::new(&dictionary, scope);
    // Makes the forms of every `step`th stem, and `keeps` them or not. It gives up, with `false`,
    // once those of all the stems would be over `most`, or take too many tries.
    let mut make = |affixes, step, most, keeps: bool| {
        let (mut made, mut tried, mut result) = (0, 0, Ok(false));
        let walked = forms.each(affixes, step, |form| {
            tried += step;
            made += if form.is_some() { step } else { 0 };
            result = out.tick(1).and_then(|()| match form {
                Some((form, bits)) if keeps => out.add_word(form, bits),
                _ => Ok(false),
            });
            match result.is_ok() && made <= most && tried <= TRIES_A_FORM * most {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        result.map(|_| walked.is_continue())
    };
    let most = most_forms.map_or(MOST_FORMS, |most| most.min(MOST_FORMS));
    let mut affixes = MOST_AFFIXES;
    while affixes > 0 && !make(affixes, dictionary.stems().div_ceil(SAMPLE), most, false)? {
        affixes -= 1;
    }
    // The estimate may be low, so the real run has more room, and always enough for the stems.
    let room = most + most / 2 + dictionary.stems();
    let is_cut_short = !make(affixes, 1, room, true)? || affixes < MOST_AFFIXES;
    out.report
        .notes
        .extend(is_cut_short.then_some(ListNote::CutShort));
    out.report.is_partial = is_bounded || is_cut_short;
    let mut lexicon = out.finish()?;
    if is_bounded || is_cut_short {
        let has_letters = move |letters: &str| dictionary.has_letters(letters, alphabet);
        lexicon.dictionaries.push(Box::new(has_letters));
    }
    Ok(lexicon)
}
