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

fn empty(rules: Rules) -> Game {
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
    let lines = (1..).zip(text.split(['\r', '\n']));
    let filled = lines.filter(|(_, line)| !line.trim().is_empty());
    let place = |number| format!("{}, line {number}", path.display());
    filled
        .map(|(number, line)| opening(line).context(place(number)))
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
