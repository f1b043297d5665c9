//! The formats, and what each of them can hold.

use std::fmt;

use super::{Detail, Loss, RecordError, RecordFile, psq, saved_game, sgf_writer};
use crate::{Game, Mark, Opening, Rules, Scoreboard};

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

    /// The text of a file that holds the game. None is written that would be too large to open.
    pub fn write(self, game: &Game) -> Result<String, RecordError> {
        let text = match self {
            Self::Toml => saved_game::write(game),
            Self::Sgf => sgf_writer::write(game),
            Self::Psq => psq::write(&game.as_played())?,
            Self::RenLib | Self::MoveList => return Err(RecordError::ReadOnly(self)),
        };
        self.check_length(text.len())?;
        Ok(text)
    }

    /// What [`write`](Self::write) leaves out of this game, if anything.
    pub fn cannot_hold(self, game: &Game) -> Option<Loss> {
        let (rules, tree, played) = (game.rules(), game.tree(), game.as_played());
        let (is_psq, is_sgf) = (self == Self::Psq, self == Self::Sgf);
        if !is_psq && !is_sgf {
            return None;
        }
        let players = game.marks().map(|mark| game.player(mark));
        let has_odd_name = !players.iter().all(|player| psq::can_name(player));
        let has_computer = players.iter().any(|player| player.level().is_some());
        let has_comments = tree
            .preorder()
            .any(|(_, node)| !tree.comment(node).is_empty());
        let has_variations = game.outline().count() > played.steps().len();
        let is_usual_line = rules.connect() == Rules::for_size(rules.size()).connect();
        let is_at_end = game.is_on_main_line() && !game.can_redo();
        let lost = [
            (is_psq && rules.gomocup_rule() != 0, Detail::Rule),
            (!is_usual_line, Detail::LineLength),
            (rules.is_misere(), Detail::Misere),
            (game.opening() == Opening::Swap2, Detail::Choices),
            (is_psq && has_variations, Detail::Variations),
            (is_psq && has_comments, Detail::Comments),
            (is_psq && game.verdict().is_some(), Detail::Result),
            (!is_at_end && (is_sgf || played != *game), Detail::Place),
            (is_psq && has_odd_name, Detail::Name),
            (is_sgf && has_computer, Detail::Level),
            (game.first() == Mark::O, Detail::Starter),
            (game.earlier_score() != Scoreboard::default(), Detail::Score),
        ];
        let lost = lost.into_iter().filter(|&(is_lost, _)| is_lost);
        Loss::of(Some(self), lost.map(|(_, detail)| detail).collect())
    }

    /// TOML takes far more memory to parse than the others.
    pub(super) fn check_length(self, bytes: usize) -> Result<(), RecordError> {
        let limit = RecordFile::MAX_BYTES / if self == Self::Toml { 4 } else { 1 };
        match bytes > limit {
            true => Err(RecordError::TooLarge(limit >> 20)),
            false => Ok(()),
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
