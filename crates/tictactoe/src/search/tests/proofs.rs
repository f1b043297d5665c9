//! Every win or loss that the search claims, checked by trying every move.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::fixtures::*;
use crate::budget::{Budget, UNLIMITED};
use crate::position::{Position, Status};
use crate::search::{board::Spot, engine::NO_HORIZON, hunt::Hunt};
use crate::{cell::Cell, mark::Mark, value::Value, variation::Variation};

/// The obvious twin: minimax over `Position`, with a memo.
#[derive(Default)]
struct Minimax(HashMap<(Position, Mark, usize), bool>);

impl Minimax {
    fn wins_within(&mut self, position: &Position, winner: Mark, plies: usize) -> bool {
        let Status::ToMove(mover) = position.status() else {
            return position.status() == Status::Won(winner);
        };
        let key = (position.clone(), winner, plies);
        if plies == 0 || self.0.contains_key(&key) {
            return self.0.get(&key) == Some(&true);
        }
        let mut results = successors(position).map(|it| self.wins_within(&it, winner, plies - 1));
        let wins = match mover == winner {
            true => results.any(|won| won),
            false => results.all(|won| won),
        };
        self.0.insert(key, wins);
        wins
    }

    /// Checks that playing `cell` has the score of `line`, and says whether that was a proof.
    fn confirms(&mut self, position: &Position, cell: Cell, line: &Variation) -> bool {
        let winner = match line.outlook.value() {
            Some(Value::Win) => position.turn(),
            Some(_) => position.turn().other(),
            None => return false,
        };
        let (next, rules) = (position.after(cell).unwrap(), position.rules());
        let is_true = self.wins_within(&next, winner, line.plies.unwrap() - 1);
        assert!(is_true, "{line:?} for {next}, {rules}");
        true
    }
}

#[test]
fn every_claim_of_a_win_or_a_loss_is_true_under_all_rules() {
    let mut chance = Pcg64::seed_from_u64(3);
    let threes = [(3, 3, 3), (4, 3, 3), (7, 3, 3)];
    let longer = [(5, 5, 4), (7, 4, 4), (7, 6, 5), (9, 3, 4)];
    for rules in threes.into_iter().chain(longer).flat_map(|(w, h, k)| {
        let variants = line_variants(rules(w, h, k));
        let misere = variants.map(|rules| rules.misere(true));
        [&variants[..], &misere[..3]].concat()
    }) {
        let (mut engine, mut proofs) = (engine(), 0);
        for round in 0..10 {
            let mut twin = Minimax::default();
            let position = random_position(rules, rules.cell_count() - 5 - round % 5, &mut chance);
            let mut check = |cell, line: &Variation| twin.confirms(&position, cell, line);
            for (work, horizon) in [
                (0, NO_HORIZON),
                (150, NO_HORIZON),
                (3000, NO_HORIZON),
                (3000, 3),
            ] {
                let best = engine
                    .best(&position, 0, Hunt::NONE, &Budget::unwatched(work))
                    .unwrap();
                let scores = engine.scores(&position, horizon, &Budget::unwatched(work));
                assert_eq!(scores.len(), position.legal_moves().count());
                for line in scores.iter().chain([&best]) {
                    proofs += usize::from(check(line.cell(), line));
                    if best.outlook.value() == Some(Value::Loss) {
                        check(line.cell(), &best);
                    }
                }
            }
        }
        assert!(proofs > 10, "only {proofs} proofs under {rules}");
    }
}

#[test]
fn without_limits_it_finds_the_wins_and_losses_of_small_boards() {
    let verdicts = |rules| -> Vec<_> {
        let lines = engine().scores(
            &Position::new(rules),
            NO_HORIZON,
            &Budget::unwatched(UNLIMITED),
        );
        lines.iter().map(|line| line.outlook.to_string()).collect()
    };
    assert_eq!(verdicts(rules(4, 3, 3))[0], "win");
    assert_eq!(verdicts(rules(4, 3, 3).exact(true))[0], "win");
    assert_eq!(verdicts(rules(3, 3, 3)), ["about 50%"; 9]);
    assert_eq!(
        verdicts(rules(3, 3, 3).misere(true))[..2],
        ["about 50%", "loss"]
    );
}

#[test]
fn a_horizon_hides_what_lies_beyond_it_even_after_a_deeper_search() {
    let (mut engine, position) = (engine(), gomoku("e8 d8 f8 a1 g8 o1 h9 a15 h10 o15"));
    let mut plies =
        |horizon| engine.scores(&position, horizon, &Budget::unwatched(50_000))[0].plies;
    assert_eq!([plies(5), plies(4)], [Some(5), None]);
}

#[test]
fn no_move_outside_a_zone_stops_the_chain() {
    let (mut chance, mut long_chains) = (Pcg64::seed_from_u64(5), 0);
    let (plain, budget) = (rules(9, 9, 5), Budget::unwatched(UNLIMITED));
    let mut engines = [plain, plain.exact(true), plain.renju(true)].map(|rules| (rules, engine()));
    for round in 0..2250 {
        let (rules, engine) = &mut engines[round % 3];
        let position = random_position(*rules, 24 + round % 16, &mut chance);
        engine.set_up(&position, NO_HORIZON);
        let mut search = engine.search(&budget);
        let has_five = search.board.five_count(0) + search.board.five_count(1) > 0;
        let zone = (!has_five).then(|| search.relevance_zone(100)).flatten();
        let Some(zone) = zone.filter(|zone| zone.plies.is_some()) else {
            continue;
        };
        search.board.pass();
        let chain = Vec::from_iter(search.vcf().unwrap().moves.into_iter().map(Spot::cell));
        long_chains += usize::from(chain.len() > 3);
        let is_outside = |&cell: &Cell| !zone.cells.contains(Spot::of(cell));
        for cell in position.legal_moves().filter(is_outside) {
            assert_chain_wins(position.after(cell).unwrap(), &chain);
        }
    }
    assert!(long_chains >= 20, "only {long_chains} long chains were met");
}

/// Plays fours and their replies by the rules alone: each reply must be forced, and the end a fork.
fn assert_chain_wins(mut position: Position, chain: &[Cell]) {
    let attacker = position.turn();
    for moves in chain.chunks(2) {
        position.play(moves[0]).unwrap();
        assert_eq!(fives(&position, attacker.other()), [], "{position}");
        let Some(&reply) = moves.get(1) else {
            return assert!(fives(&position, attacker).len() > 1, "{position}");
        };
        assert_eq!(fives(&position, attacker), [reply], "{position}");
        if position.play(reply).is_err() {
            return assert!(position.foul(reply, attacker.other()).is_some());
        }
    }
}

#[test]
#[cfg(feature = "parallel")]
fn claims_stay_true_when_threads_share_the_table() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build();
    let (pool, mut chance, mut proofs) = (pool.unwrap(), Pcg64::seed_from_u64(7), 0);
    for _ in 0..8 {
        let position = random_position(rules(5, 4, 4), 8, &mut chance);
        // So small a table makes the threads write over one another.
        let mut engine = crate::search::engine::Engine::new(1 << 12, 0, true);
        let (budget, mut twin) = (Budget::unwatched(UNLIMITED), Minimax::default());
        for line in pool.install(|| engine.scores(&position, NO_HORIZON, &budget)) {
            let is_proof = twin.confirms(&position, line.cell(), &line);
            proofs += usize::from(is_proof && budget.used() > 10_000);
        }
    }
    assert!(proofs > 5, "only {proofs} proofs came from long searches");
}
