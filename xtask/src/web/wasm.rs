//! The engines, compiled to WebAssembly.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::Context;

use crate::workspace::{self, cargo};

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";
/// The binaries of `parlour-wasm`.
const MODULES: [&str; 6] = ["check", "words", "raindrops", "game", "computer", "records"];

/// Writes the modules, their loaders and their types to `folder`.
pub(super) fn build(folder: &Path) -> anyhow::Result<()> {
    let mut compile = cargo();
    compile.args(["build", "--package=parlour-wasm"]);
    compile.args(["--target", TARGET, "--profile", PROFILE]);
    // The last pass of LTO runs at this crate's level, and vectorises few loops at "s". In the
    // manifest, the setting would make every `cargo install` warn that it has no such crate.
    compile.arg("--config=profile.wasm.package.parlour-wasm.opt-level=2");
    match env::var_os("WASM_RUSTC") {
        Some(rustc) => _ = compile.env("RUSTC", rustc),
        None => install_target()?,
    }
    workspace::run(&mut compile)?;

    let built = workspace::target().join(TARGET).join(PROFILE);
    let modules = MODULES.map(|name| built.join(name).with_extension("wasm"));
    let mut bindgen = cargo();
    bindgen.args(["run", "--package=xtask-bindgen", "--features=bindgen"]);
    workspace::run(bindgen.arg("--").arg(folder).args(modules))
}

fn install_target() -> anyhow::Result<()> {
    let libraries = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot start rustc")?;
    if Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir() {
        return Ok(());
    }
    workspace::run(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!(
            "the page needs Rust's {TARGET} target, and rustup could not add it; \
             install it another way, or set WASM_RUSTC to a rustc that has it"
        )
    })
}
