//! Rules, players and a tree of steps. Undo, redo, saving and review all come from that tree.

mod draft;
mod notation;
mod play;
mod reader;
mod tree;
mod turn;
mod variations;

use std::sync::Arc;

use crate::{
    Cell, Mark, Opening, Player, Position, PositionError, Rules, Scoreboard, Setup, Size, Status,
    Step,
};

pub(crate) use draft::Draft;
pub(crate) use notation::Writer;
pub use play::{MovesError, StepError};
pub(crate) use reader::Reader;
pub(crate) use tree::{Node, ROOT, Tree};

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
    players: [Player; 2],
    marks: [Mark; 2],
    first: Mark,
    opening: Opening,
    /// Whether a swap2 choice has exchanged `marks`, and the wins in `earlier` with them.
    is_swapped: bool,
    earlier: Scoreboard,
    start: Position,
    /// Shared, so that a copy of a large library costs nothing until it is changed.
    tree: Arc<Tree>,
    /// How the main line ended, if that was not on the board: by resignation, say.
    verdict: Option<Status>,
    current: Node,
    /// The current node or one below it: the way that redo takes.
    furthest: Node,
    /// The steps that lead to `current`, their cells, and the position that they make.
    steps: Vec<Step>,
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    /// The most steps that a record or a list of moves may hold, in all its lines together.
    pub const MAX_STEPS: usize = 1_000_000;

    /// A new game, in which player 1 has `mark` and moves first.
    pub fn new(rules: Rules, players: [Player; 2], mark: Mark) -> Self {
        let start = Position::started_by(rules, mark);
        Self {
            players: Player::pair(players),
            marks: [mark, mark.other()],
            first: mark,
            opening: Opening::Free,
            is_swapped: false,
            earlier: Scoreboard::default(),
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

    /// The same game from the empty board, with `first` to move.
    #[must_use]
    pub fn started_by(self, first: Mark) -> Self {
        let rules = self.rules();
        Self { first, ..self }.restarted_under(rules)
    }

    /// The same game from the empty board, with this opening.
    #[must_use]
    pub fn with_opening(self, opening: Opening) -> Self {
        let rules = self.rules();
        Self { opening, ..self }.restarted_under(rules)
    }

    /// The same game from a set-up, which play need not reach, and with no opening.
    ///
    /// The marks have no order, so none of them is a foul. Renju goes on restricting the side that
    /// is [`first`](Self::first), whichever is to move.
    pub fn with_setup(self, setup: &Setup, to_move: Mark) -> Result<Self, PositionError> {
        let start = setup.problem_started_by(self.rules(), self.first, to_move)?;
        let opening = Opening::Free;
        Ok(Self {
            start,
            opening,
            ..self
        }
        .restarted())
    }

    /// The same game from a position, under its rules and with no opening.
    #[must_use]
    pub fn with_position(self, start: Position) -> Self {
        let (first, opening) = (start.starter(), Opening::Free);
        Self {
            first,
            opening,
            start,
            ..self
        }
        .restarted()
    }

    /// The same game, with others in the places of player 1 and player 2.
    #[must_use]
    pub fn with_players(self, players: [Player; 2]) -> Self {
        let players = Player::pair(players);
        Self { players, ..self }
    }

    /// The game as it began: no steps, and the marks and score from before any swap.
    #[must_use]
    pub fn restarted(mut self) -> Self {
        (self.tree, self.verdict, self.furthest) = (Arc::default(), None, ROOT);
        self.visit(ROOT);
        self
    }

    pub(crate) fn restarted_under(self, rules: Rules) -> Self {
        let start = Position::started_by(rules, self.first);
        Self { start, ..self }.restarted()
    }

    /// The same game, following others that ended with this score.
    #[must_use]
    pub fn following(self, earlier: Scoreboard) -> Self {
        Self { earlier, ..self }
    }

    /// The next game: the players keep the score and the marks they began with, and the other
    /// starts. A set-up is simply tried again.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let next = self.clone().following(self.score());
        match self.setup() {
            Some(_) => next.restarted(),
            None => next.started_by(self.first.other()),
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// How the game opens.
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// The position before the first move, if the game starts from a set-up.
    pub fn setup(&self) -> Option<&Position> {
        (self.start != Position::started_by(self.rules(), self.first)).then_some(&self.start)
    }

    /// The marks of player 1 and player 2. A swap2 choice may exchange them.
    pub const fn marks(&self) -> [Mark; 2] {
        self.marks
    }

    /// Whoever plays this mark.
    pub fn player(&self, mark: Mark) -> &Player {
        &self.players[usize::from(mark != self.marks[0])]
    }

    /// The mark that started: Black, in the words of five in a row. After a set-up, either may move.
    pub const fn first(&self) -> Mark {
        self.first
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
        let played = self.placings().nth(ply.saturating_sub(1));
        played.map_or_else(
            || match ply.saturating_sub(self.moves.len()) % 2 {
                1 => self.turn_after(&self.steps),
                _ => self.turn_after(&self.steps).other(),
            },
            |(_, mark)| mark,
        )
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

    /// The score, counting this game once its main line is over. On 3×3, where an undo simply takes
    /// a move back, it counts the current line. A player's wins stand under their present mark.
    pub fn score(&self) -> Scoreboard {
        if self.rules().size() == Size::default() {
            return self.earlier.counting(self.position.status());
        }
        let mut main = self.main_line();
        main.earlier = main.earlier.counting(main.position.status());
        main.set_swapped(self.is_swapped);
        main.earlier
    }

    /// The score before this game.
    pub const fn earlier_score(&self) -> Scoreboard {
        self.earlier
    }

    /// `NAME wins!` or `It's a draw.`, if the current position ends the game.
    pub fn result(&self) -> Option<String> {
        match self.position.status() {
            Status::ToMove(_) => None,
            Status::Won(mark) => Some(format!("{} wins!", self.player(mark).name())),
            Status::Draw => Some("It's a draw.".to_owned()),
        }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Each move so far, with the mark that made it.
    fn placings(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let turns = self.steps.iter().filter(|step| step.ends_a_turn());
        let marks = [self.start.turn(), self.start.turn().other()];
        let turns = turns.zip(marks.into_iter().cycle());
        turns.filter_map(|(step, mark)| Some((step.cell()?, mark)))
    }

    fn turn_after(&self, steps: &[Step]) -> Mark {
        let turns = steps.iter().filter(|step| step.ends_a_turn());
        turns.fold(self.start.turn(), |mark, _| mark.other())
    }

    fn set_swapped(&mut self, is_swapped: bool) {
        if std::mem::replace(&mut self.is_swapped, is_swapped) != is_swapped {
            self.marks.reverse();
            self.earlier = self.earlier.swapped();
        }
    }
}

/// Equal games hold the same and stand at the same place. Where redo would lead does not count.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let terms = |game: &Self| (game.marks, game.first, game.opening, game.earlier);
        terms(self) == terms(other)
            && (&self.players, &self.start) == (&other.players, &other.start)
            && (&self.steps, self.verdict) == (&other.steps, other.verdict)
            && self.tree == other.tree
    }
}

impl Eq for Game {}
