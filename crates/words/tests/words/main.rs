//! The library, through its public names.

mod formats;
mod games;
mod hunspell;
mod parts;
#[cfg(feature = "english")]
mod store;
