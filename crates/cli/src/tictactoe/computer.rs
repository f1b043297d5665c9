//! The opponent and the coach, as the dialogue and the full screen use them.

use std::ops::ControlFlow;

use parlour_tictactoe::{Cell, Coach, Game, Level, Opponent, Progress, Review};

use super::{options::Effort, wording::CellNames};

pub(super) struct Computer {
    pub(super) opponent: Opponent,
    pub(super) coach: Coach,
    pub(super) effort: Effort,
}

pub(super) struct Advice {
    /// The first move that it names.
    pub(super) cell: Option<Cell>,
    pub(super) text: String,
}

impl Computer {
    pub(super) fn new(effort: Effort) -> Self {
        Self {
            opponent: Opponent::new(effort.options()),
            coach: Coach::new(effort.options()),
            effort,
        }
    }

    /// A hint, or in a swap2 opening what the computer would do. `None` if the game is over.
    pub(super) fn advice(
        &mut self,
        game: &Game,
        names: CellNames,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Advice> {
        if game.instruction().is_some() {
            let steps = self.opponent.steps(game, Level::Best, watch);
            return Some(Advice {
                cell: steps.first()?.cell(),
                text: format!("In your place the computer {}.", names.steps(&steps)),
            });
        }
        let hint = self.coach.hint(game.position(), watch)?;
        Some(Advice {
            cell: Some(hint.cell()),
            text: hint.worded(|cell| names.of(cell)),
        })
    }

    /// The whole review of a game, for a person who waits for it.
    pub(super) fn review(&mut self, game: &Game) -> Review {
        let (mut review, moves) = (Review::new(game), game.moves().len());
        while !review.is_finished() {
            let ply = moves.min(review.judged() + 1);
            let doing = format!("reviewing move {ply} of {moves}");
            self.coach.review(&mut review, self.effort.watch(&doing));
        }
        review
    }
}
