//! A move or a choice that threw something away, and its sentence.

use std::fmt;

use crate::{cell::Cell, opening::Step, outlook::Outlook};

/// Estimates waver, so they blame a side only once it has lost this many points in a hundred.
const TELLING_DROP: u8 = 30;

/// A move or a swap2 choice that threw away a win or a draw or let the other side force a win, or a
/// move that hastened the end on a large board by ignoring a fork. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(pub(super) Decision);

/// What a player did, beside the best that was found for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Decision {
    pub(super) ply: usize,
    pub(super) player: String,
    pub(super) played: Step,
    pub(super) best: Step,
    pub(super) before: Outlook,
    pub(super) after: Outlook,
}

impl Decision {
    /// Whether it is proved to have lowered the value, or proved not to have.
    pub(super) fn is_certain(&self) -> bool {
        self.before.is_proved() && self.after.is_proved() || self.after == Outlook::WON
    }

    /// Whether it threw something away, for a side whose chances were lately as high as `peak`.
    pub(super) fn is_costly(&self, peak: u8) -> bool {
        let Self { before, after, .. } = *self;
        let is_telling = before.is_proved() || after.percent() + TELLING_DROP <= peak;
        let allows_a_forced_win = after == Outlook::LOST && before != Outlook::LOST;
        self.played != self.best
            && (allows_a_forced_win || after.leaning() < before.leaning() && is_telling)
    }
}

impl Mistake {
    /// The number of the move, from 1, counting both sides'. For a choice, that of the move before it.
    pub const fn ply(&self) -> usize {
        self.0.ply
    }

    /// What the player did.
    pub const fn played(&self) -> Step {
        self.0.played
    }

    /// What would have kept the value, or stopped the fork.
    pub const fn better(&self) -> Step {
        self.0.best
    }

    /// The player's outlook before it.
    pub const fn before(&self) -> Outlook {
        self.0.before
    }

    /// The player's outlook after it.
    pub const fn after(&self) -> Outlook {
        self.0.after
    }

    /// Whether both outlooks are proved.
    pub const fn is_proved(&self) -> bool {
        self.before().is_proved() && self.after().is_proved()
    }

    /// Its sentence, with the cells called what `name` calls them.
    pub fn worded(&self, name: impl Fn(Cell) -> String) -> String {
        let (ply, player, before, after) =
            (self.ply(), &self.0.player, self.before(), self.after());
        let deed = match self.played() {
            Step::Place(cell) => format!("Move {ply}: {player} played {}", name(cell)),
            Step::Take(mark) => format!("After move {ply}: {player} took {mark}"),
            Step::PlaceTwo | Step::Pass => {
                format!("After move {ply}: {player} placed two more marks")
            }
        };
        let better = match self.better() {
            Step::Place(cell) => name(cell),
            Step::Take(mark) => format!("taking {mark}"),
            Step::PlaceTwo | Step::Pass => "placing two more".to_owned(),
        };
        let change = format!("a {} into a {}", before.leaning(), after.leaning());
        let verdict = if before == Outlook::LOST {
            format!(
                "ignored a fork in a game that was already lost; {better} would have stopped it (proved)"
            )
        } else if self.is_proved() {
            format!("turned {change}; {better} was better (proved)")
        } else if after == Outlook::LOST {
            format!("loses by force; {better} would have kept chances of {before} (an estimate)")
        } else {
            format!("seems to turn {change}; {better} looks better (an estimate)")
        };
        format!("{deed}, which {verdict}.")
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|cell| cell.to_string()))
    }
}
