//! Why a file gives no game, or a game no file.

use super::{format::Format, note::Detail};
use crate::rules::{Rules, RulesError};
use crate::size::{Size, SizeError};
use crate::{game::MovesError, mark::Mark, opening::Opening};

/// Why a record cannot be opened or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is in none of the formats.
    #[error(
        "the file is in an unknown format: Parlour reads its own saved games, SGF, PSQ, RenLib libraries and numbered moves"
    )]
    UnknownFormat,
    /// It is larger than this many megabytes, the limit for its format.
    #[error("it is larger than the limit of {0} MB")]
    TooLarge(usize),
    /// It holds more than [`RecordFile::MAX_GAMES`](crate::RecordFile::MAX_GAMES).
    #[error("the file holds more games than the limit of 200,000")]
    TooManyGames,
    /// No encoding has this name.
    #[error("\"{0}\" is not an encoding")]
    UnknownEncoding(String),
    /// This line is the first whose bytes are not text in this encoding, and the game depends on what they mean.
    #[error("line {0} is not valid {1}")]
    Undecodable(usize, &'static str),
    /// It is a saved game that does not say which version of the format it follows.
    #[error("the saved game lacks its version, such as the line \"version = 3\"")]
    NoVersion,
    /// It follows this later version of the format.
    #[error(
        "this game was saved in version {0} of the format, by a newer Parlour: upgrade to open it"
    )]
    Newer(i64),
    /// It breaks the rules of its format.
    #[error("the saved game is damaged: {0}")]
    Damaged(Damage),
    /// There is no board of its size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// There is no game with its rules, or with those asked for.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Its moves cannot be played.
    #[error("the game cannot be played through: {0}")]
    Moves(MovesError),
    /// It is SGF, and its `RU` is this Gomocup number, of a rule that Parlour lacks.
    #[error("Parlour cannot play this game: it says RU[{0}]")]
    OtherRule(u64),
    /// It is SGF, and its main line sets up stones after a move.
    #[error("Parlour cannot play this game: it edits the board between moves")]
    Edited,
    /// It is SGF with the number of another game, as renju programs write, and names no rule.
    #[error("the file says GM[{0}], and five in a row is GM[4], so it needs a rule")]
    NeedsRule(String),
    /// The file holds this many games, and none was chosen.
    #[error("the file holds {0} games")]
    ManyGames(usize),
    /// The file has no game with this number, since it holds only so many.
    #[error("there is no game {0}: the file holds {1}, counted from 1")]
    NoSuchGame(usize, usize),
    /// The rules asked for contradict these, which the record states.
    #[error("the saved game has its own rules ({0})")]
    OwnRules(Rules),
    /// The opening asked for is not this one, which the record has.
    #[error("the saved game has its own opening ({0})")]
    OwnOpening(Opening),
    /// The record states no rule, and its moves cannot be played under the one that was assumed.
    #[error("the file states no rule, and its moves do not fit the one assumed ({0}) at {1}")]
    AssumedRules(Rules, MovesError),
    /// Parlour reads this format, and does not write it.
    #[error("Parlour does not write {0}")]
    ReadOnly(Format),
    /// Written in this format, which lacks this, the moves would make another game.
    #[error("{0} cannot hold {1}: use TOML or SGF")]
    Unwritable(Format, Detail),
}

/// How a file breaks the rules of its format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// What the TOML parser says of this line: its syntax, or a key that is missing, unknown or wrong.
    #[error("line {0}: {1}")]
    Toml(usize, String),
    /// It has this many players.
    #[error("it needs 2 players, and has {0}")]
    Players(usize),
    /// Both players have this mark.
    #[error("both players have the mark {0}")]
    SameMark(Mark),
    /// A variation is said to come after this many moves, and there are fewer.
    #[error("a variation comes after {0} moves, and the game has fewer")]
    Stranded(usize),
    /// It ends in the middle of something.
    #[error("it is cut short")]
    CutShort,
    /// This text is where an SGF property should be.
    #[error("\"{0}\" is not an SGF property")]
    Property(String),
    /// In SGF, this move is the end of a text, which has lost its `]`.
    #[error("a text runs on into the move {0}], so a ] is missing or the encoding is wrong")]
    Swallowed(String),
    /// This is given as a point, and is none on this board.
    #[error("\"{0}\" is not a point of the {1} board")]
    Point(String, Size),
}

impl From<MovesError> for RecordError {
    fn from(error: MovesError) -> Self {
        Self::Moves(error)
    }
}

impl From<Damage> for RecordError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}
