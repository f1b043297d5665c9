//! Openings in which neither side is ahead: from a file, or seeded.
//!
//! From the empty board the first player wins, so a match from there would say little. A seeded
//! opening is a few marks thrown into a small square, kept only if Parlour's search finds it even. The
//! search is bounded by nodes, so a seed gives the same opening on every machine.

use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Context;
use parlour_tictactoe::{Cell, ComputerOptions, Game, Level, Mark, Opponent, Player, Rules};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The side of the square in which the marks fall.
const SPREAD: usize = 7;

/// The tests that an opening must pass, cheapest first: the nodes to search, and how far the
/// expected score may then be from a half.
const TESTS: [(u64, f64); 2] = [(2_000, 0.12), (100_000, 0.08)];

const ATTEMPTS: usize = 1_000;

pub(super) fn empty(rules: Rules) -> Game {
    Game::new(rules, ["X", "O"].map(Player::person), Mark::X)
}

/// The openings of a file, which has the moves of one on each line.
pub(super) fn listed(rules: Rules, path: &Path) -> anyhow::Result<Vec<Game>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let opening = |moves| {
        let mut game = empty(rules);
        game.play_moves(moves)?;
        anyhow::ensure!(game.position().to_move().is_some(), "the game is over");
        Ok(game)
    };
    let text = parlour_text::decode(&bytes).0.replace("\r\n", "\n");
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
    let mut chance = Pcg64::seed_from_u64(seed);
    let mut openings = std::iter::repeat_with(|| scattered(rules, &mut chance)).take(ATTEMPTS);
    openings
        .find(is_even)
        .context("there seems to be no even opening on this board")
}

fn scattered(rules: Rules, chance: &mut Pcg64) -> Game {
    let [columns, rows] = [rules.width(), rules.height()].map(|side| {
        let start = chance.random_range(0..=side.saturating_sub(SPREAD));
        start..side.min(start + SPREAD)
    });
    let marks = chance.random_range(3..=6);
    let mut game = empty(rules);
    while game.moves().len() < marks {
        let cell = Cell::new(
            chance.random_range(columns.clone()),
            chance.random_range(rows.clone()),
        );
        // A cell that is taken is simply drawn again.
        let _ = cell.map(|cell| game.play(cell));
    }
    game
}

fn is_even(game: &Game) -> bool {
    TESTS.into_iter().all(|(nodes, margin)| {
        let mut judge = Opponent::new(ComputerOptions::default().nodes(nodes));
        let choice = judge.choose(game.position(), Level::Best, |_| ControlFlow::Continue(()));
        choice.is_some_and(|choice| (choice.outlook().chance() - 0.5).abs() <= margin)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_fixes_its_opening() {
        let opening = |seed| balanced(Rules::new(15, 15, 5).unwrap(), seed).unwrap();
        assert_eq!(opening(1), opening(1));
        assert_ne!(opening(1), opening(2));
    }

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

    #[test]
    fn a_free_hand_in_the_centre_is_not_even() {
        let mut game = empty(Rules::new(15, 15, 5).unwrap());
        game.play_moves("h8 a1 i9 a15").unwrap();
        assert!(!is_even(&game));
    }
}
