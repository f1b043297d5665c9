use std::cmp::Reverse;

use parlour_tictactoe::{Coach, ComputerOptions, Position, Rules, Solver, Value, Variation};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::twin::{Minimax, endgames, late_position};
use crate::{at_once, cell, every_variant, game, patiently, position, rules};

fn analysed(position: &Position, lines: usize, nodes: u64) -> Vec<Variation> {
    Coach::new(ComputerOptions::default().nodes(nodes)).analyse(position, lines, patiently, |_| {})
}

/// The position at the end of a variation, all of whose moves must be legal.
fn played_out(position: &Position, variation: &Variation) -> Position {
    let moves = variation.moves().iter();
    moves.fold(position.clone(), |position, &cell| {
        position.after(cell).unwrap()
    })
}

#[test]
fn late_in_a_game_the_lines_are_perfect_play_under_every_rule() {
    let mut rng = Pcg64::seed_from_u64(1);
    for rules in [rules(5, 3, 3), rules(6, 4, 4)]
        .into_iter()
        .flat_map(every_variant)
    {
        for position in endgames(rules, &mut rng).take(5) {
            let mut twin = Minimax::default();
            let mut score = |cell| twin.merit(&position, cell).0;
            let mut scores: Vec<_> = position.legal_moves().map(&mut score).collect();
            scores.sort_by_key(|&score| Reverse(score));
            scores.truncate(4);
            let variations = analysed(&position, 4, u64::MAX);
            assert!(
                variations.iter().map(|line| score(line.cell())).eq(scores),
                "{position} on {rules}"
            );
            for line in variations {
                let (score, end) = (
                    twin.merit(&position, line.cell()).0,
                    played_out(&position, &line),
                );
                assert!(line.outlook().is_proved() && end.to_move().is_none());
                assert_eq!(
                    line.outlook().value(),
                    Some(twin.value_of_move(&position, line.cell()))
                );
                assert_eq!(twin.score(&end).abs(), score.abs(), "{position} on {rules}");
                assert_eq!(
                    line.ends_in(),
                    (score != 0).then_some(line.moves().len().div_ceil(2))
                );
            }
        }
    }
}

#[test]
fn on_a_board_that_can_be_solved_the_lines_have_the_best_values() {
    let (mut rng, mut solver) = (Pcg64::seed_from_u64(2), Solver::default());
    for _ in 0..10 {
        let position = late_position(rules(5, 5, 4), 19, &mut rng);
        let each = solver.solve_each(&position, patiently);
        let mut values: Vec<_> = each.moves().iter().map(|&(_, value)| value).collect();
        values.sort_by_key(|&value| Reverse(value));
        let variations = analysed(&position, 3, u64::MAX);
        assert_eq!(variations.len(), 3);
        for (line, value) in variations.iter().zip(values) {
            assert!(line.outlook().is_proved() && each.moves().contains(&(line.cell(), value)));
            assert_eq!(line.outlook().value(), value, "{position}");
        }
    }
}

#[test]
fn on_a_large_board_it_deepens_and_gives_the_best_first() {
    let game = game(rules(15, 15, 5), "h8 i9 j10");
    let mut depths = Vec::new();
    let mut coach = Coach::new(ComputerOptions::default().nodes(30_000));
    let lines = coach.analyse(game.position(), 3, patiently, |lines| {
        depths.push(lines[0].depth())
    });
    assert!(
        depths.len() > 3 && depths.is_sorted_by(|a, b| a < b),
        "{depths:?}"
    );
    assert_eq!((lines.len(), Some(&lines[0].depth())), (3, depths.last()));
    assert!(lines.is_sorted_by_key(|line| Reverse(line.outlook().percent())));
    for line in &lines {
        assert!(line.verdict().starts_with("about ") && line.moves().len() > 1);
        played_out(game.position(), line);
    }
    assert_eq!(coach.analyse(game.position(), 3, at_once, |_| {}).len(), 3);
}

#[test]
fn an_open_three_is_a_win_in_two() {
    let game = game(rules(15, 15, 5), "f8 a1 g8 a3 h8 a15");
    let lines = analysed(game.position(), 2, 10_000);
    for line in &lines {
        assert!([cell("e8"), cell("i8")].contains(&line.cell()));
        assert_eq!(
            (line.outlook().value(), line.verdict().as_str()),
            (Some(Value::Win), "win in 2")
        );
    }
    assert_eq!(lines.len(), 2);
}

#[test]
fn there_are_no_more_lines_than_legal_moves() {
    let count = |position: &Position, lines| analysed(position, lines, 2_000).len();
    let renju = game(rules(15, 15, 5).renju(true), "g8 a1 h8 c1 i9 e1 i10 g1");
    let renju = renju.position();
    assert_eq!(count(renju, usize::MAX), renju.legal_moves().count());
    assert_eq!(count(&Position::new(Rules::default()), usize::MAX), 9);
    assert_eq!(count(&Position::new(Rules::default()), 0), 0);
    assert_eq!(count(&position(Rules::default(), "XXX/OO./..."), 3), 0);
}
