//! The computer as a teacher.

use std::ops::ControlFlow;

use super::hint::{Hint, Reason};
use super::{analysis::analyse, analyst::Analyst, review::Review};
use crate::{cell::Cell, options::ComputerOptions, outlook::Outlook, position::Position};
use crate::{progress::Progress, value::Value, variation::Variation};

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
        let budget = self.analyst.options.budget(&watch);
        let choice = self.analyst.study(position, &budget)?;
        let is_only_draw = || {
            let mut others = position
                .legal_moves()
                .filter(|&it| it != choice.cell)
                .peekable();
            let mut value = |cell| self.analyst.value_of_move(position, cell, &budget);
            others.peek().is_some() && others.all(|cell| value(cell) == Some(Value::Loss))
        };
        let reason = Reason::of(choice, position, is_only_draw);
        Some(Hint { choice, reason })
    }

    /// What each legal move is worth to the side that would play it, in the order of their numbers.
    pub fn values(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Vec<(Cell, Outlook)> {
        let budget = self.analyst.options.budget(&watch);
        let mut moves = self.analyst.outlooks(position, &budget);
        moves.sort_by_key(|it| position.rules().index(it.cell));
        moves.iter().map(|it| (it.cell, it.outlook)).collect()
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
        let budget = self.analyst.options.budget(&watch);
        analyse(&mut self.analyst, position, lines, &budget, &mut deepened)
    }

    /// Studies one position of a review. Call it, with a fresh time limit, until the review
    /// [is finished](Review::is_finished).
    pub fn review(
        &mut self,
        review: &mut Review,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) {
        let budget = self.analyst.options.budget(&watch);
        review.study(&mut self.analyst, &budget);
    }
}
