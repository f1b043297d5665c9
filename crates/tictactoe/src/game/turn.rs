//! Whose turn it is, and for what. Under swap2 that need not be the player of the mark to move.

use super::state::Game;
use crate::opening::{CHOICES, Phase, Role, Step};
use crate::{level::Level, mark::Mark, player::Player};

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
        let phases = (0..self.steps.len()).map(|count| self.phase_after(count));
        phases.filter(|it| matches!(it, Phase::Placing(..))).count()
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
            Phase::Choosing(Role::Responder) => format!(
                "Choose a side ({mark} moves next), or place two more and let {other} choose."
            ),
            Phase::Choosing(Role::Opener) => format!("Choose a side ({mark} moves next)."),
            Phase::Playing => return None,
        })
    }

    /// Who has which mark, such as `Ada is X, and Bo is O.`
    pub fn sides(&self) -> String {
        let side = |mark| format!("{} is {mark}", self.player(mark).name());
        self.marks().map(side).join(", and ") + "."
    }

    /// Two passes running would end the game, so a line never holds them.
    pub(super) fn can_pass(&self) -> bool {
        self.position.to_move().is_some()
            && self.phase() == Phase::Playing
            && self.steps.last() != Some(&Step::Pass)
    }

    fn phase(&self) -> Phase {
        match self.position.to_move() {
            Some(_) => self.phase_after(self.steps.len()),
            None => Phase::Playing,
        }
    }

    fn phase_after(&self, count: usize) -> Phase {
        self.terms.opening.phase_after(&self.steps[..count])
    }

    /// The present mark of the player who takes the step with this index.
    pub(super) fn actor(&self, index: usize) -> Mark {
        let (Phase::Placing(role, _) | Phase::Choosing(role)) = self.phase_after(index) else {
            return self.turn_after(&self.steps[..index]);
        };
        match (role == Role::Opener) == self.is_swapped {
            true => self.first().other(),
            false => self.first(),
        }
    }
}
