//! Every win or loss that the search claims, checked by trying every move.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{engine, line_variants, nodes, random_position, rules, variants};
use crate::budget::UNLIMITED;
use crate::search::Score;
use crate::search::board::Spot;
use crate::search::table::TranspositionTable;
use crate::search::worker::Worker;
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
            .legal_moves()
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
        let mut engine = engine();
        let mut proofs = 0;
        for round in 0..24 {
            let mut twin = Minimax::default();
            let position = random_position(rules, rules.cell_count() - 5 - round % 5, &mut chance);
            let mover = position.to_move().unwrap();
            for (work, horizon) in [(0, None), (150, None), (3000, None), (UNLIMITED, Some(3))] {
                let best = engine
                    .best(&position, 0, &nodes(work.min(3000)), &mut |_| {})
                    .unwrap();
                let mut scores = engine.scores(&position, horizon, &nodes(work));
                assert_eq!(scores.len(), position.legal_moves().count());
                if let Score::Loss { .. } = best.score {
                    scores.extend(position.legal_moves().map(|cell| (cell, best.score)));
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
            super::best(&empty, &nodes(UNLIMITED)).score,
            Score::Win { .. }
        ));
    }
    let draw = super::best(&Position::new(rules(3, 3, 3)), &nodes(UNLIMITED));
    assert_eq!(draw.score, Score::Estimate(0));
}

#[test]
fn under_misere_only_the_centre_of_three_by_three_holds() {
    let empty = Position::new(rules(3, 3, 3).misere(true));
    let scores = engine().scores(&empty, None, &nodes(UNLIMITED));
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
    for round in 0..20 {
        let rules = line_variants(rules(11, 11, 5))[round % 5];
        let mut position = random_position(rules, 6, &mut chance);
        let mut engine = engine();
        while let Some(choice) = engine.best(&position, 0, &nodes(1000), &mut |_| {}) {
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
    for cell in position.legal_moves() {
        let (after, budget) = (position.after(cell).unwrap(), &nodes(PLENTY));
        let reply = super::best(&after, budget);
        if !matches!(reply.score, Score::Win { .. }) {
            // The search spends little on a reply that is forced, so the check goes on beyond it.
            assert!(!budget.is_spent(), "{cell} saves {position}");
            assert_every_move_loses(&after.after(reply.cell).unwrap());
        }
    }
}

#[test]
fn no_move_outside_a_zone_stops_the_chain() {
    let mut chance = Pcg64::seed_from_u64(5);
    let mut long_chains = 0;
    for round in 0..2250 {
        let plain = rules(9, 9, 5);
        let rules = [plain, plain.exact(true), plain.renju(true)][round % 3];
        let position = random_position(rules, 24 + round % 16, &mut chance);
        let mut worker = Worker::new(position.ruleset(), 0);
        worker.set_up(&position, None);
        let (table, budget) = (TranspositionTable::new(0), &nodes(UNLIMITED));
        let mut search = worker.search(&table, budget, 100, true);
        let has_five = search.board.five_count(0) + search.board.five_count(1) > 0;
        let zone = (!has_five).then(|| search.relevance_zone(100)).flatten();
        let Some(zone) = zone
            .filter(|zone| zone.plies.is_some())
            .map(|zone| zone.cells)
        else {
            continue;
        };
        search.board.pass();
        let vcf = search.vcf().unwrap();
        let chain: Vec<_> = vcf.moves.into_iter().map(Spot::cell).collect();
        long_chains += usize::from(chain.len() > 3);
        for cell in position
            .legal_moves()
            .filter(|&cell| !zone.contains(Spot::of(cell)))
        {
            assert_chain_wins(position.after(cell).unwrap(), &chain);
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
                if position.play(reply).is_err() {
                    assert!(position.forbidden_cells().any(|(cell, _)| cell == reply));
                    return;
                }
            }
            None => assert!(fives(attacker).len() > 1, "{position}"),
        }
    }
}

#[test]
#[cfg(feature = "parallel")]
fn claims_stay_true_when_threads_share_the_table() {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(3)
        .build()
        .unwrap();
    let mut chance = Pcg64::seed_from_u64(7);
    let mut proofs = 0;
    for _ in 0..8 {
        let position = random_position(rules(5, 4, 4), 8, &mut chance);
        // So small a table makes the threads write over one another.
        let mut engine = crate::search::Engine::new(1 << 12, true);
        let budget = nodes(UNLIMITED);
        let scores = pool.install(|| engine.scores(&position, None, &budget));
        let (mut twin, mover) = (Minimax::default(), position.to_move().unwrap());
        for (cell, score) in scores {
            let is_proof = twin.confirms(&position.after(cell).unwrap(), mover, score);
            proofs += usize::from(is_proof && budget.used() > 10_000);
        }
    }
    assert!(proofs > 5, "only {proofs} proofs came from long searches");
}
