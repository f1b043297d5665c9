//! Which words are hidden by default.

use std::collections::HashSet;

#[derive(Default)]
pub(super) struct Offensive {
    words: HashSet<String>,
    /// Those with a `*` at the end or at both ends.
    patterns: Vec<&'static str>,
    spared: Vec<String>,
}

impl Offensive {
    /// Our own list, and the stems that a Hunspell dictionary flags NOSUGGEST (`!`).
    pub(super) fn new(hunspell: &str) -> Self {
        let mut offensive = Self::default();
        let lines = include_str!("offensive.txt").lines();
        let ours = lines.filter(|line| !line.starts_with('#'));
        for word in ours.flat_map(str::split_whitespace) {
            match word.strip_prefix('-') {
                Some(spared) => offensive.spared.push(spared.replace('_', " ")),
                None if word.ends_with('*') => offensive.patterns.push(word),
                None => offensive.words.extend(forms(word)),
            }
        }
        let stems = hunspell.lines().filter_map(|line| line.split_once('/'));
        let flagged = stems.filter(|(_, flags)| flags.contains('!'));
        offensive
            .words
            .extend(flagged.flat_map(|(stem, _)| forms(stem)));
        offensive
    }

    pub(super) fn contains(&self, spelling: &str) -> bool {
        let word = spelling.to_lowercase();
        let matches = |pattern: &&str| match pattern.starts_with('*') {
            true => word.contains(pattern.trim_matches('*')),
            false => word.starts_with(pattern.trim_matches('*')),
        };
        (self.words.contains(&word) || self.patterns.iter().any(matches))
            && !self.spared.iter().any(|spared| spared == spelling)
    }

    /// Whether a word or phrase is offensive, as a whole or for a word in it.
    pub(super) fn taints(&self, spelling: &str) -> bool {
        let words = Vec::from_iter(spelling.split([' ', '-']));
        if words.len() == 1 {
            return self.contains(spelling);
        }
        let phrase = words.join(" ");
        let is_spared = |spared: &String| spared.contains(' ') && phrase.contains(spared);
        let offends = |word: &&str| self.contains(word.trim_end_matches("'s"));
        let listed = |phrase: &str| self.words.contains(&phrase.to_lowercase());
        (listed(&phrase) || listed(&words.concat()) || words.iter().any(offends))
            && !self.spared.iter().any(is_spared)
    }
}

fn forms(word: &str) -> Vec<String> {
    let word = word.replace('_', " ");
    let mut forms = vec![word.clone(), format!("{word}s")];
    if word.ends_with(['s', 'x', 'z', 'h', 'o']) {
        forms.push(format!("{word}es"));
    }
    forms.extend(word.strip_suffix('y').map(|stem| format!("{stem}ies")));
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_are_hidden_but_innocent_lookalikes_are_not() {
        let offensive = Offensive::new("2\nkraut/SM!\ncat/SM\n");
        for word in ["Krauts", "shittiest", "bullshitters", "dagoes", "titties"] {
            assert!(offensive.contains(word), "{word}");
        }
        for word in "cats spices arsenal swank mishit Dick sauerkraut".split(' ') {
            assert!(!offensive.contains(word), "{word}");
        }
    }

    #[test]
    fn a_phrase_is_hidden_for_itself_or_for_a_word_in_it() {
        let offensive = Offensive::new("");
        for phrase in [
            "half-breeds",
            "jerk off",
            "son of a bitch",
            "Chinaman's chance",
        ] {
            assert!(offensive.taints(phrase), "{phrase}");
        }
        for phrase in ["pussy willows", "Moby Dick", "spick-and-span", "push it"] {
            assert!(!offensive.taints(phrase), "{phrase}");
        }
    }
}
