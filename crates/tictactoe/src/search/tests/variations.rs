//! The best few moves, each with the play that follows it.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::{engine, gomoku, nodes, position, random_position, rules, variants};
use crate::search::{Score, Variation};
use crate::{Mark, Position, Status};

fn end_of(variation: &Variation, mut position: Position) -> Position {
    for &cell in &variation.moves {
        position.play(cell).unwrap();
    }
    position
}

#[test]
fn variations_are_distinct_legal_and_in_order_under_all_rules() {
    let mut chance = Pcg64::seed_from_u64(9);
    for rules in [rules(3, 3, 3), rules(9, 9, 5)]
        .into_iter()
        .flat_map(variants)
    {
        for (marks, work) in [(0, 0), (4, 500), (7, 3000), (20, 3000)] {
            let position = random_position(rules, marks, &mut chance);
            let mut heard = Vec::new();
            let mut deepened = |variations: &[Variation]| heard.push(variations.to_vec());
            let found = engine().variations(&position, 4, &nodes(work), &mut deepened);
            assert_eq!(heard.last(), Some(&found));
            assert!((1..).zip(&heard).all(|(depth, all)| all[0].depth == depth));
            assert!(found.is_sorted_by(|a, b| a.score >= b.score));
            let firsts: BTreeSet<_> = found.iter().map(|variation| variation.moves[0]).collect();
            assert_eq!(firsts.len(), position.legal_moves().count().min(4));
            for variation in &found {
                assert_ne!(end_of(variation, position.clone()), position);
            }
        }
    }
}

#[test]
fn a_winning_variation_runs_to_the_five() {
    let position = position(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    let best = &engine().variations(&position, 1, &nodes(1000), &mut |_| ())[0];
    assert_eq!((best.score, best.moves.len()), (Score::Win { plies: 5 }, 5));
    assert_eq!(end_of(best, position).status(), Status::Won(Mark::X));
}
