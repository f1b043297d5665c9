//! Where a command's game comes from: a file, or `--moves`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use parlour_tictactoe::{Format, Game, Mark, MovesError, Player, RecordError, RecordFile, Rules};

use super::options::RuleOptions;
use crate::{input, output};

#[derive(clap::Args)]
pub(super) struct Source {
    /// A saved game, or an SGF or PSQ file
    #[arg(required_unless_present = "moves")]
    file: Option<PathBuf>,

    /// Which game of a file that holds many, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    game: Option<usize>,

    /// The game with these moves, such as '5 1 9' or h8i9j10
    #[arg(long, conflicts_with = "file", allow_hyphen_values = true)]
    moves: Option<String>,

    /// Who made the first of --moves [default: x]
    #[arg(long, value_name = "x|o", conflicts_with = "file")]
    first: Option<Mark>,
}

impl Source {
    pub(super) fn game(&self, rules: RuleOptions) -> anyhow::Result<Game> {
        match &self.file {
            Some(path) => Ok(open(path, self.game, rules)?.game),
            None => with_moves(
                empty_game(rules, self.first)?,
                self.moves.as_deref().unwrap_or_default(),
            ),
        }
    }
}

/// A game between two nameless people.
pub(super) fn empty_game(rules: RuleOptions, first: Option<Mark>) -> anyhow::Result<Game> {
    let players = ["", ""].map(Player::person);
    let game = Game::new(rules.rules()?, players, first.unwrap_or(Mark::X));
    Ok(game.with_opening(rules.opening()))
}

/// The game after the moves of `--moves`.
pub(super) fn with_moves(mut game: Game, moves: &str) -> anyhow::Result<Game> {
    let Err(error) = game.play_moves(moves) else {
        return Ok(game);
    };
    let is_meant_for_a_larger_board = || {
        let five_in_a_row = Rules::new(20, 20, 5).expect("these are Gomocup's usual rules");
        let mut larger = Game::new(five_in_a_row, ["", ""].map(Player::person), Mark::X);
        game.rules() == Rules::default() && larger.play_moves(moves).is_ok()
    };
    Err(match error {
        MovesError::Unreadable(..) if is_meant_for_a_larger_board() => {
            anyhow!("{error}; for a larger board, give its size, as in --size 15")
        }
        _ => error.into(),
    })
}

/// A game from a file.
pub(super) struct Opened {
    pub(super) game: Game,
    pub(super) format: Format,
    pub(super) bytes: Vec<u8>,
    /// What the file has on this game that a [`Game`] does not keep.
    pub(super) extras: Vec<&'static str>,
}

/// Opens a file's only game, or the one with this number, and prints any notes on it.
pub(super) fn open(
    path: &Path,
    number: Option<usize>,
    options: RuleOptions,
) -> anyhow::Result<Opened> {
    let bytes = input::read_file(path, "saved game", RecordFile::MAX_BYTES / input::MEGABYTE)?;
    read(bytes, number, options).with_context(|| format!("cannot open {}", path.display()))
}

fn read(bytes: Vec<u8>, number: Option<usize>, options: RuleOptions) -> anyhow::Result<Opened> {
    let file = RecordFile::read(&bytes)?;
    let record = file.record(number).map_err(with_advice)?;
    let own = record.rules();
    let rules = options.applied_to(own);
    let rules = rules.map_err(|error| error.context(RecordError::OwnRules(own)))?;
    let game = record.game_under(rules).map_err(with_advice)?;
    options.check_opening(game.opening())?;
    record.notes(&game).iter().for_each(output::note);
    Ok(Opened {
        game,
        format: file.format(),
        bytes,
        extras: record.extras().to_vec(),
    })
}

fn with_advice(error: RecordError) -> anyhow::Error {
    match error {
        RecordError::ManyGames(count) => {
            anyhow!("{error}: pick one with --game 1 to --game {count}")
        }
        RecordError::OwnRules(_) => anyhow!("{error}: leave out the options that change them"),
        RecordError::AssumedRules(..) => {
            anyhow!("{error}; name the rule with --exact, --renju, --caro or --connect")
        }
        _ => error.into(),
    }
}
