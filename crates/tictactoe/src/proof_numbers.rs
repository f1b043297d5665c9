//! The arithmetic of depth-first proof-number search (df-pn), which the exact solver and the search
//! for wins by threats share.

/// Proof numbers are kept finite, so that every one is below [`ProofNumbers::INFINITE`].
const GREATEST_NUMBER: f32 = 1e30;
/// The 1+ε trick: the search stays with a child until its proof number is this many times the
/// second best, which saves going back and forth between the two.
const ONE_PLUS_EPSILON: f32 = 1.5;

/// Estimates of the work left to prove that the side to move reaches its goal, and to disprove it:
/// df-pn's φ and δ. They steer the search and never decide anything.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ProofNumbers {
    pub(crate) proof: f32,
    pub(crate) disproof: f32,
}

/// The most-proving child of a node.
pub(crate) struct Selection {
    /// Its place among the children.
    pub(crate) best: usize,
    /// The node's own: the least of its children's proof numbers, and the sum of their disproof numbers.
    pub(crate) numbers: ProofNumbers,
    best_disproof: f32,
    second_proof: f32,
}

impl ProofNumbers {
    pub(crate) const ZERO: Self = Self::new(0.0, 0.0);
    pub(crate) const INFINITE: Self = Self::new(f32::INFINITY, f32::INFINITY);

    pub(crate) const fn new(proof: f32, disproof: f32) -> Self {
        Self { proof, disproof }
    }

    /// The same, as the other side sees it.
    pub(crate) fn opposite(self) -> Self {
        Self::new(self.disproof, self.proof)
    }

    pub(crate) fn is_below(self, thresholds: Self) -> bool {
        self.proof < thresholds.proof && self.disproof < thresholds.disproof
    }
}

impl Selection {
    /// The choice among moves with these numbers for the side that makes them, unless there are none.
    #[inline]
    pub(crate) fn among(mut children: impl Iterator<Item = ProofNumbers>) -> Option<Self> {
        let mut numbers = children.next()?;
        let (mut best, mut best_disproof, mut second_proof) = (0, numbers.disproof, f32::INFINITY);
        for (place, child) in (1..).zip(children) {
            numbers.disproof = (numbers.disproof + child.disproof).min(GREATEST_NUMBER);
            second_proof = second_proof.min(child.proof.max(numbers.proof));
            if child.proof < numbers.proof {
                (best, best_disproof, numbers.proof) = (place, child.disproof, child.proof);
            }
        }
        Some(Self {
            best,
            numbers,
            best_disproof,
            second_proof,
        })
    }

    /// The thresholds for searching that child, as its own mover sees them, given the node's.
    pub(crate) fn thresholds(&self, node: ProofNumbers) -> ProofNumbers {
        let room = node.disproof - self.numbers.disproof;
        ProofNumbers {
            // Rounding must not leave the child with no room to move.
            proof: (room + self.best_disproof).max(self.best_disproof * 1.001),
            disproof: node.proof.min(self.second_proof * ONE_PLUS_EPSILON),
        }
    }
}
