//! Saved games on disk. A file is replaced whole or not at all, and never by surprise.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use parlour_tictactoe::{Game, Mark};

use super::options::RuleOptions;
use crate::{input, outcome::Outcome};

pub(super) fn open(path: &Path, rules: RuleOptions) -> anyhow::Result<Game> {
    let bytes = input::read_file(path, "saved game", Game::MAX_RECORD_BYTES / input::MEGABYTE)?;
    let game =
        Game::from_record(bytes).with_context(|| format!("cannot open {}", path.display()))?;
    rules.check_against(game.rules())?;
    Ok(game)
}

/// The files that one run of the program may write.
#[derive(Default)]
pub(super) struct Files {
    autosave: Option<Autosave>,
    /// Files that hold the current game, and so may be replaced without asking.
    ours: HashSet<PathBuf>,
    last_named: Option<PathBuf>,
    force: bool,
}

/// The file that is written after every move.
struct Autosave {
    /// Where the first game of the series went, which the others are named after.
    series: PathBuf,
    number: u64,
    /// The text that the file is known to hold.
    written: Option<String>,
    is_behind: bool,
}

impl Files {
    /// Autosaves to `save`, or else to the file that it was `resumed` from.
    pub(super) fn new(
        save: Option<PathBuf>,
        resumed: Option<(&Path, &Game)>,
        force: bool,
    ) -> anyhow::Result<Self> {
        let mut files = Self {
            force,
            ..Self::default()
        };
        files.ours.extend(resumed.map(|(path, _)| resolved(path)));
        if let Some(path) = save {
            ensure!(
                files.may_write(&path),
                "{} already exists: carry on with --resume, replace it with --force, or choose another name",
                path.display()
            );
            files.autosave = Some(Autosave {
                series: path,
                number: 1,
                written: None,
                is_behind: false,
            });
        } else if let Some((path, game)) = resumed {
            let (series, number) = place_in_series(path, game);
            files.autosave = Some(Autosave {
                series,
                number,
                written: Some(game.to_record()),
                is_behind: false,
            });
        }
        Ok(files)
    }

    /// Brings the autosave file, if there is one, up to date. A failure is reported once for each change.
    pub(super) fn autosave(&mut self, game: &Game) -> anyhow::Result<()> {
        let Some(mut autosave) = self.autosave.take() else {
            return Ok(());
        };
        let record = Some(game.to_record());
        let mut result = Ok(());
        if autosave.written != record {
            let path = autosave.path();
            result = self.write(&path, game, self.may_write(&path));
            (autosave.written, autosave.is_behind) = (record, result.is_err());
        }
        self.autosave = Some(autosave);
        result
    }

    /// Leaves the last game's files alone from now on, and moves to the next free name.
    pub(super) fn begin_next_game(&mut self) {
        self.ours.clear();
        self.last_named = None;
        if let Some(autosave) = &mut self.autosave {
            autosave.written = None;
            autosave.number += 1;
            while !self.force && autosave.path().exists() {
                autosave.number += 1;
            }
        }
    }

    /// The file that a bare `save` means.
    pub(super) fn usual(&self) -> Option<PathBuf> {
        self.last_named
            .clone()
            .or_else(|| Some(self.autosave.as_ref()?.path()))
    }

    /// Whether saving here would destroy something other than an earlier save of this game.
    pub(super) fn would_overwrite(&self, path: &Path) -> bool {
        let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        holds_something && !self.may_write(path)
    }

    /// Saves where the player said, over whatever is there.
    pub(super) fn save(&mut self, path: &Path, game: &Game) -> anyhow::Result<()> {
        self.write(path, game, true)?;
        self.last_named = Some(path.to_owned());
        Ok(())
    }

    /// A failure if the autosave file does not hold the game.
    pub(super) fn outcome(&self) -> Outcome {
        match &self.autosave {
            Some(autosave) if autosave.is_behind => Outcome::Failed,
            _ => Outcome::Done,
        }
    }

    fn may_write(&self, path: &Path) -> bool {
        self.force || !path.exists() || self.ours.contains(&resolved(path))
    }

    fn write(&mut self, path: &Path, game: &Game, may_replace: bool) -> anyhow::Result<()> {
        let failure = || format!("cannot save to {}", path.display());
        let record = game.to_record();
        ensure!(
            may_replace,
            "{}: another file has taken that name",
            failure()
        );
        ensure!(
            record.len() <= Game::MAX_RECORD_BYTES,
            "{}: the names take it over the limit of 1 MB",
            failure()
        );
        write_atomically(&resolved(path), &record).with_context(failure)?;
        self.ours.insert(resolved(path));
        Ok(())
    }
}

impl Autosave {
    /// `game.toml`, then `game-2.toml`, and so on.
    fn path(&self) -> PathBuf {
        if self.number == 1 {
            return self.series.clone();
        }
        let mut stem = self.series.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{}", self.number));
        with_stem(&self.series, stem)
    }
}

/// Takes `game-3.toml` for the third of the series `game.toml`, if it does hold a third game.
fn place_in_series(path: &Path, game: &Game) -> (PathBuf, u64) {
    let score = game.earlier_score();
    let earlier: u64 = [score.wins(Mark::X), score.wins(Mark::O), score.draws()]
        .map(u64::from)
        .iter()
        .sum();
    let stem = path.file_stem().and_then(|stem| stem.to_str());
    match stem.and_then(|stem| stem.strip_suffix(&format!("-{}", earlier + 1))) {
        Some(stem) if earlier > 0 && !stem.is_empty() && path.extension().is_some() => {
            (with_stem(path, stem.into()), earlier + 1)
        }
        _ => (path.to_owned(), 1),
    }
}

fn with_stem(path: &Path, mut name: OsString) -> PathBuf {
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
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

/// The file that a path leads to, so that saving through a link keeps the link.
fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Writes a new file beside the old one, and renames it over that only once it is safe on disk.
fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    // Made as any other file is, since a temporary one would be private to its owner.
    let mut new = tempfile::Builder::new()
        .prefix(".parlour")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(text.as_bytes())?;
    new.as_file().sync_all()?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}
