//! The grammar of wordplay.
//!
//! To add a device, give it a rule here, say what letters it makes in `devices.rs` and how it reads
//! in `parse.rs`, and list its indicators in `data/clue/`.

use self::Operand::{Any, Bit, Fodder, Mixture, Plain, Run, Text, Word};
use self::Slot::{A, B, Beside, By};
use super::features::ClueFeature;
use super::parse::Device::{self, *};

/// A way to make letters, and the order in which a clue says it.
pub(super) struct Rule {
    pub(super) device: Device,
    pub(super) order: &'static [Slot],
}

/// Wordplay that makes a piece from the clue alone. Each rule works on what those above it made.
#[rustfmt::skip]
pub(super) const PIECES: &[Rule] = &[
    rule(FirstLetters,     &[A(Text), Beside(Sign::First)]),             // head of school
    rule(LastLetters,      &[A(Text), Beside(Sign::Last)]),              // finally found
    rule(MiddleLetters,    &[A(Text), Beside(Sign::Middle)]),            // heart of oak
    rule(OuterLetters,     &[A(Text), Beside(Sign::Ends)]),              // extremely nice
    rule(AlternateLetters, &[A(Text), Beside(Sign::Alternate)]),         // odd bits of trees
    rule(Half,             &[A(Word), Beside(Sign::Half)]),              // half dozing
    rule(Beheading,        &[A(Word), Beside(Sign::Behead)]),            // topless dress
    rule(Curtailment,      &[A(Word), Beside(Sign::Curtail)]),           // almost cold
    rule(Trimming,         &[A(Word), Beside(Sign::Trim)]),              // peeled fruit
    rule(Gutting,          &[A(Word), Beside(Sign::Heartless)]),         // heartless king
    rule(Homophone,        &[A(Word), Beside(Sign::Homophone)]),         // bucket, we hear
    rule(Deletion,         &[A(Word), By(Sign::Without), B(Bit)]),       // dog losing head of bone
    rule(Deletion,         &[A(Word), B(Bit), By(Sign::Gone)]),          // dog, black missing
    rule(Deletion,         &[B(Bit), By(Sign::Leaves), A(Word)]),        // black leaves dog
    rule(Deletion,         &[By(Sign::Without), B(Bit), A(Word)]),       // without black, dog
    rule(Charade,          &[A(Fodder), B(Fodder)]),                     // fodder with a letter more
    rule(Charade,          &[A(Fodder), B(Text)]),
    rule(Anagram,          &[A(Fodder), Beside(Sign::Anagram)]),         // upset cart
    rule(Deletion,         &[A(Mixture), By(Sign::Without), B(Bit)]),    // upset cart, not cold
    rule(Deletion,         &[B(Bit), By(Sign::Leaves), A(Mixture)]),
    rule(Hidden,           &[A(Run), Beside(Sign::Hidden)]),             // some simple monks
    rule(Reversal,         &[A(Plain), Beside(Sign::Reversal)]),         // beer returned
    rule(Hidden,           &[A(Run), Beside(Sign::Hidden)]),             // in part, monks went back
];

/// Wordplay that puts pieces together. These nest freely, and are tried against each candidate.
#[rustfmt::skip]
pub(super) const JOINS: &[Rule] = &[
    rule(Charade,   &[A(Any), B(Any)]),                                  // cold locks
    rule(Charade,   &[A(Any), By(Sign::Before), B(Any)]),                // cold next to locks
    rule(Charade,   &[B(Any), By(Sign::After), A(Any)]),                 // locks after cold
    rule(Charade,   &[By(Sign::After), A(Any), B(Any)]),                 // after cold, locks
    rule(Charade,   &[B(Any), A(Any), By(Sign::Before)]),                // locks, with cold first
    rule(Container, &[A(Any), By(Sign::Around), B(Any)]),                // car holding Dave
    rule(Container, &[B(Any), By(Sign::Inside), A(Any)]),                // Dave in car
    rule(Container, &[A(Any), B(Any), By(Sign::Inside)]),                // car with Dave inside
    rule(Container, &[B(Any), A(Any), By(Sign::Around)]),                // Dave, whom car holds
    rule(Container, &[By(Sign::Around), B(Any), A(Any)]),                // holding Dave, car
    rule(Container, &[By(Sign::Inside), A(Any), B(Any)]),                // in car, Dave
];

/// A whole answer may be turned round.
pub(super) const TURN: Rule = rule(Reversal, &[A(Any), Beside(Sign::Reversal)]);

const fn rule(device: Device, order: &'static [Slot]) -> Rule {
    Rule { device, order }
}

/// One place in a rule. Link words may stand between any two.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// What comes first in a charade, holds the other, or loses the other.
    A(Operand),
    B(Operand),
    /// An indicator.
    By(Sign),
    /// An indicator, here or before the rest.
    Beside(Sign),
}

/// What a rule may work on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    /// Words of the clue, as they stand.
    Text,
    /// The same, forwards or backwards.
    Run,
    /// A word or two of the clue, or what some stand for.
    Word,
    /// A few letters: an abbreviation, a little word, or letters picked out.
    Bit,
    /// Letters that the clue gives outright, since an anagram of a synonym is unfair.
    Fodder,
    /// Letters that are to be rearranged.
    Mixture,
    /// Letters that are not.
    Plain,
    Any,
}

impl Rule {
    pub(super) fn operands(&self) -> (Operand, Option<Operand>) {
        let mut operands = (Any, None);
        for slot in self.order {
            match *slot {
                A(first) => operands.0 = first,
                B(second) => operands.1 = Some(second),
                By(_) | Beside(_) => {}
            }
        }
        operands
    }

    pub(super) fn sign(&self) -> Option<Sign> {
        self.order.iter().find_map(|slot| match *slot {
            By(sign) | Beside(sign) => Some(sign),
            A(_) | B(_) => None,
        })
    }
}

macro_rules! signs {
    ($($sign:ident $file:literal,)*) => {
        /// What an indicator may ask for. Each has a file of words, and a feature of its name.
        #[derive(Clone, Copy)]
        pub(super) enum Sign { $($sign,)* }

        impl Sign {
            pub(super) const ALL: &[Self] = &[$(Self::$sign,)*];

            pub(super) fn file(self) -> &'static str {
                match self { $(Self::$sign => include_str!(concat!("../../data/clue/", $file)),)* }
            }

            pub(super) fn feature(self) -> ClueFeature {
                match self { $(Self::$sign => ClueFeature::$sign,)* }
            }
        }
    };
}

signs! {
    Anagram "anagram.txt", Around "around.txt", Inside "inside.txt", Reversal "reversal.txt",
    Hidden "hidden.txt", Homophone "homophone.txt", First "first.txt", Last "last.txt",
    Middle "middle.txt", Ends "ends.txt", Alternate "alternate.txt", Half "half.txt",
    Behead "behead.txt", Curtail "curtail.txt", Trim "trim.txt", Heartless "heartless.txt",
    Without "without.txt", Leaves "leaves.txt", Gone "gone.txt", After "after.txt",
    Before "before.txt", Link "link.txt", Example "example.txt",
}
