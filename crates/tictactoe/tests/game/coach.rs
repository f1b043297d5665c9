use parlour_tictactoe::{
    Coach, ComputerOptions, Game, Level, Opponent, Position, Reason, Review, Rules, Status, Step,
    Value,
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::twin::{Minimax, late_position};
use crate::{at_once, cell, every_variant, game, patiently, position, rules};

fn coach() -> Coach {
    Coach::new(ComputerOptions::default().nodes(30_000))
}

fn reviewed(game: &Game) -> Review {
    let (mut coach, mut review) = (coach(), Review::new(game));
    while !review.is_finished() {
        coach.review(&mut review, patiently);
    }
    review
}

#[test]
fn a_hint_gives_the_plainest_reason() {
    for (text, reason) in [
        ("XX./OO./...", Reason::Wins),
        ("XX./.O./...", Reason::Blocks),
        ("XO./X../O..", Reason::Forks),
        ("X../.O./..X", Reason::StopsFork),
        ("X../.../...", Reason::OnlyDraw),
        ("XO./.../...", Reason::ForcesWin),
        (".../.../...", Reason::HoldsDraw),
    ] {
        let hint = coach().hint(&text.parse().unwrap(), patiently).unwrap();
        assert_eq!(hint.reason(), reason, "{text}");
    }
}

#[test]
fn a_hint_tells_a_proof_from_an_estimate() {
    let said = |rules| {
        coach()
            .hint(&Position::new(rules), patiently)
            .unwrap()
            .to_string()
    };
    assert_eq!(
        said(Rules::default().misere(true)),
        "Play b2: it is the only move that draws. With best play this is a draw (proved)."
    );
    let guess = said(rules(26, 26, 5));
    assert!(
        guess.contains("looks strongest") && guess.ends_with("(an estimate)."),
        "{guess}"
    );
}

#[test]
fn a_hint_on_the_largest_board_sees_a_fork_from_both_sides() {
    let reason = |moves| {
        coach()
            .hint(game(rules(26, 26, 5), moves).position(), at_once)
            .unwrap()
            .reason()
    };
    assert_eq!(reason("k10 a1 l10 z1 m10"), Reason::StopsFork);
    assert_eq!(reason("k10 a1 l10 z1 m10 z26"), Reason::Forks);
}

#[test]
fn values_are_those_of_plain_minimax_under_every_rule() {
    let (mut coach, mut rng) = (coach(), Pcg64::seed_from_u64(1));
    for rules in [Rules::default(), rules(4, 4, 3), rules(5, 3, 3)]
        .into_iter()
        .flat_map(every_variant)
    {
        let mut twin = Minimax::default();
        for free in 1..=9 {
            let position = late_position(rules, free, &mut rng);
            let values = coach.values(&position, patiently);
            assert!(
                values
                    .iter()
                    .map(|&(cell, _)| cell)
                    .eq(position.legal_moves())
            );
            for (cell, outlook) in values {
                assert_eq!(
                    outlook.value(),
                    Some(twin.value_of_move(&position, cell)),
                    "{cell} in {position}"
                );
            }
        }
    }
}

#[test]
fn every_free_cell_has_a_value_even_with_no_time() {
    for side in [7, 26] {
        let values = coach().values(game(rules(side, side, 5), "d4").position(), at_once);
        assert_eq!(values.len(), side * side - 1);
        assert!(
            values
                .iter()
                .all(|(_, outlook)| outlook.to_string().starts_with("about "))
        );
    }
}

#[test]
fn a_finished_game_has_no_hint_and_no_values() {
    let won = position(Rules::default(), "XXX/OO./...");
    assert!(coach().hint(&won, patiently).is_none() && coach().values(&won, patiently).is_empty());
}

#[test]
fn a_review_of_a_large_board_marks_its_estimates() {
    let review = reviewed(&game(rules(15, 15, 5), "a1 h8 b1 o15 c1 a15 d1 o1 o8"));
    let last = review.mistakes().last().unwrap();
    assert_eq!(
        (last.ply(), last.better(), last.before().value()),
        (9, Step::Place(cell("e1")), Some(Value::Win))
    );
    assert!(!last.is_proved() && last.to_string().ends_with("(an estimate)."));
    assert!(review.summary().ends_with("(an estimate)."));
}

#[test]
fn a_game_with_no_moves_has_nothing_to_review() {
    let review = Review::new(&game(Rules::default(), ""));
    assert!(review.is_finished());
    assert_eq!(
        review.summary(),
        "No move threw away a win or a draw (proved)."
    );
}

#[test]
fn a_review_names_the_move_that_ignored_an_open_three() {
    let review = reviewed(&game(rules(15, 15, 5), "g8 h8 h7 i8 i6 j8 j5 k8 k4"));
    let last = review.mistakes().last().unwrap();
    assert_eq!((last.ply(), last.after().chance()), (6, 0.0));
    let evaluations = review.evaluations().iter();
    let proved: Vec<_> = evaluations
        .skip(5)
        .map(|each| each.outlook().to_string())
        .collect();
    assert_eq!(proved, ["loss", "win", "loss", "win"]);
}

#[test]
fn with_hindsight_every_lost_game_has_a_move_that_lost_it() {
    for seed in 0..2 {
        let mut game = game(rules(12, 12, 5), "");
        let mut opponent = Opponent::new(ComputerOptions::default().seed(seed).nodes(3_000));
        while let Some(choice) = opponent.choose(game.position(), Level::Best, patiently) {
            game.play(choice.cell()).unwrap();
        }
        let Status::Won(winner) = game.position().status() else {
            continue;
        };
        // A reviewer that sees less than the players finds the win only after it has begun.
        let (mut coach, mut review) = (
            Coach::new(ComputerOptions::default().nodes(300)),
            Review::new(&game),
        );
        while !review.is_finished() {
            coach.review(&mut review, patiently);
        }
        let last = review.mistakes().last().unwrap();
        assert_eq!(
            (game.mover(last.ply()), last.after().chance()),
            (winner.other(), 0.0)
        );
        assert_ne!(last.better(), last.played());
        let mut sentences = review.mistakes().iter().map(ToString::to_string);
        assert!(sentences.any(|said| said.contains("which loses by force")));
        assert!(
            review
                .evaluations()
                .iter()
                .map(|each| each.played())
                .eq(game.moves().iter().copied())
        );
    }
}

#[test]
fn a_hint_knows_renju_and_caro() {
    let hint = |rules, moves| {
        let hint = coach()
            .hint(game(rules, moves).position(), patiently)
            .unwrap();
        (hint.cell().to_string(), hint.reason())
    };
    let five = rules(15, 15, 5);
    // O's four on the diagonal can be blocked only at i8, where X would make two threes.
    let trap = hint(five.renju(true), "g8 h9 h8 j7 i9 l5 i10 a1 n3");
    assert_eq!(trap, ("k6".into(), Reason::ForcesFoul));
    // The four is open, but one mark at j8 also closes the five that e8 would make.
    let block = hint(five.caro(true), "f8 d8 g8 a1 h8 a15 i8");
    assert_eq!(block, ("j8".into(), Reason::Blocks));
}

#[test]
fn ignoring_an_open_three_is_named_even_where_the_game_is_already_lost() {
    // X has two open twos to spare, so stopping the three only puts the end off.
    let review = reviewed(&game(
        rules(15, 15, 5),
        "c3 a15 d3 o15 k10 o1 l10 a8 m11 o8 m12 h15 e3 h1",
    ));
    let last = review.mistakes().last().unwrap();
    assert_eq!((last.ply(), last.before().chance()), (14, 0.0));
    assert!([cell("b3"), cell("f3")].contains(&last.better().cell().unwrap()));
    assert!(last.to_string().contains("ignored a fork"), "{last}");
}

#[test]
fn no_move_is_said_to_stop_a_fork_that_has_been_made() {
    let moves = "h8 g7 a1 f9 o15 f8 a15 e9 o1 d10 c13 h6";
    let review = reviewed(&game(rules(15, 15, 5), moves));
    assert_eq!(review.mistake_at(11), None);
}
