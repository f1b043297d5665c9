//! What is known of the positions that an attack has passed through.

use std::collections::HashMap;

use crate::proof_numbers::ProofNumbers;
use crate::search::board::{Spot, Spots};

/// About what a position takes, with its list of moves and its share of a table that is growing.
const ENTRY_BYTES: usize = 1024;

/// How an attack ends within some number of plies.
pub(super) enum Outcome {
    Wins(Win),
    /// It cannot win. Where the defender is to move, a defence that holds may be known.
    Fails(Option<Spot>),
    /// The search reached its thresholds, with these numbers for the side to move.
    Open(ProofNumbers),
    Stopped,
}

#[derive(Clone, Default)]
pub(super) struct Win {
    /// The most plies that any defence can make it last.
    pub(super) plies: i32,
    /// How it begins against the defence that took longest to beat.
    pub(super) line: Vec<Spot>,
}

/// A position whose moves are being tried.
pub(super) struct Node {
    /// The attacker must win within these.
    pub(super) plies: i32,
    /// The moves that are still open, with their numbers for the side that makes them.
    pub(super) children: Vec<(Spot, ProofNumbers)>,
    /// The moves to try once all of those have failed.
    pub(super) remote: Spots,
    /// The plies in which the defences that need no trying lose.
    pub(super) untried: i32,
    /// The win against the longest of the defences that have been tried.
    pub(super) longest: Win,
}

/// By a 64-bit hash of the position. A win holds when more plies are allowed, and a failure when
/// fewer are, so one table serves every limit.
pub(crate) struct ThreatTable {
    entries: HashMap<u64, Entry>,
    most_entries: usize,
    root: u64,
}

#[derive(Default)]
struct Entry {
    win: Option<Win>,
    fails_within: i32,
    defence: Option<Spot>,
    open: Option<Box<Node>>,
}

impl Outcome {
    pub(super) fn wins(plies: i32, line: Vec<Spot>) -> Self {
        Self::Wins(Win { plies, line })
    }

    pub(super) fn win(self) -> Option<Win> {
        match self {
            Self::Wins(win) => Some(win),
            _ => None,
        }
    }
}

impl ThreatTable {
    pub(crate) fn new(memory: usize) -> Self {
        Self {
            entries: HashMap::new(),
            most_entries: (memory / ENTRY_BYTES).max(64),
            root: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.entries = HashMap::new();
    }

    /// Notes which position is asked about. A new one has use only for the wins that are known.
    pub(super) fn turn_to(&mut self, root: u64) {
        if std::mem::replace(&mut self.root, root) != root {
            self.entries.retain(|_, entry| entry.win.is_some());
        }
    }

    /// The outcome within `plies` if it is known, or else the node as an earlier visit left it.
    pub(super) fn take(&mut self, key: u64, plies: i32) -> Option<Result<Outcome, Box<Node>>> {
        let entry = self.entries.get_mut(&key)?;
        match &entry.win {
            Some(win) if win.plies <= plies => Some(Ok(Outcome::Wins(win.clone()))),
            _ if plies <= entry.fails_within => Some(Ok(Outcome::Fails(entry.defence))),
            _ => entry.open.take().filter(|it| it.plies == plies).map(Err),
        }
    }

    pub(super) fn put(&mut self, key: u64, node: Box<Node>, outcome: &Outcome) {
        if self.entries.len() >= self.most_entries {
            self.make_room();
        }
        let entry = self.entries.entry(key).or_default();
        match *outcome {
            Outcome::Wins(ref win) => entry.win = Some(win.clone()),
            Outcome::Fails(defence) => (entry.fails_within, entry.defence) = (node.plies, defence),
            Outcome::Open(_) | Outcome::Stopped => entry.open = Some(node),
        }
    }

    /// Forgets the half that is furthest from the root, which is the cheapest to find again.
    fn make_room(&mut self) {
        let height = |entry: &Entry| match &entry.open {
            Some(node) => node.plies,
            None => entry.fails_within,
        };
        let mut heights: Vec<_> = self.entries.values().map(height).collect();
        let middle = *heights.select_nth_unstable(self.entries.len() / 2).1;
        self.entries.retain(|_, entry| height(entry) > middle);
    }
}
