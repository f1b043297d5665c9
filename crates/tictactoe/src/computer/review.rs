//! What every move of a game was worth, and which moves threw something away.
//!
//! The positions are studied in order, and read with hindsight: a position is worth at least as
//! much as the move that was played in it. A win that is proved late is thus traced back to the
//! move that allowed it.

use super::analyst::Analyst;
use super::mistake::{Decision, Mistake};
use super::threat::{stops_fork, threats_from};
use crate::outlook::{Choice, Outlook};
use crate::{budget::Budget, cell::Cell, game::Game, mark::Mark, opening::Step};
use crate::{position::Position, solver::is_solvable};

/// A review under way. [`Coach::review`](crate::Coach::review) takes it a step further.
///
/// A later position may change the verdict on an earlier move, until the review is finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    /// The positions to study, in order, each with the move made in it. The last has none, and
    /// nor has one in which a side passed.
    positions: Vec<(Position, Option<Cell>)>,
    /// For each of those that has been studied: the best move, unless the game is over.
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

impl Review {
    /// A review of the moves so far, with none yet judged.
    pub fn new(game: &Game) -> Self {
        let mut positions = Vec::new();
        for (plies, &cell) in game.moves().iter().enumerate() {
            let before = game.position_after(plies);
            let after = before.after(cell).expect("a game's moves are legal");
            positions.pop_if(|(last, _)| *last == before);
            positions.extend([(before, Some(cell)), (after, None)]);
        }
        Self {
            game: game.clone(),
            positions,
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

    /// The mistake with this [`ply`](Mistake::ply), if there is one.
    pub fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply() == ply)
    }

    /// A sentence that counts what was thrown away, and says whether more may have been missed.
    pub fn summary(&self) -> String {
        let mistakes = self.mistakes.iter();
        let costly = Vec::from_iter(mistakes.filter(|mistake| mistake.before() != Outlook::LOST));
        let are_moves = costly.iter().all(|it| it.played().cell().is_some());
        let noun = if are_moves { "move" } else { "decision" };
        let found = match costly.len() {
            0 => format!("No {noun}"),
            1 => format!("One {noun}"),
            count => format!("{count} {noun}s"),
        };
        let moves = self.moves().map(|(decision, _)| decision);
        let mut decisions = moves.chain(self.choices());
        let verdict = match self.is_finished() && decisions.all(|it| it.is_certain()) {
            true => "threw away a win or a draw (proved)",
            false => "seemed to throw away a win or a draw (an estimate)",
        };
        match self.game.opening_plies() {
            0 => format!("{found} {verdict}."),
            _ => format!("{found} {verdict}. The first three marks are not judged."),
        }
    }

    /// Studies the next position, or goes back to one whose best move has been refuted.
    pub(super) fn study(&mut self, analyst: &mut Analyst, budget: &Budget) {
        if let Some(&Evaluation { ply, played, .. }) = self.refuted() {
            let places = self.positions.iter().zip(&mut self.studies);
            let mut moves = places.filter(|((_, played), _)| played.is_some());
            let ((position, _), study) = moves.nth(ply - 1).expect("the move has been judged");
            *study = Some(best_other(analyst.outlooks(position, budget), played));
        } else if let Some((position, _)) = self.positions.get(self.studies.len()) {
            self.studies.push(analyst.study(position, budget));
        }
        self.evaluations = self.evaluate();
        self.mistakes = self.find_mistakes();
    }

    /// A move that loses, though no other was seen to be better, nor all to be as bad.
    fn refuted(&self) -> Option<&Evaluation> {
        self.evaluations.iter().rfind(|it| {
            it.outlook == Outlook::LOST && it.best.cell == it.played && !it.best.outlook.is_proved()
        })
    }

    /// Works back from the last position studied.
    fn evaluate(&self) -> Vec<Evaluation> {
        let places = self.positions.iter().zip(&self.studies).enumerate();
        let (mut evaluations, mut next) = (Vec::new(), None::<Outlook>);
        for (place, ((position, played), &study)) in places.rev() {
            let Some((played, reply)) = played.zip(next) else {
                next = Some(Outlook::of_study(study, position));
                continue;
            };
            let ply = self.positions[..=place].iter().flat_map(|it| it.1).count();
            let outlook = match study {
                // What is proved of the position may settle the move too.
                Some(best) if best.outlook == Outlook::LOST => best.outlook,
                Some(best) if best.outlook.is_proved() && best.cell == played => best.outlook,
                _ => reply.opposite(),
            };
            let hindsight = Choice {
                cell: played,
                outlook: outlook.as_lower_bound(),
            };
            let stands = |best: &Choice| {
                best.outlook.is_proved() || best.outlook.points() >= hindsight.outlook.points()
            };
            let best = study.filter(stands).unwrap_or(hindsight);
            next = Some(best.outlook);
            evaluations.push(Evaluation {
                ply,
                mover: self.game.mover(ply),
                played,
                best,
                outlook,
            });
        }
        evaluations.reverse();
        evaluations
    }

    /// The swap2 choices that can be judged so far. Placing two more marks is judged by those marks.
    fn choices(&self) -> Vec<Decision> {
        let steps = self.game.steps();
        let taken = steps.iter().find_map(|&step| match step {
            Step::Take(mark) => Some(mark),
            _ => None,
        });
        let decision = |(index, &played): (usize, &Step)| {
            let ply = steps[..index].iter().filter_map(|step| step.cell()).count();
            let offered = self.evaluations.get(ply.checked_sub(1)?)?;
            let (chooser, after) = match played {
                Step::Place(_) | Step::Pass => return None,
                Step::Take(mark) => (mark, offered.outlook_for(mark)),
                Step::PlaceTwo => {
                    let chooser = taken.unwrap_or(self.game.first()).other();
                    let placed = self.evaluations.get(ply + 1)?;
                    // The other player then picks a side, unless those marks ended the game.
                    let is_over = self.game.position_after(ply + 2).to_move().is_none();
                    let side = match is_over {
                        true => chooser,
                        false => placed.leader().other(),
                    };
                    (chooser, placed.outlook_for(side))
                }
            };
            Some(Decision {
                ply,
                player: self.game.player(chooser).name().to_owned(),
                played,
                best: Step::Take(offered.leader()),
                before: offered.outlook_for(offered.leader()),
                after,
            })
        };
        steps.iter().enumerate().filter_map(decision).collect()
    }

    /// The moves judged so far, but for those of a swap2 opening, which are made for neither side.
    fn moves(&self) -> impl Iterator<Item = (Decision, &Evaluation)> {
        let evaluations = self.evaluations.iter().skip(self.game.opening_plies());
        evaluations.map(|evaluation| {
            let decision = Decision {
                ply: evaluation.ply,
                player: self.game.player(evaluation.mover).name().to_owned(),
                played: Step::Place(evaluation.played),
                best: Step::Place(evaluation.best.cell),
                before: evaluation.best.outlook,
                after: evaluation.outlook,
            };
            (decision, evaluation)
        })
    }

    fn find_mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = self.choices();
        mistakes.retain(|choice| choice.is_costly(choice.before.percent()));
        // Each side's best chances since its last mistake, so that a slide counts as one drop.
        let mut peaks = [0, 0];
        for (decision, evaluation) in self.moves() {
            let peak = &mut peaks[evaluation.mover as usize];
            *peak = decision.before.percent().max(*peak);
            if decision.is_costly(*peak) || self.ignores_a_fork(evaluation) {
                *peak = 0;
                mistakes.push(decision);
            }
        }
        mistakes.into_iter().map(Mistake).collect()
    }

    /// Whether a side that is lost lets through a fork that it could simply have stopped. On an
    /// open board such a loss may be too deep for the players to see, and the fork is what ends the game.
    fn ignores_a_fork(&self, evaluation: &Evaluation) -> bool {
        if evaluation.best.outlook != Outlook::LOST {
            return false;
        }
        let position = self.game.position_after(evaluation.ply - 1);
        let stops = |cell| stops_fork(&position, cell, evaluation.mover);
        let is_quiet = |cell| threats_from(&position, cell, evaluation.mover).is_empty();
        let (played, best) = (evaluation.played, evaluation.best.cell);
        position.ruleset().lines_win()
            && !is_solvable(&position)
            && is_quiet(best)
            && is_quiet(played)
            && stops(best)
            && !stops(played)
    }
}

/// The best of some moves but for one that loses, or that one if they all do.
fn best_other(mut moves: Vec<Choice>, refuted: Cell) -> Choice {
    moves.retain(|it| it.cell != refuted && it.outlook != Outlook::LOST);
    let (cell, outlook) = match moves.iter().max_by_key(|it| it.outlook.points()) {
        Some(best) => (best.cell, best.outlook.as_lower_bound()),
        None => (refuted, Outlook::LOST),
    };
    Choice { cell, outlook }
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

    /// The outlook after it for either side.
    pub fn outlook_for(self, mark: Mark) -> Outlook {
        match mark == self.mover {
            true => self.outlook,
            false => self.outlook.opposite(),
        }
    }

    /// The side that is not behind after it.
    fn leader(self) -> Mark {
        match self.outlook.points() {
            ..0 => self.mover.other(),
            0.. => self.mover,
        }
    }
}
