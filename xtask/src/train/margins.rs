//! Tunes the search's margins by simultaneous perturbation stochastic approximation (SPSA).
//!
//! For each opening, every margin is moved one step up or down by lot, and the result plays its
//! opposite with both colours. All of them then shift a little towards the winner.

use parlour_tictactoe::Position;
use parlour_tictactoe::training::{Margins, Network, Teacher};
use rand::RngExt;
use rayon::prelude::*;

use super::adam::logistic;
use super::selfplay::Player;

/// The openings that are played between two shifts.
const ROUND: usize = 16;

/// The steps by which the margins would move in all, were one direction always to win.
const REACH: f32 = 60.0;

/// In a short run, one opening still moves them by no more than half this many steps.
const GREATEST_RATE: f32 = 0.1;

/// An opening is played only if its logit is within this of even.
const MOST_LOPSIDED: f32 = 0.5;

/// A game is over once both sides give it this logit, or else after so many moves.
const DECISIVE: f32 = 2.6;
const LONGEST_GAME: usize = 50;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// How many openings to play, each twice
    #[arg(long, default_value_t = 5_000)]
    openings: u32,
    /// The nodes of each search
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
}

/// Prints each margin's value as it goes, for `search/margins.rs`.
pub(super) fn tune(args: &Args, network: &'static Network, seed: u32) {
    let mut shifts = vec![0.0; moved(std::iter::repeat(0.0)).list().len()];
    for (round, openings) in (1usize..).zip(Vec::from_iter(0..args.openings).chunks(ROUND)) {
        let trial = |&number: &u32| {
            let mut player = Player::new(Some(network), args.nodes / 2, seed, number);
            let opening = player.opening(number, MOST_LOPSIDED).position;
            let lot = |_| [-1.0, 1.0][player.chance.random_range(0..2)];
            let lots: Vec<f32> = shifts.iter().map(lot).collect();
            let side = |sign: f32| moved(shifts.iter().zip(&lots).map(|(at, lot)| at + sign * lot));
            let score = |sign| game(&opening, [side(sign), side(-sign)], network, args.nodes);
            let lead = (score(1.0) - score(-1.0)) / 2.0;
            (lots, lead)
        };
        let trials: Vec<_> = openings.par_iter().map(trial).collect();
        let left = (args.openings - openings[0]) as f32;
        let rate = (4.0 * REACH * left / (args.openings as f32).powi(2)).min(GREATEST_RATE);
        for (lots, lead) in trials {
            for (shift, lot) in shifts.iter_mut().zip(lots) {
                *shift += rate * lead * lot;
            }
        }
        if round.is_multiple_of(50) || left <= ROUND as f32 {
            println!("After {} openings:", openings[0] as usize + openings.len());
            for (name, value, _) in moved(shifts.iter().copied()).list() {
                println!("    {name}: {value}");
            }
        }
    }
}

/// The engine's margins, each moved by so many of its steps. None is ever negative.
fn moved(shifts: impl Iterator<Item = f32>) -> Margins {
    let mut margins = Margins::TUNED;
    for ((_, value, step), shift) in margins.list().into_iter().zip(shifts) {
        *value = (*value + (shift * step as f32).round() as i32).max(0);
    }
    margins
}

/// The score of the side that moves first.
fn game(opening: &Position, sides: [Margins; 2], network: &'static Network, nodes: u64) -> f32 {
    let mut teachers = sides.map(|margins| Teacher::new(Some(network)).with(margins));
    let (mut position, mut logits) = (opening.clone(), [0.0; 2]);
    for side in (0..2).cycle().take(LONGEST_GAME) {
        let Some((cell, logit)) = teachers[side].best(&position, nodes, 0) else {
            break;
        };
        logits[side] = [logit, -logit][side];
        let agreed = logits[0].min(logits[1]).max(-logits[0].max(logits[1]));
        if logit.is_infinite() || agreed > DECISIVE {
            return f32::from(logits[side] > 0.0);
        }
        position.play(cell).expect("the search's moves are legal");
    }
    logistic(logits[0].midpoint(logits[1]))
}

#[cfg(test)]
mod tests {
    use parlour_tictactoe::Rules;

    use super::*;

    #[test]
    fn a_game_is_scored_for_the_side_that_moves_first() {
        let rules = Rules::new(15, 15, 5).unwrap();
        let mut position = Position::new(rules);
        let mut score_after = |cells: &str| {
            for cell in cells.split(' ') {
                position.play(rules.parse_cell(cell).unwrap()).unwrap();
            }
            game(&position, [Margins::TUNED; 2], Network::built_in(), 500)
        };
        assert_eq!(score_after("h8 a1 i9 o15 h9 a15"), 1.0);
        assert_eq!(score_after("i8"), 0.0);
    }
}
