//! `cargo xtask web`: builds the page into `web/dist`, and previews or tests it.

mod node;
mod wasm;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Then preview the page, on loopback only
    #[arg(long, conflicts_with = "test")]
    serve: bool,
    /// Then run the browser tests, in the Chromium on PATH or the one that CHROMIUM names
    #[arg(long)]
    test: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    // What may be missing is looked for first, before minutes go on compiling.
    let chromium = args.test.then(node::chromium).transpose()?;
    node::install_packages()?;
    wasm::build(&node::folder().join("generated"))?;
    workspace::run(&mut node::script("build"))?;
    if let Some(chromium) = chromium {
        workspace::run(node::script("test").env("CHROMIUM", chromium))?;
    }
    if args.serve {
        workspace::run(&mut node::script("preview"))?;
    }
    Ok(())
}
