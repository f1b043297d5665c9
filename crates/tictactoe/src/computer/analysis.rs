//! The best few moves of a position, with what follows each.
//!
//! The search lists them. Where the solver can help, the two take turns as they do for one move,
//! and the list grows for as long as a move that is not on it could be better than one that is.

use std::collections::BTreeMap;

use super::analyst::{Analyst, SEARCH_RATIO};
use super::endgame::Endgame;
use crate::budget::Budget;
use crate::solver::{is_solvable, turns};
use crate::{cell::Cell, outlook::Outlook, position::Position};
use crate::{search::Hunt, value::Value, variation::Variation};

/// The best `count` moves, best first. `deepened` hears of each list on the way.
pub(super) fn analyse(
    analyst: &mut Analyst,
    position: &Position,
    count: usize,
    budget: &Budget,
    deepened: &mut dyn FnMut(&[Variation]),
) -> Vec<Variation> {
    if count == 0 || position.to_move().is_none() {
        return Vec::new();
    }
    if !is_solvable(position) {
        let engine = &mut analyst.engine;
        return engine.variations(position, count, Hunt::STUDY, budget, deepened);
    }
    let mut analysis = Analysis {
        position,
        count,
        value: None,
        proofs: BTreeMap::new(),
        searched: Vec::new(),
    };
    for nodes in turns(budget) {
        analysis.search(analyst, nodes.saturating_mul(SEARCH_RATIO), budget);
        analysis.solve(analyst, nodes, budget);
        deepened(&analysis.best());
        if analysis.is_settled() {
            break;
        }
    }
    let endgame = Endgame::of(position, &mut analyst.solver, budget);
    let exact = endgame.and_then(|endgame| endgame.variations(count));
    exact
        .inspect(|exact| deepened(exact))
        .unwrap_or_else(|| analysis.best())
}

struct Analysis<'a> {
    position: &'a Position,
    count: usize,
    /// The position's own value, once it is proved.
    value: Option<Value>,
    proofs: BTreeMap<Cell, Value>,
    searched: Vec<Variation>,
}

impl Analysis<'_> {
    fn search(&mut self, analyst: &mut Analyst, nodes: u64, budget: &Budget) {
        let worse = self.proofs.values().filter(|&&it| it < self.ceiling());
        let count = self.count.saturating_add(2 * worse.count());
        let (engine, turn) = (&mut analyst.engine, budget.part(nodes));
        let found = engine.variations(self.position, count, Hunt::NONE, &turn, &mut |_| {});
        // A turn that was cut short may have seen less than the one before it.
        let depth = |lines: &[Variation]| lines.first().map(Variation::depth);
        if !budget.is_spent() || depth(&found) >= depth(&self.searched) {
            self.searched = found;
        }
    }

    fn solve(&mut self, analyst: &mut Analyst, nodes: u64, budget: &Budget) {
        if self.value.is_none()
            && let Some(proof) = analyst.proof(self.position, &budget.part(nodes))
        {
            self.value = proof.outlook.value();
            self.proofs.insert(proof.cell, self.ceiling());
        }
        let share = nodes / self.searched.len() as u64;
        for variation in &self.searched {
            let (cell, outlook) = (variation.cell(), variation.outlook());
            let value = match self.value {
                _ if self.proofs.contains_key(&cell) => continue,
                _ if outlook.is_proved() => outlook.value(),
                Some(Value::Loss) => self.value,
                _ => analyst.value_of_move(self.position, cell, &budget.part(share)),
            };
            self.proofs.extend(value.map(|value| (cell, value)));
        }
    }

    fn best(&self) -> Vec<Variation> {
        let mut best = self.searched.clone();
        for (&cell, &value) in &self.proofs {
            let outlook = Outlook::proved(value);
            match best.iter_mut().find(|variation| variation.cell() == cell) {
                Some(variation) => variation.outlook = outlook,
                None => best.push(Variation {
                    moves: vec![cell],
                    outlook,
                    depth: 1,
                    plies: None,
                }),
            }
        }
        best.sort_by_key(|variation| variation.rank(self.ceiling()));
        best.truncate(self.count);
        best
    }

    /// Whether the best moves are proved, and no other can be better.
    fn is_settled(&self) -> bool {
        let at_best = self.proofs.values().filter(|&&it| it == self.ceiling());
        at_best.count() >= self.count || self.proofs.len() == self.position.legal_moves().count()
    }

    /// The most that a move can be worth.
    fn ceiling(&self) -> Value {
        self.value.unwrap_or(Value::Win)
    }
}
