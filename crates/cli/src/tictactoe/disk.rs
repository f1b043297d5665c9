//! Writes a game's file whole or not at all, and keeps its links, owner and permissions.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use parlour_tictactoe::{Format, Game, RecordFile};

use crate::signals::Deferral;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(PartialEq)]
pub(super) enum Saving {
    Done,
    /// A file is there, and was not to be replaced.
    Declined,
}

/// The format that a file's name asks for.
pub(super) fn format_named(path: &Path) -> Option<Format> {
    Format::of_extension(path.extension()?.to_str()?)
}

/// The file that a path leads to, or would create: a link is followed even if it dangles.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let mut path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    let canonical = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    canonical().unwrap_or(path)
}

/// What a file holds, or enough of it to differ from any saved game.
pub(super) fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let limit = Game::MAX_RECORD_BYTES as u64 + 1;
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes the game, unless a file is there and `may_replace` declines on seeing its contents.
pub(super) fn save(
    path: &Path,
    game: &Game,
    format: Format,
    may_replace: impl FnOnce(&[u8]) -> bool,
) -> anyhow::Result<Saving> {
    write(&resolved(path), &format.write(game), format, may_replace)
        .with_context(|| format!("cannot save to {}", path.display()))
}

fn write(
    path: &Path,
    text: &str,
    format: Format,
    may_replace: impl FnOnce(&[u8]) -> bool,
) -> anyhow::Result<Saving> {
    ensure!(
        text.len() <= Game::MAX_RECORD_BYTES,
        "the names take it over the limit of 1 MB"
    );
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(create(path, text)?),
        metadata => metadata?,
    };
    ensure!(metadata.is_file(), "it is not an ordinary file");
    let _lock = lock(path);
    let old = contents(path)?;
    if !may_replace(&old) {
        return Ok(Saving::Declined);
    }
    if let Ok(old) = RecordFile::read(old).map(|file| file.format())
        && format == Format::Toml
        && old != format
    {
        bail!("it is in {old}, and TOML is never written over that");
    }
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    // A rename asks only for the right to the folder, so the right to the file is tested here.
    File::options().write(true).open(path)?;
    replace(path, text, &metadata)?;
    Ok(Saving::Done)
}

fn create(path: &Path, text: &str) -> io::Result<Saving> {
    let _deferral = Deferral::begin();
    let new = temporary_beside(path)?;
    fill(new.as_file(), text)?;
    match new.persist_noclobber(path).map_err(|failure| failure.error) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(Saving::Declined),
        result => result.map(|_| Saving::Done),
    }
}

/// Renames a new file over the old one, once it is safe on disk.
fn replace(path: &Path, text: &str, old: &Metadata) -> io::Result<()> {
    let _deferral = Deferral::begin();
    let new = temporary_beside(path)?;
    let has_same_owner = copy_owner(old, new.as_file()).is_ok();
    new.as_file().set_permissions(old.permissions())?;
    fill(new.as_file(), text)?;
    if has_same_owner {
        return new.persist(path).map(drop).map_err(|failure| failure.error);
    }
    // Only root can give a file away, so another user's is rewritten in place. The new file has
    // shown that the disk has room for that.
    drop(new);
    fill(&File::options().write(true).open(path)?, text)
}

/// Made as any other file is, since a usual temporary one would be private to its owner.
fn temporary_beside(path: &Path) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new()
        .prefix(".parlour")
        .make_in(folder, |path| File::create_new(path))
}

fn fill(mut file: &File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)?;
    file.sync_all()
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let owner = |file: &Metadata| (file.uid(), file.gid());
    if owner(old) == owner(&new.metadata()?) {
        return Ok(());
    }
    fchown(new, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_old: &Metadata, _new: &File) -> io::Result<()> {
    Ok(())
}

/// Keeps another game from saving between our look at the file and our rename. A save goes ahead
/// without the lock if that takes over two seconds, and on Windows, where it would bar our own read.
fn lock(path: &Path) -> Option<File> {
    let file = File::open(path).ok().filter(|_| cfg!(unix))?;
    for _ in 0..200 {
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            _ => break,
        }
    }
    Some(file)
}
