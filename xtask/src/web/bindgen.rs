//! Turns the compiled bindings into modules that a browser can load, and their TypeScript types.
//!
//! It is a binary of its own, behind a feature, so that only the page's build compiles
//! wasm-bindgen's tooling.

use std::path::PathBuf;

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
struct Args {
    /// The folder to write to
    folder: PathBuf,
    /// The compiled bindings
    modules: Vec<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let Args { folder, modules } = Args::parse();
    for module in modules {
        Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
    }
    Ok(())
}
