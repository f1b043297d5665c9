//! Why a question cannot be asked.

use parlour_text::Quoted;

use crate::progress::StoppedError;

/// The most letters in a phrase or rack, blanks included.
pub const MOST_LETTERS: usize = 128;
pub(crate) const MOST_BLANKS: usize = 8;
/// The most words in a clue, and in a meaning that is asked for.
pub const MOST_WORDS: usize = 60;

/// A phrase, rack, pattern or option that makes no sense, or is past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// A phrase, rack, pattern or included word has neither letters nor blanks.
    #[error("{} has no letters", Quoted(.0))]
    NoLetters(String),
    /// There are more than 128 letters and blanks.
    #[error("{0} letters are over the limit of {MOST_LETTERS}")]
    TooManyLetters(usize),
    /// There are more than 8 blanks.
    #[error("{0} blanks are over the limit of {MOST_BLANKS}")]
    TooManyBlanks(usize),
    /// The text is not an enumeration.
    #[error(
        "{} is not an enumeration; give lengths from 1 to {MOST_LETTERS}, such as 3,4,6 or (3-4,6)",
        Quoted(.0)
    )]
    Enumeration(String),
    /// The pattern of an anagram has a `*`, though every slot must have a known length.
    #[error("the pattern of an anagram cannot hold *; write ? for each letter that is not known")]
    Wildcard,
    /// The pattern cannot be filled by this many letters.
    #[error("the pattern has {pattern} letters, but there are {letters} to fill it")]
    PatternLength {
        /// The length of the pattern.
        pattern: usize,
        /// The number of letters and blanks.
        letters: usize,
    },
    /// The least length is more than the greatest.
    #[error("no word has at least {least} letters and at most {most}")]
    Lengths {
        /// The least length.
        least: usize,
        /// The greatest length.
        most: usize,
    },
    /// The phrase lacks letters for an included word.
    #[error(
        "{} does not fit: the phrase is short of {}",
        Quoted(word),
        letter_list(missing)
    )]
    MissingLetters {
        /// The word, as given.
        word: String,
        /// The letters that it lacks once the words before it are taken, sorted, with repeats.
        missing: String,
    },
    /// The pattern has no slot left for this included word.
    #[error("{} fits no free slot of the pattern", Quoted(.0))]
    NoSlot(String),
    /// More words are included than an anagram may have.
    #[error("{included} words are included, but at most {most} are allowed")]
    TooManyIncluded {
        /// The number of included words.
        included: usize,
        /// The most words in an anagram.
        most: usize,
    },
    /// A clue, or a meaning to rank by, has more than 60 words.
    #[error("{0} words are over the limit of {MOST_WORDS} for a clue or a meaning")]
    TooManyWords(usize),
    /// The text only points to another clue, as `See 5` does.
    #[error("{} only points to another clue; give that one", Quoted(.0))]
    CrossReference(String),
    /// An answer that was given has another length or other letters than the clue needs.
    #[error("{} does not fit the enumeration or the crossing letters", Quoted(.0))]
    Misfit(String),
    /// Neither letters nor a pattern were given.
    #[error("give some letters, or a pattern")]
    NothingAsked,
    /// A pattern holds a sign that means nothing in one.
    #[error(
        "a pattern cannot hold {}; use letters, ? for any letter, * for any run, [abc], [^abc], \
         @ for a vowel and # for any other letter",
        Quoted(&.0.to_string())
    )]
    PatternSign(char),
    /// Square brackets in a pattern are not closed, or hold something other than letters.
    #[error("{} is not a set of letters; write out each letter, as in [abc] or [^abc]", Quoted(.0))]
    LetterSet(String),
    /// Plain letters were wanted, but there is a sign of the pattern language.
    #[error("{0} means something only in a pattern; give plain letters here")]
    RackSign(char),
    /// A word must both have this letter and lack it.
    #[error(
        "no word both has {0} and lacks it; to bar it from one place, put [^{0}] there in the pattern"
    )]
    RequiredAndBarred(char),
    /// The pattern has other lengths than this enumeration.
    #[error("the pattern does not have the lengths {0}")]
    Disagreement(String),
    /// The letters end in another enumeration than the filter's.
    #[error("the letters end in {pasted}, but the lengths given are {given}")]
    TwoEnumerations {
        /// The one after the letters.
        pasted: String,
        /// The filter's.
        given: String,
    },
    /// The text is none of the names that an option takes.
    #[error("{} is not {what}; choose one of {}", Quoted(text), names.join(", "))]
    #[non_exhaustive]
    Choice {
        /// The text, as given.
        text: String,
        /// What it should name.
        what: &'static str,
        /// The names.
        names: Vec<&'static str>,
    },
    /// The huge vocabulary was asked of a built-in list that has not been lent its knowledge.
    #[error("the huge vocabulary needs the data of phrases and meanings")]
    NoKnowledge,
    /// The caller stopped a search while it was being prepared.
    #[error(transparent)]
    Stopped(#[from] StoppedError),
}

impl QueryError {
    /// The choice that `text` names, in any case.
    pub(crate) fn choose<T: Copy>(
        text: &str,
        what: &'static str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let mut choices = choices.iter().copied();
        let names = choices.clone().map(name).collect();
        let named = choices.find(|&choice| name(choice).eq_ignore_ascii_case(text.trim()));
        let text = text.to_owned();
        named.ok_or(Self::Choice { text, what, names })
    }
}

/// Letters in words: `e×3, t, w`. Equal letters must be neighbours.
pub fn letter_list(letters: &str) -> String {
    let letters = Vec::from_iter(letters.chars());
    let runs = letters.chunk_by(|a, b| a == b).map(|run| match run.len() {
        1 => run[0].to_string(),
        times => format!("{}×{times}", run[0]),
    });
    Vec::from_iter(runs).join(", ")
}
