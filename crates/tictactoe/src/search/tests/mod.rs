//! The search beside its obvious twins, and a suite of tactics. Every bound is in nodes.

mod attacks;
mod limits;
mod network;
mod patterns;
mod proofs;
mod tactics;
mod variants;
mod variations;

use std::ops::ControlFlow;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::{Choice, Engine};
use crate::budget::Budget;
use crate::{Cell, Mark, Position, Progress, Rules, Setup};

const MEMORY: usize = 16 << 20;

fn go_on(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn rules(width: usize, height: usize, connect: usize) -> Rules {
    Rules::new(width, height, connect).unwrap()
}

fn gomoku() -> Rules {
    rules(15, 15, 5)
}

/// These rules under each variant, and under those that may be combined with misère.
fn variants(rules: Rules) -> Vec<Rules> {
    let misere = [rules, rules.exact(true), rules.caro(true)].map(|rules| rules.misere(true));
    [&line_variants(rules)[..], &misere].concat()
}

/// The variants in which a line wins.
fn line_variants(rules: Rules) -> [Rules; 5] {
    let caro = rules.caro(true);
    [
        rules,
        rules.exact(true),
        caro,
        caro.exact(true),
        rules.renju(true),
    ]
}

fn cells(rules: Rules, names: &str) -> Vec<Cell> {
    names
        .split_whitespace()
        .map(|name| rules.parse_cell(name).unwrap())
        .collect()
}

/// The position in which the mover, X, has the cells `own` and the opponent has `other`.
fn position(rules: Rules, own: &str, other: &str) -> Position {
    let mut setup = Setup::new(rules.size());
    for (mark, names) in [(Mark::X, own), (Mark::O, other)] {
        for cell in cells(rules, names) {
            setup.put(cell, mark).unwrap();
        }
    }
    let position = setup.position(rules, None).unwrap();
    assert_eq!(position.to_move(), Some(Mark::X));
    position
}

fn engine() -> Engine {
    Engine::new(MEMORY, false)
}

fn best(position: &Position, budget: &Budget) -> Choice {
    engine().best(position, 0, budget, &mut |_| {}).unwrap()
}

fn nodes(nodes: u64) -> Budget<'static> {
    Budget::new(&go_on, nodes)
}

/// Plays up to `moves` random moves, none of which ends the game.
fn random_position(rules: Rules, moves: usize, chance: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    for _ in 0..moves {
        let free: Vec<_> = position.legal_moves().collect();
        let mut tries = (0..20).map(|_| position.after(*free.choose(chance).unwrap()).unwrap());
        match tries.find(|next| next.to_move().is_some()) {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}
