//! One game as a file gives it, and playing its moves through.

use super::RecordError;
use crate::{Cell, Game, Mark, MoveError, MovesError, Player, Rules, Size};

/// One game of a [`RecordFile`](crate::RecordFile): read, but with its moves yet to be checked.
#[derive(Clone, Debug)]
pub struct Record {
    /// The game before its first move.
    pub(super) start: Game,
    pub(super) moves: Vec<String>,
    pub(super) stated: Stated,
    pub(super) notes: Vec<String>,
    pub(super) extras: Vec<&'static str>,
}

/// How much of the rules a record gives. The rest are the usual ones, unless the caller knows better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    Size,
    /// The size and a Gomocup rule number.
    SizeAndRule,
    All,
}

impl Record {
    /// A record in which X starts, with no moves yet and no rule.
    pub(super) fn on_board(size: Size, names: [&str; 2]) -> Self {
        Self::of(
            Game::new(Rules::for_size(size), names.map(Player::person), Mark::X),
            Stated::Size,
        )
    }

    pub(super) fn of(start: Game, stated: Stated) -> Self {
        Self {
            start,
            moves: Vec::new(),
            stated,
            notes: Vec::new(),
            extras: Vec::new(),
        }
    }

    /// Adds the move in this column and row, counted from 0 at the top left.
    pub(super) fn push(&mut self, column: usize, from_top: usize) -> Result<(), RecordError> {
        let (rules, number) = (self.rules(), self.moves.len() + 1);
        let row = (rules.height() - 1).checked_sub(from_top);
        let cell = row.and_then(|row| Cell::new(column, row));
        let cause = match cell.filter(|&cell| rules.contains(cell)) {
            Some(cell) if number <= rules.cell_count() => {
                self.moves.push(cell.to_string());
                return Ok(());
            }
            Some(_) => "it has more moves than the board has cells".to_owned(),
            None => format!("move {number} is off the {} board", rules.size()),
        };
        Err(RecordError::Damaged(cause))
    }

    /// The rules that it states, completed by the usual ones for its size.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The game under [those rules](Self::rules).
    pub fn game(&self) -> Result<Game, RecordError> {
        self.game_under(self.rules())
    }

    /// The game under rules that agree with all that the record states.
    ///
    /// Managers record a forbidden move, and score it as a loss. If one ends an SGF or PSQ game,
    /// it is left out, and the [notes](Self::notes) say so.
    pub fn game_under(&self, rules: Rules) -> Result<Game, RecordError> {
        let own = self.rules();
        let agrees = match self.stated {
            Stated::Size => true,
            Stated::SizeAndRule => rules.gomocup_rule() == own.gomocup_rule(),
            Stated::All => rules == own,
        };
        if !agrees || rules.size() != own.size() {
            return Err(RecordError::OwnRules(own));
        }
        let mut game = self.start.clone().restarted_under(rules);
        match game.play_named(self.moves.iter().map(String::as_str)) {
            Ok(()) => Ok(game),
            Err(MovesError::Refused(ply, MoveError::Forbidden(..)))
                if ply == self.moves.len() && self.stated != Stated::All =>
            {
                Ok(game)
            }
            Err(
                error @ MovesError::Refused(_, MoveError::GameOver(_) | MoveError::Forbidden(..)),
            ) if self.stated == Stated::Size => Err(RecordError::AssumedRules(rules, error)),
            Err(error) => Err(RecordError::Moves(error)),
        }
    }

    /// What a reader of `game`, which came from this record, should know: a rule that had to be
    /// assumed, and moves that were left out.
    pub fn notes(&self, game: &Game) -> Vec<String> {
        let mut notes = self.notes.clone();
        if self.stated == Stated::Size && game.rules() == self.rules() {
            notes.push(format!(
                "the file states no rule, so this one is assumed: {}",
                game.rules()
            ));
        }
        if let Some(name) = self.moves.get(game.steps().len()) {
            notes.push(format!(
                "the last move, {name}, is forbidden and lost the game, so it is left out"
            ));
        }
        notes
    }

    /// What the record has that a [`Game`] does not keep, such as `comments`.
    pub fn extras(&self) -> &[&'static str] {
        &self.extras
    }

    pub(super) fn add_extra(&mut self, extra: &'static str) {
        if !self.extras.contains(&extra) {
            self.extras.push(extra);
        }
    }
}
