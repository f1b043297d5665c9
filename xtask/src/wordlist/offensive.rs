//! Which words are hidden by default.

pub(super) struct Offensive {
    /// Words, and patterns with a `*` at the end or at both ends.
    patterns: Vec<String>,
    spared: Vec<&'static str>,
}

impl Offensive {
    /// Our own list, and the stems that a Hunspell dictionary flags NOSUGGEST (`!`).
    pub(super) fn new(hunspell: &str) -> Self {
        let ours = include_str!("offensive.txt")
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(str::split_whitespace);
        let flagged = hunspell.lines().filter_map(|line| {
            let (stem, flags) = line.split_once('/')?;
            flags.contains('!').then_some(stem)
        });
        let spared = ours
            .clone()
            .filter_map(|name| name.strip_prefix('-'))
            .collect();
        let ours = ours.filter(|word| !word.starts_with('-')).flat_map(forms);
        Self {
            patterns: ours.chain(flagged.flat_map(forms)).collect(),
            spared,
        }
    }

    pub(super) fn contains(&self, spelling: &str) -> bool {
        let word = spelling.to_lowercase();
        !self.spared.contains(&spelling)
            && self.patterns.iter().any(|pattern| {
                let core = pattern.trim_matches('*');
                match (pattern.starts_with('*'), pattern.ends_with('*')) {
                    (true, _) => word.contains(core),
                    (false, true) => word.starts_with(core),
                    (false, false) => word == core,
                }
            })
    }
}

fn forms(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned(), format!("{word}s")];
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
        for word in [
            "cats",
            "spices",
            "arsenal",
            "swank",
            "mishit",
            "Dick",
            "sauerkraut",
        ] {
            assert!(!offensive.contains(word), "{word}");
        }
    }
}
