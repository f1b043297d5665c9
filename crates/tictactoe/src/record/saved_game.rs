//! Parlour's own format, in TOML.

use std::{ops::Not, str::FromStr};

use parlour_text::escaped;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::replay::Stated;
use super::{Record, RecordError};
use crate::{Game, Level, Mark, Opening, Player, Rules, Scoreboard};

/// Version 2 adds `opening`, `renju` and `caro`. A game that needs none of them is written as version 1.
const LATEST_VERSION: i64 = 2;
const HEADING: &str =
    "# A game of tic-tac-toe, saved by Parlour. The score is that of the games before it.\n";
const LONGEST_CAUSE: usize = 120;

/// What every version of the format shares.
#[derive(Deserialize)]
struct Header {
    version: Option<i64>,
}

/// The score comes last and is required, so that a file cut short is noticed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    version: i64,
    first: String,
    opening: Option<String>,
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
    #[serde(default, skip_serializing_if = "Not::not")]
    renju: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    caro: bool,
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
    /// The text of a saved game: everything but the moves that could be redone.
    pub fn to_record(&self) -> String {
        let text = toml::to_string(&SavedGame::from(self));
        HEADING.to_owned() + &text.expect("TOML can hold any strings and small numbers")
    }
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    match parsed::<Header>(text)?.version {
        Some(1..=LATEST_VERSION) => parsed::<SavedGame>(text)?.record(),
        Some(version) if version > LATEST_VERSION => Err(RecordError::Newer(version)),
        _ => Err(RecordError::NoVersion),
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

impl From<&Game> for SavedGame {
    fn from(game: &Game) -> Self {
        let moves = game.steps().iter().map(ToString::to_string).collect();
        let game = game.clone().restarted();
        let (rules, score) = (game.rules(), game.earlier_score());
        let opening = (game.opening() != Opening::Free).then(|| game.opening().to_string());
        let has_new_rule = opening.is_some() || rules.is_renju() || rules.is_caro();
        let player = |mark: Mark| PlayerRecord {
            name: game.player(mark).name().to_owned(),
            mark: mark.name().to_owned(),
            level: game.player(mark).level().as_ref().map(Level::to_string),
        };
        Self {
            version: if has_new_rule { 2 } else { 1 },
            first: game.first().name().to_owned(),
            opening,
            moves,
            rules: RulesRecord {
                width: rules.width(),
                height: rules.height(),
                connect: rules.connect(),
                misere: rules.is_misere(),
                exact: rules.is_exact(),
                renju: rules.is_renju(),
                caro: rules.is_caro(),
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

impl SavedGame {
    fn record(self) -> Result<Record, RecordError> {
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
        let opening = self.opening.as_deref().map(named).transpose()?;
        let start = Game::new(self.rules.rules()?, [one.player()?, two.player()?], mark)
            .started_by(named(&self.first)?)
            .following(Scoreboard::new(
                self.score.x,
                self.score.o,
                self.score.draws,
            ))
            .with_opening(opening.unwrap_or_default());
        Ok(Record {
            moves: self.moves,
            ..Record::of(start, Stated::All)
        })
    }
}

impl RulesRecord {
    fn rules(&self) -> Result<Rules, RecordError> {
        let rules =
            Rules::new(self.width, self.height, self.connect).map_err(RecordError::Rules)?;
        if self.renju && (self.misere || self.exact || self.caro) {
            let cause = "renju cannot be combined with misere, exact or caro";
            return Err(RecordError::Damaged(cause.to_owned()));
        }
        Ok(rules
            .misere(self.misere)
            .exact(self.exact)
            .caro(self.caro)
            .renju(self.renju))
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
