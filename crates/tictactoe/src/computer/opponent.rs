//! The computer as a player.

use std::ops::ControlFlow;

use super::{analyst::Analyst, handicap::Handicap, opening::even_opening};
use crate::{cell::Cell, game::Game, level::Level, mark::Mark, opening::Step};
use crate::{options::ComputerOptions, outlook::Choice, position::Position, progress::Progress};

/// Chooses moves at any [`Level`]. Keep one for a whole game: it remembers what it has worked out.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlour_tictactoe::{ComputerOptions, Level, Opponent};
///
/// let mut opponent = Opponent::new(ComputerOptions::default().seed(7));
/// let choice = opponent.choose(&"X../.../...".parse()?, Level::Best, |_| ControlFlow::Continue(()));
/// assert_eq!(choice.unwrap().cell().to_string(), "b2");
/// # Ok::<(), parlour_tictactoe::PositionError>(())
/// ```
#[derive(Debug)]
pub struct Opponent {
    analyst: Analyst,
}

impl Opponent {
    /// An opponent that has yet to think.
    pub fn new(options: ComputerOptions) -> Self {
        Self {
            analyst: Analyst::new(options),
        }
    }

    /// Its move, or `None` if the game is over. When `watch` says stop, it gives its best so far.
    ///
    /// Where nothing can be proved, [`Level::Best`] thinks until `watch` or
    /// [`nodes`](ComputerOptions::nodes) stops it. With at most 16 free cells it takes the quickest
    /// win, the longest loss, or the draw that leaves the other side most ways to lose.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Choice> {
        let budget = self.analyst.options.budget(&watch);
        let rules = position.rules();
        // The search knows that renju opens on the centre.
        let opens_renju = rules.is_renju() && position.free_cells().count() == rules.cell_count();
        match Handicap::of(level).filter(|_| !opens_renju) {
            Some(handicap) => handicap.choice(&mut self.analyst, position, &budget),
            None => self.analyst.best(position, &budget),
        }
    }

    /// The first three moves of swap2 from `start`, chosen so that neither side is ahead.
    /// `None` if the game does not last that long. It ends by itself, or when `watch` says stop.
    pub fn propose_opening(
        &mut self,
        start: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<[Cell; 3]> {
        let budget = self.analyst.options.budget(&watch);
        even_opening(&mut self.analyst, start, &budget)
    }

    /// The mark that it would rather play from here on, or `None` if the game is over.
    /// It thinks as [`Level::Best`] does about a move.
    pub fn choose_side(
        &mut self,
        position: &Position,
        watch: impl Fn(Progress) -> ControlFlow<()> + Sync,
    ) -> Option<Mark> {
        let mover = position.to_move()?;
        let budget = self.analyst.options.budget(&watch);
        let is_behind = self.analyst.study(position, &budget)?.outlook.points() < 0;
        Some(if is_behind { mover.other() } else { mover })
    }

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
