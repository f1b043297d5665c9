//! One byte for the alphabet, then a word list in any encoding: every word of a list that is
//! accepted has the letters that it claims.
#![no_main]

use parlour_anagram::{Checker};
use parlour_words::{Alphabet, Language, Lexicon, decode, WordQuery};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else {
        return;
    };
    let language = Language::ALL[usize::from(choice >> 1) % Language::ALL.len()];
    let alphabet = Alphabet::new(language).keep_accents(choice & 1 != 0);
    let decoded = decode(bytes);
    let report = Checker::default()
        .alphabet(alphabet)
        .check(decoded.text(), decoded.text());
    assert_eq!((report.only_first(), report.only_second()), ("", ""));
    let Ok(lexicon) = Lexicon::from_list(decoded.text(), alphabet) else {
        return;
    };
    assert!(lexicon.size() > 0);
    for word in WordQuery::default().rack("????????").run(&lexicon, |_| std::ops::ControlFlow::Continue(())).unwrap() {
        let letters: String = word.letters().map(|(letter, _)| letter).collect();
        assert_eq!(letters, alphabet.letters(word.spelling()));
    }
});
