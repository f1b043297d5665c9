//! The computer's turn in a game, whatever the opening.

use std::ops::ControlFlow;

use super::opponent::Opponent;
use crate::{Game, Level, Progress, Step};

impl Opponent {
    /// What it does next in a game: a move or, under swap2, its three opening moves or its choice
    /// of side. Nothing if the game is over. Every level opens and chooses as well as it can.
    ///
    /// [Take](Game::step) the steps in order, and ask again if it is still the computer's turn.
    pub fn steps(
        &mut self,
        game: &Game,
        level: Level,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Vec<Step> {
        let position = game.position();
        if !game.choices().is_empty() {
            return Vec::from_iter(self.choose_side(position, watch).map(Step::Take));
        }
        if game.moves_to_place() == 3
            && let Some(cells) = self.propose_opening(position, &watch)
        {
            return cells.map(Step::Place).into();
        }
        let choice = self.choose(position, level, watch);
        Vec::from_iter(choice.map(|choice| Step::Place(choice.cell())))
    }
}
