//! The computer as a teacher.

use std::ops::ControlFlow;

use super::analysis::analyse;
use super::analyst::Analyst;
use super::{Choice, ComputerOptions, Hint, Outlook, Reason, Review, Variation};
use crate::budget::{Budget, UNLIMITED};
use crate::{Cell, Position, Progress, Value};

/// Gives hints, values moves, analyses positions and reviews games, and always tells a proof from an estimate.
///
/// Where nothing can be proved, it thinks until `watch` or [`nodes`](ComputerOptions::nodes) stops
/// it, and then answers with what it has.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_tictactoe::{Coach, ComputerOptions, Game, Mark, Player, Review, Rules};
///
/// let mut game = Game::new(Rules::default(), ["Ada", "Bo"].map(Player::person), Mark::X);
/// game.play_moves("a3 b3")?;
///
/// let mut coach = Coach::new(ComputerOptions::default());
/// let mut review = Review::new(&game);
/// while !review.is_finished() {
///     coach.review(&mut review, |_| ControlFlow::Continue(()));
/// }
/// assert_eq!(
///     review.mistakes()[0].to_string(),
///     "Move 2: Bo played b3, which turned a draw into a loss; b2 was better (proved).",
/// );
/// # Ok::<(), parlour_tictactoe::MovesError>(())
/// ```
#[derive(Debug)]
pub struct Coach {
    analyst: Analyst,
}

impl Coach {
    /// How many lines an analysis has, unless the user asks for another number.
    pub const USUAL_LINES: usize = 3;

    /// A coach that has yet to think.
    pub fn new(options: ComputerOptions) -> Self {
        Self {
            analyst: Analyst::new(options),
        }
    }

    /// The best move and its reason, or `None` if the game is over.
    pub fn hint(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Hint> {
        let budget = Budget::new(&watch, self.analyst.node_limit());
        let choice = self.analyst.study(position, &budget)?;
        let is_only_draw = || {
            let others: Vec<_> = position
                .legal_moves()
                .filter(|&cell| cell != choice.cell)
                .collect();
            let mut values = others.iter().map(|&cell| {
                self.analyst
                    .value_of_move(position, cell, UNLIMITED, &budget)
            });
            !others.is_empty() && values.all(|value| value == Some(Value::Loss))
        };
        let reason = Reason::of(choice, position, position.to_move()?, is_only_draw);
        Some(Hint { choice, reason })
    }

    /// What each legal move is worth to the side that would play it, in the order of their numbers.
    pub fn values(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Vec<(Cell, Outlook)> {
        if position.to_move().is_none() {
            return Vec::new();
        }
        let budget = Budget::new(&watch, self.analyst.node_limit());
        let mut values = self.analyst.outlooks(position, &budget);
        values.sort_by_key(|&(cell, _)| position.rules().index(cell));
        values
    }

    /// The best moves, best first: `lines` of them, or all if there are fewer.
    /// `deepened` is shown them each time that it has seen further.
    pub fn analyse(
        &mut self,
        position: &Position,
        lines: usize,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
        mut deepened: impl FnMut(&[Variation]),
    ) -> Vec<Variation> {
        let budget = Budget::new(&watch, self.analyst.node_limit());
        analyse(&mut self.analyst, position, lines, &budget, &mut deepened)
    }

    /// Studies one position of a review. Call it, with a fresh time limit, until the review
    /// [is finished](Review::is_finished).
    pub fn review(
        &mut self,
        review: &mut Review,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) {
        let Some(request) = review.request() else {
            return;
        };
        let budget = Budget::new(&watch, self.analyst.node_limit());
        let best = match request.refuted {
            Some(refuted) => Some(self.best_other(&request.position, refuted, &budget)),
            None => self.analyst.study(&request.position, &budget),
        };
        review.record(&request, best);
    }

    /// The best move but for one that loses, or that one if they all do.
    fn best_other(&mut self, position: &Position, refuted: Cell, budget: &Budget) -> Choice {
        let outlooks = self.analyst.outlooks(position, budget).into_iter();
        outlooks
            .filter(|&(cell, outlook)| cell != refuted && outlook != Outlook::LOST)
            .max_by_key(|(_, outlook)| outlook.points())
            .map_or(Choice::proved(refuted, Value::Loss), |(cell, outlook)| {
                Choice {
                    cell,
                    outlook: outlook.as_lower_bound(),
                }
            })
    }
}
