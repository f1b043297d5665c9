#![doc = include_str!("../README.md")]
#![deny(missing_docs, missing_debug_implementations)]

mod budget;
mod cell;
mod computer;
mod excerpt;
mod forced_win;
mod game;
mod json;
mod level;
mod mark;
mod notation;
mod opening;
mod options;
mod order;
mod outlook;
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
mod variation;

pub use cell::Cell;
pub use computer::{Coach, Evaluation, Hint, Mistake, Opponent, Reason, Review};
pub use forced_win::{ForcedWin, Threats, ThreatsError};
pub use game::{Entry, Game, MovesError, StepError, Terms};
pub use level::{Level, LevelError};
pub use mark::{Mark, MarkError};
pub use notation::CellError;
pub use opening::{Opening, OpeningError, Step};
pub use options::ComputerOptions;
pub use outlook::{Choice, Outlook};
pub use player::{Player, Scoreboard};
pub use position::{MoveError, Position, Status};
pub use progress::{Progress, StoppedError};
pub use record::{Damage, Detail, Format, Loss, Note, Opened, RecordError, RecordFile};
pub use rule_choice::RuleChoice;
pub use rules::{Rules, RulesError};
pub use ruleset::Foul;
#[cfg(feature = "unstable-training")]
#[doc(hidden)]
pub use search::training;
pub use setup::{PositionError, Setup};
pub use size::{Size, SizeError};
pub use solver::{MoveValues, Solution, Solver};
pub use value::Value;
pub use variation::Variation;
