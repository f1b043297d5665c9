//! Rules, players and a list of moves. Undo, redo, saving and review all come from that list.

use crate::{Cell, CellError, Level, Mark, MoveError, Player, Position, Rules, Scoreboard, Status};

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
    earlier: Scoreboard,
    moves: Vec<Cell>,
    /// Moves taken back; the next one to redo is last.
    undone: Vec<Cell>,
    position: Position,
}

/// Why a list of moves cannot be played. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// This move names no cell.
    #[error("move {0}: {1}")]
    Unreadable(usize, CellError),
    /// This move is against the rules.
    #[error("move {0}: {1}")]
    Refused(usize, MoveError),
}

impl Game {
    /// A new game, in which player 1 has `mark` and moves first.
    pub fn new(rules: Rules, [one, two]: [Player; 2], mark: Mark) -> Self {
        Self {
            players: [one.or_named("Player 1"), two.or_named("Player 2")],
            marks: [mark, mark.other()],
            first: mark,
            earlier: Scoreboard::default(),
            moves: Vec::new(),
            undone: Vec::new(),
            position: Position::started_by(rules, mark),
        }
    }

    /// The same game from the empty board, with `first` to move.
    #[must_use]
    pub fn started_by(self, first: Mark) -> Self {
        let position = Position::started_by(self.rules(), first);
        Self {
            first,
            moves: Vec::new(),
            undone: Vec::new(),
            position,
            ..self
        }
    }

    /// The same game, following others that ended with this score.
    #[must_use]
    pub fn following(self, earlier: Scoreboard) -> Self {
        Self { earlier, ..self }
    }

    /// The next game: the players keep their marks and the score, and the other one starts.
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

    /// The marks of player 1 and player 2.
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

    /// The computer's level, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.player(self.position.to_move()?).level()
    }

    /// The score, counting this game once it is over.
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

    /// Plays a move for whoever's turn it is. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.play(cell)?;
        self.moves.push(cell);
        self.undone.clear();
        Ok(())
    }

    /// Plays numbers or coordinates parted by spaces or commas, such as `5 a3 9`: all, or none.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), MovesError> {
        let names = moves.split(|symbol: char| symbol == ',' || symbol.is_whitespace());
        *self = self
            .clone()
            .continued(names.filter(|name| !name.is_empty()))?;
        Ok(())
    }

    pub(crate) fn continued<'a>(
        mut self,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Self, MovesError> {
        for (ply, name) in (1..).zip(names) {
            let cell = self
                .rules()
                .parse_cell(name)
                .map_err(|error| MovesError::Unreadable(ply, error))?;
            self.play(cell)
                .map_err(|error| MovesError::Refused(ply, error))?;
        }
        Ok(self)
    }

    /// Whether a person has made a move.
    pub fn can_undo(&self) -> bool {
        self.last_ply_by_a_person().is_some()
    }

    /// Takes back the last move by a person, with the computer's reply. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(ply) = self.last_ply_by_a_person() else {
            return false;
        };
        self.undone.extend(self.moves.drain(ply - 1..).rev());
        self.position = self.position_after(self.moves.len());
        true
    }

    /// Whether a move has been taken back, and none played since.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays again what the last [`undo`](Self::undo) took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let could_redo = self.can_redo();
        while let Some(cell) = self.undone.pop() {
            self.moves.push(cell);
            self.position = self.position_after(self.moves.len());
            if self.computer_to_move().is_none() {
                break;
            }
        }
        could_redo
    }

    fn last_ply_by_a_person(&self) -> Option<usize> {
        (1..=self.moves.len()).rfind(|&ply| self.player(self.mover(ply)).level().is_none())
    }
}
