//! Rules, players and a list of steps. Undo, redo, saving and review all come from that list.

mod play;
mod turn;

use crate::{Cell, Mark, Opening, Player, Position, Rules, Scoreboard, Status, Step};

pub use play::{MovesError, StepError};

/// A game between two players, with the score of their earlier ones.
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
/// # Ok::<(), parlour_tictactoe::MovesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    players: [Player; 2],
    marks: [Mark; 2],
    first: Mark,
    opening: Opening,
    /// Whether a swap2 choice has exchanged `marks`, and the wins in `earlier` with them.
    is_swapped: bool,
    earlier: Scoreboard,
    steps: Vec<Step>,
    /// The cells of `steps`.
    moves: Vec<Cell>,
    /// Steps taken back; the next one to redo is last.
    undone: Vec<Step>,
    position: Position,
}

impl Game {
    /// A new game, in which player 1 has `mark` and moves first.
    pub fn new(rules: Rules, [one, two]: [Player; 2], mark: Mark) -> Self {
        Self {
            players: [one.or_named("Player 1"), two.or_named("Player 2")],
            marks: [mark, mark.other()],
            first: mark,
            opening: Opening::Free,
            is_swapped: false,
            earlier: Scoreboard::default(),
            steps: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            position: Position::started_by(rules, mark),
        }
    }

    /// The same game from the empty board, with `first` to move.
    #[must_use]
    pub fn started_by(self, first: Mark) -> Self {
        Self { first, ..self }.restarted()
    }

    /// The same game from the empty board, with this opening.
    #[must_use]
    pub fn with_opening(self, opening: Opening) -> Self {
        Self { opening, ..self }.restarted()
    }

    /// The game as it began: the empty board, and the marks and score from before any swap.
    #[must_use]
    pub fn restarted(self) -> Self {
        let rules = self.rules();
        self.restarted_under(rules)
    }

    pub(crate) fn restarted_under(mut self, rules: Rules) -> Self {
        self.set_swapped(false);
        Self {
            steps: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            position: Position::started_by(rules, self.first),
            ..self
        }
    }

    /// The same game, following others that ended with this score.
    #[must_use]
    pub fn following(self, earlier: Scoreboard) -> Self {
        Self { earlier, ..self }
    }

    /// The next game: the players keep the score and the marks they began with, and the other starts.
    #[must_use]
    pub fn rematch(&self) -> Self {
        self.clone()
            .following(self.score())
            .started_by(self.first.other())
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// How the game opens.
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// The marks of player 1 and player 2. A swap2 choice may exchange them.
    pub const fn marks(&self) -> [Mark; 2] {
        self.marks
    }

    /// Whoever plays this mark.
    pub fn player(&self, mark: Mark) -> &Player {
        &self.players[usize::from(mark != self.marks[0])]
    }

    /// The mark that started.
    pub const fn first(&self) -> Mark {
        self.first
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves and the swap2 choices so far, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The mark that makes move number `ply`, counted from 1.
    pub const fn mover(&self, ply: usize) -> Mark {
        if ply % 2 == 1 {
            self.first
        } else {
            self.first.other()
        }
    }

    /// The board as it stands.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The board after the first `plies` moves, or after all of them if there are fewer.
    pub fn position_after(&self, plies: usize) -> Position {
        let rules = self.rules();
        let played = &self.moves[..plies.min(self.moves.len())];
        let mut marks = vec![None; rules.cell_count()];
        for (ply, &cell) in (1..).zip(played) {
            marks[rules.index(cell)] = Some(self.mover(ply));
        }
        Position::from_marks(rules, marks, self.mover(played.len() + 1))
    }

    /// The score, counting this game once it is over. A player's wins stand under their present mark.
    pub fn score(&self) -> Scoreboard {
        self.earlier.counting(self.position.status())
    }

    /// The score before this game.
    pub const fn earlier_score(&self) -> Scoreboard {
        self.earlier
    }

    /// `NAME wins!` or `It's a draw.`, once the game is over.
    pub fn result(&self) -> Option<String> {
        match self.position.status() {
            Status::ToMove(_) => None,
            Status::Won(mark) => Some(format!("{} wins!", self.player(mark).name())),
            Status::Draw => Some("It's a draw.".to_owned()),
        }
    }

    fn set_swapped(&mut self, is_swapped: bool) {
        if std::mem::replace(&mut self.is_swapped, is_swapped) != is_swapped {
            self.marks.reverse();
            self.earlier = self.earlier.swapped();
        }
    }
}
