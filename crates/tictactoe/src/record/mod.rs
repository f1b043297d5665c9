//! Games as files: Parlour's own TOML, and the records of other five-in-a-row programs.

mod decoding;
mod error;
mod file;
mod format;
mod move_list;
mod note;
mod opened;
mod psq;
mod renlib;
mod rule_names;
mod saved_game;
mod sgf;
mod sgf_syntax;
mod sgf_writer;
mod writing;

pub use error::{Damage, RecordError};
pub use file::RecordFile;
pub use format::Format;
pub use note::{Detail, Loss, Note};
pub use opened::Opened;
