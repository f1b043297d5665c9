//! Going through a game's moves.

use parlour_tictactoe::{Mistake, Review};

use super::{GameScreen, Mode};
use crate::tictactoe::screen::action::Action;

impl GameScreen {
    /// What the review, if one is showing, holds against this move.
    pub(in super::super) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        let Mode::Reviewing { review, .. } = &self.mode else {
            return None;
        };
        review
            .mistakes()
            .iter()
            .find(|mistake| mistake.ply() == ply)
    }

    pub(super) fn begin_review(&mut self) {
        self.mode = Mode::Reviewing {
            review: Box::new(Review::new(&self.game)),
            ply: self.ply(),
        };
    }

    pub(super) fn receive_review(&mut self, review: Box<Review>) {
        let ply = self.ply();
        let first_mistake = review
            .mistakes()
            .first()
            .map(Mistake::ply)
            .filter(|_| review.is_finished());
        self.mode = Mode::Reviewing { review, ply };
        // A player who has not begun to browse is taken to the first mistake.
        if let Some(mistake) = first_mistake.filter(|_| ply == self.game.moves().len()) {
            self.go_to_ply(mistake);
        }
    }

    pub(super) fn act_in_review(&mut self, action: Action) {
        let (ply, last) = (self.ply(), self.game.moves().len());
        let is_mistake = |ply: &usize| self.mistake_at(*ply).is_some();
        match action {
            Action::Arrow(0, 1..) => self.go_to_ply((0..ply).rfind(is_mistake).unwrap_or(0)),
            Action::Arrow(0, _) => self.go_to_ply((ply + 1..last).find(is_mistake).unwrap_or(last)),
            Action::Arrow(right, _) => self.go_to_ply(ply.saturating_add_signed(right).min(last)),
            Action::Show(ply) => self.go_to_ply(ply),
            Action::Escape | Action::Enter => self.return_to_play(),
            _ => {}
        }
    }

    /// Shows the board after so many moves of the review.
    fn go_to_ply(&mut self, shown: usize) {
        if let Mode::Reviewing { ply, .. } = &mut self.mode
            && *ply != shown
        {
            *ply = shown;
            self.overlay.reset();
        }
        let better = self
            .mistake_at(shown)
            .and_then(|mistake| mistake.better().cell());
        self.cursor = better.or(self.last_move()).unwrap_or(self.cursor);
    }

    pub(super) fn return_to_play(&mut self) {
        if self.ply() != self.game.moves().len() {
            self.go_to_ply(self.game.moves().len());
        }
        self.mode = Mode::Playing;
    }
}
