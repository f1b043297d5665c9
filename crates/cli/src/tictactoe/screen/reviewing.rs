//! Going through a game's moves, and trying others.

use anyhow::Context;
use parlour_tictactoe::{Mistake, Review};

use super::action::Action;
use super::state::{Mode, Screen, Study};

impl Screen {
    pub(super) fn begin_review(&mut self) {
        self.session.begin_study();
        self.mode = Mode::Reviewing(Box::new(Study {
            review: Review::new(self.game()),
            judged: self.game().clone(),
            has_browsed: false,
        }));
    }

    pub(super) fn return_to_play(&mut self) {
        self.session.end_study();
        self.mode = Mode::Playing;
    }

    pub(super) fn receive_review(&mut self, review: Review) {
        if let Mode::Reviewing(study) = &mut self.mode {
            // A player who has not begun to browse is taken to the first mistake.
            let first = review.mistakes().first().map(Mistake::ply);
            if let Some(ply) = first.filter(|_| review.is_finished() && !study.has_browsed) {
                self.session.game.go_to_ply(ply);
            }
            study.review = review;
        }
        if self.typed.is_empty() {
            self.point_out();
        }
    }

    pub(super) fn act_in_review(&mut self, action: Action) -> anyhow::Result<()> {
        let mistake = self.mistake().cloned().filter(|_| self.typed.is_empty());
        let (Mode::Reviewing(study), game) = (&self.mode, &mut self.session.game) else {
            return Ok(());
        };
        let (ply, last) = (game.moves().len(), study.judged.moves().len());
        let is_mistake = |ply: &usize| study.review.mistake_at(*ply).is_some();
        let mut go_to_judged = |ply| {
            game.go_to(study.judged.steps());
            game.go_to_ply(ply);
        };
        match action {
            Action::Arrow(0, 1..) => go_to_judged((0..ply).rfind(is_mistake).unwrap_or(0)),
            Action::Arrow(0, _) => go_to_judged((ply + 1..last).find(is_mistake).unwrap_or(last)),
            Action::Show(ply) => go_to_judged(ply),
            Action::Arrow(right, _) => game.go_to_ply(ply.saturating_add_signed(right)),
            // To the next or the previous branch, at the latest step that has any.
            Action::Tab(way) => {
                let (entries, steps) = (game.entries(), game.steps());
                let fork = (0..steps.len()).rfind(|&index| !entries[index].others.is_empty());
                let fork = fork.context("no other move has been tried up to here")?;
                let others = &entries[fork].others;
                let other = others[if way > 0 { 0 } else { others.len() - 1 }];
                let branch = [&steps[..fork], &[other]].concat();
                game.go_to(&branch);
            }
            Action::Enter if let Some(mistake) = mistake => {
                let steps = game.steps().iter().copied();
                let before = Vec::from_iter(steps.take_while(|&it| it != mistake.played()));
                game.go_to(&before);
                self.take(&[mistake.better()])?;
            }
            Action::Escape | Action::Enter if self.typed.is_empty() => self.return_to_play(),
            action => self.act_on_board(action)?,
        }
        Ok(())
    }

    /// Puts the cursor on the better move, if there was one, or else on the last.
    pub(super) fn point_out(&mut self) {
        let better = self.mistake().and_then(|mistake| mistake.better().cell());
        self.cursor = better.or(self.last_move()).unwrap_or(self.cursor);
    }
}
