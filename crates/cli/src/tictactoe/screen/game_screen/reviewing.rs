//! Going through a game's moves, and trying others.

use parlour_tictactoe::{Cell, Mistake, Review, Step};

use super::{GameScreen, Mode};
use crate::tictactoe::files::Files;
use crate::tictactoe::screen::action::{Action, Command};
use crate::tictactoe::study::{Bookmark, alternatives, is_plain, whole_line};

/// A review in progress. The game itself stands at the position on show.
pub(in super::super) struct Study {
    pub(in super::super) review: Box<Review>,
    /// The moves that the review judges.
    pub(in super::super) moves: Vec<Cell>,
    /// The end of those moves.
    end: Bookmark,
    /// Where play goes on once the review is closed.
    pub(super) home: Bookmark,
    has_browsed: bool,
    pub(in super::super) prompt: Option<Prompt>,
}

/// What a review is waiting to be told.
pub(in super::super) enum Prompt {
    Comment(String),
    Deletion,
}

impl GameScreen {
    pub(in super::super) fn study(&self) -> Option<&Study> {
        match &self.mode {
            Mode::Reviewing(study) => Some(study),
            _ => None,
        }
    }

    /// Whether a review is showing, and the moves on show are among those that it judges.
    pub(in super::super) fn is_judged(&self) -> bool {
        self.study()
            .is_some_and(|study| study.moves.starts_with(self.game.moves()))
    }

    /// Whether to tell the player that the position on show is off the main line.
    pub(in super::super) fn is_in_variation(&self) -> bool {
        let is_trial = self.study().is_some() && !self.is_judged();
        !self.game.is_on_main_line() && (is_trial || !is_plain(&self.game))
    }

    /// What the review, if one is showing, holds against the last move on show.
    pub(in super::super) fn mistake(&self) -> Option<&Mistake> {
        let study = self.study().filter(|_| self.is_judged())?;
        let mistake = study.review.mistake_at(self.ply());
        mistake.filter(|mistake| self.game.steps().contains(&mistake.played()))
    }

    pub(super) fn begin_review(&mut self) {
        let here = Bookmark::at(&self.game);
        self.mode = Mode::Reviewing(Box::new(Study {
            review: Box::new(Review::new(&self.game)),
            moves: self.game.moves().to_vec(),
            end: here.clone(),
            home: here,
            has_browsed: false,
            prompt: None,
        }));
    }

    pub(super) fn receive_review(&mut self, review: Box<Review>) {
        let Mode::Reviewing(study) = &mut self.mode else {
            return;
        };
        study.review = review;
        // A player who has not begun to browse is taken to the first mistake.
        let first = study.review.mistakes().first().map(Mistake::ply);
        if let Some(ply) = first.filter(|_| study.review.is_finished() && !study.has_browsed) {
            self.go_to_judged(ply);
        } else if self.typed.is_empty() {
            self.point_out();
        }
    }

    /// Answers the review's question, if it has one, and says whether it had.
    pub(super) fn answered(&mut self, action: Action, files: &mut Files) -> bool {
        let Mode::Reviewing(study) = &mut self.mode else {
            return false;
        };
        study.has_browsed = true;
        match (study.prompt.take(), action) {
            (None, _) => return false,
            (Some(Prompt::Deletion), Action::Enter) => {
                self.game.delete();
                self.after_trial(files);
            }
            (Some(Prompt::Comment(text)), Action::Enter) => {
                self.game.set_comment(&text);
                self.autosave(files);
            }
            (Some(Prompt::Deletion), _) | (_, Action::Escape) => {}
            (Some(Prompt::Comment(mut text)), action) => {
                match action {
                    Action::Type(symbol) => text.push(symbol),
                    Action::Erase => drop(text.pop()),
                    _ => {}
                }
                study.prompt = Some(Prompt::Comment(text));
            }
        }
        true
    }

    pub(super) fn act_in_review(&mut self, action: Action, files: &mut Files) {
        let Some(study) = self.study() else {
            return;
        };
        let (ply, last) = (self.ply(), study.moves.len());
        let is_mistake = |ply: &usize| study.review.mistake_at(*ply).is_some();
        match action {
            Action::Arrow(0, 1..) => self.go_to_judged((0..ply).rfind(is_mistake).unwrap_or(0)),
            Action::Arrow(0, _) => {
                self.go_to_judged((ply + 1..last).find(is_mistake).unwrap_or(last))
            }
            Action::Arrow(right, _) => {
                self.game.go_to_ply(ply.saturating_add_signed(right));
                self.after_browsing();
            }
            Action::Show(ply) => self.go_to_judged(ply),
            Action::Tab(way) => self.go_to_alternative(way),
            Action::Enter if self.typed.is_empty() && self.mistake().is_some() => {
                self.try_better(files)
            }
            Action::Escape | Action::Enter if self.typed.is_empty() => self.return_to_play(),
            action => self.act_on_board(action, files),
        }
    }

    /// Carries out one of the commands that only a review has.
    pub(super) fn run_in_review(&mut self, command: Command, files: &mut Files) {
        let Mode::Reviewing(study) = &mut self.mode else {
            return;
        };
        match command {
            Command::MainLine if self.game.go_to_main_line() => {
                if !study.home.restored(&self.game).is_on_main_line() {
                    study.home = Bookmark::at(&self.game.main_line());
                }
                self.after_trial(files);
            }
            Command::Promote if self.game.promote() => {
                study.home = Bookmark::at(&whole_line(&self.game));
                self.inform("This is now the main line, and the old one is a variation.");
                self.autosave(files);
            }
            Command::MainLine | Command::Promote => self.refuse("this is the main line"),
            Command::Delete if self.game.steps().is_empty() => {
                self.refuse("there is no move to delete")
            }
            Command::Delete => study.prompt = Some(Prompt::Deletion),
            Command::Comment => {
                study.prompt = Some(Prompt::Comment(self.game.comment().to_owned()))
            }
            _ => {
                self.mode = Mode::Playing;
                self.after_change(files);
            }
        }
    }

    /// Plays a step from the position on show, and leaves the game's own line as it is.
    pub(super) fn try_step(&mut self, step: Step, files: &mut Files) {
        match self.game.try_step(step) {
            Ok(()) => self.after_trial(files),
            Err(error) => self.refuse(self.names().refusal(error)),
        }
    }

    pub(super) fn return_to_play(&mut self) {
        if let Mode::Reviewing(study) = std::mem::replace(&mut self.mode, Mode::Playing) {
            study.home.restore(&mut self.game);
            self.after_browsing();
        }
    }

    fn try_better(&mut self, files: &mut Files) {
        let Some((played, better)) = self.mistake().map(|it| (it.played(), it.better())) else {
            return;
        };
        let before = self
            .game
            .steps()
            .iter()
            .copied()
            .take_while(|&step| step != played);
        self.game.go_to(&Vec::from_iter(before));
        self.try_step(better, files);
    }

    /// Goes to the next or the previous branch at the latest step that has any.
    fn go_to_alternative(&mut self, way: isize) {
        let mut steps = self.game.steps().to_vec();
        while steps.pop().is_some() {
            let others = alternatives(&self.game, steps.len());
            if let Some(&other) = if way > 0 {
                others.first()
            } else {
                others.last()
            } {
                steps.push(other);
                self.game.go_to(&steps);
                return self.after_browsing();
            }
        }
        self.refuse("no other move has been tried up to here");
    }

    /// Shows the board after so many of the moves that the review judges.
    fn go_to_judged(&mut self, ply: usize) {
        if let Mode::Reviewing(study) = &self.mode {
            study.end.restore(&mut self.game);
        }
        self.game.go_to_ply(ply);
        self.after_browsing();
    }

    fn after_trial(&mut self, files: &mut Files) {
        self.after_browsing();
        self.autosave(files);
    }

    fn after_browsing(&mut self) {
        self.overlay.reset();
        self.typed.clear();
        self.wants_hint = false;
        self.point_out();
    }

    /// Puts the cursor on the better move, if there was one.
    fn point_out(&mut self) {
        let better = self.mistake().and_then(|mistake| mistake.better().cell());
        self.cursor = better.or(self.last_move()).unwrap_or(self.cursor);
    }
}
