//! The moves of a game that threw something away.

use std::fmt;

use super::Outlook;
use crate::{Cell, Game, Position, Value};

/// Estimates waver, so a move is blamed on them only if it cost this many points in a hundred.
const TELLING_DROP: u8 = 30;

/// A review under way. [`Coach::review`](crate::Coach::review) takes it a move further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// How many positions have been studied, starting from the empty board.
    studied: usize,
    last: Option<Study>,
    mistakes: Vec<Mistake>,
    is_proved: bool,
}

/// The outlook of a position for the side to move, and its best move unless the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Study {
    pub(super) outlook: Outlook,
    pub(super) best: Option<Cell>,
}

/// A move that threw away a win or a draw. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    ply: usize,
    player: String,
    played: Cell,
    better: Cell,
    before: Outlook,
    after: Outlook,
}

impl Review {
    /// A review of the moves so far, with none yet judged.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            studied: 0,
            last: None,
            mistakes: Vec::new(),
            is_proved: true,
        }
    }

    /// How many moves have been judged.
    pub const fn judged(&self) -> usize {
        self.studied.saturating_sub(1)
    }

    /// Whether every move has been judged.
    pub fn is_finished(&self) -> bool {
        self.judged() == self.game.moves().len()
    }

    /// The mistakes found so far, in the order of play.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// A sentence that counts the mistakes, and says whether others may have been missed.
    pub fn summary(&self) -> String {
        let found = match self.mistakes.len() {
            0 => "No move".to_owned(),
            1 => "One move".to_owned(),
            count => format!("{count} moves"),
        };
        if self.is_proved && self.is_finished() {
            format!("{found} threw away a win or a draw (proved).")
        } else {
            format!("{found} seemed to throw away a win or a draw (an estimate).")
        }
    }

    pub(super) fn next_position(&self) -> Option<Position> {
        (!self.is_finished()).then(|| self.game.position_after(self.studied))
    }

    /// Takes what was found of the next position, and judges the move that led to it.
    pub(super) fn record(&mut self, study: Study) -> Option<Mistake> {
        let ply = self.studied;
        self.studied += 1;
        let Study {
            outlook: before,
            best,
        } = self.last.replace(study)?;
        let (played, better, after) = (self.game.moves()[ply - 1], best?, study.outlook.opposite());
        let is_proved = before.is_proved() && after.is_proved();
        self.is_proved &= is_proved
            || before == Outlook::proved(Value::Loss)
            || after == Outlook::proved(Value::Win);
        let is_telling = is_proved || after.percent() + TELLING_DROP <= before.percent();
        if played == better || after.value() >= before.value() || !is_telling {
            return None;
        }
        let player = self.game.player(self.game.mover(ply)).name().to_owned();
        self.mistakes.push(Mistake {
            ply,
            player,
            played,
            better,
            before,
            after,
        });
        self.mistakes.last().cloned()
    }
}

impl Mistake {
    /// The number of the move, from 1, counting both sides'.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// The move that was made.
    pub const fn played(&self) -> Cell {
        self.played
    }

    /// A move that would have kept the value.
    pub const fn better(&self) -> Cell {
        self.better
    }

    /// The mover's outlook before it.
    pub const fn before(&self) -> Outlook {
        self.before
    }

    /// The mover's outlook after it.
    pub const fn after(&self) -> Outlook {
        self.after
    }

    /// Whether both outlooks are proved.
    pub const fn is_proved(&self) -> bool {
        self.before.is_proved() && self.after.is_proved()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            ply,
            player,
            played,
            better,
            before,
            after,
        } = self;
        write!(f, "Move {ply}: {player} played {played}, which ")?;
        let change = format!("a {} into a {}", before.value(), after.value());
        if self.is_proved() {
            write!(f, "turned {change}; {better} was better (proved).")
        } else {
            write!(
                f,
                "seems to turn {change}; {better} looks better (an estimate)."
            )
        }
    }
}
