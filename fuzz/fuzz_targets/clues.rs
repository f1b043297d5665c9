//! Any text as a clue: every answer has just the letters of its fodder, and comes from the clue.
#![no_main]

use std::ops::ControlFlow;
use std::sync::LazyLock;

use parlour_anagram::{Clue};
use parlour_words::{Alphabet, Filter, Knowledge, Lexicon, define};

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let list = include_bytes!("../../crates/words/data/english.bin");
    let knowledge = Knowledge::from_data(parlour_knowledge::DATA).unwrap();
    Lexicon::from_data(list, Alphabet::default())
        .unwrap()
        .with_knowledge(knowledge)
});

fn sorted(text: &str) -> Vec<char> {
    let mut letters = Vec::from_iter(Alphabet::default().letters(text).chars());
    letters.sort_unstable();
    letters
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let filter = Filter::default();
    define(&LEXICON, text, &filter);
    let briefly = |progress: parlour_words::Progress| match progress.steps() {
        ..20_000 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let answers = text
        .parse()
        .and_then(|clue: Clue| clue.solve(&LEXICON, &filter, 3, briefly));
    for answer in answers.iter().flat_map(|answers| answers.best()) {
        assert_eq!(sorted(answer.text()), sorted(answer.fodder()));
        assert!(text.contains(answer.definition().unwrap_or_default()));
    }
});
