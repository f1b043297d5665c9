//! What a game holds, how one begins, and how it stands.

use std::sync::Arc;

use super::tree::{Node, ROOT, Tree};
use crate::opening::{Opening, Step};
use crate::player::{Player, Scoreboard};
use crate::position::{Position, Status};
use crate::setup::{PositionError, Setup};
use crate::{cell::Cell, level::Level, mark::Mark, rules::Rules, size::Size};

/// What is settled before a game begins, as a start screen, a form or a saved game gives it.
/// The default is tic-tac-toe between two people, of whom the first is X and starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// The rules.
    pub rules: Rules,
    /// How the game opens.
    pub opening: Opening,
    /// Player 1 and player 2.
    pub players: [Player; 2],
    /// Player 1's mark, before any swap.
    pub mark: Mark,
    /// The mark that starts.
    pub first: Mark,
    /// The score of the games before this one.
    pub score: Scoreboard,
}

impl Terms {
    /// Whether either player is a person.
    pub fn has_a_person(&self) -> bool {
        self.players.iter().any(|player| player.level().is_none())
    }

    /// The game on these terms, before its first move.
    pub fn game(mut self) -> Game {
        for (number, player) in (1..).zip(&mut self.players) {
            if player.name.is_empty() {
                player.name = format!("Player {number}");
            }
        }
        let start = Position::started_by(self.rules, self.first);
        Game {
            terms: self,
            is_swapped: false,
            tree: Arc::default(),
            verdict: None,
            current: ROOT,
            furthest: ROOT,
            steps: Vec::new(),
            moves: Vec::new(),
            position: start.clone(),
            start,
        }
    }
}

/// A game between two players, with the score of their earlier ones.
///
/// Its steps form a tree: a *main line*, and *variations* that branch from it. One place in the tree
/// is *current*, and [`position`](Self::position), [`moves`](Self::moves) and the like describe the
/// line that leads there.
///
/// ```
/// use parlour_tictactoe::{Game, Mark, Player, Rules};
///
/// let players = [Player::person("Ada"), Player::person("Bo")];
/// let mut game = Game::new(Rules::default(), players, Mark::O);
/// game.play_moves("1 4 2 5 3")?;
/// assert_eq!(game.result().as_deref(), Some("Ada wins!"));
///
/// let rematch = game.rematch();
/// assert_eq!(rematch.position().to_move(), Some(Mark::X));
/// assert_eq!(rematch.score().wins(Mark::O), 1);
///
/// game.go_to_ply(3);
/// game.play_moves("3 {The block.}")?;
/// assert_eq!(game.notation(), "a3,a2,b3,b2,(c3,{The block.},*),c3");
/// # Ok::<(), parlour_tictactoe::MovesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) terms: Terms,
    /// Whether a swap2 choice among the steps so far has exchanged the players' marks.
    pub(super) is_swapped: bool,
    start: Position,
    /// Shared, so that a copy of a large library costs nothing until it is changed.
    pub(crate) tree: Arc<Tree>,
    /// How the main line ended, if that was not on the board: by resignation, say.
    pub(crate) verdict: Option<Status>,
    pub(super) current: Node,
    /// The current node or one below it: the way that redo takes.
    pub(super) furthest: Node,
    /// The steps that lead to `current`, their cells, and the position that they make.
    pub(super) steps: Vec<Step>,
    pub(super) moves: Vec<Cell>,
    pub(super) position: Position,
}

impl Game {
    /// A new game, in which player 1 has `mark` and moves first. [`Terms`] can begin any other.
    pub fn new(rules: Rules, players: [Player; 2], mark: Mark) -> Self {
        let mut terms = Terms::default();
        (terms.rules, terms.players) = (rules, players);
        (terms.mark, terms.first) = (mark, mark);
        terms.game()
    }

    /// The same game from the empty board, with this opening.
    #[must_use]
    pub fn with_opening(mut self, opening: Opening) -> Self {
        self.terms.opening = opening;
        self.terms.game()
    }

    /// The same game from a set-up, which play need not reach, and with no opening.
    ///
    /// The marks have no order, so none of them is a foul. Renju goes on restricting the side that
    /// is [`first`](Self::first), whichever is to move.
    pub fn with_setup(self, setup: &Setup, to_move: Mark) -> Result<Self, PositionError> {
        let start = setup.problem_started_by(self.rules(), self.first(), to_move)?;
        Ok(self.starting_at(start))
    }

    /// The same game from a position, under its rules and with no opening.
    #[must_use]
    pub fn with_position(mut self, start: Position) -> Self {
        (self.terms.rules, self.terms.first) = (start.rules(), start.starter());
        self.starting_at(start)
    }

    fn starting_at(self, start: Position) -> Self {
        let mut game = self.with_opening(Opening::Free);
        (game.position, game.start) = (start.clone(), start);
        game
    }

    /// The same game, with the computer playing this mark and a person any other. Chosen names stay.
    #[must_use]
    pub fn with_computer(mut self, computer: Option<(Mark, Level)>) -> Self {
        self.terms.players = self.marks().map(|mark| {
            let name = self.player(mark).chosen_name().unwrap_or_default();
            Player::new(name, computer.filter(|it| it.0 == mark).map(|it| it.1))
        });
        self.terms = self.terms.game().terms;
        self
    }

    /// The next game: the players keep the score and the marks they began with, and the other
    /// starts. A set-up is simply tried again.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let mut terms = self.terms.clone();
        terms.score = self.score().swapped(self.is_swapped);
        if let Some(setup) = self.setup() {
            return terms.game().starting_at(setup.clone());
        }
        terms.first = terms.first.other();
        terms.game()
    }

    /// What was settled before it began.
    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.terms.rules
    }

    /// The mark that started: Black, in the words of five in a row. After a set-up, either may move.
    pub const fn first(&self) -> Mark {
        self.terms.first
    }

    /// Whether it is the children's game, on 3×3, where an undo is not seen to leave a variation.
    pub fn is_plain(&self) -> bool {
        self.rules().size() == Size::default()
    }

    /// The position before the first move, if the game starts from a set-up.
    pub fn setup(&self) -> Option<&Position> {
        (self.start != Position::started_by(self.rules(), self.first())).then_some(&self.start)
    }

    /// The marks of player 1 and player 2. A swap2 choice may exchange them.
    pub const fn marks(&self) -> [Mark; 2] {
        let (one, two) = (self.terms.mark, self.terms.mark.other());
        if self.is_swapped {
            [two, one]
        } else {
            [one, two]
        }
    }

    /// Whoever plays this mark.
    pub fn player(&self, mark: Mark) -> &Player {
        &self.terms.players[usize::from(mark != self.marks()[0])]
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves, passes and swap2 choices so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The mark that makes move number `ply`, counted from 1. After a pass it moves twice running.
    pub fn mover(&self, ply: usize) -> Mark {
        let next = self.turn_after(&self.steps);
        let later = [next, next.other()].into_iter().cycle();
        let mut movers = self.placings().map(|(_, mark)| mark).chain(later);
        movers.nth(ply.saturating_sub(1)).unwrap_or(next)
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The board on which the move after the first `plies` is made, or as it stands if there is none.
    pub fn position_after(&self, plies: usize) -> Position {
        let plies = plies.min(self.moves.len());
        let placings = self.placings().take(plies);
        self.start.with_moves(placings, self.mover(plies + 1))
    }

    /// The score, counting this game once its main line is over. A [plain](Self::is_plain) game
    /// counts the current line. A player's wins stand under their present mark.
    pub fn score(&self) -> Scoreboard {
        let counted = if self.is_plain() {
            self
        } else {
            &self.main_line()
        };
        let earlier = self.terms.score.swapped(counted.is_swapped);
        let score = earlier.counting(counted.position.status());
        score.swapped(counted.is_swapped != self.is_swapped)
    }

    /// `NAME wins!` or `It's a draw.`, if the current position ends the game.
    pub fn result(&self) -> Option<String> {
        match self.position.status() {
            Status::ToMove(_) => None,
            Status::Won(mark) => Some(format!("{} wins!", self.player(mark).name())),
            Status::Draw => Some("It's a draw.".to_owned()),
        }
    }

    /// Each move so far, with the mark that made it.
    fn placings(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let turns = self.steps.iter().filter(|step| step.ends_a_turn());
        let marks = [self.start.turn(), self.start.turn().other()];
        let turns = turns.zip(marks.into_iter().cycle());
        turns.filter_map(|(step, mark)| Some((step.cell()?, mark)))
    }

    pub(super) fn turn_after(&self, steps: &[Step]) -> Mark {
        let turns = steps.iter().filter(|step| step.ends_a_turn());
        turns.fold(self.start.turn(), |mark, _| mark.other())
    }
}

/// Equal games hold the same and stand at the same place. Where redo would lead does not count.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.terms, &self.start, &self.steps) == (&other.terms, &other.start, &other.steps)
            && (self.verdict, &self.tree) == (other.verdict, &other.tree)
    }
}

impl Eq for Game {}
