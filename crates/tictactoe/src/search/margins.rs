//! The numbers that shape the search, in one list so that `cargo xtask train margins` can tune them.
//!
//! Depths and reductions are in sixteenths of a ply, and leads in points.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:literal by $step:literal,)*) => {
        /// A value for each.
        #[derive(Clone, Copy, Debug)]
        pub struct Margins {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Margins {
            /// Those that the engine plays with.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each one's name and value, and a change in it that is just large enough to matter.
            #[cfg(feature = "unstable-training")]
            pub fn list(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step)),*]
            }
        }
    };
}

margins! {
    /// The depth that a four uses up, with its forced reply.
    four_cost: 11 by 4,
    /// The depth that an answer to an open three uses up.
    answer_cost: 7 by 3,
    /// Below this depth, a four that only puts off the answer to a three is not tried.
    depth_for_delays: 32 by 24,
    /// From this depth, a position that is not in the table is searched a ply less deeply
    /// (internal iterative reduction).
    depth_to_reduce_new_nodes: 56 by 28,

    /// Reverse futility pruning: the lead that an unthreatened mover is trusted to keep.
    futility: 42 by 30,
    /// How much more that is for each ply to come.
    futility_per_ply: 57 by 14,
    /// How much more of a lead a threatened mover needs.
    futility_under_threat: 220 by 100,

    /// A move's reduction each time its rank doubles.
    reduction_per_doubling: 19 by 5,
    /// A move's reduction for each 16 points that its ordering score is behind the first.
    reduction_per_lag: 12 by 4,
    /// The 256ths by which reductions grow for each ply of depth.
    reduction_growth: 11 by 9,
    /// Every move's reduction for each 256 points that the evaluation falls short of the window.
    reduction_per_deficit: 26 by 9,
    /// The greatest deficit that counts.
    greatest_deficit: 384 by 150,
    /// The greatest lead that lessens the reductions.
    greatest_lead: 128 by 90,
    /// The first move's reduction for each 256 points of that lead.
    reduction_per_lead: 18 by 16,
    /// How much less every reduction is for a mover who is not threatened.
    calm_relief: 5 by 6,
    /// The sixteenths of its reduction that a move keeps when it is searched again.
    lasting_reduction: 4 by 3,
    /// A move is pruned if its reduction exceeds the depth by more than this.
    pruning: 26 by 9,
    /// The reduction of a root move each time its rank doubles.
    root_reduction_per_doubling: 15 by 4,
    /// How much deeper each iteration of a search for one move goes.
    deepening: 24 by 6,
    /// How far an aspiration window first reaches on either side.
    aspiration: 30 by 14,

    /// The most that a move's history can add to its ordering score, or take from it.
    history: 22 by 10,
    /// The same for its history as a reply to the last move.
    reply_history: 14 by 10,
    /// The same for its history as a follow-up to the mover's own last move.
    follow_up_history: 10 by 10,

    /// The sixteenths that count of the correction for positions with the same last move.
    correction_by_move: 6 by 5,
    /// The same for those with the same last two moves.
    correction_by_moves: 10 by 6,
    /// The same for those with the same cells for fours.
    correction_by_fours: 5 by 5,
}
