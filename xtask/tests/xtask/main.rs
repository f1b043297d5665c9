//! The chores, through the `xtask` program.

#[cfg(unix)]
mod referee;
mod train;

use std::path::Path;
use std::process::Command;

/// Runs the program in a folder, and gives what it printed, or its error.
fn xtask(folder: &Path, args: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.current_dir(folder).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.success() {
        true => Ok(text(output.stdout)),
        false => Err(text(output.stderr)),
    }
}
