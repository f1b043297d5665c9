//! The page's own tools: npm, its packages and a browser.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};

use crate::workspace;

const BROWSERS: [&str; 4] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome.exe",
];

pub(super) fn folder() -> PathBuf {
    workspace::root().join("web")
}

/// Runs one of the scripts in `package.json`.
pub(super) fn script(name: &str) -> Command {
    let mut npm = npm();
    npm.args(["run", "--silent", name]);
    npm
}

/// Installs the locked packages, unless that has been done since the lock last changed.
pub(super) fn install_packages() -> anyhow::Result<()> {
    npm().arg("--version").output().context(
        "the page is built with Node.js, and npm is not on PATH; install Node.js 24, or another that docs/web.md lists",
    )?;
    let modified = |file| {
        fs::metadata(folder().join(file))
            .and_then(|file| file.modified())
            .ok()
    };
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        workspace::run(npm().args(["ci", "--no-audit", "--no-fund"]))?;
    }
    Ok(())
}

pub(super) fn chromium() -> anyhow::Result<PathBuf> {
    if let Some(named) = env::var_os("CHROMIUM").map(PathBuf::from) {
        ensure!(
            named.is_file(),
            "CHROMIUM is {}, which is not a file",
            named.display()
        );
        return Ok(std::path::absolute(named)?);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .flat_map(|folder| BROWSERS.map(|browser| folder.join(browser)))
        .find(|browser| browser.is_file())
        .context("the browser tests need Chromium; install it, or set CHROMIUM to its full path")
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}
