//! Whether `find` gives the anagrams that people quote.

use std::path::Path;

use super::answers::{ask, percent, words};

const HALVES: [&str; 2] = ["Odd rows, used for tuning", "Even rows"];

/// Each phrase and its anagram.
pub(crate) fn rows(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter_map(|row| row.split_once('\t'))
}

/// The odd rows and the even.
pub(crate) fn halves() -> [Vec<(&'static str, &'static str)>; 2] {
    [0, 1].map(|half| {
        rows(include_str!("well-known.tsv"))
            .skip(half)
            .step_by(2)
            .collect()
    })
}

pub(super) fn report(program: &Path, list_misses: bool) -> anyhow::Result<()> {
    println!("| Well-known anagrams | Number | In the best 50 | And in their own order |");
    println!("|---|--:|--:|--:|");
    for (half, (title, rows)) in HALVES.iter().zip(halves()).enumerate() {
        let (mut all, mut found, mut ordered) = (0, 0, 0);
        for (phrase, known) in rows {
            let sorted = |phrase| {
                let mut words = words(phrase);
                words.sort();
                words
            };
            let lines = ask(program, &["find", phrase])?;
            let line = lines.iter().find(|line| sorted(line) == sorted(known));
            let is_ordered = line.is_some_and(|line| words(line) == words(known));
            if list_misses && half == 0 && !is_ordered {
                eprintln!("{phrase}: wanted {known}, got {line:?}");
            }
            all += 1;
            found += usize::from(line.is_some());
            ordered += usize::from(is_ordered);
        }
        println!(
            "| {title} | {all} | {} | {} |",
            percent(found, all),
            percent(ordered, all)
        );
    }
    Ok(())
}
