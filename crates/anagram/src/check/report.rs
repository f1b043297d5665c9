//! The outcome of a check, and its sentence.

use std::fmt::{self, Display, Formatter};

use parlour_text::Quoted;

use parlour_words::letters::letter_list;

/// The most words that a sentence names.
const MOST_NAMED: usize = 10;

/// How two entries stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// An entry has fewer than two letters in all.
    TooShort,
    /// Some word does not meet the [`Requirement`](crate::Requirement).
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

impl Verdict {
    /// The name that scripts see, such as `not-a-word`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooShort => "too-short",
            Self::NotAWord => "not-a-word",
            Self::Identical => "identical",
            Self::Anagram => "anagram",
            Self::Antigram => "antigram",
            Self::Neither => "neither",
        }
    }
}

/// Why words were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Vowel,
    Listing,
}

/// A verdict with its evidence. It displays as a sentence for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    verdict: Verdict,
    only_first: String,
    only_second: String,
    not_words: Vec<String>,
    lack: Lack,
    phrases: bool,
}

impl Report {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The letters that the first entry has over, sorted, with repeats.
    pub fn only_first(&self) -> &str {
        &self.only_first
    }

    /// The letters that the second entry has over, sorted, with repeats.
    pub fn only_second(&self) -> &str {
        &self.only_second
    }

    /// The refused words of the first entry that has any: each once, as typed.
    pub fn not_words(&self) -> &[String] {
        &self.not_words
    }

    fn bare(verdict: Verdict) -> Self {
        Self {
            verdict,
            only_first: String::new(),
            only_second: String::new(),
            not_words: Vec::new(),
            lack: Lack::Vowel,
            phrases: false,
        }
    }

    pub(crate) fn too_short() -> Self {
        Self::bare(Verdict::TooShort)
    }

    pub(crate) fn identical() -> Self {
        Self::bare(Verdict::Identical)
    }

    pub(crate) fn not_a_word(not_words: Vec<String>, lack: Lack) -> Self {
        Self {
            not_words,
            lack,
            ..Self::bare(Verdict::NotAWord)
        }
    }

    pub(crate) fn compared(
        only_first: String,
        only_second: String,
        any_shared: bool,
        phrases: bool,
    ) -> Self {
        let verdict = if only_first.is_empty() && only_second.is_empty() {
            Verdict::Anagram
        } else if any_shared {
            Verdict::Neither
        } else {
            Verdict::Antigram
        };
        Self {
            only_first,
            only_second,
            phrases,
            ..Self::bare(verdict)
        }
    }

    fn write_not_words(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let named = self.not_words.iter().take(MOST_NAMED);
        let mut names: Vec<_> = named.map(|word| Quoted(word).to_string()).collect();
        if self.not_words.len() > MOST_NAMED {
            names.push(format!("{} more", self.not_words.len() - MOST_NAMED));
        }
        let last = names.pop().unwrap_or_default();
        let (one, many) = match self.lack {
            Lack::Vowel => ("it has no vowel", "they have no vowel"),
            Lack::Listing => (
                "it is not in the word list",
                "they are not in the word list",
            ),
        };
        if names.is_empty() {
            write!(f, "{last} is not an actual word: {one}.")
        } else {
            let names = names.join(", ");
            write!(f, "{names} and {last} are not actual words: {many}.")
        }
    }

    fn write_near_miss(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let entries = if self.phrases { "phrases" } else { "words" };
        let over = |letters: &str| match letters {
            "" => "nothing".to_owned(),
            _ => letter_list(letters),
        };
        write!(
            f,
            "These {entries} are not anagrams or antigrams. \
             Left over in the first: {}; in the second: {}.",
            over(&self.only_first),
            over(&self.only_second)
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
