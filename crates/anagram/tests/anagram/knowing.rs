//! The built-in list with all its data, and putting a clue to it.

use std::ops::ControlFlow::Continue;
use std::sync::LazyLock;

use parlour_anagram::{Alphabet, Answers, Clue, Filter, Knowledge, Lexicon, QueryError, Thesaurus};

pub(crate) static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| knowing(plain_english()));

pub(crate) fn plain_english() -> Lexicon {
    Lexicon::english(Alphabet::default()).unwrap()
}

pub(crate) fn knowing(lexicon: Lexicon) -> Lexicon {
    let lexicon = lexicon.with_knowledge(Knowledge::from_data(parlour_knowledge::DATA).unwrap());
    lexicon.with_thesaurus(Thesaurus::from_data(parlour_thesaurus::DATA).unwrap())
}

pub(crate) fn solve(lexicon: &Lexicon, clue: &str, filter: &Filter) -> Result<Answers, QueryError> {
    let clue: Clue = clue.parse()?;
    clue.solve(lexicon, filter, 10, |_| Continue(()))
}

/// The texts of the answers and the guesses.
pub(crate) fn answers(clue: &str, filter: &Filter) -> Vec<String> {
    let answers = solve(&ENGLISH, clue, filter).unwrap();
    answers.best.into_iter().map(|answer| answer.text).collect()
}
