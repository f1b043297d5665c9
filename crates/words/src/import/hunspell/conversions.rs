//! `OCONV`: what is replaced in a form before it is shown.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::letters::Alphabet;

#[derive(Default)]
pub(super) struct Conversions {
    replacements: FxHashMap<String, String>,
    /// For each character that opens a text to replace, the most bytes in such a text.
    longest: FxHashMap<char, usize>,
}

impl Conversions {
    pub(super) fn insert(&mut self, from: String, to: String) {
        if let Some(first) = from.chars().next() {
            let longest = self.longest.entry(first).or_default();
            *longest = from.len().max(*longest);
            self.replacements.insert(from, to);
        }
    }

    /// Replaces the longest match at each place, from left to right and once only.
    pub(super) fn applied<'a>(&self, form: &'a str) -> Cow<'a, str> {
        if self.longest.is_empty() || !form.contains(|c| self.longest.contains_key(&c)) {
            return form.into();
        }
        let (mut shown, mut rest) = (String::new(), form);
        while let Some(first) = rest.chars().next() {
            let longest = self.longest.get(&first).copied().unwrap_or(0);
            let ends = (1..=longest.min(rest.len())).rev();
            let mut starts = ends.filter_map(|end| rest.get(..end));
            let found = starts.find_map(|from| Some((from, self.replacements.get(from)?.as_str())));
            let kept = &rest[..first.len_utf8()];
            let (from, to) = found.unwrap_or((kept, kept));
            shown.push_str(to);
            rest = &rest[from.len()..];
        }
        shown.into()
    }

    /// The characters of the texts that are replaced by other letters than their own.
    pub(super) fn respelt(&self, alphabet: Alphabet) -> impl Iterator<Item = char> {
        self.replacements
            .iter()
            .filter(move |(from, to)| alphabet.letters(from) != alphabet.letters(to))
            .flat_map(|(from, _)| from.chars())
    }
}
