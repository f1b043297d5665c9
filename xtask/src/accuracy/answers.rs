//! Asking the program, and comparing its answers.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use parlour_words::Alphabet;

/// The lines that `parlour anagram` prints. Finding nothing and running out of time are answers.
pub(super) fn ask(program: &Path, arguments: &[&str]) -> anyhow::Result<Vec<String>> {
    let output = Command::new(program)
        .arg("anagram")
        .args(arguments)
        .output();
    let output = output.with_context(|| format!("cannot start {}", program.display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        matches!(output.status.code(), Some(0 | 1 | 3)),
        "{arguments:?} failed: {complaint}"
    );
    Ok(String::from_utf8(output.stdout)?
        .lines()
        .map(str::to_owned)
        .collect())
}

/// The letters of each word.
pub(super) fn words(phrase: &str) -> Vec<String> {
    let words = phrase.split([' ', '-']);
    words
        .map(|word| Alphabet::default().letters(word))
        .collect()
}

pub(super) fn percent(hits: usize, all: usize) -> String {
    format!("{:.1}%", 100.0 * hits as f64 / all as f64)
}
