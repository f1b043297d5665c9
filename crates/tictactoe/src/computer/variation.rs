//! One line of an analysis.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Outlook;
use crate::search::{self, Attack, Score};
use crate::{Cell, Value};

/// A move, what it is worth to the side that plays it, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Never empty.
    moves: Vec<Cell>,
    outlook: Outlook,
    depth: usize,
    /// The most plies that a won or lost game can last.
    plies: Option<usize>,
}

impl Variation {
    /// The search's lines, as many as there were, with this win among them if it is better.
    pub(super) fn merged(found: &[search::Variation], attack: Option<&Attack>) -> Vec<Self> {
        let mut lines = found.to_vec();
        lines.extend(attack.map(|attack| search::Variation {
            score: attack.score(),
            depth: found[0].depth,
            moves: attack.moves.clone(),
        }));
        lines.sort_by_key(|line| Reverse(line.score));
        let mut seen = BTreeSet::new();
        lines.retain(|line| seen.insert(line.moves[0]));
        lines.iter().take(found.len()).map(Self::searched).collect()
    }

    fn searched(found: &search::Variation) -> Self {
        Self {
            moves: found.moves.clone(),
            outlook: Outlook::of_score(found.score),
            depth: found.depth as usize,
            plies: match found.score {
                Score::Win { plies } | Score::Loss { plies } => Some(plies.into()),
                Score::Estimate(_) => None,
            },
        }
    }

    /// Perfect play to the end of the game.
    pub(super) fn played_out(moves: Vec<Cell>, value: Value) -> Self {
        Self {
            outlook: Outlook::proved(value),
            depth: moves.len(),
            plies: (value != Value::Draw).then_some(moves.len()),
            moves,
        }
    }

    /// A move that the search has not listed, and the solver has proved.
    pub(super) fn solved(cell: Cell, value: Value) -> Self {
        Self {
            moves: vec![cell],
            outlook: Outlook::proved(value),
            depth: 1,
            plies: None,
        }
    }

    pub(super) fn prove(&mut self, value: Value) {
        self.outlook = Outlook::proved(value);
    }

    /// Sorts the best first, in a position that is worth no more than `ceiling`: a proof before
    /// an estimate that is no better, a quick win before a slow one, and a slow loss before a quick one.
    pub(super) fn rank(&self, ceiling: Value) -> impl Ord + use<> {
        let points = self.outlook.points().min(Outlook::proved(ceiling).points());
        let plies = self.plies.map_or(i32::MAX, |plies| plies as i32);
        let delay = if points > 0 { plies } else { -plies };
        (Reverse(points), !self.outlook.is_proved(), delay)
    }

    /// The move.
    pub fn cell(&self) -> Cell {
        self.moves[0]
    }

    /// The move, and then legal moves by each side in turn. Only the first is covered by a proof.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How the game should end for the side that plays the move.
    pub const fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// How many plies deep the search went. It follows forcing play much further.
    pub const fn depth(&self) -> usize {
        self.depth
    }

    /// For a proved win or loss, where it is known: the most moves that this side makes before
    /// the game ends, counting this one.
    pub fn ends_in(&self) -> Option<usize> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    /// The outlook in words, such as `win in 3`, `draw` or `about 62%`.
    pub fn verdict(&self) -> String {
        match self.ends_in() {
            Some(moves) => format!("{} in {moves}", self.outlook),
            None => self.outlook.to_string(),
        }
    }
}
