//! A rack, an `.aff` and a `.dic`, parted by `~`: making only the forms that fit the rack loses none.
#![no_main]

use std::ops::ControlFlow::{Break, Continue};

use parlour_words::{Alphabet, Filter, Lexicon, ListFile, ListReader, Progress, words};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [rack, aff, dic] = Vec::from_iter(bytes.splitn(3, |&byte| byte == b'~'))[..] else {
        return;
    };
    let rack = String::from_utf8_lossy(rack);
    // A few rules can make millions of forms, which would only slow the fuzzer.
    let watch = |progress: Progress| {
        if progress.steps() < 1 << 18 {
            Continue(())
        } else {
            Break(())
        }
    };
    let read = |reader: ListReader| reader.read(ListFile::new("", dic).affixes(aff), watch);
    let reader = ListReader::new(Alphabet::default());
    let (Ok(whole), Ok(fitting)) = (read(reader.clone()), read(reader.rack(&*rack))) else {
        return;
    };
    let made = |lexicon: &Lexicon| {
        let found = words(lexicon, Some(&rack), &Filter::default()).unwrap_or_default();
        Vec::from_iter(found.iter().map(|word| word.spelling().to_owned()))
    };
    assert_eq!(made(&fitting), made(&whole));
});
