use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_tictactoe::{
    Cell, ComputerOptions, Level, Mark, Opponent, Position, Rules, Solver, Status,
};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::twin::{Minimax, endgames, late_position};
use crate::{
    at_once, cell, club_variants, every_variant, game, patiently, position, rules, successors,
    variants,
};

fn opponent(seed: u64) -> Opponent {
    Opponent::new(ComputerOptions::default().seed(seed))
}

fn chosen(opponent: &mut Opponent, position: &Position, level: Level) -> Cell {
    opponent.choose(position, level, patiently).unwrap().cell()
}

/// Plays every move of the person's against each of the computer's, and counts the games.
fn games_not_lost(position: &Position, computer: Mark, opponent: &mut Opponent) -> usize {
    match position.status() {
        Status::ToMove(mark) if mark == computer => {
            let next = position
                .after(chosen(opponent, position, Level::Best))
                .unwrap();
            games_not_lost(&next, computer, opponent)
        }
        Status::ToMove(_) => successors(position)
            .map(|(_, next)| games_not_lost(&next, computer, opponent))
            .sum(),
        ending => {
            assert_ne!(ending, Status::Won(computer.other()), "{position}");
            1
        }
    }
}

#[test]
fn best_loses_no_game_of_three_by_three_from_either_side() {
    for rules in variants(Rules::default()) {
        for computer in [Mark::X, Mark::O] {
            assert!(games_not_lost(&Position::new(rules), computer, &mut opponent(1)) > 50);
        }
    }
}

#[track_caller]
fn assert_finest(position: &Position, opponent: &mut Opponent, twin: &mut Minimax) {
    let choice = opponent.choose(position, Level::Best, patiently).unwrap();
    let finest = position
        .legal_moves()
        .map(|cell| twin.merit(position, cell))
        .max();
    assert_eq!(
        Some(twin.merit(position, choice.cell())),
        finest,
        "{position} on {}",
        position.rules()
    );
    assert_eq!(choice.outlook().value(), Some(twin.value(position)));
}

#[test]
fn best_takes_the_quickest_win_the_longest_loss_and_the_trickiest_draw() {
    let (mut opponent, mut twin) = (opponent(2), Minimax::default());
    for rules in [Rules::default(), Rules::default().misere(true)] {
        for position in twin.open_positions(rules) {
            assert_finest(&position, &mut opponent, &mut twin);
        }
    }
}

#[test]
fn best_is_as_fine_late_in_larger_games_under_every_rule() {
    let (mut opponent, mut rng) = (opponent(3), Pcg64::seed_from_u64(3));
    for rules in [
        rules(4, 4, 3),
        rules(4, 4, 4),
        rules(5, 3, 3),
        rules(6, 5, 4),
    ]
    .into_iter()
    .flat_map(every_variant)
    {
        for _ in 0..5 {
            let position = late_position(rules, 8, &mut rng);
            if position.free_cells().count() == 8 {
                assert_finest(&position, &mut opponent, &mut Minimax::default());
            }
        }
    }
}

#[test]
fn best_keeps_the_value_wherever_it_can_solve() {
    let (mut opponent, mut rng) = (opponent(4), Pcg64::seed_from_u64(4));
    let mut solver = Solver::default();
    for _ in 0..40 {
        let position = late_position(rules(5, 5, 4), 21, &mut rng);
        let cell = chosen(&mut opponent, &position, Level::Best);
        let value = solver
            .solve(&position, patiently)
            .map(|solution| solution.value());
        let next = solver.solve(&position.after(cell).unwrap(), patiently);
        assert_eq!(
            next.map(|solution| solution.value().opposite()),
            value,
            "{position}"
        );
    }
}

#[test]
fn best_varies_among_equal_moves() {
    let empty = Position::new(Rules::default());
    let openings: BTreeSet<_> = (0..40)
        .map(|seed| chosen(&mut opponent(seed), &empty, Level::Best))
        .collect();
    assert_eq!(openings, ["a1", "a3", "c1", "c3"].map(cell).into());
}

#[test]
fn every_level_takes_a_win_on_any_board_even_with_no_time() {
    for side in [5, 8, 26] {
        let game = game(rules(side, side, 4), "a1 a2 b1 b2 c1 c2");
        for (seed, &level) in (0..20).zip(Level::ALL.iter().cycle()) {
            let choice = opponent(seed).choose(game.position(), level, at_once);
            assert_eq!(choice.unwrap().cell(), cell("d1"), "{level} on {side}");
        }
    }
}

#[test]
fn only_the_levels_below_medium_overlook_a_threat() {
    let threatened = position(Rules::default(), "XX./.O./...");
    let always_blocks = |&level: &Level| {
        (0..30).all(|seed| chosen(&mut opponent(seed), &threatened, level) == cell("c3"))
    };
    assert!(
        Level::ALL
            .iter()
            .all(|level| always_blocks(level) == (*level >= Level::Medium))
    );
}

#[test]
fn under_misere_rules_no_level_makes_a_line_while_it_has_another_move() {
    let game = game(rules(9, 9, 3).misere(true), "a1 a9 b1 b9");
    for (seed, &level) in (0..40).zip(Level::ALL.iter().cycle()) {
        let choice = opponent(seed).choose(game.position(), level, at_once);
        assert_ne!(choice.unwrap().cell(), cell("c1"));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let won = position(Rules::default(), "XXX/OO./...");
    assert!(
        Level::ALL
            .iter()
            .all(|&level| opponent(0).choose(&won, level, patiently).is_none())
    );
}

#[test]
fn with_a_seed_and_a_count_of_nodes_the_answer_repeats_and_the_work_is_bounded() {
    for side in [7, 15] {
        let (game, most) = (game(rules(side, side, 5), "d4 d5"), AtomicU64::new(0));
        let answer = || {
            let options = ComputerOptions::default().seed(5).nodes(30_000);
            Opponent::new(options).choose(game.position(), Level::Best, |progress| {
                most.fetch_max(progress.nodes(), Relaxed);
                ControlFlow::Continue(())
            })
        };
        assert_eq!(answer(), answer());
        assert!((1..=30_000).contains(&most.into_inner()));
    }
}

/// The wins and losses of the `stronger` level, which starts every other game.
fn match_result(rules: Rules, [weaker, stronger]: [Level; 2], games: u64) -> (usize, usize) {
    let ending = |seed: u64| {
        let mut opponent = Opponent::new(ComputerOptions::default().seed(seed).nodes(5_000));
        let mut position = Position::started_by(rules, [Mark::X, Mark::O][seed as usize % 2]);
        while let Some(mark) = position.to_move() {
            let level = if mark == Mark::X { stronger } else { weaker };
            position
                .play(chosen(&mut opponent, &position, level))
                .unwrap();
        }
        position.status()
    };
    let endings: Vec<_> = (0..games).map(ending).collect();
    let wins = |mark| {
        endings
            .iter()
            .filter(|&&ending| ending == Status::Won(mark))
            .count()
    };
    (wins(Mark::X), wins(Mark::O))
}

#[test]
fn each_named_level_outscores_the_one_below() {
    for (rules, games) in [(Rules::default(), 200), (rules(11, 11, 5), 8)] {
        for &levels in Level::NAMED.array_windows() {
            let (wins, losses) = match_result(rules, levels, games);
            println!("{levels:?} on {rules}: {wins} to {losses} in {games} games");
            assert!(wins > losses);
        }
    }
}

#[test]
fn a_child_who_only_completes_lines_and_blocks_beats_easy_often() {
    let child_wins = |&seed: &u64| {
        let (mut opponent, mut rng) = (opponent(seed), Pcg64::seed_from_u64(seed));
        let mut position = Position::new(Rules::default());
        while let Some(mark) = position.to_move() {
            let ends = |board: &Position| matches!(board.status(), Status::Won(_));
            let appeal =
                |next: &Position| (ends(next), !successors(next).any(|(_, reply)| ends(&reply)));
            position = match mark {
                Mark::X => successors(&position)
                    .map(|(_, next)| next)
                    .max_by_key(|next| (appeal(next), rng.next_u32())),
                Mark::O => position
                    .after(chosen(&mut opponent, &position, Level::Easy))
                    .ok(),
            }
            .unwrap();
        }
        position.status() == Status::Won(Mark::X)
    };
    let wins = (0..200).filter(child_wins).count();
    assert!(wins > 100, "{wins}");
}

#[test]
fn a_proposed_opening_is_even_to_a_fresh_judge_and_varies_with_the_seed() {
    let start = Position::new(rules(15, 15, 5));
    let openings = [1, 2].map(|seed| {
        let options = ComputerOptions::default().seed(seed).nodes(200_000);
        Opponent::new(options)
            .propose_opening(&start, patiently)
            .unwrap()
    });
    assert_ne!(openings[0], openings[1]);
    for cells in openings {
        let mut position = start.clone();
        cells
            .into_iter()
            .for_each(|cell| position.play(cell).unwrap());
        let mut judge = Opponent::new(ComputerOptions::default().nodes(30_000));
        let outlook = judge
            .choose(&position, Level::Best, patiently)
            .unwrap()
            .outlook();
        assert!(
            (30..=70).contains(&outlook.percent()),
            "{cells:?}: {outlook}"
        );
    }
    assert!(opponent(0).propose_opening(&start, at_once).is_some());
}

#[test]
fn on_a_small_board_the_opening_is_a_draw_and_the_side_taken_never_loses() {
    let (mut opponent, mut twin) = (opponent(6), Minimax::default());
    let mut position = Position::new(Rules::default());
    for cell in opponent.propose_opening(&position, patiently).unwrap() {
        position.play(cell).unwrap();
    }
    assert_eq!(twin.score(&position), 0);
    for position in twin.open_positions(Rules::default()).iter().step_by(20) {
        let takes_the_move = opponent.choose_side(position, patiently) == position.to_move();
        assert_eq!(takes_the_move, twin.score(position) >= 0, "{position}");
    }
}

#[test]
fn on_a_large_board_it_takes_the_side_that_is_ahead() {
    for (moves, side) in [("h8 a1 i9", Mark::X), ("a1 h8 o15", Mark::O)] {
        let mut opponent = Opponent::new(ComputerOptions::default().nodes(10_000));
        let game = game(rules(15, 15, 5), moves);
        assert_eq!(opponent.choose_side(game.position(), patiently), Some(side));
    }
}

#[test]
fn under_renju_and_caro_every_level_plays_legally_and_proves_only_what_is_true() {
    let mut rng = Pcg64::seed_from_u64(7);
    for rules in [rules(5, 4, 3), rules(6, 5, 4), rules(7, 7, 5)]
        .into_iter()
        .flat_map(club_variants)
    {
        for (seed, position) in (0..6).zip(endgames(rules, &mut rng)) {
            let mut twin = Minimax::default();
            for &level in Level::ALL {
                let choice = opponent(seed).choose(&position, level, patiently).unwrap();
                let (value, outlook) = (
                    twin.value_of_move(&position, choice.cell()),
                    choice.outlook(),
                );
                assert!(
                    outlook.value().is_none_or(|proved| proved == value),
                    "{level} in {position} on {rules}"
                );
            }
        }
    }
}

#[test]
fn every_level_finishes_a_game_of_renju_and_of_caro() {
    for rules in club_variants(rules(9, 9, 5)) {
        for (seed, &level) in (0..).zip(Level::ALL) {
            let mut opponent = Opponent::new(ComputerOptions::default().seed(seed).nodes(1_000));
            let mut position = Position::started_by(rules, Mark::O);
            while let Some(choice) = opponent.choose(&position, level, patiently) {
                assert_eq!(
                    position.play(choice.cell()),
                    Ok(()),
                    "{position} on {rules}"
                );
            }
            assert_eq!(position.to_move(), None);
        }
    }
}

#[test]
fn every_level_opens_renju_on_the_centre() {
    let empty = Position::new(rules(15, 15, 5).renju(true));
    for (seed, &level) in (0..).zip(Level::ALL) {
        assert_eq!(chosen(&mut opponent(seed), &empty, level), cell("h8"));
    }
}

#[test]
fn a_level_is_read_from_its_name_or_its_number() {
    for (number, &level) in (1..).zip(Level::ALL) {
        assert_eq!(level.number(), number);
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(number.to_string().parse(), Ok(level));
    }
    for text in ["0", "11", "-1", "256", "two", ""] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}
