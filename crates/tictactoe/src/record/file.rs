//! A file's format, told from its text, and where each of its games is.

use std::ops::Range;

use parlour_text::decode;

use super::{Format, Record, RecordError, psq, saved_game, sgf, sgf_syntax};
use crate::Game;

/// A file of one game or many, in any [`Format`]. A fault in one game does not touch the others.
///
/// ```
/// use parlour_tictactoe::{Format, RecordFile};
///
/// let file = RecordFile::read("(;GM[4]SZ[15];B[hh]) (;GM[4]SZ[15]RU[Renju];B[hh];W[ig])")?;
/// assert_eq!((file.format(), file.count()), (Format::Sgf, 2));
///
/// let game = file.record(Some(2))?.game()?;
/// assert!(game.rules().is_renju());
/// assert_eq!(Format::Psq.write(&game), "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n");
/// # Ok::<(), parlour_tictactoe::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordFile {
    format: Format,
    text: String,
    games: Vec<Range<usize>>,
}

impl RecordFile {
    /// The most bytes that an SGF or PSQ file may have.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Takes a file's text or bytes, with any line ends and with or without a BOM.
    /// What is neither SGF nor PSQ is taken for TOML.
    pub fn read(file: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        let bytes = file.as_ref();
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::FileTooLarge);
        }
        let text = decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let (format, games) = match first_game(&text) {
            Some((Format::Sgf, start)) => (Format::Sgf, sgf_syntax::game_trees(&text, start)),
            Some((format, _)) => (format, psq::games(&text)),
            None if bytes.len() > Game::MAX_RECORD_BYTES => return Err(RecordError::TooLarge),
            None => (Format::Toml, Vec::from_iter(Some(0..text.len()))),
        };
        Ok(Self {
            format,
            text,
            games,
        })
    }

    /// The format of its text, whatever the file was called.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// How many games it holds: at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The game with this number, counted from 1, or for `None` the only game.
    pub fn record(&self, number: Option<usize>) -> Result<Record, RecordError> {
        let count = self.count();
        let number = number
            .or((count == 1).then_some(1))
            .ok_or(RecordError::ManyGames(count))?;
        let range = number
            .checked_sub(1)
            .and_then(|index| self.games.get(index))
            .ok_or(RecordError::NoSuchGame { number, count })?;
        let text = &self.text[range.clone()];
        match self.format {
            Format::Toml => saved_game::read(text),
            Format::Sgf => sgf::read(text),
            Format::Psq => psq::read(text),
        }
    }
}

/// The format and offset of the first line that opens an SGF or PSQ game. A title may come before.
fn first_game(text: &str) -> Option<(Format, usize)> {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if psq::is_header(line) {
            return Some((Format::Psq, start));
        }
        if line.trim_start().starts_with('(') && sgf_syntax::opens_a_game(&text[start..]) {
            return Some((Format::Sgf, start));
        }
        start += line.len();
    }
    None
}

impl Game {
    /// The most bytes that a saved game may have.
    pub const MAX_RECORD_BYTES: usize = 1 << 20;

    /// Opens a saved game, or an SGF or PSQ file of one game, from its text or its bytes.
    /// [`RecordFile`] opens larger files, those of many games, and games under other rules.
    pub fn from_record(record: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        if record.as_ref().len() > Self::MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        RecordFile::read(record)?.record(None)?.game()
    }
}
