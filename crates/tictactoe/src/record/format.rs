//! The formats, and their names.

use std::fmt;

/// A way to keep a game in a file. It prints as its name, such as `SGF`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Parlour's own saved game, which holds everything.
    Toml,
    /// The Smart Game Format, with `GM[4]`.
    Sgf,
    /// The format of Piskvork and Gomocup.
    Psq,
    /// A library of RenLib, which is only read.
    RenLib,
    /// Moves as text, such as `1. h8 i9 2. j8`, with or without PlayOK's headers. It is only read.
    MoveList,
}

impl Format {
    /// The format that is written to files with this extension, in either case and without its dot.
    pub fn of_extension(extension: &str) -> Option<Self> {
        [Self::Toml, Self::Sgf, Self::Psq]
            .into_iter()
            .find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// `toml`, `sgf`, `psq`, `lib` or `txt`.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::RenLib => "lib",
            Self::MoveList => "txt",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RenLib => f.pad("RenLib's format"),
            Self::MoveList => f.pad("a list of moves"),
            _ => f.pad(&self.extension().to_ascii_uppercase()),
        }
    }
}
