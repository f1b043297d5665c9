//! Games as files: Parlour's own TOML, and the SGF and PSQ of other five-in-a-row programs.

mod error;
mod file;
mod format;
mod psq;
mod replay;
mod rule_number;
mod saved_game;
mod sgf;
mod sgf_syntax;

pub use error::RecordError;
pub use file::RecordFile;
pub use format::Format;
pub use replay::Record;
