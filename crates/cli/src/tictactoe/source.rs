//! Where a command's game comes from: a file, a position, or `--moves`.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use parlour_tictactoe::{
    Format, Game, Loss, Mark, MoveError, MovesError, Note, Player, PositionError, RecordError,
    RecordFile, Rules, Setup,
};

use super::options::RuleOptions;
use crate::{input, output};

#[derive(clap::Args)]
pub(super) struct Source {
    /// A saved game, or a record in SGF, PSQ, RenLib's format or numbered moves
    #[arg(required_unless_present = "moves", conflicts_with_all = ["moves", "position", "first", "to_move"])]
    file: Option<PathBuf>,

    /// Start --moves from this position, such as XO./.X./...
    #[arg(long)]
    position: Option<String>,

    #[command(flatten)]
    beginning: Beginning,

    #[command(flatten)]
    pick: Pick,
}

impl Source {
    pub(super) fn game(&self, rules: RuleOptions) -> anyhow::Result<Game> {
        let Some(path) = &self.file else {
            self.pick.check_unused()?;
            return self.beginning.game(self.position.as_deref(), rules);
        };
        let opened = open(path, self.pick.game, rules)?.announced();
        self.pick.place(opened.game.as_played())
    }
}

/// Who starts from a position, and the moves after it.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Beginning {
    /// Play these moves first, such as '5 1 9', h8i9j10 or '1. h8 i9 2. j10'
    #[arg(long, allow_hyphen_values = true)]
    pub(super) moves: Option<String>,

    /// Take the position as a problem with this side to move, whether or not play can reach it
    #[arg(long, value_name = "x|o")]
    pub(super) to_move: Option<Mark>,

    /// Who started [default: the one with more marks; x if they are equal, and in a problem]
    #[arg(long, value_name = "x|o")]
    pub(super) first: Option<Mark>,
}

impl Beginning {
    /// A game between two nameless people, from a position or the empty board.
    pub(super) fn game(&self, position: Option<&str>, rules: RuleOptions) -> anyhow::Result<Game> {
        let new = |rules| {
            let players = ["", ""].map(Player::person);
            Game::new(rules, players, self.first.unwrap_or(Mark::X))
        };
        let Some(position) = position else {
            ensure!(
                self.to_move.is_none(),
                "--to-move needs a position: to say who starts on the empty board, use --first"
            );
            return self.continued(new(rules.rules()?).with_opening(rules.opening()));
        };
        let setup: Setup = position.parse()?;
        let rules = rules.rules_on(setup.size())?;
        let game = match self.to_move {
            Some(mark) => new(rules).with_setup(&setup, mark),
            None => {
                (setup.position(rules, self.first)).map(|start| new(rules).with_position(start))
            }
        };
        self.continued(game.map_err(with_position_advice)?)
    }

    /// The game after the moves of `--moves`.
    pub(super) fn continued(&self, mut game: Game) -> anyhow::Result<Game> {
        let Some(moves) = &self.moves else {
            return Ok(game);
        };
        let is_meant_for_a_larger_board = |game: &Game| {
            let five_in_a_row = Rules::new(20, 20, 5).expect("these are Gomocup's usual rules");
            let mut larger = Game::new(five_in_a_row, ["", ""].map(Player::person), Mark::X);
            game.rules() == Rules::default() && larger.play_moves(moves).is_ok()
        };
        match game.play_moves(moves) {
            Ok(()) => Ok(game),
            Err(error @ MovesError::Unreadable(..)) if is_meant_for_a_larger_board(&game) => Err(
                anyhow!("{error}; for a larger board, give its size, as in --size 15"),
            ),
            Err(error) => Err(error.into()),
        }
    }
}

fn with_position_advice(error: PositionError) -> anyhow::Error {
    match error {
        PositionError::OtherMustHaveStarted(mark) => {
            let other = mark.other();
            anyhow!("{error}; if {other} started, say --first {}", other.name())
        }
        PositionError::Counts { .. } | PositionError::ForbiddenMove(_) => {
            anyhow!("{error}; for a problem, say whose turn it is with --to-move")
        }
        PositionError::WrongSize { .. } => anyhow!("{error}: leave out --size"),
        _ => error.into(),
    }
}

/// Which game of a file, and where in it.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Pick {
    /// Which game of a file that holds many, counted from 1
    #[arg(long, value_name = "N")]
    pub(super) game: Option<usize>,

    /// Stop after N moves of a file's main line; 0 is its set-up or the empty board
    #[arg(long, value_name = "N")]
    pub(super) ply: Option<usize>,
}

impl Pick {
    pub(super) fn place(&self, game: Game) -> anyhow::Result<Game> {
        let Some(ply) = self.ply else {
            return Ok(game);
        };
        let mut game = game.main_line();
        let length = game.moves().len();
        ensure!(
            ply <= length,
            "--ply is {ply}, but the game ends after move {length}"
        );
        game.go_to_ply(ply);
        Ok(game)
    }

    pub(super) fn check_unused(&self) -> anyhow::Result<()> {
        ensure!(
            *self == Self::default(),
            "--game and --ply need a game's file"
        );
        Ok(())
    }
}

/// A game from a file.
pub(super) struct Opened {
    pub(super) game: Game,
    pub(super) format: Format,
    pub(super) bytes: Vec<u8>,
    /// What the file has on this game that a [`Game`] does not keep.
    pub(super) loss: Option<Loss>,
    notes: Vec<Note>,
}

impl Opened {
    /// Prints what had to be assumed or left out.
    pub(super) fn announced(self) -> Self {
        for note in &self.notes {
            let advice = match note {
                Note::Garbled(_) => ": name their encoding with --encoding",
                _ => "",
            };
            output::note(format_args!("{note}{advice}"));
        }
        self
    }
}

/// Opens a file's only game, or the one with this number.
pub(super) fn open(
    path: &Path,
    number: Option<usize>,
    options: RuleOptions,
) -> anyhow::Result<Opened> {
    let bytes = input::read_file(path, "saved game", RecordFile::MAX_BYTES / input::MEGABYTE)?;
    let opened = read(bytes, number, options).map_err(with_record_advice);
    opened.with_context(|| format!("cannot open {}", path.display()))
}

fn read(bytes: Vec<u8>, number: Option<usize>, rules: RuleOptions) -> Result<Opened, RecordError> {
    let file = match input::encoding() {
        Some(encoding) => RecordFile::read_as(&bytes, encoding.name())?,
        None => RecordFile::read(&bytes)?,
    };
    let opened = file.record(number)?.open(rules.into())?;
    Ok(Opened {
        game: opened.game,
        format: file.format(),
        bytes,
        loss: opened.loss,
        notes: opened.notes,
    })
}

fn with_record_advice(error: RecordError) -> anyhow::Error {
    let advice = match error {
        RecordError::ManyGames(count) => &format!("pick one with --game 1 to --game {count}"),
        RecordError::OwnRules(_) => "leave out the options that change them",
        RecordError::OwnOpening(_) => "leave out --opening",
        RecordError::AssumedRules(_, MovesError::Refused(_, MoveError::OffBoard(_))) => {
            "give the board with --size"
        }
        RecordError::AssumedRules(..) | RecordError::NeedsRule(_) => {
            "name it with --renju, --exact or --caro, or with --connect 5 for plain five in a row"
        }
        RecordError::Undecodable { .. } => "name the file's encoding, as in --encoding gbk",
        _ => return error.into(),
    };
    anyhow!("{error}: {advice}")
}
