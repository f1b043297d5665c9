//! A game as the fields of a form, which are also those of a link.

use parlour_tictactoe::{Game, Mark, Player, Rules, Scoreboard};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::field::{filled, is_ticked, parsed, tick, whole_number};

/// All that a saved game holds. Any field may be blank.
#[derive(Default, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct GameForm {
    size: String,
    connect: String,
    misere: String,
    exact: String,
    name1: String,
    level1: String,
    name2: String,
    level2: String,
    /// Player 1's.
    mark: String,
    /// The number of the player who starts.
    first: String,
    /// Earlier wins for X, wins for O and draws, such as `2-1-4`.
    score: String,
    moves: String,
}

impl GameForm {
    pub(super) fn of(game: &Game) -> Self {
        let (rules, score) = (game.rules(), game.earlier_score());
        let [one, two] = game.marks().map(|mark| game.player(mark));
        let level = |player: &Player| player.level().map(|level| level.to_string());
        let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
        Self {
            size: format!("{}x{}", rules.width(), rules.height()),
            connect: rules.connect().to_string(),
            misere: tick(rules.is_misere()),
            exact: tick(rules.is_exact()),
            name1: one.name().to_owned(),
            level1: level(one).unwrap_or_default(),
            name2: two.name().to_owned(),
            level2: level(two).unwrap_or_default(),
            mark: game.marks()[0].name().to_owned(),
            first: if game.first() == game.marks()[0] {
                "1"
            } else {
                "2"
            }
            .to_owned(),
            score: format!(
                "{}-{}-{}",
                score.wins(Mark::X),
                score.wins(Mark::O),
                score.draws()
            ),
            moves: moves.join(","),
        }
    }

    pub(super) fn game(&self) -> Result<Game, JsError> {
        let players = [
            player(&self.name1, &self.level1)?,
            player(&self.name2, &self.level2)?,
        ];
        let mark = parsed(&self.mark)?.unwrap_or(Mark::X);
        let first = match filled(&self.first) {
            None | Some("1") => mark,
            Some("2") => mark.other(),
            Some(_) => return Err(JsError::new("the first to move must be player 1 or 2")),
        };
        let game = Game::new(self.rules()?, players, mark);
        let mut game = game.started_by(first).following(self.score()?);
        game.play_moves(&self.moves)?;
        Ok(game)
    }

    fn rules(&self) -> Result<Rules, JsError> {
        let usual = Rules::for_size(parsed(&self.size)?.unwrap_or_default());
        let connect = whole_number("the length of a line", &self.connect)?;
        let rules = Rules::new(
            usual.width(),
            usual.height(),
            connect.unwrap_or(usual.connect()),
        )?;
        let rules = rules.misere(is_ticked("misere", &self.misere)?);
        Ok(rules.exact(is_ticked("exact", &self.exact)?))
    }

    fn score(&self) -> Result<Scoreboard, JsError> {
        let tallies = filled(&self.score).unwrap_or("0-0-0").split('-');
        match tallies.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(x), Ok(o), Ok(draws)] => Ok(Scoreboard::new(x, o, draws)),
            _ => Err(JsError::new(
                "the score must be three numbers, such as 2-1-4",
            )),
        }
    }
}

fn player(name: &str, level: &str) -> Result<Player, JsError> {
    Ok(match parsed(level)? {
        Some(level) => Player::computer(level).named(name),
        None => Player::person(name),
    })
}
