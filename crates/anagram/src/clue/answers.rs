//! What a clue gives.

use parlour_words::meaning::{Topic, nearest};
use serde::Serialize;

use super::parse::Parse;
use super::question::Question;
use super::reading::Reading;
use super::words::{Span, Words};

/// What some words of a clue do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// They define the answer.
    Definition,
    /// They say what to do with other words.
    Indicator,
}

/// A run of a clue's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Part {
    /// As it was typed.
    pub text: String,
    /// What it does, if it is a definition or an indicator.
    pub role: Option<Role>,
}

/// One answer to a clue, or a guess at it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Answer {
    /// The answer, with the spaces and hyphens that the enumeration shows.
    #[serde(rename = "answer")]
    pub text: String,
    /// How likely it is to be right, from 0 to 1, in whole thousandths. It is calibrated on
    /// published clues, and those of one clue add up to less than 1.
    pub confidence: f64,
    /// Whether its confidence is under 0.5. No anagram of bare fodder is a guess.
    pub is_guess: bool,
    /// How the clue makes its letters.
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "string"))]
    pub wordplay: Parse,
    /// The clue's words that an anagram in it rearranges, in lower case.
    pub fodder: Option<String>,
    /// The words that define it. Of a double definition, these are the first.
    pub definition: Option<String>,
    /// What it means: of its meanings, the one nearest to the definition.
    pub meaning: Option<String>,
    /// The names of the wordplay's devices, such as "a hidden word", the outermost first.
    pub devices: Vec<&'static str>,
    /// A sentence or two that name the definition and the devices, and not the answer.
    pub hint: String,
    /// The whole clue without its enumeration, cut where a definition or an indicator starts or ends.
    pub parts: Vec<Part>,
}

impl Answer {
    pub(super) fn new(reading: &Reading, question: &Question) -> Self {
        let (lexicon, words, piece) = (question.lexicon, &question.words, &reading.piece);
        let definition = reading.definitions.first().map(|&span| words.shown(span));
        let topic = definition.map(|definition| Topic::new(lexicon, definition));
        let (spelling, wordplay) = (reading.candidate.spelling(lexicon), piece.parse(words));
        let mut devices = Vec::new();
        wordplay.name_devices(&mut devices);
        Self {
            text: reading.candidate.text(lexicon),
            confidence: (reading.confidence * 1000.0).floor() / 1000.0,
            is_guess: reading.is_guess(),
            wordplay,
            fodder: piece.fodder().map(|span| words.plain(span)),
            definition: definition.map(str::to_owned),
            meaning: nearest(lexicon, &spelling, &question.field.filter, topic.as_ref()),
            hint: hint(definition, &devices),
            devices,
            parts: parts(words, &reading.definitions, &piece.indicators()),
        }
    }
}

fn hint(definition: Option<&str>, devices: &[&str]) -> String {
    let definition = definition.map(|words| format!("The definition is \"{words}\". "));
    let wordplay = match devices {
        [] => "The wordplay was not found.".to_owned(),
        [only] => format!("It is {only}."),
        [outer, inner @ ..] => format!("It is {outer}, with {}.", inner.join(" and ")),
    };
    definition.unwrap_or_default() + &wordplay
}

fn parts(words: &Words, definitions: &[Span], indicators: &[Span]) -> Vec<Part> {
    let mut marks = Vec::from_iter(definitions.iter().map(|&span| (span, Role::Definition)));
    marks.extend(indicators.iter().map(|&span| (span, Role::Indicator)));
    marks.sort_by_key(|&(span, _)| span);
    let (mut parts, mut start) = (Vec::new(), 0);
    let mut cut_at = |end: usize, role| {
        let text = words.text[start..end].to_owned();
        parts.extend((start < end).then_some(Part { text, role }));
        start = end;
    };
    for (span, role) in marks {
        cut_at(words.place(span).start, None);
        cut_at(words.place(span).end, Some(role));
    }
    cut_at(words.text.len(), None);
    parts
}

/// The answers to a clue.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answers {
    /// The answers and then the guesses, best first.
    pub best: Vec<Answer>,
    /// Whether the search ran to its end. If not, these are the best so far.
    pub is_finished: bool,
}

impl Answers {
    /// Why there is no answer, if there is none.
    pub fn doubt(&self) -> Option<Doubt> {
        match self.best.first() {
            None => Some(Doubt::NothingFits),
            Some(best) => best.is_guess.then_some(Doubt::OnlyGuesses),
        }
    }
}

/// Why a clue has no answer. It displays as a clause for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// No word or phrase has its length and its crossing letters.
    #[error("no listed word or phrase fits")]
    NothingFits,
    /// None is more likely right than wrong.
    #[error("no answer is more likely right than wrong")]
    OnlyGuesses,
}
