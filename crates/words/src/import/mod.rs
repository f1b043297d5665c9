//! Importers, which turn the text of a user's word list into entries. There is a file a format.
//!
//! The format is chosen once, by [`choice`], and its reader then takes every line alike. So
//! `catch 22` in a plain list stays one entry, while `the 23135851162` in a table is a word and its
//! count. Each reader hands its entries to a [`collector`], which alone knows the store.

mod choice;
mod collector;
mod definitions;
mod hunspell;
mod json;
mod lines;
mod number;
mod reader;
mod scored;
mod shape;
mod table;
mod weights;

pub use self::reader::{ListFile, ListReader};
