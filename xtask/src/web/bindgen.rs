//! Turns the compiled bindings into a module that a browser can load, and its TypeScript types.
//!
//! It is a binary of its own, behind a feature, so that only the page's build compiles
//! wasm-bindgen's tooling.

use std::path::PathBuf;

use clap::Parser;
use wasm_bindgen_cli_support::Bindgen;

#[derive(Parser)]
struct Args {
    /// The compiled bindings
    module: PathBuf,
    /// The folder to write to
    folder: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Args { module, folder } = Args::parse();
    Bindgen::new()
        .input_path(module)
        .out_name("parlour")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
