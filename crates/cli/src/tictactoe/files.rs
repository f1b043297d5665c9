//! Which files a game in play is saved to. None is ever replaced by surprise.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use parlour_tictactoe::{Detail, Format, Game};

use super::disk::{self, Saving, resolved};
use super::file_names::{Series, free_copy_of};
use super::source::Opened;
use crate::outcome::Outcome;

/// The files that one run of the program may write.
#[derive(Default)]
pub(super) struct Files {
    autosave: Option<Autosave>,
    /// The files that hold the current game, by their resolved paths.
    ours: HashMap<PathBuf, Known>,
    last_named: Option<PathBuf>,
    force: bool,
}

/// A file as we last read or wrote it. While it stays so, it may be replaced without asking.
struct Known {
    bytes: Vec<u8>,
    format: Format,
}

/// The file that is written after every move.
struct Autosave {
    series: Series,
    /// The game that was last written there, or that failed to be.
    attempted: Option<Game>,
    is_behind: bool,
    /// For the player to be told with the first save.
    note: Option<String>,
    /// What the player has been told that the format cannot hold.
    told: BTreeSet<Detail>,
}

impl Autosave {
    fn to(series: Series, holding: Option<&Game>) -> Self {
        Self {
            series,
            attempted: holding.cloned(),
            is_behind: false,
            note: None,
            told: BTreeSet::new(),
        }
    }
}

impl Files {
    /// Autosaves to `save`, or else to the file that the game was `resumed` from. Another program's
    /// record may hold more than the game, so that is left alone, for a TOML file beside it.
    pub(super) fn new(
        save: Option<PathBuf>,
        resumed: Option<(&Path, &Opened)>,
        force: bool,
    ) -> anyhow::Result<Self> {
        let mut files = Self {
            force,
            ..Self::default()
        };
        match resumed {
            Some((path, opened)) if opened.format == Format::Toml => {
                let (bytes, format) = (opened.bytes.clone(), opened.format);
                files.ours.insert(resolved(path), Known { bytes, format });
                let series = Series::resumed(path, &opened.game);
                files.autosave = Some(Autosave::to(series, Some(&opened.game)));
            }
            Some((path, opened)) => {
                let mut beside = path.with_extension(Format::Toml.extension());
                if beside.exists() {
                    beside = free_copy_of(&beside);
                }
                let (old, new) = (path.display(), beside.display());
                files.autosave = Some(Autosave {
                    note: Some(format!(
                        "this game is saved to {new}, and {old} is left alone"
                    )),
                    ..Autosave::to(Series::starting_at(beside), Some(&opened.game))
                });
            }
            None => {}
        }
        if let Some(path) = save {
            ensure!(
                force || !path.exists() || files.ours.contains_key(&resolved(&path)),
                "{} already exists: carry on with --resume, replace it with --force, or choose another name",
                path.display()
            );
            files.autosave = Some(Autosave::to(Series::starting_at(path), None));
        }
        Ok(files)
    }

    /// Brings the autosave file, if there is one, up to date, and returns anything that the player
    /// should be told. A failure is reported once for each change.
    pub(super) fn autosave(&mut self, game: &Game) -> anyhow::Result<Option<String>> {
        let record = Some(game.clone());
        let Some(mut autosave) = self.autosave.take_if(|old| old.attempted != record) else {
            return Ok(None);
        };
        let result = self.write_or_branch(&mut autosave, game);
        (autosave.attempted, autosave.is_behind) = (record, result.is_err());
        self.autosave = Some(autosave);
        result
    }

    /// If something else has written the autosave file, keeps that, and goes on in a copy.
    fn write_or_branch(
        &mut self,
        autosave: &mut Autosave,
        game: &Game,
    ) -> anyhow::Result<Option<String>> {
        let path = autosave.series.path();
        let is_first = !self.ours.contains_key(&resolved(&path));
        let cause = match self.write(&path, game, is_first && self.force)? {
            Saving::Done(_) => {
                let loss = self.format_of(&path).cannot_hold(game);
                let told = autosave.told.len();
                autosave
                    .told
                    .extend(loss.iter().flat_map(|loss| loss.details()));
                let news = loss.filter(|_| autosave.told.len() > told);
                return Ok(autosave.note.take().or(news.map(|loss| loss.to_string())));
            }
            Saving::Declined => "was changed by something else",
            Saving::NotOurs => "belongs to another user",
        };
        let copy = self.write_beside(&path, game)?;
        let note = format!(
            "{} {cause}, so it is kept, and this game is now saved to {}",
            path.display(),
            copy.display()
        );
        self.last_named
            .take_if(|named| resolved(named) == resolved(&path));
        *autosave = Autosave::to(Series::starting_at(copy), None);
        Ok(Some(note))
    }

    fn write_beside(&mut self, path: &Path, game: &Game) -> anyhow::Result<PathBuf> {
        let copy = free_copy_of(path);
        match self.write(&copy, game, false)? {
            Saving::Done(_) => Ok(copy),
            _ => bail!(
                "cannot save to {}: another file has just taken that name",
                copy.display()
            ),
        }
    }

    /// Leaves the last game's files alone from now on, and moves to the next free name.
    pub(super) fn begin_next_game(&mut self) {
        self.ours.clear();
        self.last_named = None;
        if let Some(autosave) = &mut self.autosave {
            (autosave.attempted, autosave.note) = (None, None);
            autosave.series.advance(self.force);
        }
    }

    /// The file that a bare `save` means.
    pub(super) fn usual(&self) -> Option<PathBuf> {
        self.last_named
            .clone()
            .or_else(|| Some(self.autosave.as_ref()?.series.path()))
    }

    /// Whether saving here would destroy something other than an earlier save of this game.
    pub(super) fn would_overwrite(&self, path: &Path) -> bool {
        let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        holds_something
            && self.ours.get(&resolved(path)).map_or(!self.force, |known| {
                disk::contents(path).is_ok_and(|bytes| bytes != known.bytes)
            })
    }

    /// Saves where the player said, over whatever is there, and returns what to tell them.
    /// If the autosave file has fallen behind, this one takes its place.
    pub(super) fn save(&mut self, path: &Path, game: &Game) -> anyhow::Result<String> {
        let (path, remark) = match self.write(path, game, true)? {
            Saving::Done(_) => (path, ""),
            Saving::Declined => bail!("another file has just taken that name"),
            Saving::NotOurs => (
                &*self.write_beside(path, game)?,
                ", since that file belongs to another user",
            ),
        };
        self.last_named = Some(path.to_owned());
        let mut report = format!("Saved to {}{remark}.", path.display());
        if let Some(autosave) = self.autosave.as_mut().filter(|old| old.is_behind) {
            autosave.is_behind = false;
            if resolved(&autosave.series.path()) != resolved(path) {
                *autosave = Autosave::to(Series::starting_at(path.to_owned()), Some(game));
                report += " Later moves go there too.";
            }
        }
        let loss = self.format_of(path).cannot_hold(game);
        report.extend(loss.map(|loss| format!(" {loss}.")));
        Ok(report)
    }

    /// The autosave file, if it holds the game as it stands.
    pub(super) fn autosaved(&self) -> Option<PathBuf> {
        let autosave = self.autosave.as_ref().filter(|file| !file.is_behind)?;
        Some(autosave.series.path()).filter(|path| self.ours.contains_key(&resolved(path)))
    }

    /// A failure if the autosave file does not hold the game.
    pub(super) fn outcome(&self) -> Outcome {
        match &self.autosave {
            Some(autosave) if autosave.is_behind => Outcome::Failed,
            _ => Outcome::Done,
        }
    }

    /// A file of ours keeps its format. Any other goes by its name.
    fn format_of(&self, path: &Path) -> Format {
        let known = self.ours.get(&resolved(path)).map(|known| known.format);
        known.or(disk::format_named(path)).unwrap_or(Format::Toml)
    }

    fn write(&mut self, path: &Path, game: &Game, overwrite: bool) -> anyhow::Result<Saving> {
        let (key, format) = (resolved(path), self.format_of(path));
        let is_ours = |old: &[u8]| self.ours.get(&key).is_some_and(|known| known.bytes == old);
        let saving = disk::save(path, game, format, |old| overwrite || is_ours(old))?;
        if let Saving::Done(text) = &saving {
            let bytes = text.clone().into_bytes();
            self.ours.insert(key, Known { bytes, format });
        }
        Ok(saving)
    }
}
