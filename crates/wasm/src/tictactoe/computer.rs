//! The opponent and the coach. Each question gives the game as its record.

use parlour_tictactoe::{Cell, Coach, ComputerOptions, Game, Mistake, Opponent, Outlook, Review};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, deadline};

/// The most that each of the two may keep in tables, which a phone must be able to spare.
const TABLE_BYTES: usize = 64 << 20;

/// The computer, with what it has learnt from earlier questions.
#[wasm_bindgen]
pub struct Computer {
    opponent: Opponent,
    coach: Coach,
    /// The latest review, and the record that it is of.
    review: Option<(String, Review)>,
}

/// A hint.
#[derive(Serialize, Tsify)]
pub struct Advice {
    cell: String,
    sentence: String,
}

/// What a move is worth to the side that would play it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worth {
    cell: String,
    outlook: String,
    percent: u8,
    is_proved: bool,
}

/// A review so far. It has a summary once it is finished.
#[derive(Serialize, Tsify)]
pub struct Findings {
    judged: usize,
    slips: Vec<Slip>,
    summary: Option<String>,
}

/// A move that threw away a win or a draw.
#[derive(Serialize, Tsify)]
pub struct Slip {
    ply: usize,
    played: String,
    better: String,
    sentence: String,
}

#[wasm_bindgen]
impl Computer {
    /// The seed decides among equal moves.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        let options = ComputerOptions::default()
            .seed(seed.into())
            .memory(TABLE_BYTES);
        Self {
            opponent: Opponent::new(options),
            coach: Coach::new(options),
            review: None,
        }
    }

    /// The computer's move, if it is the computer's turn.
    pub fn reply(&mut self, record: &str, seconds: f64) -> Result<Option<String>, JsError> {
        let game = Game::from_record(record)?;
        let choose = |level| {
            self.opponent
                .choose(game.position(), level, deadline::after(seconds))
        };
        let choice = game.computer_to_move().and_then(choose);
        Ok(choice.map(|choice| choice.cell().to_string()))
    }

    /// The best move and its reason, unless the game is over.
    pub fn hint(&mut self, record: &str, seconds: f64) -> Result<Option<Ts<Advice>>, JsError> {
        let game = Game::from_record(record)?;
        let hint = self.coach.hint(game.position(), deadline::after(seconds));
        let advice = hint.map(|hint| Advice {
            cell: hint.cell().to_string(),
            sentence: hint.to_string(),
        });
        Ok(advice.map(|advice| advice.into_ts()).transpose()?)
    }

    /// The worth of every legal move.
    pub fn values(&mut self, record: &str, seconds: f64) -> Result<Vec<Ts<Worth>>, JsError> {
        let game = Game::from_record(record)?;
        let values = self.coach.values(game.position(), deadline::after(seconds));
        values
            .into_iter()
            .map(|(cell, outlook)| Ok(worth(cell, outlook).into_ts()?))
            .collect()
    }

    /// Takes the review of this game one move further.
    pub fn review(&mut self, record: String, seconds: f64) -> Answer<Findings> {
        let mut review = match self.review.take() {
            Some((reviewed, review)) if reviewed == record => review,
            _ => Review::new(&Game::from_record(&record)?),
        };
        self.coach.review(&mut review, deadline::after(seconds));
        let findings = Findings {
            judged: review.judged(),
            slips: review.mistakes().iter().map(slip).collect(),
            summary: review.is_finished().then(|| review.summary()),
        };
        self.review = Some((record, review));
        Ok(findings.into_ts()?)
    }
}

fn worth(cell: Cell, outlook: Outlook) -> Worth {
    Worth {
        cell: cell.to_string(),
        outlook: outlook.to_string(),
        percent: outlook.percent(),
        is_proved: outlook.is_proved(),
    }
}

fn slip(mistake: &Mistake) -> Slip {
    Slip {
        ply: mistake.ply(),
        played: mistake.played().to_string(),
        better: mistake.better().to_string(),
        sentence: mistake.to_string(),
    }
}
