//! Where a command's game comes from: a file, a position, or `--moves`.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use parlour_tictactoe::{
    Format, Game, Mark, MoveError, MovesError, Note, Opened, PositionError, RecordError,
    RecordFile, RuleChoice, Rules, Setup,
};

use crate::{input, output};

/// The options of `play` and `review`, which take one game.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Source {
    /// Begin at this position, such as XO./.X./...
    #[arg(long)]
    pub(super) position: Option<String>,

    #[command(flatten)]
    pub(super) place: Place,
}

impl Source {
    /// The options that do not go with a file.
    pub(super) const WITHOUT_A_FILE: [&str; 4] = ["moves", "position", "first", "to_move"];

    /// The game that the options give, where there is no file.
    pub(super) fn game(&self, rules: RuleChoice) -> anyhow::Result<Game> {
        self.place.check_no_file_is_needed()?;
        self.place.after(self.position.as_deref(), rules)
    }
}

/// The options that lead from a position, or from a file, to the place that is meant.
#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Place {
    /// Play these moves first, such as '5 1 9', h8i9j10 or '1. h8 i9 2. j10'
    #[arg(long, allow_hyphen_values = true)]
    pub(super) moves: Option<String>,

    /// Take the position as a problem with this side to move, whether or not play can reach it
    #[arg(long, value_name = "x|o")]
    pub(super) to_move: Option<Mark>,

    /// Who started [default: the one with more marks; x if they are equal, and in a problem]
    #[arg(long, value_name = "x|o")]
    pub(super) first: Option<Mark>,

    /// Which game of a file that holds many, counted from 1
    #[arg(long, value_name = "N")]
    pub(super) game: Option<usize>,

    /// Stop after N moves of a file's main line; 0 is its set-up or the empty board
    #[arg(long, value_name = "N")]
    pub(super) ply: Option<usize>,
}

impl Place {
    /// A game between two nameless people, from a position or the empty board.
    pub(super) fn after(&self, position: Option<&str>, rules: RuleChoice) -> anyhow::Result<Game> {
        let new = |rules| Game::new(rules, Default::default(), self.first.unwrap_or(Mark::X));
        let Some(position) = position else {
            ensure!(
                self.to_move.is_none(),
                "--to-move needs a position: to say who starts on the empty board, use --first"
            );
            let opening = rules.opening.unwrap_or_default();
            return self.continued(new(rules.rules()?).with_opening(opening));
        };
        let setup: Setup = position.parse()?;
        let game = new(rules.rules_on(setup.size())?);
        let game = match self.to_move {
            Some(mark) => game.with_setup(&setup, mark),
            None => (setup.position(game.rules(), self.first)).map(|it| game.with_position(it)),
        };
        self.continued(game.map_err(with_position_advice)?)
    }

    /// The place in a file's game.
    pub(super) fn within(&self, mut game: Game) -> anyhow::Result<Game> {
        ensure!(
            self.first.is_none(),
            "a file says who started: leave out --first"
        );
        if let Some(ply) = self.ply {
            game = game.main_line();
            let end = game.moves().len();
            ensure!(
                ply <= end,
                "--ply is {ply}, but the game ends after move {end}"
            );
            game.go_to_ply(ply);
        }
        if let Some(mark) = self.to_move {
            let setup = Setup::from(game.position());
            game = game.with_setup(&setup, mark)?;
        }
        self.continued(game)
    }

    pub(super) fn check_no_file_is_needed(&self) -> anyhow::Result<()> {
        let is_needed = self.game.or(self.ply).is_some();
        ensure!(!is_needed, "--game and --ply need a game's file");
        Ok(())
    }

    /// The game after the moves of `--moves`.
    fn continued(&self, mut game: Game) -> anyhow::Result<Game> {
        let Some(moves) = &self.moves else {
            return Ok(game);
        };
        let Err(error) = game.play_moves(moves) else {
            return Ok(game);
        };
        let mut larger = Game::new(Rules::new(20, 20, 5)?, Default::default(), Mark::X);
        let needs_size = matches!(error, MovesError::Unreadable(..))
            && game.rules() == Rules::default()
            && larger.play_moves(moves).is_ok();
        let advice = "for a larger board, give its size, as in --size 15";
        ensure!(!needs_size, "{error}; {advice}");
        Err(error.into())
    }
}

fn with_position_advice(error: PositionError) -> anyhow::Error {
    match error {
        PositionError::OtherMustHaveStarted(mark) => {
            let other = mark.other();
            anyhow!("{error}; if {other} started, say --first {}", other.name())
        }
        PositionError::Counts(..) | PositionError::ForbiddenMove(_) => {
            anyhow!("{error}; for a problem, say whose turn it is with --to-move")
        }
        PositionError::WrongSize(..) => anyhow!("{error}: leave out --size"),
        _ => error.into(),
    }
}

/// A file as it was read, and the game that was picked from it.
pub(super) struct GameFile {
    pub(super) bytes: Vec<u8>,
    pub(super) format: Format,
    pub(super) opened: Opened,
}

/// Opens a file's only game, or the one with this number, and prints what was assumed or left out.
pub(super) fn open(
    path: &Path,
    game: Option<usize>,
    rules: RuleChoice,
) -> anyhow::Result<GameFile> {
    let bytes = input::read_file(path, "saved game", RecordFile::MAX_BYTES / input::MEGABYTE)?;
    let file = match input::encoding() {
        Some(encoding) => RecordFile::read_as(&bytes, encoding.name()),
        None => RecordFile::read(&bytes),
    };
    let (format, opened) = file
        .and_then(|file| Ok((file.format(), file.open(game, rules)?)))
        .map_err(with_record_advice)
        .with_context(|| format!("cannot open {}", path.display()))?;
    for note in &opened.notes {
        match note {
            Note::Garbled(_) => {
                output::note(format!("{note}: name their encoding with --encoding"))
            }
            _ => output::note(note),
        }
    }
    Ok(GameFile {
        bytes,
        format,
        opened,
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
        RecordError::Undecodable(..) => "name the file's encoding, as in --encoding gbk",
        _ => return error.into(),
    };
    anyhow!("{error}: {advice}")
}
