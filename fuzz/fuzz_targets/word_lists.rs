//! One byte for the alphabet, then a word list: every word of a list that is
//! accepted has the letters that it claims.
#![no_main]

use parlour_anagram::Checker;
use parlour_words::{Alphabet, Encoding, Language, Lexicon, WordQuery};

/// Longer lists have nothing new in them, and only slow the fuzzer.
const LONGEST: usize = 200;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes[..bytes.len().min(LONGEST)].split_first() else {
        return;
    };
    let language = Language::ALL[usize::from(choice >> 1) % Language::ALL.len()];
    let alphabet = Alphabet::new(language).keep_accents(choice & 1 != 0);
    let (text, _) = Encoding::default().decode_lossy(bytes);
    let report = Checker::default().alphabet(alphabet).check(&text, &text);
    assert_eq!((&*report.only_first, &*report.only_second), ("", ""));
    let Ok(lexicon) = Lexicon::from_list(&text, alphabet) else {
        return;
    };
    assert!(lexicon.size() > 0);
    for word in WordQuery::default()
        .rack("????????")
        .run(&lexicon, |_| std::ops::ControlFlow::Continue(()))
        .unwrap()
    {
        let letters: String = word.letters().map(|(letter, _)| letter).collect();
        assert_eq!(letters, alphabet.letters(word.spelling()));
    }
});
