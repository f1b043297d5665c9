//! The cuts, beside searches that make none.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use super::exact::{Prove, Prover};
use super::{board::Board, cells::Cells, dfpn::search, node::Node};
use super::{table::TranspositionTable, verdict::Verdict};
use crate::budget::{Budget, UNLIMITED};
use crate::{cell::Cell, mark::Mark, position::Position, rules::Rules};

const MEMORY: usize = 1 << 24;

type Memory = HashMap<[[u64; 1]; 2], bool>;

/// The obvious twin: it tries moves until one succeeds.
fn attacker_wins(lines: &[Cells<1>], node: Node<1>, memory: &mut Memory) -> bool {
    let fills = |marks| lines.iter().any(|line| line.is_within(marks));
    if fills(node.attacker) || fills(node.defender) || !fills(node.attacker | node.free) {
        return fills(node.attacker);
    }
    let key = [node.attacker.words(), node.defender.words()];
    if let Some(&wins) = memory.get(&key) {
        return wins;
    }
    let mut outcomes = node
        .free
        .iter()
        .map(|cell| attacker_wins(lines, node.after(cell), memory));
    let wins = match node.attacker_moves {
        true => outcomes.any(|wins| wins),
        false => outcomes.all(|wins| wins),
    };
    memory.insert(key, wins);
    wins
}

#[test]
fn a_defender_holds_even_if_the_attacker_gets_every_cell_outside_the_zone() {
    let (mut random, mut narrow_zones) = (Pcg64::seed_from_u64(3), 0);
    for (width, height, connect) in [(5, 4, 4), (5, 5, 4), (7, 4, 4), (6, 6, 5), (7, 6, 5)] {
        let empty = Position::new(Rules::new(width, height, connect).unwrap());
        let (board, table) = (Board::new(empty.ruleset()), TranspositionTable::new(MEMORY));
        let has_line = |marks| board.lines.iter().any(|line| line.is_within(marks));
        for _ in 0..300 {
            let mut node = Node::new(&empty, Mark::X, 0);
            for _ in random.random_range(9..=13)..width * height {
                node = node.after(node.free.iter().choose(&mut random).unwrap());
            }
            if has_line(node.attacker) || has_line(node.defender) {
                continue;
            }
            let budget = Budget::unwatched(UNLIMITED);
            let verdict = search(&board, &table, node, &budget, 0).unwrap().verdict;
            if let Verdict::Holds { zone } = verdict {
                narrow_zones += usize::from(zone != node.free);
                node.attacker |= node.free - zone;
                node.free &= zone;
            }
            let wins = attacker_wins(&board.lines, node, &mut Memory::new());
            assert_eq!(matches!(verdict, Verdict::Wins), wins, "{node:?}");
        }
    }
    assert!(narrow_zones > 100, "only {narrow_zones} zones were tested");
}

#[test]
fn plain_search_finds_the_same_values_as_the_cuts_with_more_work() {
    let [usual, long] = [(5, 3, 3), (4, 4, 4)].map(|(w, h, k)| Rules::new(w, h, k).unwrap());
    let variants = [Rules::misere, Rules::exact, Rules::caro, Rules::renju];
    let variants = variants.map(|set| set(usual, true));
    let [plain, cut] = [UNLIMITED; 2].map(Budget::unwatched);
    for rules in [usual, long].into_iter().chain(variants) {
        let position = Position::new(rules).after(Cell::at(0, 0)).unwrap();
        let position = position.after(Cell::at(1, 0)).unwrap();
        let value = |ruleset, budget: &Budget| {
            let solution = Prover::<1>::new(ruleset, MEMORY).solve(&position, false, budget);
            solution.unwrap().value
        };
        let expected = value(position.ruleset().without_properties(), &plain);
        assert_eq!(value(position.ruleset(), &cut), expected, "{rules}");
    }
    assert!(plain.used() > 2 * cut.used());
}
