//! All that the full screen knows, and what follows from it.

use parlour_tictactoe::{Cell, Game, Mistake, Outlook, Review, Variation};
use ratatui::layout::Rect;

use super::action::{Action, Command};
use super::form::Form;
use super::worker::{Question, Topic};
use crate::tictactoe::session::Session;

/// A larger board shows dots in its free cells.
pub(super) const MOST_NUMBERED_CELLS: usize = 25;

pub(super) struct Screen {
    pub(super) session: Session,
    /// The start screen, while it is showing in front of the game.
    pub(super) form: Option<Form>,
    /// False until the first start screen has been left for a game.
    pub(super) has_begun: bool,
    pub(super) mode: Mode,
    /// What is being asked, and the answer so far.
    pub(super) prompt: Option<(Prompt, String)>,
    pub(super) cursor: Cell,
    /// How many columns and rows have scrolled off to the left and the top.
    pub(super) scroll: [usize; 2],
    /// The start of a cell's name.
    pub(super) typed: String,
    /// News, or a refusal.
    pub(super) message: Option<Result<String, String>>,
    pub(super) overlay: Overlay,
    pub(super) wants_hint: bool,
    /// What the last frame offered to the mouse.
    pub(super) targets: Vec<(Rect, Action)>,
}

pub(super) enum Mode {
    Playing,
    Reviewing(Box<Study>),
    /// Setting up this problem, which is shown in place of the game.
    Editing(Box<Game>),
}

/// A review in progress.
pub(super) struct Study {
    pub(super) review: Review,
    /// The game at the end of the moves that the review judges.
    pub(super) judged: Game,
    pub(super) has_browsed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prompt {
    FileName,
    /// Whether to replace the file that has this name.
    Replacement,
    Comment,
    Deletion,
}

/// What the coach shows of the position in view: the moves' values, or the lines of an analysis.
#[derive(Default)]
pub(super) struct Overlay {
    pub(super) topic: Option<Topic>,
    pub(super) values: Vec<(Cell, Outlook)>,
    pub(super) lines: Vec<Variation>,
    pub(super) is_final: bool,
}

impl Overlay {
    /// With nothing known yet.
    pub(super) fn on(topic: Option<Topic>) -> Self {
        Self {
            topic,
            ..Self::default()
        }
    }
}

impl Screen {
    /// The game on show.
    pub(super) fn game(&self) -> &Game {
        match &self.mode {
            Mode::Editing(problem) => problem,
            Mode::Playing | Mode::Reviewing(_) => &self.session.game,
        }
    }

    /// How many moves are on show.
    pub(super) fn ply(&self) -> usize {
        self.game().moves().len()
    }

    pub(super) fn last_move(&self) -> Option<Cell> {
        self.game().moves().last().copied()
    }

    pub(super) fn study(&self) -> Option<&Study> {
        match &self.mode {
            Mode::Reviewing(study) => Some(study),
            _ => None,
        }
    }

    /// The review, if one is showing and these moves are among those that it judges.
    pub(super) fn review_of(&self, moves: &[Cell]) -> Option<&Review> {
        let Study { review, judged, .. } = self.study()?;
        judged.moves().starts_with(moves).then_some(review)
    }

    /// Whether that is so of the moves on show.
    pub(super) fn is_judged(&self) -> bool {
        self.review_of(self.game().moves()).is_some()
    }

    /// Whether to tell the player that the position on show is off the main line.
    pub(super) fn is_in_variation(&self) -> bool {
        let is_trial = self.study().is_some() && !self.is_judged();
        !self.game().is_on_main_line() && (is_trial || !self.game().is_plain())
    }

    /// What the review, if one is showing, holds against the last move on show.
    pub(super) fn mistake(&self) -> Option<&Mistake> {
        let mistake = self.review_of(self.game().moves())?.mistake_at(self.ply());
        mistake.filter(|mistake| self.game().steps().contains(&mistake.played()))
    }

    /// Whether this letter, in either case, would start a cell's name. Its command then needs Enter.
    pub(super) fn starts_a_cell(&self, letter: char) -> bool {
        let is_due = self.game().result().is_none() && self.game().choices().is_empty();
        (is_due || self.study().is_some()) && self.names_a_column(letter)
    }

    pub(super) fn names_a_column(&self, letter: char) -> bool {
        let mut columns = ('a'..='z').take(self.game().rules().width());
        columns.any(|column| column.eq_ignore_ascii_case(&letter))
    }

    /// The command whose letter is all that has been typed, and its label.
    pub(super) fn typed_command(&self) -> Option<(Command, &'static str)> {
        Command::of_letter(self.typed.parse().ok()?, self.study().is_some())
    }

    /// What the computer should be thinking about.
    pub(super) fn question(&self) -> Option<Question> {
        let (game, overlay) = (self.game(), &self.overlay);
        let (game, topic) = match (&self.mode, game.computer_to_move()) {
            _ if self.form.is_some() => return None,
            (Mode::Playing, Some(level)) if self.prompt.is_none() => (game, Topic::Turn(level)),
            _ if self.wants_hint => (game, Topic::Hint(self.session.names())),
            (Mode::Reviewing(study), _) if !study.review.is_finished() => {
                (&study.judged, Topic::Review(study.review.clone().into()))
            }
            _ => (game, overlay.topic.clone().filter(|_| !overlay.is_final)?),
        };
        Some((topic, game.clone()))
    }
}
