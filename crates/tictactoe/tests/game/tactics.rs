//! Positions with one right idea, on boards that are too open to solve. X is always to move.

use parlour_tictactoe::{
    Choice, Coach, ComputerOptions, ForcedWin, Level, Mark, Opponent, Position, Rules, Setup,
    Solver, Status, Threats, Value, Variation,
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::twin::late_position;
use crate::{cell, patiently, rules, successors};

pub(crate) fn gomoku() -> Rules {
    rules(15, 15, 5)
}

/// The position in which the mover, X, has the cells `own` and the opponent has `other`.
pub(crate) fn problem(rules: Rules, own: &str, other: &str) -> Position {
    let mut setup = Setup::new(rules.size());
    for (mark, names) in [(Mark::X, own), (Mark::O, other)] {
        for name in names.split_whitespace() {
            setup.put(cell(name), mark).unwrap();
        }
    }
    setup.problem(rules, Mark::X).unwrap()
}

fn options(nodes: u64) -> ComputerOptions {
    ComputerOptions::default().nodes(nodes)
}

fn best(position: &Position, nodes: u64) -> Choice {
    let choice = Opponent::new(options(nodes)).choose(position, Level::Best, patiently);
    choice.unwrap()
}

fn best_line(position: &Position, nodes: u64) -> Variation {
    let mut lines = Coach::new(options(nodes)).analyse(position, 1, patiently, |_| {});
    lines.remove(0)
}

fn verdict(position: &Position, nodes: u64) -> String {
    best_line(position, nodes).verdict()
}

/// Asserts that the move is one of `answers`, with no work allowed and with plenty.
#[track_caller]
fn assert_always_plays(position: &Position, answers: &str) {
    for nodes in [0, 300, 20_000] {
        let played = best(position, nodes).cell();
        let is_right = answers.split(' ').any(|answer| cell(answer) == played);
        assert!(is_right, "{played} after {nodes} nodes");
    }
}

/// Asserts a proved win, and that it comes about in time against a defender with more nodes.
#[track_caller]
fn assert_wins(position: &Position, nodes: u64) {
    let moves = best_line(position, nodes).ends_in().expect("a proof");
    let mut position = position.clone();
    for nodes in [nodes, 2 * nodes].into_iter().cycle().take(2 * moves - 1) {
        if position.to_move().is_some() {
            position.play(best(&position, nodes).cell()).unwrap();
        }
    }
    assert_eq!(position.status(), Status::Won(Mark::X));
}

#[test]
fn it_opens_near_the_middle() {
    assert_always_plays(&Position::new(gomoku()), "g7 h7 i7 g8 h8 i8 g9 h9 i9");
}

#[test]
fn it_takes_a_win_rather_than_block_one() {
    assert_always_plays(&problem(gomoku(), "d4 e4 g4 h4", "d8 e8 f8 g8"), "f4");
}

#[test]
fn it_blocks_a_four_rather_than_make_an_open_one() {
    assert_always_plays(&problem(gomoku(), "e4 f4 g4 c8", "d8 e8 f8 g8"), "h8");
}

#[test]
fn it_blocks_one_end_of_an_open_four_though_it_is_lost() {
    let lost = problem(gomoku(), "a1 c1 o1 a15", "d8 e8 f8 g8");
    assert_always_plays(&lost, "c8 h8");
    assert_eq!(verdict(&lost, 1000), "loss in 1");
}

#[test]
fn it_answers_an_open_three() {
    assert_always_plays(&problem(gomoku(), "a1 o1 h9", "g8 h8 i8"), "f8 j8");
    assert_always_plays(&problem(gomoku(), "a1 o1 h9", "f6 g7 i9"), "e5 h8 j10");
    assert_always_plays(&problem(gomoku(), "e8 o1 h9", "g8 h8 i8"), "f8 j8 k8");
}

#[test]
fn it_still_answers_one_of_two_open_threes() {
    let lost = problem(gomoku(), "a1 o1 a15 o15 a8 o8", "c3 d3 e3 j10 j11 j12");
    assert_always_plays(&lost, "b3 f3 j9 j13");
}

#[test]
fn it_opens_its_own_three_rather_than_answer_one() {
    assert_always_plays(&problem(gomoku(), "e4 f4 g4", "g8 h8 i8"), "d4 h4");
}

#[test]
fn it_wins_by_a_four_and_a_three() {
    let position = problem(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    assert_eq!(verdict(&position, 0), "win in 3");
    assert_wins(&position, 100);
}

#[test]
fn it_wins_by_two_threes() {
    assert_wins(&problem(gomoku(), "f8 g8 h9 h10", "a1 o1 a15 o15"), 5000);
}

#[test]
fn it_stops_a_four_and_a_three_in_good_time() {
    let threatened = problem(gomoku(), "d8 g9 i10 g11 j7", "e8 f8 g8 h9 h10");
    let next = threatened.after(best(&threatened, 20_000).cell()).unwrap();
    assert_eq!(best(&next, 20_000).outlook().value(), None, "{next}");
}

#[test]
fn under_exact_rules_six_in_a_row_is_neither_a_win_nor_a_threat() {
    let (six, four) = ("c4 d4 e4 g4 h4", "d8 e8 f8 g8 a1");
    assert_always_plays(
        &problem(gomoku(), &format!("{six} c8"), &format!("{four} o1")),
        "f4",
    );
    let exact = gomoku().exact(true);
    assert_always_plays(
        &problem(exact, &format!("{six} c8"), &format!("{four} o1")),
        "h8",
    );
    assert_always_plays(&problem(exact, "e8 f8 g8 a1 o1", six), "d8 h8");
}

#[test]
fn it_knows_threats_for_other_line_lengths_and_at_the_far_edges() {
    assert_always_plays(&problem(rules(9, 9, 4), "a1 i9", "d5 e5"), "c5 f5");
    let scattered = "a1 c1 e1 g1 i1 k1";
    assert_always_plays(
        &problem(rules(26, 26, 8), scattered, "z19 z20 z21 z22 z23 z24"),
        "z17 z18 z25",
    );
    assert_always_plays(
        &problem(rules(26, 26, 7), scattered, "t20 u21 v22 w23 x24 z26"),
        "y25",
    );
}

#[test]
fn a_winning_variation_runs_to_the_five() {
    let mut position = problem(gomoku(), "e8 f8 g8 h9 h10", "d8 a1 o1 a15 o15");
    let line = best_line(&position, 1000);
    line.moves()
        .iter()
        .for_each(|&cell| position.play(cell).unwrap());
    assert_eq!(
        (line.moves().len(), position.status()),
        (5, Status::Won(Mark::X))
    );
}

#[test]
fn it_builds_a_long_line_against_an_opponent_who_does_not_look() {
    for connect in [6, 9, 14] {
        let mut position = Position::new(rules(20, 20, connect));
        let mut opponent = Opponent::new(options(500));
        // O fills the two outer columns, skipping rows so as never to make a line.
        let cells = position.rules().cells();
        let mut idle = cells.filter(|cell| cell.column() % 19 == 0 && cell.row() % 4 != 0);
        while let Some(choice) = opponent.choose(&position, Level::Best, patiently) {
            position.play(choice.cell()).unwrap();
            if position.to_move().is_some() {
                let cell = idle.find(|&cell| position.at(cell).is_none());
                position
                    .play(cell.expect("X wins before O runs out"))
                    .unwrap();
            }
        }
        assert_eq!(position.status(), Status::Won(Mark::X));
    }
}

#[test]
fn under_misere_it_outlasts_an_opponent_who_merely_avoids_lines_and_makes_none_by_choice() {
    let mut chance = Pcg64::seed_from_u64(6);
    let won = |&game: &usize| {
        let rules = rules(7, 7, 4).misere(true).exact(game % 4 < 2);
        let mut position = Position::started_by(rules, [Mark::X, Mark::O][game % 2]);
        let mut opponent = Opponent::new(options(1000));
        while let Some(mover) = position.to_move() {
            let is_safe = |next: &Position| next.status() != Status::Won(mover.other());
            let safe = successors(&position).filter(|(_, next)| is_safe(next));
            let (safe, level) = (safe.choose(&mut chance), Level::Hard);
            position = match safe {
                Some((_, next)) if mover == Mark::O => next,
                _ => {
                    let choice = opponent.choose(&position, level, patiently).unwrap();
                    let next = position.after(choice.cell()).unwrap();
                    assert_eq!(is_safe(&next), safe.is_some(), "{position}");
                    next
                }
            };
        }
        position.status() == Status::Won(Mark::X)
    };
    let wins = (0..20).filter(won).count();
    assert!(wins >= 17, "only {wins} wins in 20");
}

#[test]
fn under_renju_the_starter_does_not_win_by_two_threes() {
    let renju = problem(gomoku().renju(true), "f8 g8 h9 h10", "a1 o1 a15 o15");
    assert_eq!(renju.forbidden_cells().next().unwrap().0, cell("h8"));
    for nodes in [0, 5000] {
        assert!(renju.after(best(&renju, nodes).cell()).is_ok());
    }
}

#[test]
fn under_renju_the_free_side_forces_the_starter_onto_a_forbidden_cell() {
    // O started, and h8 would be its double three. X's four on the diagonal leaves no other block.
    let (own, other) = ("d4 e5 f6 a1 o1 a15", "f8 g8 h9 h10 c3 o15 o8");
    let line = best_line(&problem(gomoku().renju(true), own, other), 0);
    assert_eq!((line.cell(), &*line.verdict()), (cell("g7"), "win in 2"));
}

#[test]
fn under_renju_a_forced_reply_can_make_the_block_of_a_distant_four_forbidden() {
    // O started. X's l11 forces l10, so that i10 would be O's double three. Then h9 forces i10.
    let (own, other) = ("e6 f7 g8 l12 l13 l14", "d5 l15 k10 i11 i12 a1 o1");
    let (trap, mut solver) = (problem(gomoku().renju(true), own, other), Solver::default());
    let (moves, forbidden) = (["l11", "l10", "h9"].map(cell).into(), Some(cell("i10")));
    let win = solver.forced_win(&trap, Threats::Fours, patiently);
    assert_eq!(win, Ok(ForcedWin::Line { moves, forbidden }));
    assert_eq!(verdict(&trap, 5_000), "win in 3");
    assert_eq!(solver.solve(&trap, patiently).unwrap().value(), Value::Win);
}

#[test]
fn under_renju_the_starter_sees_that_an_overline_will_leave_it_no_move() {
    // Nobody can make a line. X moves last, so it loses if d3 or e3 makes the other an overline.
    let quiet = "O.X.O.X.O.X.O.X.O.X.O.X.O";
    let setup = format!("OXX..XXO.X.O.X.O.X.O.X.O./{quiet}/{quiet}");
    let (setup, rules) = (setup.parse::<Setup>().unwrap(), rules(25, 3, 5).renju(true));
    let position = setup.problem(rules, Mark::X).unwrap();
    let truth = Solver::default().solve_each(&position, patiently);
    let glance = Coach::new(options(0)).values(&position, patiently);
    for (&(played, value), (_, outlook)) in truth.moves().iter().zip(glance) {
        let strands = [cell("d3"), cell("e3")].contains(&played);
        assert_eq!(value == Some(Value::Loss), strands, "{played}");
        assert_eq!(outlook.leaning() == Value::Loss, strands, "{played}");
    }
}

#[test]
fn under_caro_a_four_with_one_end_near_an_enemy_is_no_fork() {
    let verdict = |rules| verdict(&problem(rules, "e8 f8 g8 a1", "c8 j8 o15 a15"), 2000);
    assert_eq!(verdict(gomoku()), "win in 2");
    assert!(verdict(gomoku().caro(true)).starts_with("about"));
}

/// No twin can reach open boards, where moves are pruned and zones are used. So each claim of a
/// loss is checked one step: another search must find a win after every single move.
#[test]
fn on_an_open_board_every_move_of_a_lost_position_does_lose() {
    let (mut chance, mut losses) = (Pcg64::seed_from_u64(4), 0);
    let (plain, caro) = (rules(11, 11, 5), rules(11, 11, 5).caro(true));
    let variants = [
        plain,
        plain.exact(true),
        caro,
        caro.exact(true),
        plain.renju(true),
    ];
    for rules in variants.into_iter().cycle().take(15) {
        let mut position = late_position(rules, rules.cell_count() - 6, &mut chance);
        let (mut player, mut judge) = (Opponent::new(options(1000)), Coach::new(options(300_000)));
        while position.free_cells().count() > 66
            && let Some(choice) = player.choose(&position, Level::Best, patiently)
        {
            if choice.outlook().value() == Some(Value::Loss) {
                for (cell, next) in successors(&position) {
                    let reply = judge.hint(&next, patiently).unwrap().outlook();
                    assert_eq!(reply.value(), Some(Value::Win), "{cell} saves {position}");
                }
                losses += 1;
                break;
            }
            position.play(choice.cell()).unwrap();
        }
    }
    assert!(losses >= 6, "only {losses} losses were claimed");
}
