//! Why a file gives no game.

use crate::{MovesError, Rules, RulesError};

/// Why a saved game, or a game in an SGF or PSQ file, cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Game::MAX_RECORD_BYTES`](crate::Game::MAX_RECORD_BYTES).
    #[error("this is not a saved game: it is larger than the limit of 1 MB")]
    TooLarge,
    /// It does not say which version of the format it follows.
    #[error("this is not a saved game: it lacks the line \"version = 1\", and is not SGF or PSQ")]
    NoVersion,
    /// It follows this later version of the format.
    #[error(
        "this game was saved in version {0} of the format, by a newer Parlour: upgrade to open it"
    )]
    Newer(i64),
    /// Its syntax is wrong, or a key is missing, unknown or of the wrong kind.
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
    /// There is no game with its rules.
    #[error("the saved game is damaged: {0}")]
    Rules(RulesError),
    /// Its moves cannot be played.
    #[error("the saved game is damaged at {0}")]
    Moves(MovesError),
    /// It is longer than [`RecordFile::MAX_BYTES`](crate::RecordFile::MAX_BYTES).
    #[error("the file is larger than the limit of 16 MB")]
    FileTooLarge,
    /// It is sound, but holds something that Parlour does not play.
    #[error("Parlour cannot play this game: {0}")]
    Unsupported(String),
    /// The file holds this many games, and none was chosen.
    #[error("the file holds {0} games")]
    ManyGames(usize),
    /// The file has no game with this number.
    #[error("there is no game {number}: the file holds {count}, counted from 1")]
    NoSuchGame {
        /// The number asked for.
        number: usize,
        /// How many games there are.
        count: usize,
    },
    /// The rules asked for contradict these, which the record states.
    #[error("the saved game has its own rules ({0})")]
    OwnRules(Rules),
    /// The record states no rule, and its moves cannot be played under the one that was assumed.
    #[error("the file states no rule, and its moves do not fit the one assumed ({0}) at {1}")]
    AssumedRules(Rules, MovesError),
}
