//! A game as the fields of a form, which are also those of a link.

use parlour_tictactoe::{Game, Mark, Opening, Player, RuleChoice, Rules, Scoreboard};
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
        let start = game.clone().restarted();
        let (rules, score, marks) = (start.rules(), start.earlier_score(), start.marks());
        let [one, two] = marks.map(|mark| start.player(mark));
        let level = |player: &Player| player.level().map(|level| level.to_string());
        let (x, o) = (score.wins(Mark::X), score.wins(Mark::O));
        Self {
            size: format!("{}x{}", rules.width(), rules.height()),
            connect: rules.connect().to_string(),
            misere: tick(rules.is_misere()),
            exact: tick(rules.is_exact()),
            renju: tick(rules.is_renju()),
            caro: tick(rules.is_caro()),
            opening: match game.opening() {
                Opening::Free => String::new(),
                opening => opening.to_string(),
            },
            name1: one.chosen_name().unwrap_or_default().to_owned(),
            level1: level(one).unwrap_or_default(),
            name2: two.chosen_name().unwrap_or_default().to_owned(),
            level2: level(two).unwrap_or_default(),
            mark: marks[0].name().to_owned(),
            first: if start.first() == marks[0] { "1" } else { "2" }.to_owned(),
            score: format!("{x}-{o}-{}", score.draws()),
            moves: game.notation(),
        }
    }

    /// The same with only the steps that lead to the current position.
    pub fn line_of(game: &Game) -> Self {
        let start = game.clone().restarted().notation();
        let steps = game.steps().iter().map(ToString::to_string);
        let words = [start]
            .into_iter()
            .chain(steps)
            .filter(|word| !word.is_empty());
        Self {
            moves: Vec::from_iter(words).join(","),
            ..Self::of(&game.clone().restarted())
        }
    }

    /// The form for another game like this one. The usual line is blank, so that it follows the size.
    pub fn settings_of(game: &Game) -> Self {
        let mut form = Self::of(&game.clone().restarted());
        form.moves.clear();
        if game.rules().connect() == Rules::for_size(game.rules().size()).connect() {
            form.connect.clear();
        }
        form
    }

    /// The game that the form describes.
    pub fn game(&self) -> Result<Game, JsError> {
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
        let game = Game::new(self.rules()?, players, mark).started_by(first);
        let game = game.with_opening(parsed(&self.opening)?.unwrap_or_default());
        let mut game = game.following(self.score()?);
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
