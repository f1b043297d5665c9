//! A review, taken one position further by each question.

use std::cell::RefCell;

use parlour_tictactoe::{Evaluation, Game, Mark, Mistake, Review};
use parlour_wasm::{Answer, GameForm, watch};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::COACH;

thread_local! {
    /// The latest review, and the game that it is of.
    static LATEST: RefCell<Option<(Game, Review)>> = const { RefCell::new(None) };
}

/// A review so far. A later step may change an earlier verdict, until it has its summary.
#[derive(Serialize, Tsify)]
pub struct Findings {
    moments: Vec<Moment>,
    summary: Option<String>,
}

/// The game after one move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    ply: usize,
    percent_for_x: u8,
    caption: String,
    /// How many moves the board shows: one fewer at a mistaken move, so that the better one is open.
    plies: usize,
    /// A mistake as the program gives it, and in words.
    #[tsify(type = "{ move: string; better: string } | undefined")]
    mistake: Option<Mistake>,
    sentence: Option<String>,
}

/// Takes the review of this game one position further.
#[wasm_bindgen]
pub fn review(form: Ts<GameForm>, seconds: f64) -> Answer<Findings> {
    let game = form.to_rust()?.game()?;
    let mut review = match LATEST.take() {
        Some((reviewed, review)) if reviewed == game => review,
        _ => Review::new(&game),
    };
    COACH.with_borrow_mut(|coach| coach.review(&mut review, watch::deadline(seconds)));
    let evaluations = review.evaluations().iter();
    let findings = Findings {
        moments: evaluations.map(|&each| moment(each, &review)).collect(),
        summary: review.is_finished().then(|| review.summary()),
    };
    LATEST.set(Some((game, review)));
    Ok(findings.into_ts()?)
}

fn moment(evaluation: Evaluation, review: &Review) -> Moment {
    let (ply, played) = (evaluation.ply(), evaluation.played());
    let (mover, outlook) = (evaluation.mover(), evaluation.outlook());
    let mistake = review.mistake_at(ply);
    Moment {
        ply,
        percent_for_x: evaluation.outlook_for(Mark::X).percent(),
        caption: match mistake {
            Some(choice) if choice.played().cell().is_none() => choice.to_string(),
            Some(slip) => format!("Move {ply} was {played}; {} was better.", slip.better()),
            None => format!("Move {ply} was {played}. For {mover}: {outlook}."),
        },
        plies: ply - usize::from(mistake.is_some_and(|slip| slip.played().cell().is_some())),
        mistake: mistake.cloned(),
        sentence: mistake.map(ToString::to_string),
    }
}
