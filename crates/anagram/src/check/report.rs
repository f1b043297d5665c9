//! The outcome of a check, and its sentence.

use std::fmt::{self, Display, Formatter};

use parlour_text::Quoted;
use parlour_words::letters::letter_list;
use serde::Serialize;

/// The most words that a sentence names.
const MOST_NAMED: usize = 10;

/// How two entries stand to each other. It serialises as a name such as `not-a-word`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// An entry has fewer than two letters in all.
    TooShort,
    /// Some word does not meet the requirement.
    NotAWord,
    /// The same letters in the same order.
    Identical,
    /// The same letters in another order.
    Anagram,
    /// No letter in common.
    Antigram,
    /// Anything else.
    Neither,
}

/// A verdict with its evidence. It displays as a sentence for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    verdict: Verdict,
    /// The letters that the first entry has over, sorted, with repeats.
    pub only_first: String,
    /// The same for the second entry.
    pub only_second: String,
    /// The refused words of the first entry that has any: each once, as typed.
    pub not_words: Vec<String>,
    /// Whether those are refused for not being listed, and not for having no vowel.
    #[serde(skip)]
    pub(super) are_unlisted: bool,
    /// Whether either entry has several words.
    #[serde(skip)]
    pub(super) has_phrase: bool,
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// One with no evidence yet.
    pub(super) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            only_first: String::new(),
            only_second: String::new(),
            not_words: Vec::new(),
            are_unlisted: false,
            has_phrase: false,
        }
    }

    fn write_not_words(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let named = self.not_words.iter().take(MOST_NAMED);
        let mut names: Vec<_> = named.map(|word| Quoted(word).to_string()).collect();
        if self.not_words.len() > MOST_NAMED {
            names.push(format!("{} more", self.not_words.len() - MOST_NAMED));
        }
        let (last, others) = (names.pop().unwrap_or_default(), names.join(", "));
        let (one, many) = match self.are_unlisted {
            true => ("is not in the word list", "are not in the word list"),
            false => ("has no vowel", "have no vowel"),
        };
        match others.is_empty() {
            true => write!(f, "{last} is not an actual word: it {one}."),
            false => write!(f, "{others} and {last} are not actual words: they {many}."),
        }
    }

    fn write_near_miss(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let entries = if self.has_phrase { "phrases" } else { "words" };
        let [first, second] = [&self.only_first, &self.only_second].map(|over| match &**over {
            "" => "nothing".to_owned(),
            letters => letter_list(letters),
        });
        write!(f, "These {entries} are not anagrams or antigrams. ")?;
        write!(
            f,
            "Left over in the first: {first}; in the second: {second}."
        )
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self.verdict {
            Verdict::TooShort => "Please enter at least two letters.",
            Verdict::NotAWord => return self.write_not_words(f),
            Verdict::Identical => "Not anagrams: the letters are in the same order.",
            Verdict::Anagram => "Congratulations, these are anagrams!",
            Verdict::Antigram => {
                "Congratulations, these are antigrams: they have no letter in common."
            }
            Verdict::Neither => return self.write_near_miss(f),
        })
    }
}
