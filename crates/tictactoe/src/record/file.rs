//! A file's format, told from what it holds, and where each of its games is.

use encoding_rs::{Encoding, UTF_8};

use super::{decoding::Decoded, error::RecordError, format::Format, note::Note, opened::Opened};
use super::{move_list, psq, renlib, saved_game, sgf, sgf_syntax};
use crate::{excerpt::excerpt, game::Game, rule_choice::RuleChoice};

/// A file of one game or many, in any [`Format`]. A fault in one game does not touch the others.
///
/// ```
/// use parlour_tictactoe::{Format, RecordFile};
///
/// let file = RecordFile::read("(;GM[4]SZ[15];B[hh]) (;GM[4]SZ[15]RU[Renju];B[hh];W[ig])")?;
/// assert_eq!((file.format(), file.count()), (Format::Sgf, 2));
///
/// let game = file.game(Some(2))?;
/// assert!(game.rules().is_renju());
/// assert_eq!(Format::Psq.write(&game)?, "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n");
/// # Ok::<(), parlour_tictactoe::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordFile {
    format: Format,
    games: Vec<Part>,
}

/// One game, not yet parsed.
#[derive(Clone, Debug)]
enum Part {
    Text(String, Option<Note>),
    Library(Vec<u8>, &'static Encoding),
    Unreadable(Box<RecordError>),
}

impl RecordFile {
    /// The most bytes that a file may have. A saved game may have a quarter of that.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The most games that a file may hold.
    pub const MAX_GAMES: usize = 200_000;

    /// Takes a file's text or bytes, with any line ends. They are UTF-8, unless a byte-order mark
    /// or an SGF game's `CA` says otherwise.
    pub fn read(file: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        Self::read_in(file.as_ref(), None)
    }

    /// Takes a file's bytes, which are in the encoding with this name, such as `gbk`, whatever `CA` says.
    pub fn read_as(file: impl AsRef<[u8]>, encoding: &str) -> Result<Self, RecordError> {
        let named = Encoding::for_label_no_replacement(encoding.as_bytes());
        let named = named.ok_or_else(|| RecordError::UnknownEncoding(excerpt(encoding)))?;
        Self::read_in(file.as_ref(), Some(named))
    }

    fn read_in(bytes: &[u8], named: Option<&'static Encoding>) -> Result<Self, RecordError> {
        if bytes.is_empty() {
            return Err(RecordError::Empty);
        }
        Format::Sgf.check_length(bytes.len())?;
        let encoding = named.unwrap_or(UTF_8);
        if bytes.starts_with(renlib::SIGNATURE) {
            let (format, games) = (Format::RenLib, vec![Part::Library(bytes.into(), encoding)]);
            return Ok(Self { format, games });
        }
        let whole = Decoded::new(bytes, encoding);
        let format = format_of(&whole.text).ok_or(RecordError::UnknownFormat)?;
        format.check_length(bytes.len())?;
        let is_stated = named.is_some() || Encoding::for_bom(bytes).is_some();
        let must_decode = is_stated || format == Format::Toml;
        if let Some(error) = whole.error(0).filter(|_| must_decode) {
            return Err(error);
        }
        let games = Vec::new();
        let mut file = Self { format, games };
        match format {
            Format::Sgf if is_stated => file.add_sgf(whole.text.as_bytes(), |_| UTF_8),
            Format::Sgf => file.add_sgf(bytes, sgf_syntax::charset),
            Format::Psq => file.add(&whole, split(&whole.text, |_, line| psq::is_header(line))),
            Format::MoveList => file.add(&whole, split(&whole.text, move_list::starts_a_game)),
            Format::Toml | Format::RenLib => file.add(&whole, [whole.text.as_str()].into_iter()),
        }
        match file.count() {
            0 => Err(RecordError::UnknownFormat),
            count if count > Self::MAX_GAMES => Err(RecordError::TooManyGames),
            _ => Ok(file),
        }
    }

    fn add<'a>(&mut self, decoded: &Decoded, games: impl Iterator<Item = &'a str>) {
        let room = (Self::MAX_GAMES + 1).saturating_sub(self.count());
        let part = |game: &str| Part::Text(game.to_owned(), decoded.note(game));
        self.games.extend(games.take(room).map(part));
    }

    /// Each game has its own encoding, and is decoded before it is parsed: in Shift_JIS and GBK, the
    /// second byte of a character can be that of `\` or `]`.
    fn add_sgf(&mut self, bytes: &[u8], charset: impl Fn(&[u8]) -> &'static Encoding) {
        let mut lines_before = 0;
        for section in sgf_syntax::sections(bytes).take(Self::MAX_GAMES + 2) {
            let decoded = Decoded::new(section, charset(section));
            let is_game = || sgf_syntax::game_trees(&decoded.text).next().is_some();
            match decoded.error(lines_before) {
                Some(error) if sgf_syntax::may_hide_a_bracket(section) && is_game() => {
                    self.games.push(Part::Unreadable(error.into()));
                }
                _ => self.add(&decoded, sgf_syntax::game_trees(&decoded.text)),
            }
            lines_before += decoded.text.matches('\n').count();
        }
    }

    /// The format of what it holds, whatever the file was called.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// How many games it holds: at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The game with this number, counted from 1, or for `None` the only game. Its rules are those
    /// that it states, or else the usual ones.
    pub fn game(&self, number: Option<usize>) -> Result<Game, RecordError> {
        Ok(self.open(number, RuleChoice::default())?.game)
    }

    /// The same with its notes, and with `choice` supplying whatever of the rules it leaves open.
    ///
    /// In the records of other programs, a variation ends before any move that the rules refuse.
    /// On the main line that is an error, unless it is a forbidden move that ends the game.
    pub fn open(&self, number: Option<usize>, choice: RuleChoice) -> Result<Opened, RecordError> {
        let count = self.count();
        let only = (count == 1).then_some(1);
        let number = number.or(only).ok_or(RecordError::ManyGames(count))?;
        let part = self.games.get(number.wrapping_sub(1));
        let (text, note) = match part.ok_or(RecordError::NoSuchGame(number, count))? {
            Part::Text(text, note) => (text, note),
            Part::Library(bytes, encoding) => return renlib::read(bytes, encoding)?.open(choice),
            Part::Unreadable(error) => return Err(*error.clone()),
        };
        let mut record = match self.format {
            Format::Sgf => sgf::read(text),
            Format::Psq => psq::read(text),
            Format::MoveList => move_list::read(text),
            Format::Toml | Format::RenLib => saved_game::read(text),
        }?;
        record.notes.extend(note.clone());
        record.open(choice)
    }
}

/// The format that the first telling line belongs to. A title may come before it.
fn format_of(text: &str) -> Option<Format> {
    let mut rest = text;
    for line in text.split_inclusive('\n') {
        if saved_game::is_own_line(line) {
            return Some(Format::Toml);
        } else if psq::is_header(line) {
            return Some(Format::Psq);
        } else if line.trim_start().starts_with('(') && sgf_syntax::opens_a_game(rest.as_bytes()) {
            return Some(Format::Sgf);
        }
        rest = &rest[line.len()..];
    }
    move_list::is_one(text).then_some(Format::MoveList)
}

/// The text from each line that starts a game to the next. `starts` is also shown the last line
/// before that is not blank, if a game has begun.
fn split(text: &str, starts: impl Fn(Option<&str>, &str) -> bool) -> impl Iterator<Item = &str> {
    let (mut bounds, mut offset, mut previous) = (Vec::new(), 0, None);
    for line in text.split_inclusive('\n') {
        if bounds.len() <= RecordFile::MAX_GAMES && starts(previous, line) {
            bounds.push(offset);
        }
        if !bounds.is_empty() && !line.trim().is_empty() {
            previous = Some(line);
        }
        offset += line.len();
    }
    bounds.push(text.len());
    (1..bounds.len()).map(move |next| &text[bounds[next - 1]..bounds[next]])
}
