//! What settles a position at sight, and otherwise the moves to try and how promising each is.

use super::table::{Node, Outcome, ThreatTable, Win};
use crate::search::board::{Block, Shape, Spot, Spots, Threat, weights::ORDERING_PER_LOGIT};
use crate::search::{vcf::Zone, worker::Search};
use crate::{outlook::POINTS_PER_LOGIT, proof_numbers::ProofNumbers};

/// The logarithm of a move's first proof number, and of its disproof number, is a sum of terms with
/// these weights: a constant, the logits by which the move lags the likeliest, the logits by which
/// its side leads, and the plies so far. They are fitted to problems from self-play.
const ATTACK: [[f32; 4]; 2] = [[0.0, 0.8, -0.25, 0.2], [0.0, -0.5, 0.3, 0.0]];
const DEFENCE: [[f32; 4]; 2] = [[1.1, 0.5, -0.25, 0.0], [0.0, -0.3, 1.2, 0.0]];

/// A lag or a lead counts for no more than these, so that no move is put off for ever.
const GREATEST_LAG: f32 = 15.0;
const GREATEST_LEAD: f32 = 3.0;

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    /// Every four.
    Fours,
    /// Fours, and the likely moves that the quick search for a VCF shows to be threats.
    Threes,
    /// Every threat. It is far slower, and is needed only to prove that there is no win.
    EveryThreat,
}

/// The search for a win of the attacker's.
pub(super) struct Dfpn<'a> {
    pub(super) search: Search<'a>,
    pub(super) table: &'a mut ThreatTable,
    pub(super) attacker: usize,
    pub(super) mode: Mode,
}

impl Dfpn<'_> {
    pub(super) fn is_attacking(&self) -> bool {
        self.search.board.mover() == self.attacker
    }

    /// The outcome, if the fives on the board or the lack of plies decide it.
    pub(super) fn plain_outcome(&self, block: Block, plies: i32) -> Option<Outcome> {
        let board = &*self.search.board;
        let has_five = board.five_count(board.mover()) > 0;
        let wins_in = |needed| match needed <= plies {
            true => Outcome::wins(needed, Vec::new()),
            false => Outcome::Fails(None),
        };
        match (self.is_attacking(), block) {
            (true, _) if has_five => Some(wins_in(1)),
            (false, Block::Hopeless) if !has_five => Some(wins_in(2)),
            (false, Block::Unneeded) if self.mode == Mode::Fours => Some(Outcome::Fails(None)),
            _ if has_five || block == Block::Hopeless || plies < 3 => Some(Outcome::Fails(None)),
            _ => None,
        }
    }

    /// The outcome if a quick search for a VCF decides it, or else a node with the moves to try.
    pub(super) fn expand(&mut self, block: Block, plies: i32) -> Result<Outcome, Box<Node>> {
        let board = &*self.search.board;
        let (mut likely, mut remote, mut untried) = (*board.free(), Spots::default(), 0);
        if block == Block::Choice {
            likely = board.answers_to_fives();
        } else if self.is_attacking() {
            // A search of all the fours would only repeat the quick one at each step.
            let is_worthwhile =
                self.mode != Mode::Fours || board.ply() == 0 || board.has_fork(self.attacker);
            if is_worthwhile && let Some(vcf) = self.search.vcf_within(plies) {
                return Ok(Outcome::wins(vcf.plies(), vcf.moves));
            }
            (likely, remote) = self.attacks(plies);
        } else {
            let zone = match self.defences(plies) {
                Ok(zone) => zone,
                Err(outcome) => return Ok(outcome),
            };
            if let Some(counter) = self.search.vcf() {
                return Ok(Outcome::Fails(counter.moves.first().copied()));
            }
            match zone.plies {
                Some(plies) => untried = plies,
                None => remote = likely.without(&zone.cells),
            }
            likely &= &zone.cells;
        }
        Err(Box::new(Node {
            plies,
            children: self.children(&likely),
            remote,
            untried,
            longest: Win::default(),
        }))
    }

    /// The attacker's moves that are likely to be threats, and the others that are to be tried.
    fn attacks(&self, plies: i32) -> (Spots, Spots) {
        let board = &*self.search.board;
        let fours = board.fours(self.attacker);
        if self.mode == Mode::Fours || plies < 5 {
            return (*fours, Spots::default());
        }
        if board.is_threatened() {
            return (board.answers_to_forks(), Spots::default());
        }
        // A two can threaten only with the help of a four that is already in hand.
        let weakest = match fours.is_empty() {
            true => Shape::Three,
            false => Shape::Two,
        };
        let builds = |&spot: &Spot| board.shapes(spot, self.attacker)[3] >= weakest;
        let likely: Spots = board.free().iter().filter(builds).collect();
        match self.mode == Mode::EveryThreat && !fours.is_empty() {
            true => (likely, board.free().without(&likely)),
            false => (likely, Spots::default()),
        }
    }

    /// Where the defender might meet the threat, or the outcome if there is no threat.
    fn defences(&mut self, plies: i32) -> Result<Zone, Outcome> {
        if plies >= 4 && self.search.board.is_threatened() {
            let (cells, plies) = (self.search.board.answers_to_forks(), Some(4));
            return Ok(Zone { cells, plies });
        }
        if let Some(zone) = self.search.relevance_zone(plies) {
            return Ok(zone);
        }
        if self.mode != Mode::EveryThreat {
            return Err(Outcome::Fails(None));
        }
        self.search.board.pass();
        self.mode = Mode::Fours;
        let threat = self.settle(plies - 1);
        self.mode = Mode::EveryThreat;
        self.search.board.pass();
        match threat {
            Outcome::Wins(win) => Ok(Zone {
                cells: win.line.into_iter().collect(),
                plies: None,
            }),
            Outcome::Fails(_) => Err(Outcome::Fails(None)),
            unsettled => Err(unsettled),
        }
    }

    /// The legal ones of `moves`. Their first proof numbers come from the evaluator, as in df-pn+.
    pub(super) fn children(&mut self, moves: &Spots) -> Vec<(Spot, ProofNumbers)> {
        let board = &*self.search.board;
        if self.mode == Mode::Fours || moves.is_empty() {
            // Numbers that never differ by much make the search depth first.
            let child = |spot| match board.threat(spot, self.attacker) > Threat::Four {
                true => (spot, ProofNumbers::new(1.0, 1.0)),
                false => (spot, ProofNumbers::new(1.1, 1.0)),
            };
            return board.legal(moves).iter().map(child).collect();
        }
        let is_attacking = self.is_attacking();
        let lead = self.search.evaluation() as f32 / POINTS_PER_LOGIT as f32;
        let lead = lead.clamp(-GREATEST_LEAD, GREATEST_LEAD);
        let scored = self.search.ordering_scores(moves);
        let top = scored.iter().map(|&(_, score)| score).max().unwrap_or(0);
        let board = &*self.search.board;
        let child = |(spot, score): (Spot, i32)| {
            // A four spends a line, and less than an open three is seldom a threat at all.
            let doubt = match board.shapes(spot, self.attacker)[3] {
                _ if !is_attacking => 1.0,
                Shape::OpenThree | Shape::WideThree => 1.0,
                Shape::Four | Shape::OpenFour => 1.5,
                Shape::Three => 2.0,
                _ => 5.0,
            };
            let lag = ((top - score) as f32 / ORDERING_PER_LOGIT as f32).min(GREATEST_LAG);
            let terms = [1.0, lag, lead, board.ply().min(100) as f32];
            let number =
                |weights: [f32; 4]| (0..4).map(|n| weights[n] * terms[n]).sum::<f32>().exp();
            let [proof, disproof] = if is_attacking { ATTACK } else { DEFENCE }.map(number);
            (spot, ProofNumbers::new(proof * doubt, disproof / doubt))
        };
        scored.into_iter().map(child).collect()
    }
}
