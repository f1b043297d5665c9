//! Writes a game's file whole or not at all, and keeps its links, owner and permissions.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use parlour_tictactoe::{Format, Game, RecordError, RecordFile};

use crate::signals::Deferral;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) enum Saving {
    /// This is what was written.
    Done(String),
    /// A file is there, and was not to be replaced.
    Declined,
    /// A file is there that a new one would take from its owner.
    NotOurs,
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
    let limit = RecordFile::MAX_BYTES as u64 + 1;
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
    write(&resolved(path), game, format, may_replace)
        .with_context(|| format!("cannot save to {}", path.display()))
}

fn write(
    path: &Path,
    game: &Game,
    format: Format,
    may_replace: impl FnOnce(&[u8]) -> bool,
) -> anyhow::Result<Saving> {
    let text = match format.write(game) {
        Err(error @ RecordError::TooLarge(_)) if format == Format::Toml => {
            bail!("{error} for TOML, but a file that ends in .sgf may be larger")
        }
        text => text?,
    };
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
    Ok(replace(path, text)?)
}

/// Claims the name with an empty file first, since a rename would replace one that came meanwhile.
fn create(path: &Path, text: String) -> io::Result<Saving> {
    let _deferral = Deferral::begin();
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(Saving::Declined),
        claim => drop(claim?),
    }
    let saving = replace(path, text);
    if !matches!(saving, Ok(Saving::Done(_))) {
        fs::remove_file(path)?;
    }
    saving
}

/// Renames a new file over the old one, once it is safe on disk.
fn replace(path: &Path, text: String) -> io::Result<Saving> {
    let _deferral = Deferral::begin();
    let mut new = AtomicWriteFile::open(path)?;
    if owner(&new.metadata()?) != owner(&fs::metadata(path)?) {
        return Ok(Saving::NotOurs);
    }
    copy_attributes(path, &new);
    new.write_all(text.as_bytes())?;
    new.commit()?;
    Ok(Saving::Done(text))
}

/// Copies extended attributes, of which the access list is one, as far as the system allows.
#[cfg(target_os = "linux")]
fn copy_attributes(old: &Path, new: &File) {
    use rustix::fs::{XattrFlags, fsetxattr, getxattr, listxattr};
    // Linux limits each value, and the list of names, to this size.
    let (mut names, mut value) = (vec![0_u8; 1 << 16], vec![0_u8; 1 << 16]);
    let length = listxattr(old, &mut names[..]).unwrap_or(0);
    for name in names[..length].split(|&byte| byte == 0) {
        if let Ok(length) = getxattr(old, name, &mut value[..]) {
            let _ = fsetxattr(new, name, &value[..length], XattrFlags::empty());
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn copy_attributes(_old: &Path, _new: &File) {}

/// A new file is given the old one's owner and group where the system allows, which is seldom.
#[cfg(unix)]
fn owner(file: &fs::Metadata) -> impl PartialEq + use<> {
    use std::os::unix::fs::MetadataExt;
    (file.uid(), file.gid())
}

#[cfg(not(unix))]
fn owner(_file: &fs::Metadata) -> impl PartialEq + use<> {}

/// Keeps another game from saving between our look at the file and our rename. A save goes ahead
/// without the lock if that takes over two seconds, and on Windows, where it would bar our own read.
fn lock(path: &Path) -> Option<File> {
    let file = File::open(path).ok().filter(|_| cfg!(unix))?;
    for _ in 0..200 {
        let Err(fs::TryLockError::WouldBlock) = file.try_lock() else {
            break;
        };
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Some(file)
}
