//! The computer's results as data: what the program prints as JSON, and what the page is sent.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::computer::{Evaluation, Mistake};
use crate::{cell::Cell, forced_win::ForcedWin, outlook::Outlook};
use crate::{value::Value, variation::Variation};

/// As its coordinate.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// As `move`, `value`, `chance`, `depth` and `line`, and `win_in` or `loss_in` where that is known.
impl Serialize for Variation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Variation", 6)?;
        object.serialize_field("move", &self.cell())?;
        add_outlook(&mut object, self.outlook())?;
        match (self.outlook().value(), self.ends_in()) {
            (Some(Value::Win), Some(moves)) => object.serialize_field("win_in", &moves)?,
            (Some(Value::Loss), Some(moves)) => object.serialize_field("loss_in", &moves)?,
            _ => {}
        }
        object.serialize_field("depth", &self.depth())?;
        object.serialize_field("line", self.moves())?;
        object.end()
    }
}

/// As `ply`, `move`, `value`, `chance` and `best`.
impl Serialize for Evaluation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Evaluation", 5)?;
        object.serialize_field("ply", &self.ply())?;
        object.serialize_field("move", &self.played())?;
        add_outlook(&mut object, self.outlook())?;
        object.serialize_field("best", &self.best().cell())?;
        object.end()
    }
}

/// As `ply`, `move`, `before`, `after`, `better` and `proved`.
impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Mistake", 6)?;
        object.serialize_field("ply", &self.ply())?;
        object.serialize_field("move", &self.played().to_string())?;
        object.serialize_field("before", &self.before().leaning().to_string())?;
        object.serialize_field("after", &self.after().leaning().to_string())?;
        object.serialize_field("better", &self.better().to_string())?;
        object.serialize_field("proved", &self.is_proved())?;
        object.end()
    }
}

/// As `value`, which is `win` or `none`, and `move`. A win has its `line`, and any `forbidden_block`.
impl Serialize for ForcedWin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("ForcedWin", 4)?;
        let Self::Line { moves, forbidden } = self else {
            object.serialize_field("value", "none")?;
            object.serialize_field("move", &None::<Cell>)?;
            return object.end();
        };
        object.serialize_field("value", "win")?;
        object.serialize_field("move", &moves.first())?;
        object.serialize_field("line", moves)?;
        if let Some(cell) = forbidden {
            object.serialize_field("forbidden_block", cell)?;
        }
        object.end()
    }
}

/// Its value if that is proved, and the chance to two places.
fn add_outlook<S: SerializeStruct>(object: &mut S, outlook: Outlook) -> Result<(), S::Error> {
    object.serialize_field("value", &outlook.value().map(|value| value.to_string()))?;
    object.serialize_field("chance", &(f64::from(outlook.percent()) / 100.0))
}
