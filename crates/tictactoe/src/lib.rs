#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod budget;
mod cell;
mod computer;
mod excerpt;
mod game;
mod json;
mod level;
mod mark;
mod notation;
mod opening;
mod order;
mod player;
mod position;
mod progress;
mod proof_numbers;
mod record;
mod retrograde;
mod rule_choice;
mod rules;
mod ruleset;
mod search;
mod setup;
mod size;
mod solver;
mod value;

pub use cell::Cell;
pub use computer::{
    Choice, Coach, ComputerOptions, Evaluation, Hint, Mistake, Opponent, Outlook, Reason, Review,
    Variation,
};
pub use game::{Entry, Game, MovesError, StepError, Terms};
pub use level::{Level, LevelError};
pub use mark::{Mark, MarkError};
pub use notation::CellError;
pub use opening::{Opening, OpeningError, Step};
pub use player::{Player, Scoreboard};
pub use position::{MoveError, Position, Status};
pub use progress::Progress;
pub use record::{Damage, Detail, Format, Loss, Note, Opened, RecordError, RecordFile};
pub use rule_choice::RuleChoice;
pub use rules::{Rules, RulesError};
pub use ruleset::Foul;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub use search::training;
pub use setup::{PositionError, Setup};
pub use size::{Size, SizeError};
pub use solver::{ForcedWin, MoveValues, Solution, Solver, SolverOptions, Threats, ThreatsError};
pub use value::Value;
