//! Every win or loss that the search claims, checked by trying every move.

use std::collections::HashMap;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{MEMORY, go_on, nodes, random_position, rules, variants};
use crate::search::{Engine, Limits, Score};
use crate::{Mark, Position, Status};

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
