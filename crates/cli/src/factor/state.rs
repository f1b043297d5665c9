//! `--state`: one number's work, saved as it goes and carried on from the file.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use parlour_factor::{Factorization, Natural, Notation, StateError, Stored};

use super::answer::{Answer, Settings};
use super::piece::Piece;
use crate::clock::Clock;
use crate::remark::Remark;
use crate::{output, signals, tokens};

/// This leaves time to reach a checkpoint and write a large file, within the minute.
const SAVE_EVERY: Duration = Duration::from_secs(30);

/// Works on the one number among `pieces`, or if there is none, on the number in the file.
pub(super) fn answer(
    path: &Path,
    pieces: impl Iterator<Item = Piece>,
    settings: Settings,
    deliver: impl FnOnce(Answer) -> io::Result<()>,
) -> anyhow::Result<io::Result<()>> {
    let token = only_token(pieces)?;
    let clock = Clock::start(settings.time);
    let read = |token: Result<String, Remark>| {
        tokens::natural(&token?, Notation::Expressions, |it| clock.report(it))
    };
    let mut answer = Answer::default();
    let number = match token.map(read).transpose() {
        Ok(number) => number,
        Err(remark) => {
            drop(clock);
            answer.remark(remark);
            return Ok(deliver(answer));
        }
    };
    let mut found = open(path, number.as_ref())?;
    // A save replaces the file, which must not turn a link into a copy.
    let file = fs::canonicalize(path).unwrap_or_else(|_| PathBuf::from(path));
    let mut stored = None;
    let mut save = |found: &Factorization| {
        save(found, &file, &mut stored)
            .with_context(|| format!("cannot save the state in {}", path.display()))
    };
    save(&found)?;
    let deferral = signals::Deferral::begin();
    let saved = work(&mut found, &clock, SAVE_EVERY, save);
    settings.conclude(found, clock, &|| true, &mut answer);
    if let Err(cause) = saved {
        answer.remark(Remark::failure(cause));
    }
    deferral.heed_the_next();
    Ok(deliver(answer))
}

fn only_token(
    pieces: impl Iterator<Item = Piece>,
) -> anyhow::Result<Option<Result<String, Remark>>> {
    const SEVERAL: &str = "--state keeps the work on one number: give just one, and no range";
    let mut found = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Easy(text) => {
                found.extend(Notation::Groups.tokens(&text).map(|token| Ok(token.into())));
            }
            Piece::Hard(token) => found.push(Ok(token)),
            Piece::Refused(remark) => found.push(Err(remark)),
            Piece::Words(_) => bail!(SEVERAL),
        }
        ensure!(found.len() < 2, SEVERAL);
    }
    Ok(found.pop())
}

/// Whether there is anything to carry on from. `mktemp` makes an empty file.
fn exists(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() || metadata.len() > 0)
}

fn open(path: &Path, number: Option<&Natural>) -> anyhow::Result<Factorization> {
    let name = path.display();
    if !exists(path) {
        let number = number.with_context(|| format!("{name} holds no work yet: give a number"))?;
        return Ok(Factorization::new(number));
    }
    let refusal = || format!("cannot carry on from {name}, which was left as it is");
    let metadata = fs::metadata(path).with_context(refusal)?;
    ensure!(metadata.is_file(), "{}: it is not a file", refusal());
    let fits = metadata.len() <= Factorization::MAX_STATE_BYTES;
    ensure!(fits, "{}: {}", refusal(), StateError::TooLong);
    let source = BufReader::new(File::open(path).with_context(refusal)?);
    let (found, damaged) = Factorization::read_state(source, number).with_context(refusal)?;
    if damaged > 0 {
        output::note(format_args!(
            "{name} is damaged in {damaged} of its lines, whose work will be done again"
        ));
    }
    Ok(found)
}

/// Adds to the file what it lacks since it was last `stored`, or failing that, replaces it whole.
fn save(found: &Factorization, path: &Path, stored: &mut Option<Stored>) -> io::Result<()> {
    let append = |earlier| {
        let mut file = BufWriter::new(File::options().append(true).open(path)?);
        let stored = found.append_state(earlier, &mut file)?;
        file.into_inner()?.sync_data().map(|()| stored)
    };
    *stored = stored.take().and_then(|earlier| append(earlier).ok()?);
    if stored.is_none() {
        let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
        let whole = found.write_state(&mut file)?;
        file.into_inner()?.commit()?;
        *stored = Some(whole);
    }
    Ok(())
}

/// Factors in slices, with a save after each. A failed save does not stop the work, which may yet
/// finish, so the result is that of the last.
fn work(
    found: &mut Factorization,
    clock: &Clock,
    slice: Duration,
    mut save: impl FnMut(&Factorization) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    loop {
        let start = Instant::now();
        found.resume(
            |progress| match progress.is_checkpoint() && start.elapsed() >= slice {
                true => ControlFlow::Break(()),
                false => clock.report(progress),
            },
        );
        match save(found) {
            saved if found.is_complete() || clock.check().is_break() => return saved,
            Ok(()) => {}
            Err(cause) => output::note(format_args!("{cause:#}. The work goes on")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_slice_is_saved_and_a_failed_save_does_not_end_the_work() {
        let number = Natural::read("nextprime(3^25)*M521", Notation::Expressions).unwrap();
        let (mut found, mut saves) = (Factorization::new(&number), Vec::new());
        let last = work(&mut found, &Clock::start(None), Duration::ZERO, |found| {
            saves.push(found.is_complete());
            ensure!(saves.len() != 1, "the disk is full");
            Ok(())
        });
        assert!(last.is_ok() && saves.len() > 2 && saves.pop() == Some(true));
    }
}
