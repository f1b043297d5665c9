//! Whether `find` gives the anagrams that people quote.

use std::ops::ControlFlow;

use parlour_anagram::{Alphabet, Query, Search};

use crate::published::{self, percent};

const HALVES: [&str; 2] = ["Odd rows, used for tuning", "Even rows"];
/// About what the program's default of ten seconds allows.
const MOST_STEPS: u64 = 2_000_000_000;

/// Each phrase and its anagram.
pub(crate) fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter_map(|row| row.split_once('\t'))
}

/// The odd rows and the even.
pub(crate) fn halves() -> [Vec<(&'static str, &'static str)>; 2] {
    let all = || rows(include_str!("well-known.tsv"));
    [0, 1].map(|half| all().skip(half).step_by(2).collect())
}

pub(super) fn report() -> anyhow::Result<()> {
    let lexicon = published::lexicon()?;
    let words = |phrase: &str| {
        let words = phrase.split([' ', '-']);
        Vec::from_iter(words.map(|word| Alphabet::default().letters(word)))
    };
    let sorted = |phrase: &str| {
        let mut words = words(phrase);
        words.sort();
        words
    };
    println!("| Well-known anagrams | Number | In the best 50 | And in their own order |");
    println!("|---|--:|--:|--:|");
    for (title, rows) in HALVES.iter().zip(halves()) {
        let (all, mut found, mut ordered) = (rows.len(), 0, 0);
        for (phrase, known) in rows {
            let search = Search::new(&lexicon, &Query::new(phrase))?;
            let ranking = search.best(50, |progress| match progress.steps() {
                ..MOST_STEPS => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            });
            let lines = ranking.anagrams().lines();
            if let Some(line) = lines.lines().find(|line| sorted(line) == sorted(known)) {
                found += 1;
                ordered += usize::from(words(line) == words(known));
            }
        }
        let (found, ordered) = (percent(found, all), percent(ordered, all));
        println!("| {title} | {all} | {found} | {ordered} |");
    }
    Ok(())
}
