//! What a clue gives.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use parlour_words::meaning::{Topic, nearest};

use super::field::Field;
use super::parse::Parse;
use super::reading::Reading;
use super::words::Words;

/// An answer that is less likely than this is a guess.
pub(super) const EVEN: f32 = 0.5;

/// What some words of a clue do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// They define the answer.
    Definition,
    /// They say what to do with other words.
    Indicator,
}

/// One answer to a clue, or a guess at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    text: String,
    confidence: f32,
    is_guess: bool,
    wordplay: Parse,
    fodder: Option<String>,
    meaning: Option<String>,
    clue: String,
    /// In the order of the clue.
    roles: Vec<(Range<usize>, Role)>,
}

impl Answer {
    /// Every anagram of bare fodder is an answer, however many there are.
    pub(super) fn new(reading: &Reading, confidence: f32, words: &Words, field: &Field) -> Self {
        let Reading {
            candidate,
            definitions,
            piece,
        } = reading;
        let (lexicon, is_bare) = (field.lexicon, piece.fodder() == Some(words.whole()));
        let indicators = piece
            .indicators()
            .into_iter()
            .map(|span| (span, Role::Indicator));
        let roles = definitions.iter().map(|&span| (span, Role::Definition));
        let mut roles = Vec::from_iter(roles.chain(indicators));
        roles.sort_by_key(|&(span, _)| span);
        let topic = definitions
            .first()
            .map(|&span| Topic::new(lexicon, words.shown(span)));
        Self {
            text: candidate.text(lexicon),
            is_guess: confidence < EVEN && !is_bare,
            wordplay: piece.parse(words),
            fodder: piece.fodder().map(|span| words.plain(span)),
            meaning: nearest(
                lexicon,
                &candidate.spelling(lexicon),
                field.filter,
                topic.as_ref(),
            ),
            clue: words.text.to_owned(),
            roles: Vec::from_iter(roles.iter().map(|&(span, role)| (words.place(span), role))),
            confidence,
        }
    }

    /// The answer, with the spaces and hyphens that the enumeration shows.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How likely it is to be right, from 0 to 1, in whole thousandths. It is calibrated on
    /// published clues, and those of one clue add up to less than 1.
    pub fn confidence(&self) -> f64 {
        (f64::from(self.confidence) * 1000.0).floor() / 1000.0
    }

    /// Whether its confidence is under 0.5. No anagram of bare fodder is a guess.
    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// How the clue makes its letters.
    pub fn wordplay(&self) -> &Parse {
        &self.wordplay
    }

    /// The clue's words that an anagram in it rearranges, in lower case.
    pub fn fodder(&self) -> Option<&str> {
        self.fodder.as_deref()
    }

    /// The words that define it. Of a double definition, these are the first.
    pub fn definition(&self) -> Option<&str> {
        let mut parts = self.marked_clue().into_iter();
        parts.find_map(|(text, role)| (role == Some(Role::Definition)).then_some(text))
    }

    /// What it means: of its meanings, the one nearest to the definition.
    pub fn meaning(&self) -> Option<&str> {
        self.meaning.as_deref()
    }

    /// The whole clue without its enumeration, cut where a definition or an indicator starts or ends.
    pub fn marked_clue(&self) -> Vec<(&str, Option<Role>)> {
        let (mut parts, mut end) = (Vec::new(), 0);
        for (place, role) in &self.roles {
            parts.push((&self.clue[end..place.start], None));
            parts.push((&self.clue[place.clone()], Some(*role)));
            end = place.end;
        }
        parts.push((&self.clue[end..], None));
        parts.retain(|(text, _)| !text.is_empty());
        parts
    }

    /// The names of the wordplay's devices, such as "a hidden word", the outermost first.
    pub fn devices(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        self.wordplay.name_devices(&mut names);
        names
    }

    /// A sentence or two that name the definition and the devices, and not the answer.
    pub fn hint(&self) -> String {
        let (mut hint, devices) = (String::new(), self.devices());
        if let Some(definition) = self.definition() {
            hint = format!("The definition is \"{definition}\". ");
        }
        hint + &match &devices[..] {
            [] => "The wordplay was not found.".to_owned(),
            [only] => format!("It is {only}."),
            [outer, inner @ ..] => format!("It is {outer}, with {}.", inner.join(" and ")),
        }
    }
}

/// The answers to a clue.
#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub(super) best: Vec<Answer>,
    pub(super) is_finished: bool,
}

impl Answers {
    /// The answers and then the guesses, best first.
    pub fn best(&self) -> &[Answer] {
        &self.best
    }

    /// Whether the search ran to its end. If not, these are the best so far.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Why there is no answer, if there is none.
    pub fn doubt(&self) -> Option<Doubt> {
        match self.best.first() {
            None => Some(Doubt::NothingFits),
            Some(best) => best.is_guess.then_some(Doubt::OnlyGuesses),
        }
    }
}

/// Why a clue has no answer. It displays as a clause for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// No word or phrase has its length and its crossing letters.
    NothingFits,
    /// None is more likely right than wrong.
    OnlyGuesses,
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NothingFits => "no listed word or phrase fits",
            Self::OnlyGuesses => "no answer is more likely right than wrong",
        })
    }
}
