//! Every kind of sentence that the coach says, beside brute force on seeded games.

use std::collections::BTreeSet;

use parlour_tictactoe::{
    Cell, Coach, ComputerOptions, Game, Level, Mark, Opening, Opponent, Position, Reason, Review,
    Rules, Setup, Status, Step, Value,
};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::twin::{Minimax, endgames};
use crate::{every_variant, game, patiently, rules, successors};

fn coach(nodes: u64) -> Coach {
    Coach::new(ComputerOptions::default().nodes(nodes))
}

fn reviewed(game: &Game, coach: &mut Coach) -> Review {
    let mut review = Review::new(game);
    while !review.is_finished() {
        coach.review(&mut review, patiently);
    }
    review
}

/// The same marks with the other side to move. Renju is left out, since that changes who started.
fn passed(position: &Position) -> Position {
    let setup: Setup = position.to_string().parse().unwrap();
    let other = position.to_move().unwrap().other();
    setup.problem(position.rules(), other).unwrap()
}

/// The cells where the side to move would make a line.
fn lines(position: &Position) -> Vec<Cell> {
    let ends = successors(position).filter(|(_, next)| next.winning_cells().next().is_some());
    ends.map(|(cell, _)| cell).collect()
}

fn threats(position: &Position) -> Vec<Cell> {
    Vec::from_iter(
        position
            .to_move()
            .into_iter()
            .flat_map(|_| lines(&passed(position))),
    )
}

/// Whether the last move made two threats that no reply stops.
fn is_forked(position: &Position) -> bool {
    let is_open =
        |(_, next): (Cell, Position)| next.to_move().is_none() || !lines(&next).is_empty();
    threats(position).len() > 1 && successors(position).all(is_open)
}

/// Whether the side to move can fork, and cannot yet make a line.
fn can_fork(position: &Position) -> bool {
    lines(position).is_empty() && successors(position).any(|(_, next)| is_forked(&next))
}

/// Whether every move lets the other side make a line on a cell that is forbidden now.
fn wins_on_a_forbidden_cell(position: &Position) -> bool {
    successors(position).all(|(_, next)| {
        let mut replies = position
            .forbidden_cells()
            .flat_map(|(cell, _)| next.after(cell));
        replies.any(|end| end.winning_cells().next().is_some())
    })
}

#[test]
fn every_reason_of_a_hint_is_true() {
    let (mut rng, mut coach, mut said) = (Pcg64::seed_from_u64(1), coach(30_000), BTreeSet::new());
    let boards = [Rules::default(), rules(5, 3, 3), rules(6, 4, 4)];
    for rules in boards.into_iter().flat_map(every_variant) {
        let mut twin = Minimax::default();
        for position in endgames(rules, &mut rng).take(20) {
            let hint = coach.hint(&position, patiently).unwrap();
            let (next, value) = (position.after(hint.cell()).unwrap(), twin.value(&position));
            let moves = position.legal_moves();
            let as_good = moves.filter(|&cell| twin.value_of_move(&position, cell) == value);
            let as_good: Vec<_> = as_good.collect();
            assert!(hint.outlook().value() == Some(value) && as_good.contains(&hint.cell()));
            let is_true = match hint.reason() {
                Reason::Wins => next.status() == Status::Won(position.to_move().unwrap()),
                Reason::ForcesWin => value == Value::Win,
                Reason::OnlyDraw => value == Value::Draw && as_good.len() == 1,
                Reason::HoldsDraw => value == Value::Draw,
                Reason::Resists => value == Value::Loss,
                Reason::ForcesFoul => wins_on_a_forbidden_cell(&next),
                _ if rules.is_renju() => continue,
                Reason::Blocks => lines(&next).len() < threats(&position).len(),
                Reason::Forks => is_forked(&next),
                Reason::StopsFork => {
                    can_fork(&passed(&position)) && (!can_fork(&next) || value == Value::Draw)
                }
                Reason::Threatens => !threats(&next).is_empty(),
                _ => false,
            };
            assert!(is_true, "{hint} {position} on {rules}");
            said.insert(hint.reason().to_string());
        }
    }
    assert!(said.len() >= 9, "{said:?}");

    // Random endings are too cramped for this reason.
    let trap = game(rules(15, 15, 5).renju(true), "g8 h9 h8 j7 i9 l5 i10 a1 n3");
    let hint = coach.hint(trap.position(), patiently).unwrap();
    assert_eq!(hint.reason(), Reason::ForcesFoul);
    assert!(wins_on_a_forbidden_cell(
        &trap.position().after(hint.cell()).unwrap()
    ));
}

/// What the step with this index was worth to whoever took it, and the most that they could have had.
/// Placing two more marks is worth what those marks leave.
fn worth(game: &Game, index: usize, twin: &mut Minimax) -> (usize, [Value; 2]) {
    let ply = game.steps()[..index]
        .iter()
        .flat_map(|step| step.cell())
        .count();
    let position = game.position_after(ply);
    let value = twin.value(&position);
    let either = value.max(value.opposite());
    match game.steps()[index] {
        Step::Place(cell) => (ply + 1, [value, twin.value_of_move(&position, cell)]),
        Step::Take(mark) if position.to_move() == Some(mark) => (ply, [either, value]),
        Step::Take(_) => (ply, [either, value.opposite()]),
        _ => {
            let left = twin.value(&game.position_after(ply + 2));
            (ply, [either, left.min(left.opposite())])
        }
    }
}

#[test]
fn a_review_names_exactly_the_moves_and_choices_that_lose_value() {
    let (mut twin, mut rng) = (Minimax::default(), Pcg64::seed_from_u64(2));
    let (mut coach, mut choices) = (coach(30_000), 0);
    for round in 0..200 {
        let (is_misere, is_swap2) = (round % 4 == 0, round % 2 == 1);
        let opening = if is_swap2 {
            Opening::Swap2
        } else {
            Opening::Free
        };
        let mut game = game(Rules::default().misere(is_misere), "").with_opening(opening);
        while let Some(cell) = game.position().legal_moves().choose(&mut rng) {
            let choice = game.choices().choose(&mut rng).copied();
            game.step(choice.unwrap_or(Step::Place(cell))).unwrap();
        }
        let review = reviewed(&game, &mut coach);
        let mut mistakes = review.mistakes().iter();
        for (index, &played) in game.steps().iter().enumerate() {
            let (ply, [before, after]) = worth(&game, index, &mut twin);
            if after == before || played.cell().is_some() && ply <= game.opening_plies() {
                continue;
            }
            let mistake = mistakes.next().unwrap();
            let change = format!("turned a {before} into a {after}");
            assert_eq!((mistake.ply(), mistake.played()), (ply, played));
            assert!(mistake.to_string().contains(&change) && mistake.is_proved());
            if let Some(better) = mistake.better().cell() {
                assert_eq!(
                    twin.value_of_move(&game.position_after(ply - 1), better),
                    before
                );
            } else if let Step::Take(mark) = mistake.better() {
                let (position, value) = (
                    game.position_after(ply),
                    twin.value(&game.position_after(ply)),
                );
                assert_eq!(
                    before,
                    if position.to_move() == Some(mark) {
                        value
                    } else {
                        value.opposite()
                    }
                );
                choices += 1;
            }
        }
        assert!(mistakes.next().is_none() && review.summary().contains("(proved)"));
    }
    assert!(choices > 20, "{choices}");
}

#[test]
fn a_hurried_coach_proves_only_what_is_true() {
    let (mut rng, mut twin) = (Pcg64::seed_from_u64(3), Minimax::default());
    let (mut proofs, mut estimates) = (0, 0);
    for round in 0..120 {
        let mut game = game(Rules::default().misere(round % 2 == 0), "");
        while let Some(cell) = game.position().legal_moves().choose(&mut rng) {
            game.play(cell).unwrap();
        }
        let review = reviewed(&game, &mut coach(rng.random_range(0..60)));
        let mut costly = 0;
        for evaluation in review.evaluations() {
            let position = game.position_after(evaluation.ply() - 1);
            let before = twin.value(&position);
            let after = twin.value_of_move(&position, evaluation.played());
            let better = twin.value_of_move(&position, evaluation.best().cell());
            let (outlook, best) = (evaluation.outlook(), evaluation.best().outlook());
            assert!(outlook.value().is_none_or(|value| value == after));
            assert!(
                best.value()
                    .is_none_or(|value| value == before && value == better)
            );
            costly += usize::from(after < before);
            proofs += usize::from(outlook.is_proved());
            estimates += usize::from(!outlook.is_proved());
        }
        for mistake in review.mistakes() {
            assert_eq!(
                mistake.to_string().ends_with("(proved)."),
                mistake.is_proved()
            );
        }
        assert!(review.summary().contains("estimate") || review.mistakes().len() == costly);
    }
    assert!(proofs > 100 && estimates > 100, "{proofs}, {estimates}");
}

#[test]
fn on_an_open_board_a_fork_that_was_ignored_could_have_been_stopped() {
    let (mut coach, mut ignored) = (coach(1_500), 0);
    for seed in 0..8 {
        let mut game = game(rules(9, 9, 4), "");
        let mut opponent = Opponent::new(ComputerOptions::default().seed(seed));
        while let Some(choice) = opponent.choose(game.position(), Level::Easy, patiently) {
            game.play(choice.cell()).unwrap();
        }
        let review = reviewed(&game, &mut coach);
        let mistakes = review.mistakes().iter();
        let forks: Vec<_> = mistakes
            .filter(|it| it.to_string().contains("ignored a fork"))
            .collect();
        for mistake in &forks {
            let position = game.position_after(mistake.ply() - 1);
            let after = |step: Step| position.after(step.cell().unwrap()).unwrap();
            let stopped = after(mistake.better());
            assert!(can_fork(&after(mistake.played())), "{mistake} {position}");
            assert!(
                lines(&stopped).is_empty() && !can_fork(&stopped),
                "{mistake} {position}"
            );
        }
        let count = match review.mistakes().len() - forks.len() {
            0 => "No".to_owned(),
            1 => "One".to_owned(),
            count => count.to_string(),
        };
        assert!(review.summary().starts_with(&format!("{count} move")));
        ignored += forks.len();
    }
    assert!(ignored > 1, "{ignored}");
}

#[test]
fn the_coach_is_right_about_set_ups_with_uneven_marks() {
    let (mut rng, mut coach, mut judged) = (Pcg64::seed_from_u64(4), coach(30_000), 0);
    for rules in every_variant(rules(5, 4, 4)).flat_map(|rules| [rules; 20]) {
        let mut setup = Setup::new(rules.size());
        let mut cells: Vec<_> = rules.cells().collect();
        cells.shuffle(&mut rng);
        for &cell in &cells[..13] {
            let mark = if rng.random_ratio(2, 3) {
                Mark::X
            } else {
                Mark::O
            };
            setup.put(cell, mark).unwrap();
        }
        let Ok(position) = setup.problem(rules, *[Mark::X, Mark::O].choose(&mut rng).unwrap())
        else {
            continue;
        };
        let mut twin = Minimax::default();
        for (cell, outlook) in coach.values(&position, patiently) {
            let value = twin.value_of_move(&position, cell);
            assert_eq!(
                outlook.value(),
                Some(value),
                "{cell} in {position} on {rules}"
            );
            judged += 1;
        }
    }
    assert!(judged > 200, "{judged}");
}
