//! The three formats, and what each of them can hold.

use std::fmt;

use super::{psq, sgf};
use crate::{Game, Mark, Opening, Rules, Scoreboard};

/// A way to write a game in a file. It prints as `TOML`, `SGF` or `PSQ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Parlour's own saved game, which holds everything.
    Toml,
    /// The Smart Game Format, with `GM[4]`.
    Sgf,
    /// The format of Piskvork and Gomocup.
    Psq,
}

impl Format {
    /// The format of files with this extension, in either case and without its dot.
    pub fn of_extension(extension: &str) -> Option<Self> {
        [Self::Toml, Self::Sgf, Self::Psq]
            .into_iter()
            .find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// `toml`, `sgf` or `psq`.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }

    /// The text of a file that holds the game.
    pub fn write(self, game: &Game) -> String {
        match self {
            Self::Toml => game.to_record(),
            Self::Sgf => sgf::write(game),
            Self::Psq => psq::write(game),
        }
    }

    /// What [`write`](Self::write) leaves out of this game, if anything, such as
    /// `PSQ cannot hold the rule, the names`.
    pub fn cannot_hold(self, game: &Game) -> Option<String> {
        let rules = game.rules();
        let players = game.marks().map(|mark| game.player(mark));
        let has_names = players.map(|player| player.name()) != ["Player 1", "Player 2"];
        let has_computer = players.iter().any(|player| player.level().is_some());
        let is_usual_line = rules.connect() == Rules::for_size(rules.size()).connect();
        let has_score = game.earlier_score() != Scoreboard::default();
        let lost: Vec<_> = [
            (self == Self::Psq && rules.gomocup_rule() != 0, "the rule"),
            (!is_usual_line, "the length of a line"),
            (rules.is_misere(), "the misère rule"),
            (game.opening() == Opening::Swap2, "the swap2 choices"),
            (self == Self::Psq && has_names, "the names"),
            (has_computer, "the computer's level"),
            (game.first() == Mark::O, "that O started"),
            (has_score, "the score of earlier games"),
        ]
        .into_iter()
        .filter_map(|(is_lost, what)| is_lost.then_some(what))
        .collect();
        (self != Self::Toml && !lost.is_empty())
            .then(|| format!("{self} cannot hold {}", lost.join(", ")))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.extension().to_ascii_uppercase())
    }
}
