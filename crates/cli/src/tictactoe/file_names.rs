//! The names of a game's files: `game.toml`, its rematch `game-2.toml`, its copy `game-copy.toml`.

use std::env;
use std::path::{Path, PathBuf};

use parlour_tictactoe::Game;

/// The files of a game and its rematches.
pub(super) struct Series {
    first: PathBuf,
    number: u64,
}

impl Series {
    pub(super) fn starting_at(first: PathBuf) -> Self {
        Self { first, number: 1 }
    }

    /// Takes `game-3.toml` for the third of the series `game.toml`, if it does hold a third game.
    pub(super) fn resumed(path: &Path, game: &Game) -> Self {
        let score = game.terms().score;
        let number = 1 + u64::from(score.x) + u64::from(score.o) + u64::from(score.draws);
        let stem = path.file_stem().and_then(|stem| stem.to_str());
        let stem = stem.and_then(|stem| stem.strip_suffix(&format!("-{number}")));
        match (stem, path.extension()) {
            (Some(stem), Some(extension)) if number > 1 && !stem.is_empty() => Self {
                first: path.with_file_name(stem).with_added_extension(extension),
                number,
            },
            _ => Self::starting_at(path.to_owned()),
        }
    }

    pub(super) fn path(&self) -> PathBuf {
        match self.number {
            1 => self.first.clone(),
            number => with_suffix(&self.first, &format!("-{number}")),
        }
    }

    /// Moves on to the next game's name, and past those that are taken unless `force`.
    pub(super) fn advance(&mut self, force: bool) {
        self.number += 1;
        while !force && self.path().exists() {
            self.number += 1;
        }
    }
}

/// The first of `game-copy.toml`, `game-copy-2.toml` and so on that is free.
pub(super) fn free_copy_of(path: &Path) -> PathBuf {
    let mut copies = Series::starting_at(with_suffix(path, "-copy"));
    if copies.path().exists() {
        copies.advance(false);
    }
    copies.path()
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut stem = path.file_stem().unwrap_or_default().to_owned();
    stem.push(suffix);
    path.with_file_name(stem)
        .with_added_extension(path.extension().unwrap_or_default())
}

/// A file name as a player types it, with no shell to take off quotes or expand `~`.
pub(super) fn path_typed(text: &str) -> PathBuf {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = unquoted('"').or(unquoted('\'')).unwrap_or(text);
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
