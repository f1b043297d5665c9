//! A game as the fields of a form, which are also those of a link.

use parlour_tictactoe::{Game, Level, Mark, Opening, Player, RuleChoice, Rules, Scoreboard, Terms};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::field::{filled, is_ticked, parsed, tick, whole_number};

/// All that a saved game holds. Any field may be blank.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize, Tsify)]
#[serde(default)]
pub struct GameForm {
    size: String,
    connect: String,
    misere: String,
    exact: String,
    renju: String,
    caro: String,
    opening: String,
    name1: String,
    level1: String,
    name2: String,
    level2: String,
    /// Player 1's, at the start.
    mark: String,
    /// The number of the player who starts.
    first: String,
    /// Earlier wins for X, wins for O and draws, such as `2-1-4`.
    score: String,
    /// The game's notation: its moves and choices, and any set-up, variations and comments.
    moves: String,
}

impl GameForm {
    /// The form that describes a game. A name that nobody chose is left blank.
    pub fn of(game: &Game) -> Self {
        Self::with_moves(game.terms(), game.notation())
    }

    /// The same with only the steps that lead to the current position.
    pub fn line_of(game: &Game) -> Self {
        Self::with_moves(game.terms(), game.line_notation())
    }

    /// The form for another game like this one. The usual line is blank, so that it follows the size.
    pub fn settings_of(game: &Game) -> Self {
        let mut form = Self::with_moves(game.terms(), String::new());
        if game.rules().connect() == Rules::for_size(game.rules().size()).connect() {
            form.connect.clear();
        }
        form
    }

    fn with_moves(terms: &Terms, moves: String) -> Self {
        let (rules, [one, two]) = (terms.rules, &terms.players);
        let Scoreboard { x, o, draws } = terms.score;
        let level = |player: &Player| player.level().map_or("", Level::name).to_owned();
        Self {
            size: format!("{}x{}", rules.width(), rules.height()),
            connect: rules.connect().to_string(),
            misere: tick(rules.is_misere()),
            exact: tick(rules.is_exact()),
            renju: tick(rules.is_renju()),
            caro: tick(rules.is_caro()),
            opening: match terms.opening {
                Opening::Free => String::new(),
                opening => opening.to_string(),
            },
            name1: one.chosen_name().unwrap_or_default().to_owned(),
            level1: level(one),
            name2: two.chosen_name().unwrap_or_default().to_owned(),
            level2: level(two),
            mark: terms.mark.name().to_owned(),
            first: if terms.first == terms.mark { "1" } else { "2" }.to_owned(),
            score: format!("{x}-{o}-{draws}"),
            moves,
        }
    }

    /// The game that the form describes.
    pub fn game(&self) -> Result<Game, JsError> {
        let mark: Mark = parsed(&self.mark)?.unwrap_or_default();
        let terms = Terms {
            players: [
                Player::new(&self.name1, parsed(&self.level1)?),
                Player::new(&self.name2, parsed(&self.level2)?),
            ],
            mark,
            first: match filled(&self.first) {
                None | Some("1") => mark,
                Some("2") => mark.other(),
                Some(_) => return Err(JsError::new("the first to move must be player 1 or 2")),
            },
            rules: self.rules()?,
            opening: parsed(&self.opening)?.unwrap_or_default(),
            score: self.score()?,
        };
        let mut game = terms.game();
        game.play_moves(&self.moves)?;
        Ok(game)
    }

    fn rules(&self) -> Result<Rules, JsError> {
        let choice = RuleChoice {
            size: parsed(&self.size)?,
            connect: whole_number("the length of a line", &self.connect)?,
            misere: is_ticked("misere", &self.misere)?,
            exact: is_ticked("exact", &self.exact)?,
            renju: is_ticked("renju", &self.renju)?,
            caro: is_ticked("caro", &self.caro)?,
            opening: None,
        };
        // In a link, a blank size has always meant 3×3 for every game but renju.
        Ok(match choice.renju {
            true => choice.rules()?,
            false => choice.rules_on(Rules::default().size())?,
        })
    }

    fn score(&self) -> Result<Scoreboard, JsError> {
        let tallies = filled(&self.score).unwrap_or("0-0-0").split('-');
        match tallies.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(x), Ok(o), Ok(draws)] => Ok(Scoreboard { x, o, draws }),
            _ => Err(JsError::new(
                "the score must be three numbers, such as 2-1-4",
            )),
        }
    }
}
