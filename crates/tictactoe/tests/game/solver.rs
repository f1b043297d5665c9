//! The solver, against published values and against its obvious twin.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_tictactoe::{Cell, ComputerOptions, Position, Progress, Rules, Solver, Status, Value};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{every_variant, game, patiently, rules};

fn value_of_move(solver: &mut Solver, position: &Position, cell: Cell) -> Option<Value> {
    let solution = solver.solve(&position.after(cell).unwrap(), patiently)?;
    Some(solution.value().opposite())
}

fn stop_at(nodes: u64) -> impl Fn(Progress) -> ControlFlow<()> {
    move |progress| match progress.nodes() < nodes {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    }
}

/// Tries every move, and remembers every position.
#[derive(Default)]
struct Twin(HashMap<Position, Value>);

impl Twin {
    fn value(&mut self, position: &Position) -> Value {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let after = |cell| position.after(cell).unwrap();
        let values = position
            .legal_moves()
            .map(|cell| self.value_of_reaching(&after(cell), position));
        let value = values.max().unwrap();
        self.0.insert(position.clone(), value);
        value
    }

    fn value_of_reaching(&mut self, next: &Position, position: &Position) -> Value {
        match next.status() {
            Status::Won(winner) if Some(winner) == position.to_move() => Value::Win,
            Status::Won(_) => Value::Loss,
            Status::Draw => Value::Draw,
            Status::ToMove(_) => self.value(next).opposite(),
        }
    }

    /// Checks the solver's value, and that its move keeps that value.
    fn check(&mut self, solver: &mut Solver, position: &Position) {
        let solution = solver.solve(position, patiently).unwrap();
        let next = position.after(solution.best_move().unwrap()).unwrap();
        let (value, kept) = (
            self.value(position),
            self.value_of_reaching(&next, position),
        );
        assert_eq!(
            (solution.value(), kept),
            (value, value),
            "{position} {}",
            position.rules()
        );
    }

    /// Checks every position that the twin has been through.
    fn check_all(&mut self, solver: &mut Solver) {
        let mut positions: Vec<_> = self.0.keys().cloned().collect();
        positions.sort_by_cached_key(Position::to_string);
        positions
            .iter()
            .for_each(|position| self.check(solver, position));
    }
}

/// A game played at random, ending no earlier than it must, until `free` cells are left.
fn late_position(rules: Rules, free: usize, random: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    while position.free_cells().count() > free {
        let mut cells: Vec<_> = position.legal_moves().collect();
        position = loop {
            if cells.is_empty() {
                break Position::new(rules);
            }
            let next = position
                .after(cells.swap_remove(random.random_range(0..cells.len())))
                .unwrap();
            if next.to_move().is_some() {
                break next;
            }
        };
    }
    position
}

fn value(rules: Rules, options: ComputerOptions) -> Value {
    Solver::new(options)
        .solve(&Position::new(rules), patiently)
        .unwrap()
        .value()
}

#[test]
fn every_position_of_the_smallest_boards_agrees_with_the_twin() {
    // Caro is left out: it changes nothing unless a row has room for both ends of a line.
    for (board, opening) in [(rules(3, 3, 3), ""), (rules(4, 3, 3), "a1 b2")] {
        for rules in every_variant(board).filter(|it| !it.is_caro()) {
            let mut twin = Twin::default();
            twin.value(game(rules, opening).position());
            twin.check_all(&mut Solver::default());
        }
    }
}

#[test]
fn late_positions_of_larger_boards_agree_with_the_twin() {
    let mut random = Pcg64::seed_from_u64(1);
    let boards = [
        (4, 4, 3),
        (4, 4, 4),
        (5, 3, 3),
        (6, 3, 3),
        (5, 4, 4),
        (5, 5, 4),
        (7, 3, 4),
        (6, 6, 5),
        (9, 8, 6),
        (17, 16, 9),
    ];
    for (width, height, connect) in boards {
        for rules in every_variant(rules(width, height, connect)) {
            let mut solver = Solver::default();
            for _ in 0..(200 / rules.cell_count()).max(1) {
                let mut twin = Twin::default();
                let free = if rules.cell_count() > 64 { 6 } else { 8 };
                twin.value(&late_position(rules, free, &mut random));
                twin.check_all(&mut solver);
            }
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    use Value::{Draw, Loss, Win};
    let table = [
        ((3, 3, 3), Draw, Draw),
        ((4, 4, 4), Draw, Draw),
        ((4, 3, 3), Win, Loss),
        ((4, 4, 3), Win, Loss),
    ];
    for ((width, height, connect), ordinary, misere) in table {
        let rules = Rules::new(width, height, connect).unwrap();
        assert_eq!(
            value(rules, ComputerOptions::default()),
            ordinary,
            "{rules}"
        );
        assert_eq!(
            value(rules.misere(true), ComputerOptions::default()),
            misere,
            "{rules}"
        );
    }
}

#[test]
fn values_depend_on_neither_threads_nor_memory() {
    let options = ComputerOptions::default();
    for options in [options, options.parallel(true), options.memory(256 * 1024)] {
        assert_eq!(value(Rules::new(5, 5, 4).unwrap(), options), Value::Draw);
        assert_eq!(value(Rules::new(6, 5, 4).unwrap(), options), Value::Win);
        assert_eq!(value(Rules::new(6, 6, 5).unwrap(), options), Value::Draw);
    }
}

#[test]
fn under_misere_only_the_centre_holds_the_draw() {
    let position = Position::new(Rules::default().misere(true));
    let mut solver = Solver::default();
    for cell in position.free_cells() {
        let expected = if cell.to_string() == "b2" {
            Value::Draw
        } else {
            Value::Loss
        };
        assert_eq!(value_of_move(&mut solver, &position, cell), Some(expected));
    }
}

#[test]
fn a_stopped_search_gives_no_value_and_can_carry_on() {
    let position = Position::new(Rules::new(6, 5, 4).unwrap());
    let mut solver = Solver::default();
    let nodes_to_finish = |solver: &mut Solver| {
        let nodes = AtomicU64::new(0);
        let solution = solver.solve(&position, |progress| {
            nodes.store(progress.nodes(), Relaxed);
            ControlFlow::Continue(())
        });
        assert_eq!(solution.unwrap().value(), Value::Win);
        nodes.into_inner()
    };
    let whole = nodes_to_finish(&mut Solver::default());
    assert_eq!(solver.solve(&position, stop_at(1)), None);
    assert_eq!(solver.solve(&position, stop_at(whole * 3 / 4)), None);
    let rest = nodes_to_finish(&mut solver);
    assert!(rest < whole * 3 / 4, "{rest} of {whole} nodes were left");
}

#[test]
fn solving_each_move_proves_the_easy_ones_before_a_hard_one_uses_up_the_nodes() {
    let rules = Rules::new(8, 8, 5).unwrap();
    let mut position = Position::new(rules);
    for name in "a1 h8 a2 h6 a3 f8 a4 c7".split(' ') {
        position.play(rules.parse_cell(name).unwrap()).unwrap();
    }
    let values = Solver::default().solve_each(&position, stop_at(70_000));
    assert!(
        values
            .moves()
            .iter()
            .map(|&(cell, _)| cell)
            .eq(position.legal_moves())
    );
    assert!(
        values
            .moves()
            .contains(&(rules.parse_cell("a5").unwrap(), Some(Value::Win)))
    );
    assert!(!values.is_finished());
    assert_eq!(values.solution().unwrap().value(), Value::Win);
}

/// The twin cannot reach the early positions where zones and pairings do most of their cutting.
/// There, a wrong cut shows as a value that is not the best of the values of its moves.
#[test]
fn an_early_value_is_the_best_of_the_values_of_its_moves() {
    let mut random = Pcg64::seed_from_u64(2);
    for (width, height, connect, free) in
        [(5, 5, 4, 21), (6, 4, 4, 20), (6, 5, 4, 24), (7, 6, 5, 32)]
    {
        let rules = Rules::new(width, height, connect).unwrap();
        for _ in 0..10 {
            let position = late_position(rules, free, &mut random);
            let mut solver = Solver::default();
            let moves = position
                .free_cells()
                .map(|cell| value_of_move(&mut solver, &position, cell));
            let solution = Solver::default().solve(&position, patiently);
            assert_eq!(
                solution.map(|solution| solution.value()),
                moves.max().unwrap(),
                "{position}"
            );
        }
    }
}

#[test]
fn the_longest_game_fits_the_smallest_stack() {
    let search = || {
        let position = Position::new(Rules::new(26, 26, 6).unwrap().misere(true));
        Solver::default().solve(&position, stop_at(3000))
    };
    let thread = std::thread::Builder::new()
        .stack_size(1 << 20)
        .spawn(search);
    assert_eq!(thread.unwrap().join().unwrap(), None);
}

#[test]
fn on_an_open_board_it_proves_a_win_and_the_loss_that_follows_its_move() {
    let rules = Rules::new(15, 15, 5).unwrap();
    let mut position = Position::new(rules);
    let mut solver = Solver::default();
    for name in "g8 a1 h8 o1 h9 a15".split(' ') {
        position.play(rules.parse_cell(name).unwrap()).unwrap();
    }
    let win = solver.solve(&position, stop_at(500_000)).unwrap();
    position.play(win.best_move().unwrap()).unwrap();
    let loss = solver.solve(&position, stop_at(500_000)).unwrap();
    assert_eq!([win.value(), loss.value()], [Value::Win, Value::Loss]);
}
