//! A game as a TOML file.

use std::str::FromStr;

use parlour_text::{decode, escaped};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Game, Level, Mark, MovesError, Player, Rules, RulesError, Scoreboard};

const VERSION: i64 = 1;
const HEADING: &str =
    "# A game of tic-tac-toe, saved by Parlour. The score is that of the games before it.\n";
const LONGEST_CAUSE: usize = 120;

/// Why a saved game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Game::MAX_RECORD_BYTES`].
    #[error("this is not a saved game: it is larger than the limit of 1 MB")]
    TooLarge,
    /// It does not say which version of the format it follows.
    #[error("this is not a saved game: it lacks the line \"version = 1\"")]
    NoVersion,
    /// It follows this later version of the format.
    #[error(
        "this game was saved in version {0} of the format, by a newer Parlour: upgrade to open it"
    )]
    Newer(i64),
    /// It is not TOML, or a key is missing, unknown or of the wrong kind.
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
    /// There is no game with its rules.
    #[error("the saved game is damaged: {0}")]
    Rules(RulesError),
    /// Its moves cannot be played.
    #[error("the saved game is damaged at {0}")]
    Moves(MovesError),
}

/// What every version of the format shares.
#[derive(Deserialize)]
struct Header {
    version: Option<i64>,
}

/// The score comes last and is required, so that a file cut short is noticed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: i64,
    first: String,
    moves: Vec<String>,
    rules: RulesRecord,
    players: Vec<PlayerRecord>,
    score: ScoreRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesRecord {
    width: usize,
    height: usize,
    connect: usize,
    misere: bool,
    exact: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerRecord {
    name: String,
    mark: String,
    level: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreRecord {
    x: u32,
    o: u32,
    draws: u32,
}

impl Game {
    /// The most bytes that a saved game may have.
    pub const MAX_RECORD_BYTES: usize = 1 << 20;

    /// The text of a saved game: everything but the moves that could be redone.
    pub fn to_record(&self) -> String {
        let text = toml::to_string(&Record::from(self));
        HEADING.to_owned() + &text.expect("TOML can hold any strings and small numbers")
    }

    /// Opens a saved game from its text or its bytes, with any line ends and with or without a BOM.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        if record.as_ref().len() > Self::MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode(record.as_ref())
            .0
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        match parsed::<Header>(&text)?.version {
            Some(VERSION) => parsed::<Record>(&text)?.game(),
            Some(version) if version > VERSION => Err(RecordError::Newer(version)),
            _ => Err(RecordError::NoVersion),
        }
    }
}

fn parsed<T: DeserializeOwned>(text: &str) -> Result<T, RecordError> {
    toml::from_str(text).map_err(|error| {
        let cause: String = error.message().chars().take(LONGEST_CAUSE).collect();
        let cause = escaped(&cause).into_owned();
        let place = error.span().filter(|span| span.end > 0);
        RecordError::Damaged(match place.and_then(|span| text.get(..span.start)) {
            Some(before) => format!("line {}: {cause}", before.split('\n').count()),
            None => cause,
        })
    })
}

fn named<T: FromStr<Err: ToString>>(name: &str) -> Result<T, RecordError> {
    name.parse()
        .map_err(|error: T::Err| RecordError::Damaged(error.to_string()))
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let (rules, score) = (game.rules(), game.earlier_score());
        let player = |mark: Mark| PlayerRecord {
            name: game.player(mark).name().to_owned(),
            mark: mark.name().to_owned(),
            level: game.player(mark).level().as_ref().map(Level::to_string),
        };
        Self {
            version: VERSION,
            first: game.first().name().to_owned(),
            moves: game.moves().iter().map(ToString::to_string).collect(),
            rules: RulesRecord {
                width: rules.width(),
                height: rules.height(),
                connect: rules.connect(),
                misere: rules.is_misere(),
                exact: rules.is_exact(),
            },
            players: game.marks().map(player).into(),
            score: ScoreRecord {
                x: score.wins(Mark::X),
                o: score.wins(Mark::O),
                draws: score.draws(),
            },
        }
    }
}

impl Record {
    fn game(&self) -> Result<Game, RecordError> {
        let [one, two] = &self.players[..] else {
            let cause = format!("it needs 2 players, and has {}", self.players.len());
            return Err(RecordError::Damaged(cause));
        };
        let mark: Mark = named(&one.mark)?;
        if mark == named(&two.mark)? {
            return Err(RecordError::Damaged(format!(
                "both players have the mark {mark}"
            )));
        }
        Game::new(self.rules.rules()?, [one.player()?, two.player()?], mark)
            .started_by(named(&self.first)?)
            .following(Scoreboard::new(
                self.score.x,
                self.score.o,
                self.score.draws,
            ))
            .continued(self.moves.iter().map(String::as_str))
            .map_err(RecordError::Moves)
    }
}

impl RulesRecord {
    fn rules(&self) -> Result<Rules, RecordError> {
        let rules =
            Rules::new(self.width, self.height, self.connect).map_err(RecordError::Rules)?;
        Ok(rules.misere(self.misere).exact(self.exact))
    }
}

impl PlayerRecord {
    fn player(&self) -> Result<Player, RecordError> {
        Ok(Player::new(
            &self.name,
            self.level.as_deref().map(named).transpose()?,
        ))
    }
}
