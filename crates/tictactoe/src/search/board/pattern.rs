//! A free cell's four shapes taken together: what they threaten and what they are worth.

use std::sync::LazyLock;

use super::shape::Shape;
use super::weights::{ordering, value};

/// What a mark in a cell would force, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    /// A four, and little else. A forbidden cell that has fours, or an overline, counts as one.
    Four,
    /// A four, and something on another line to follow it with.
    FourAndMore,
    /// Two ways to finish a line, by a move that is plainly legal.
    Fork,
    /// The line itself.
    Five,
}

/// What its shapes say about whether renju's restricted side may play in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Legality {
    #[default]
    Legal,
    /// It seems to make two threes. Only the recursive rule can tell whether both are real.
    Doubtful,
    Forbidden,
}

/// One side's shapes at a cell, four bits for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern(u16);

impl Pattern {
    /// Picks one side's half out of four bytes of `Line::shapes`.
    pub(super) fn of(shapes: u32, side: usize) -> Self {
        let own = shapes >> (4 * side) & 0x0f0f_0f0f;
        Self((own | own >> 12) as u16)
    }

    /// Its shapes, weakest first.
    pub(super) fn shapes(self) -> [Shape; 4] {
        let mut shapes = [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(self.0 >> shift & 15)]);
        shapes.sort_unstable();
        shapes
    }
}

/// What a pattern means to the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    /// Its value to its owner when it is the owner's turn, and when it is not.
    pub(super) value: [i16; 2],
    /// What it adds to the ordering score of a move here: the owner's, and the other side's.
    pub(crate) ordering: [i8; 2],
    threat: Threat,
    pub(super) legality: Legality,
}

/// The profile of every pattern.
pub(super) struct Profiles {
    whole: Box<[Profile; 1 << 16]>,
    /// Most searches want only these, which take less of the processor's caches.
    threats: Box<[Threat; 1 << 16]>,
}

impl Profiles {
    /// Those of a side that may play anywhere, or of one that is `restricted`.
    pub(super) fn shared(restricted: bool) -> &'static Self {
        static PROFILES: [LazyLock<Profiles>; 2] = [
            LazyLock::new(|| Profiles::new(Shape::Foul as usize, free_profile)),
            LazyLock::new(|| Profiles::new(Shape::ALL.len(), restricted_profile)),
        ];
        &PROFILES[usize::from(restricted)]
    }

    /// Fills in the patterns of the first `count` shapes.
    fn new(count: usize, profile: fn([Shape; 4]) -> Profile) -> Self {
        let mut profiles = vec![Profile::default(); 1 << 16];
        for code in 0..count.pow(4) {
            let digit = |place| (code / count.pow(place) % count) << (4 * place);
            let index: usize = (0..4).map(digit).sum();
            profiles[index] = profile(Pattern(index as u16).shapes());
        }
        let threats = Vec::from_iter(profiles.iter().map(|profile| profile.threat));
        Self {
            whole: profiles.try_into().expect("it has the array's length"),
            threats: threats.try_into().expect("it has the array's length"),
        }
    }

    pub(super) fn get(&self, pattern: Pattern) -> &Profile {
        &self.whole[usize::from(pattern.0)]
    }

    pub(super) fn threat(&self, pattern: Pattern) -> Threat {
        self.threats[usize::from(pattern.0)]
    }
}

/// Fives, and the mover's forks, settle a position, so only a search with a horizon evaluates them.
fn free_profile(sorted: [Shape; 4]) -> Profile {
    let threat = match (sorted[3], sorted[2]) {
        (Shape::Five, _) => Threat::Five,
        (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Threat::Fork,
        (Shape::Four, second) if second >= Shape::OpenTwo => Threat::FourAndMore,
        (Shape::Four, _) => Threat::Four,
        _ => Threat::None,
    };
    let (value, ordering) = match threat {
        Threat::Five => ([8000, 4000], [127, 120]),
        Threat::Fork => ([6000, value(sorted)[1]], [115, ordering(sorted)[1]]),
        _ => (value(sorted), ordering(sorted)),
    };
    Profile {
        value,
        ordering,
        threat,
        legality: Legality::Legal,
    }
}

/// A cell that is, or probably is, forbidden has no value.
fn restricted_profile(sorted: [Shape; 4]) -> Profile {
    let count = |shapes: &[Shape]| sorted.iter().filter(|shape| shapes.contains(shape)).count();
    if sorted.contains(&Shape::Five) {
        return free_profile([Shape::Five; 4]);
    }
    let fours = count(&[Shape::Four, Shape::OpenFour]);
    let (legality, threat) = match count(&[Shape::OpenThree, Shape::WideThree]) {
        _ if fours > 1 || sorted.contains(&Shape::Foul) => (Legality::Forbidden, Threat::Four),
        0 | 1 => return free_profile(sorted),
        _ if fours > 0 => (Legality::Doubtful, Threat::FourAndMore),
        _ => (Legality::Doubtful, Threat::None),
    };
    Profile {
        threat,
        legality,
        ..Profile::default()
    }
}
