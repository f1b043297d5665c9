//! Every win or loss that the search claims, checked by trying every move.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{MEMORY, go_on, nodes, random_position, rules, variants};
use crate::search::{Engine, Limits, Score, cell};
use crate::{Cell, Mark, Position, Status};

/// The obvious twin: minimax over `Position`, with a memo.
#[derive(Default)]
struct Minimax(HashMap<(Position, Mark, u16), bool>);

impl Minimax {
    fn wins_within(&mut self, position: &Position, winner: Mark, plies: u16) -> bool {
        let Status::ToMove(mover) = position.status() else {
            return position.status() == Status::Won(winner);
        };
        let key = (position.clone(), winner, plies);
        if plies == 0 || self.0.contains_key(&key) {
            return self.0.get(&key) == Some(&true);
        }
        let mut results = position
            .free_cells()
            .map(|cell| self.wins_within(&position.after(cell).unwrap(), winner, plies - 1));
        let wins = if mover == winner {
            results.any(|won| won)
        } else {
            results.all(|won| won)
        };
        self.0.insert(key, wins);
        wins
    }

    /// Checks a score given to the move by `mover` that led to `after`. Says if it was a proof.
    fn confirms(&mut self, after: &Position, mover: Mark, score: Score) -> bool {
        let (winner, plies) = match score {
            Score::Win { plies } => (mover, plies),
            Score::Loss { plies } => (mover.other(), plies),
            Score::Estimate(_) => return false,
        };
        let rules = after.rules();
        assert!(
            self.wins_within(after, winner, plies - 1),
            "{score:?} for {after}, {rules}"
        );
        true
    }
}

#[test]
fn every_claim_of_a_win_or_a_loss_is_true_under_all_rules() {
    let mut chance = Pcg64::seed_from_u64(3);
    let boards = [
        (3, 3, 3),
        (4, 3, 3),
        (7, 3, 3),
        (5, 5, 4),
        (7, 4, 4),
        (7, 6, 5),
        (9, 3, 4),
    ];
    for rules in boards
        .into_iter()
        .flat_map(|(w, h, k)| variants(rules(w, h, k)))
    {
        let mut engine = Engine::new(rules, MEMORY);
        let mut proofs = 0;
        for round in 0..24 {
            let mut twin = Minimax::default();
            let position = random_position(rules, rules.cell_count() - 5 - round % 5, &mut chance);
            let mover = position.to_move().unwrap();
            for limits in [
                nodes(0),
                nodes(150),
                nodes(3000),
                Limits::default().depth(3),
            ] {
                let best = engine.best(&position, limits, 0, &go_on).unwrap();
                let mut scores = engine.scores(&position, limits, &go_on);
                if let Score::Loss { .. } = best.score {
                    scores.extend(position.free_cells().map(|cell| (cell, best.score)));
                }
                for (cell, score) in scores.into_iter().chain([(best.cell, best.score)]) {
                    proofs +=
                        usize::from(twin.confirms(&position.after(cell).unwrap(), mover, score));
                }
            }
        }
        assert!(proofs > 50, "only {proofs} proofs under {rules}");
    }
}

#[test]
fn without_limits_it_finds_the_wins_of_small_boards() {
    for exact in [false, true] {
        let empty = Position::new(rules(4, 3, 3).exact(exact));
        assert!(matches!(
            super::best(&empty, Limits::default()).score,
            Score::Win { .. }
        ));
    }
    let draw = super::best(&Position::new(rules(3, 3, 3)), Limits::default());
    assert_eq!(draw.score, Score::Estimate(0));
}

#[test]
fn under_misere_only_the_centre_of_three_by_three_holds() {
    let empty = Position::new(rules(3, 3, 3).misere(true));
    let scores = Engine::new(empty.rules(), MEMORY).scores(&empty, Limits::default(), &go_on);
    assert_eq!(scores[0].0.to_string(), "b2");
    assert_eq!(scores[0].1, Score::Estimate(0));
    assert!(
        scores[1..]
            .iter()
            .all(|(_, score)| matches!(score, Score::Loss { .. }))
    );
}

/// The test above cannot reach open boards, where moves are pruned and zones are used. So here each
/// claim of a loss is checked one step: a fresh search must find a win after every single move.
#[test]
fn on_an_open_board_every_move_of_a_lost_position_does_lose() {
    let mut chance = Pcg64::seed_from_u64(4);
    let mut losses = 0;
    for round in 0..16 {
        let rules = rules(11, 11, 5).exact(round % 2 == 1);
        let mut position = random_position(rules, 6, &mut chance);
        let mut engine = Engine::new(rules, MEMORY);
        while let Some(choice) = engine.best(&position, nodes(1000), 0, &go_on) {
            if let Score::Loss { .. } = choice.score {
                assert_every_move_loses(&position);
                losses += 1;
                break;
            }
            position.play(choice.cell).unwrap();
        }
    }
    assert!(losses >= 8, "only {losses} losses were claimed");
}

fn assert_every_move_loses(position: &Position) {
    const PLENTY: u64 = 300_000;
    for cell in position.free_cells() {
        let after = position.after(cell).unwrap();
        let reply = super::best(&after, nodes(PLENTY));
        if !matches!(reply.score, Score::Win { .. }) {
            // The search spends little on a reply that is forced, so the check goes on beyond it.
            assert!(reply.nodes < PLENTY, "{cell} saves {position}");
            assert_every_move_loses(&after.after(reply.cell).unwrap());
        }
    }
}

#[test]
fn no_move_outside_a_zone_stops_the_chain() {
    let mut chance = Pcg64::seed_from_u64(5);
    let mut long_chains = 0;
    for round in 0..1500 {
        let rules = rules(9, 9, 5).exact(round % 2 == 1);
        let position = random_position(rules, 24 + round % 16, &mut chance);
        let mut engine = Engine::new(rules, 0);
        let mut search = engine.search(&position, Limits::default(), &go_on).unwrap();
        let has_five = search.board.five_count(0) + search.board.five_count(1) > 0;
        let Some((zone, _)) = (!has_five).then(|| search.zone()).flatten() else {
            continue;
        };
        let chain: Vec<_> = search.chain.iter().rev().copied().map(cell).collect();
        long_chains += usize::from(chain.len() > 3);
        for spot in search.board.free().without(&zone).iter() {
            assert_chain_wins(position.after(cell(spot)).unwrap(), &chain);
        }
    }
    assert!(long_chains >= 20, "only {long_chains} long chains were met");
}

/// Plays fours and their replies by the rules alone: each reply must be forced, and the end a fork.
fn assert_chain_wins(mut position: Position, chain: &[Cell]) {
    let attacker = position.to_move().unwrap();
    for (ply, &cell) in chain.iter().enumerate().step_by(2) {
        position.play(cell).unwrap();
        let fives = |mark| -> Vec<_> {
            position
                .free_cells()
                .filter(|&cell| position.makes_line(cell, mark))
                .collect()
        };
        assert_eq!(fives(attacker.other()), [], "{position}");
        match chain.get(ply + 1) {
            Some(&reply) => {
                assert_eq!(fives(attacker), [reply], "{position}");
                position.play(reply).unwrap();
            }
            None => assert!(fives(attacker).len() > 1, "{position}"),
        }
    }
}
