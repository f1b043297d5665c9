//! What a player's answer means on their turn.

use anyhow::{Context, ensure};
use parlour_tictactoe::{Game, Step};

/// A move or, in a swap2 opening, a choice or several of the moves to be placed.
pub(super) fn steps(game: &Game, answer: &str) -> anyhow::Result<Vec<Step>> {
    let cell = game.rules().parse_cell(answer).map(Step::Place);
    if !game.choices().is_empty() {
        let choice = choice_named(game, answer).filter(|choice| game.choices().contains(choice));
        let step = choice.or(cell.ok());
        return Ok(vec![step.context("that is not one of the choices")?]);
    }
    if cell.is_ok() || answer.is_empty() || game.moves_to_place() < 2 {
        return Ok(vec![cell?]);
    }
    let mut tried = game.clone();
    tried.play_moves(answer)?;
    let (steps, most) = (&tried.steps()[game.steps().len()..], game.moves_to_place());
    ensure!(steps.len() <= most, "only {most} moves are yours to place");
    Ok(steps.to_vec())
}

fn choice_named(game: &Game, name: &str) -> Option<Step> {
    match name.to_lowercase().as_str() {
        "two" | "2" | "place-two" => Some(Step::PlaceTwo),
        // As in the protocol, to swap is to leave the next move to the other player.
        "black" | "swap" => Some(Step::Take(game.first())),
        "white" => Some(Step::Take(game.first().other())),
        name => name
            .trim_start_matches("take-")
            .parse()
            .ok()
            .map(Step::Take),
    }
}
