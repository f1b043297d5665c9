//! A rack or a pattern, an `.aff` and a `.dic`, separated by `~`: making only the forms that fit
//! loses none.
#![no_main]

use std::ops::ControlFlow::Continue;

use parlour_words::{Alphabet, Filter, Lexicon, ListFile, ListReader, WordQuery};

/// A few rules can make millions of forms, which would only slow the fuzzer.
const MOST_FORMS: usize = 100;
const LONGEST: usize = 512;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let bytes = &bytes[..bytes.len().min(LONGEST)];
    let [asked, aff, dic] = Vec::from_iter(bytes.splitn(3, |&byte| byte == b'~'))[..] else {
        return;
    };
    let Ok(asked) = str::from_utf8(asked) else {
        return;
    };
    let reader = ListReader::new(Alphabet::default()).most_forms(MOST_FORMS);
    let read = |reader: &ListReader| {
        let lexicon = reader.read(ListFile::new("", dic).affixes(aff), |_| Continue(()));
        lexicon.ok().filter(|lexicon| !lexicon.is_cut_short())
    };
    let Some(whole) = read(&reader) else {
        return;
    };
    let query = match asked.strip_prefix('=').map(str::parse) {
        Some(Ok(pattern)) => WordQuery::default().filter(Filter::default().pattern(pattern)),
        _ => WordQuery::default().rack(asked),
    };
    let made = |lexicon: &Lexicon| {
        let found = query.run(lexicon, |_| Continue(())).unwrap_or_default();
        Vec::from_iter(
            found
                .iter()
                .map(|word| String::from_iter(word.letters().map(|it| it.0))),
        )
    };
    if let Some(fitting) = read(&reader.query(&query)) {
        assert_eq!(made(&fitting), made(&whole));
    }
});
