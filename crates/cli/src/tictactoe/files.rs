//! Which files a game in play is saved to. None is ever replaced by surprise.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlour_tictactoe::{Format, Game};

use super::disk::{self, Saving, resolved};
use super::file_names::{Series, free_copy_of};
use crate::outcome::Outcome;

/// The files that one run of the program may write.
#[derive(Default)]
pub(super) struct Files {
    force: bool,
    /// The files that hold the current game, by their resolved paths, as we last read or wrote them.
    /// While one stays so, it may be replaced without asking.
    ours: HashMap<PathBuf, (Format, Vec<u8>)>,
    last_named: Option<PathBuf>,
    /// The file that is written after every move.
    autosave: Option<Series>,
    /// The game that was last written there, or that failed to be.
    attempted: Option<Game>,
    is_behind: bool,
    /// For the player to be told with the first autosave, and what they have been told so far.
    note: Option<String>,
    told: HashSet<String>,
}

impl Files {
    pub(super) fn new(force: bool) -> Self {
        Self {
            force,
            ..Self::default()
        }
    }

    /// Autosaves to the file that this game came from. Another program's record may hold more than
    /// the game, so that is left alone, for a TOML file beside it.
    pub(super) fn resume(&mut self, path: &Path, format: Format, bytes: Vec<u8>, game: &Game) {
        self.attempted = Some(game.clone());
        if format == Format::Toml {
            self.ours.insert(resolved(path), (format, bytes));
            self.autosave = Some(Series::resumed(path, game));
            return;
        }
        let mut beside = path.with_extension(Format::Toml.extension());
        if beside.exists() {
            beside = free_copy_of(&beside);
        }
        let (old, new) = (path.display(), beside.display());
        self.note = Some(format!(
            "this game is saved to {new}, and {old} is left alone"
        ));
        self.autosave = Some(Series::starting_at(beside));
    }

    pub(super) fn autosave_to(&mut self, path: PathBuf) -> anyhow::Result<()> {
        ensure!(
            self.force || !path.exists() || self.is_ours(&path),
            "{} already exists: carry on with --resume, replace it with --force, or choose another name",
            path.display()
        );
        (self.attempted, self.note) = (None, None);
        self.autosave = Some(Series::starting_at(path));
        Ok(())
    }

    /// Brings the autosave file, if there is one, up to date, and returns anything that the player
    /// should be told. A failure is reported once for each change.
    pub(super) fn autosave(&mut self, game: &Game) -> anyhow::Result<Option<String>> {
        let path = self.autosave.as_ref().map(Series::path);
        let Some(path) = path.filter(|_| self.attempted.as_ref() != Some(game)) else {
            return Ok(None);
        };
        (self.attempted, self.is_behind) = (Some(game.clone()), true);
        let (written, note) = self.write(&path, game, self.force && !self.is_ours(&path))?;
        self.is_behind = false;
        if written != path {
            self.last_named
                .take_if(|it| resolved(it) == resolved(&path));
            self.autosave = Some(Series::starting_at(written));
        }
        let news = note.filter(|note| self.told.insert(note.clone()));
        Ok(news.or_else(|| self.note.take()))
    }

    /// Leaves the last game's files alone from now on, and moves to the next free name.
    pub(super) fn begin_next_game(&mut self) {
        self.ours.clear();
        (self.last_named, self.attempted, self.note) = (None, None, None);
        if let Some(series) = &mut self.autosave {
            series.advance(self.force);
        }
    }

    /// The file that a bare `save` means.
    pub(super) fn usual(&self) -> Option<PathBuf> {
        let autosave = self.autosave.as_ref().map(Series::path);
        self.last_named.clone().or(autosave)
    }

    /// Whether saving here would destroy something other than an earlier save of this game.
    pub(super) fn would_overwrite(&self, path: &Path) -> bool {
        let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        let known = self.ours.get(&resolved(path));
        let has_changed = |bytes| disk::contents(path).is_ok_and(|now| now != bytes);
        holds_something && known.map_or(!self.force, |known| has_changed(&known.1[..]))
    }

    /// Saves where the player said, over whatever is there, and returns what to tell them.
    /// If the autosave file has fallen behind, this one takes its place.
    pub(super) fn save(&mut self, path: &Path, game: &Game) -> anyhow::Result<String> {
        let (path, note) = self.write(path, game, true)?;
        let mut report = format!("Saved to {}.", path.display());
        if std::mem::take(&mut self.is_behind)
            && let Some(series) = &mut self.autosave
            && resolved(&series.path()) != resolved(&path)
        {
            (*series, self.note) = (Series::starting_at(path.clone()), None);
            report += " Later moves go there too.";
        }
        self.last_named = Some(path);
        report.extend(note.map(|note| format!(" {note}.")));
        Ok(report)
    }

    /// The autosave file, if it holds the game as it stands.
    pub(super) fn autosaved(&self) -> Option<PathBuf> {
        let path = self.autosave.as_ref().map(Series::path);
        path.filter(|path| !self.is_behind && self.is_ours(path))
    }

    /// A failure if the autosave file does not hold the game.
    pub(super) fn outcome(&self) -> Outcome {
        if self.is_behind {
            Outcome::Failed
        } else {
            Outcome::Done
        }
    }

    fn is_ours(&self, path: &Path) -> bool {
        self.ours.contains_key(&resolved(path))
    }

    /// Writes the game here or, if a file here must be kept, to a copy beside it. Returns where, and
    /// what the player should know. A file of ours keeps its format, and any other goes by its name.
    fn write(
        &mut self,
        path: &Path,
        game: &Game,
        overwrite: bool,
    ) -> anyhow::Result<(PathBuf, Option<String>)> {
        let known = self.ours.get(&resolved(path));
        let format = known.map(|known| known.0).or(disk::format_named(path));
        let format = format.unwrap_or(Format::Toml);
        let may_replace = |old: &[u8]| overwrite || known.is_some_and(|known| known.1 == old);
        let cause = match disk::save(path, game, format, may_replace)? {
            Saving::Done(text) => {
                self.ours.insert(resolved(path), (format, text.into()));
                let loss = format.cannot_hold(game).map(|loss| loss.to_string());
                return Ok((path.to_owned(), loss));
            }
            Saving::Declined => "was changed by something else",
            Saving::NotOurs => "belongs to another user",
        };
        let (copy, loss) = self.write(&free_copy_of(path), game, false)?;
        let (old, new) = (path.display(), copy.display());
        let mut note = format!("{old} {cause}, so it is kept, and this game is now saved to {new}");
        note.extend(loss.map(|loss| format!("; {loss}")));
        Ok((copy, Some(note)))
    }
}
