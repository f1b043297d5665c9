//! What a clue gives.

/// One answer to a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) text: String,
    pub(super) fodder: String,
    pub(super) definition: Option<String>,
    pub(super) meaning: Option<String>,
}

impl Answer {
    /// The answer, with the spaces and hyphens that the enumeration shows.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The clue's words whose letters it has, in lower case.
    pub fn fodder(&self) -> &str {
        &self.fodder
    }

    /// The words at one end of the clue that its meaning fits, if it fits any.
    pub fn definition(&self) -> Option<&str> {
        self.definition.as_deref()
    }

    /// What it means: of its meanings, the one nearest to the definition.
    pub fn meaning(&self) -> Option<&str> {
        self.meaning.as_deref()
    }
}

/// The answers to a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    pub(super) best: Vec<Answer>,
    pub(super) is_finished: bool,
    pub(super) note: Option<String>,
}

impl Answers {
    /// The answers, best first.
    pub fn best(&self) -> &[Answer] {
        &self.best
    }

    /// Whether the search ran to its end. If not, there may be better answers, or more.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Why there is no answer, as a clause for the user.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }
}
