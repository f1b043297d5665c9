//! A free cell's four shapes taken together: what they threaten and what they are worth.

use std::sync::LazyLock;

use super::shape::Shape;
use super::weights;

/// What a mark in a cell would force, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// A four, and little else.
    Four,
    /// A four, and something on another line to follow it with.
    FourAndMore,
    /// Two ways to finish a line, of which only one can be blocked.
    Fork,
    /// The line itself.
    Five,
}

/// One side's shapes at a cell, four bits for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern(u16);

impl Pattern {
    /// Picks one side's half out of four bytes of `Reader::shapes`.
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
pub(super) struct Profile {
    /// Its worth to its owner when it is the owner's turn, and when it is not.
    pub(super) worth: [i16; 2],
    /// How much it speaks for playing here: to its owner, and to the other side.
    pub(super) urge: [i8; 2],
    pub(super) threat: Threat,
}

/// The profile of every pattern. It is the same under all rules.
pub(super) struct Profiles(Box<[Profile; 1 << 16]>);

impl Profiles {
    pub(super) fn shared() -> &'static Self {
        static PROFILES: LazyLock<Profiles> = LazyLock::new(Profiles::new);
        &PROFILES
    }

    fn new() -> Self {
        let mut profiles = vec![Profile::default(); 1 << 16];
        for code in 0..Shape::COUNT.pow(4) {
            let digit = |place| (code / Shape::COUNT.pow(place) % Shape::COUNT) << (4 * place);
            let index: usize = (0..4).map(digit).sum();
            profiles[index] = profile(Pattern(index as u16).shapes());
        }
        Self(
            profiles
                .try_into()
                .expect("the length is that of the array"),
        )
    }

    pub(super) fn get(&self, pattern: Pattern) -> &Profile {
        &self.0[usize::from(pattern.0)]
    }
}

fn profile(shapes: [Shape; 4]) -> Profile {
    let threat = match (shapes[3], shapes[2]) {
        (Shape::Five, _) => Threat::Five,
        (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => Threat::Fork,
        (Shape::Four, second) if second >= Shape::OpenTwo => Threat::FourAndMore,
        (Shape::Four, _) => Threat::Four,
        _ => Threat::None,
    };
    Profile {
        worth: weights::worth(shapes, threat),
        urge: weights::urge(shapes, threat),
        threat,
    }
}
