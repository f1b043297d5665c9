//! Any text as a clue: each answer has the letters of its parse, and its marks lie in the clue.
//!
//! The list is tiny, and the setters' lists are indexed only once, so that the time goes on reading the clue and on its chart.
#![no_main]

use std::ops::ControlFlow;
use std::sync::LazyLock;

use parlour_anagram::{Alphabet, Clue, Filter, Lexicon};

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let list = "chair\nlemon\nleast\nregal\nant\nteal\nice cream\ncafé\ncat's-paw\nжук";
    Lexicon::from_list(list, Alphabet::default()).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Solving takes a thousand times as long as reading, so most texts are only read.
    let (Ok(clue), 0) = (text.parse::<Clue>(), text.len() % 16) else {
        return;
    };
    let answers = clue.solve(&LEXICON, &Filter::default(), 10, |_| {
        ControlFlow::Continue(())
    });
    for answer in answers.iter().flat_map(|answers| &answers.best) {
        assert_eq!(
            Alphabet::default().letters(&answer.text),
            answer.wordplay.letters
        );
        assert!((0.0..=1.0).contains(&answer.confidence) && !answer.parts.is_empty());
    }
});
