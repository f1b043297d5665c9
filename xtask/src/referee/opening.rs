//! Openings in which neither side is ahead: from a file, or seeded.
//!
//! From the empty board the first player wins, so a match from there would say little. A seeded
//! opening is the computer's own for swap2. Its search is bounded by nodes, so a seed gives the same
//! opening on every machine.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Context;
use parlour_tictactoe::{ComputerOptions, Game, Mark, Opponent, Player, Rules};

/// The positions to search for each opening.
const NODES: u64 = 400_000;

pub(super) fn empty(rules: Rules) -> Game {
    Game::new(rules, ["X", "O"].map(Player::person), Mark::X)
}

/// The openings of a file, which has the moves of one on each line.
pub(super) fn listed(rules: Rules, path: &Path) -> anyhow::Result<Vec<Game>> {
    let unreadable = || format!("cannot read {}", path.display());
    let bytes = std::fs::read(path).with_context(unreadable)?;
    let opening = |moves| {
        let mut game = empty(rules);
        game.play_moves(moves)?;
        anyhow::ensure!(game.position().to_move().is_some(), "the game is over");
        Ok(game)
    };
    let text = parlour_text::Encoding::default().decode(&bytes);
    let text = text.map_err(|error| anyhow::anyhow!("{}: {}", unreadable(), error.cause()))?;
    let text = text.replace("\r\n", "\n");
    let lines = (1..)
        .zip(text.split(['\r', '\n']))
        .filter(|(_, line)| !line.trim().is_empty());
    lines
        .map(|(number, line)| {
            opening(line).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect()
}

pub(super) fn balanced(rules: Rules, seed: u64) -> anyhow::Result<Game> {
    let mut game = empty(rules);
    let cells = Opponent::new(ComputerOptions::default().seed(seed).nodes(NODES))
        .propose_opening(game.position(), |_| ControlFlow::Continue(()))
        .context("there is no opening on this board")?;
    cells.into_iter().try_for_each(|cell| game.play(cell))?;
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_an_opening_a_line_and_a_bad_one_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |text: &str| {
            std::fs::write(&file, text).unwrap();
            listed(Rules::new(15, 15, 5).unwrap(), file.path())
        };
        let games = read("\u{feff}h8i9j10\r\n\r\nA1 b2\r").unwrap();
        assert_eq!(
            Vec::from_iter(games.iter().map(|game| game.moves().len())),
            [3, 2]
        );
        assert!(
            read("h8\nh8h8")
                .unwrap_err()
                .to_string()
                .ends_with("line 2")
        );
    }
}
