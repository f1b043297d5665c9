//! What every move of a game was worth, and which moves threw something away.
//!
//! The positions are studied in order, and read with hindsight: a position is worth at least as
//! much as the move that was played in it. A win that is proved late is thus traced back to the
//! move that allowed it.

use super::analyst::is_solvable;
use super::threat::{stops_fork, threats_from};
use super::{Choice, Mistake, Outlook};
use crate::{Cell, Game, Mark, Position, Value};

/// Estimates waver, so they blame a side only once it has lost this many points in a hundred.
const TELLING_DROP: u8 = 30;

const LOST: Outlook = Outlook::proved(Value::Loss);
const WON: Outlook = Outlook::proved(Value::Win);

/// A review under way. [`Coach::review`](crate::Coach::review) takes it a step further.
///
/// A later position may change the verdict on an earlier move, until the review is finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// For each position studied, from the empty board: the best move, unless the game is over.
    studies: Vec<Option<Choice>>,
    evaluations: Vec<Evaluation>,
    mistakes: Vec<Mistake>,
}

/// One move of a game, and what it was worth to the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    ply: usize,
    mover: Mark,
    played: Cell,
    best: Choice,
    outlook: Outlook,
}

/// The position that a review needs next.
pub(super) struct Request {
    plies: usize,
    pub(super) position: Position,
    /// On a second visit: the move that looked best at first, and has since been proved to lose.
    pub(super) refuted: Option<Cell>,
}

impl Review {
    /// A review of the moves so far, with none yet judged.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            studies: Vec::new(),
            evaluations: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    /// How many moves have been judged.
    pub const fn judged(&self) -> usize {
        self.evaluations.len()
    }

    /// Whether every move has been judged for good.
    pub fn is_finished(&self) -> bool {
        self.judged() == self.game.moves().len() && self.refuted().is_none()
    }

    /// Every move judged so far, in the order of play.
    pub fn evaluations(&self) -> &[Evaluation] {
        &self.evaluations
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
        if self.evaluations.iter().all(Evaluation::is_certain) && self.is_finished() {
            format!("{found} threw away a win or a draw (proved).")
        } else {
            format!("{found} seemed to throw away a win or a draw (an estimate).")
        }
    }

    pub(super) fn request(&self) -> Option<Request> {
        let refuted = self.refuted();
        let plies = refuted.map_or(self.studies.len(), |refuted| refuted.ply - 1);
        (!self.is_finished()).then(|| Request {
            plies,
            position: self.game.position_after(plies),
            refuted: refuted.map(|refuted| refuted.played),
        })
    }

    /// Takes the best move of a position, and returns the mistake that it brings to light.
    pub(super) fn record(&mut self, request: &Request, best: Option<Choice>) -> Option<Mistake> {
        match self.studies.get_mut(request.plies) {
            Some(study) => *study = best,
            None => self.studies.push(best),
        }
        self.evaluations = self.evaluate();
        let mistakes = self.find_mistakes();
        let known = std::mem::replace(&mut self.mistakes, mistakes);
        let is_new = |new: &&Mistake| known.iter().all(|old| old.ply != new.ply);
        self.mistakes.iter().find(is_new).cloned()
    }

    /// A move that loses, though no other was seen to be better, nor all to be as bad.
    fn refuted(&self) -> Option<&Evaluation> {
        self.evaluations.iter().rfind(|evaluation| {
            let Evaluation {
                played,
                best,
                outlook,
                ..
            } = evaluation;
            *outlook == LOST && best.cell == *played && !best.outlook.is_proved()
        })
    }

    /// Works back from the last position studied.
    fn evaluate(&self) -> Vec<Evaluation> {
        let Some((&last, earlier)) = self.studies.split_last() else {
            return Vec::new();
        };
        let mut next = Outlook::of_study(last, &self.game.position_after(earlier.len()));
        let mut evaluations = Vec::new();
        for (plies, study) in earlier.iter().enumerate().rev() {
            let (played, outlook) = (self.game.moves()[plies], next.opposite());
            let hindsight = Choice {
                cell: played,
                outlook: outlook.as_lower_bound(),
            };
            let stands = |best: &Choice| {
                best.outlook.is_proved() || best.outlook.points() >= hindsight.outlook.points()
            };
            let best = study.filter(stands).unwrap_or(hindsight);
            next = best.outlook;
            evaluations.push(Evaluation {
                ply: plies + 1,
                mover: self.game.mover(plies + 1),
                played,
                best,
                outlook,
            });
        }
        evaluations.reverse();
        evaluations
    }

    fn find_mistakes(&self) -> Vec<Mistake> {
        // Each side's best chances since its last mistake, so that a slide counts as one drop.
        let mut peaks = [0, 0];
        let mut mistakes = Vec::new();
        // The moves of a swap2 opening are made for neither side.
        for evaluation in self.evaluations.iter().skip(self.game.opening_plies()) {
            let peak = &mut peaks[evaluation.mover as usize];
            *peak = evaluation.best.outlook.percent().max(*peak);
            if evaluation.is_mistake(*peak) || self.ignores_a_fork(evaluation) {
                *peak = 0;
                mistakes.push(Mistake {
                    ply: evaluation.ply,
                    player: self.game.player(evaluation.mover).name().to_owned(),
                    played: evaluation.played,
                    better: evaluation.best.cell,
                    before: evaluation.best.outlook,
                    after: evaluation.outlook,
                });
            }
        }
        mistakes
    }

    /// Whether a side that is lost lets through a fork that it could simply have stopped. On an
    /// open board such a loss may be too deep for the players to see, and the fork is what ends the game.
    fn ignores_a_fork(&self, evaluation: &Evaluation) -> bool {
        let &Evaluation {
            ply,
            mover,
            played,
            best,
            ..
        } = evaluation;
        if best.outlook != LOST {
            return false;
        }
        let position = self.game.position_after(ply - 1);
        let stops = |cell| stops_fork(&position, cell, mover);
        position.ruleset().lines_win()
            && !is_solvable(&position)
            && threats_from(&position, best.cell, mover).is_empty()
            && stops(best.cell)
            && !stops(played)
    }
}

impl Evaluation {
    /// The number of the move, from 1, counting both sides'.
    pub const fn ply(self) -> usize {
        self.ply
    }

    /// The mark that made it.
    pub const fn mover(self) -> Mark {
        self.mover
    }

    /// The move that was made.
    pub const fn played(self) -> Cell {
        self.played
    }

    /// The mover's outlook after it.
    pub const fn outlook(self) -> Outlook {
        self.outlook
    }

    /// The best move that was found there, which may be the same, and its outlook.
    pub const fn best(self) -> Choice {
        self.best
    }

    /// Whether it is proved to be a mistake, or proved to be none.
    fn is_certain(&self) -> bool {
        let (before, after) = (self.best.outlook, self.outlook);
        before.is_proved() && after.is_proved() || before == LOST || after == WON
    }

    fn is_mistake(&self, peak: u8) -> bool {
        let (before, after) = (self.best.outlook, self.outlook);
        let is_telling = before.is_proved() || after.percent() + TELLING_DROP <= peak;
        let allows_a_forced_win = after == LOST && before != LOST;
        self.played != self.best.cell
            && (allows_a_forced_win || after.value() < before.value() && is_telling)
    }
}
