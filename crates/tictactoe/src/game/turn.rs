//! Whose turn it is, and for what. Under swap2 that need not be the player of the mark to move.

use super::Game;
use crate::opening::{CHOICES, Phase, Role};
use crate::{Level, Mark, Player, Step};

impl Game {
    /// Whoever takes the next step; `None` once the game is over.
    pub fn player_to_act(&self) -> Option<&Player> {
        self.position.to_move()?;
        Some(self.player(self.actor(self.steps.len())))
    }

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.player_to_act()?.level()
    }

    /// The swap2 choices on offer to the [player to act](Self::player_to_act), if one is due.
    pub fn choices(&self) -> &'static [Step] {
        match self.phase() {
            Phase::Choosing(Role::Responder) => &CHOICES,
            Phase::Choosing(Role::Opener) => &CHOICES[..2],
            Phase::Placing(..) | Phase::Playing => &[],
        }
    }

    /// How many more moves of a swap2 opening the player to act must make for both sides.
    pub fn moves_to_place(&self) -> usize {
        match self.phase() {
            Phase::Placing(_, count) => count,
            Phase::Choosing(_) | Phase::Playing => 0,
        }
    }

    /// How many of the moves were made before the sides were settled: none unless under swap2.
    pub fn opening_plies(&self) -> usize {
        let is_in_opening = |&index: &usize| {
            matches!(
                self.opening.phase_after(&self.steps[..index]),
                Phase::Placing(..)
            )
        };
        (0..self.steps.len()).filter(is_in_opening).count()
    }

    /// During a swap2 opening, a sentence that tells the player to act what to do.
    pub fn instruction(&self) -> Option<String> {
        let mark = self.position.to_move()?;
        let other = self.player(self.actor(self.steps.len()).other()).name();
        Some(match self.phase() {
            Phase::Placing(_, count) => {
                let marks = match count {
                    1 => format!("an {mark}"),
                    2 => format!("an {mark} and an {}", mark.other()),
                    _ => format!("an {mark}, an {} and an {mark}", mark.other()),
                };
                format!("Place {marks}. {other} then chooses a side, so keep it even.")
            }
            Phase::Choosing(Role::Responder) => {
                format!(
                    "Choose a side ({mark} moves next), or place two more and let {other} choose."
                )
            }
            Phase::Choosing(Role::Opener) => format!("Choose a side ({mark} moves next)."),
            Phase::Playing => return None,
        })
    }

    /// Who has which mark, such as `Ada is X, and Bo is O.`
    pub fn sides(&self) -> String {
        let side = |mark| format!("{} is {mark}", self.player(mark).name());
        format!("{}, and {}.", side(self.marks[0]), side(self.marks[1]))
    }

    /// Two passes running would end the game, so a line never holds them.
    pub(super) fn can_pass(&self) -> bool {
        self.position.to_move().is_some()
            && self.phase() == Phase::Playing
            && self.steps.last() != Some(&Step::Pass)
    }

    fn phase(&self) -> Phase {
        match self.position.to_move() {
            Some(_) => self.opening.phase_after(&self.steps),
            None => Phase::Playing,
        }
    }

    /// The present mark of the player who takes the step with this index.
    pub(super) fn actor(&self, index: usize) -> Mark {
        let before = &self.steps[..index];
        match self.opening.phase_after(before) {
            Phase::Placing(role, _) | Phase::Choosing(role) => {
                if (role == Role::Opener) == self.is_swapped {
                    self.first.other()
                } else {
                    self.first
                }
            }
            Phase::Playing => self.turn_after(before),
        }
    }
}
