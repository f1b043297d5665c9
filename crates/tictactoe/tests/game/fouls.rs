//! Renju's forbidden moves and caro's closed runs, against the rules as they are written.

use std::collections::HashMap;

use parlour_tictactoe::{
    Cell, Coach, ComputerOptions, Foul, Mark, MoveError, Position, Rules, Setup, Solver, Status,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::twin::Minimax;
use crate::{cell, club_variants, game, patiently, position, rules};

type Point = (isize, isize);

const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The obvious twin, for X. The map holds every cell of the board.
#[derive(Clone)]
struct Referee {
    cells: HashMap<Point, Option<Mark>>,
    five: usize,
}

fn point(cell: Cell) -> Point {
    (cell.column() as isize, cell.row() as isize)
}

fn step((x, y): Point, (dx, dy): Point, steps: isize) -> Point {
    (x + steps * dx, y + steps * dy)
}

impl Referee {
    fn of(position: &Position) -> Self {
        let cells = position.rules().cells();
        Self {
            cells: cells.map(|cell| (point(cell), position.at(cell))).collect(),
            five: position.rules().connect(),
        }
    }

    fn with(&self, at: Point) -> Self {
        let mut next = self.clone();
        next.cells.insert(at, Some(Mark::X));
        next
    }

    /// The unbroken crosses through `at`, counting the `extra` points as crosses.
    fn run(&self, at: Point, way: Point, extra: &[Point]) -> Vec<Point> {
        let held = |at: &Point| extra.contains(at) || self.cells.get(at) == Some(&Some(Mark::X));
        let reach = |sign: isize| (1..).map(move |n| step(at, way, sign * n)).take_while(held);
        let mut run: Vec<_> = reach(-1).chain([at]).chain(reach(1)).collect();
        run.sort();
        run
    }

    fn free_along(&self, at: Point, way: Point) -> impl Iterator<Item = Point> {
        let five = self.five as isize;
        let points = (-five..=five).map(move |n| step(at, way, n));
        points.filter(move |&other| other != at && self.cells.get(&other) == Some(&None))
    }

    /// For each cell that would make a five through `at`, the four that it would complete.
    fn fours(&self, at: Point, way: Point, extra: Point) -> Vec<Vec<Point>> {
        let completed = self.free_along(at, way).filter_map(|last| {
            let mut run = self.run(at, way, &[extra, last]);
            let is_five = last != extra && run.len() == self.five && run.contains(&last);
            run.retain(|&other| other != last);
            is_five.then_some(run)
        });
        completed.collect()
    }

    fn makes_five(&self, at: Point) -> bool {
        DIRECTIONS
            .iter()
            .any(|&way| self.run(at, way, &[]).len() == self.five)
    }

    fn foul(&self, at: Point) -> Option<Foul> {
        let fours = DIRECTIONS.iter().map(|&way| {
            let mut fours = self.fours(at, way, at);
            fours.dedup();
            fours.len()
        });
        let is_three = |way: &&Point| {
            self.free_along(at, **way).any(|next| {
                let fours = self.fours(at, **way, next);
                let is_straight = matches!(&fours[..], [a, b] if a == b && a.contains(&next));
                self.five > 3
                    && is_straight
                    && !self.with(at).makes_five(next)
                    && self.with(at).foul(next).is_none()
            })
        };
        if self.makes_five(at) {
            None
        } else if DIRECTIONS
            .iter()
            .any(|&way| self.run(at, way, &[]).len() > self.five)
        {
            Some(Foul::Overline)
        } else if fours.sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            DIRECTIONS
                .iter()
                .filter(is_three)
                .nth(1)
                .map(|_| Foul::DoubleThree)
        }
    }

    fn wins_caro(&self, at: Point, exact: bool) -> bool {
        DIRECTIONS.iter().any(|&way| {
            let run = self.run(at, way, &[]);
            let ends = [step(run[0], way, -1), step(run[run.len() - 1], way, 1)];
            let is_closed = ends
                .iter()
                .all(|end| self.cells.get(end) == Some(&Some(Mark::O)));
            run.len() == self.five && !is_closed || run.len() > self.five && !exact
        })
    }
}

/// Random marks, mostly crosses, with X to move in a game that is not over.
fn scattered(rules: Rules, shares: [f64; 2], rng: &mut Pcg64) -> Position {
    loop {
        let mut setup = Setup::new(rules.size());
        for cell in rules.cells() {
            let mut marks = [Mark::X, Mark::O].into_iter().zip(shares);
            if let Some((mark, _)) = marks.find(|&(_, share)| rng.random_bool(share)) {
                setup.put(cell, mark).unwrap();
            }
        }
        let Ok(position) = setup.problem(rules, Mark::X) else {
            continue;
        };
        let count = |mark| {
            rules
                .cells()
                .filter(|&cell| position.at(cell) == Some(mark))
                .count()
        };
        if position.to_move().is_some() && count(Mark::X) >= count(Mark::O) {
            return position;
        }
    }
}

fn renju() -> Rules {
    rules(15, 15, 5).renju(true)
}

#[test]
fn forbidden_cells_are_those_of_the_twin() {
    let (mut rng, mut seen) = (Pcg64::seed_from_u64(1), HashMap::<_, usize>::new());
    for (rules, crosses) in [
        (rules(11, 10, 5), 0.3),
        (rules(8, 8, 4), 0.2),
        (rules(6, 5, 3), 0.15),
    ] {
        for _ in 0..60 {
            let position = scattered(rules.renju(true), [crosses, 0.07], &mut rng);
            let referee = Referee::of(&position);
            let free = position.free_cells();
            let fouls: Vec<_> = free
                .filter_map(|cell| Some((cell, referee.foul(point(cell))?)))
                .collect();
            assert_eq!(
                position.forbidden_cells().collect::<Vec<_>>(),
                fouls,
                "{position}"
            );
            assert_eq!(
                position.legal_moves().count() + fouls.len(),
                position.free_cells().count()
            );
            fouls
                .iter()
                .for_each(|&(_, foul)| *seen.entry(foul).or_default() += 1);
        }
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&count| count > 30),
        "{seen:?}"
    );
}

#[test]
fn the_rule_of_three_ends_its_recursion_on_the_largest_board() {
    let empty = Position::new(rules(26, 26, 3).renju(true));
    assert_eq!(empty.legal_moves().count(), 26 * 26);
    let mut rng = Pcg64::seed_from_u64(3);
    for (connect, crosses) in [(4, 0.05), (4, 0.1), (4, 0.15), (5, 0.15), (5, 0.22)] {
        let position = scattered(rules(26, 26, connect).renju(true), [crosses, 0.0], &mut rng);
        let mut fouls = position.forbidden_cells().collect::<Vec<_>>().into_iter();
        assert!(fouls.any(|(_, foul)| foul == Foul::DoubleThree));
    }
}

#[test]
fn caro_wins_are_those_of_the_twin() {
    let mut rng = Pcg64::seed_from_u64(2);
    for exact in [false, true].repeat(100) {
        let position = scattered(rules(7, 6, 4).caro(true).exact(exact), [0.4, 0.5], &mut rng);
        let referee = Referee::of(&position);
        for cell in position.free_cells() {
            let won = position.after(cell).unwrap().status() == Status::Won(Mark::X);
            assert_eq!(
                won,
                referee.wins_caro(point(cell), exact),
                "{cell} in {position}"
            );
        }
    }
}

/// Random games seldom end in a position where the variant matters, so these are picked for it.
#[test]
fn where_a_variant_changes_the_value_every_proof_follows_it() {
    let mut rng = Pcg64::seed_from_u64(4);
    for usual in [rules(6, 4, 4), rules(7, 5, 5)] {
        for rules in club_variants(usual)
            .into_iter()
            .filter(|rules| !rules.is_misere())
        {
            let mut changed = 0;
            while changed < 4 {
                let start = scattered(usual, [0.42, 0.68], &mut rng);
                let setup: Setup = start.to_string().parse().unwrap();
                let mover = [Mark::X, Mark::O][changed % 2];
                let [Ok(plain), Ok(position)] =
                    [usual, rules].map(|rules| setup.problem(rules, mover))
                else {
                    continue;
                };
                let mut twin = Minimax::default();
                if start.free_cells().count() > 7
                    || position.to_move().is_none()
                    || twin.value(&plain) == twin.value(&position)
                {
                    continue;
                }
                changed += 1;
                let solved = Solver::default().solve_each(&position, patiently);
                assert_eq!(
                    solved.solution().unwrap().value(),
                    twin.value(&position),
                    "{position} on {rules}"
                );
                let mut coach = Coach::new(ComputerOptions::default());
                let valued = coach.values(&position, patiently).into_iter();
                let analysed = coach.analyse(&position, 9, patiently, |_| {});
                let outlooks =
                    valued.chain(analysed.iter().map(|line| (line.cell(), line.outlook())));
                let values = outlooks.map(|(cell, outlook)| (cell, outlook.value()));
                for (cell, value) in values.chain(solved.moves().iter().copied()) {
                    assert_eq!(
                        value,
                        Some(twin.value_of_move(&position, cell)),
                        "{cell} in {position} on {rules}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    for (moves, at, foul) in [
        ("g8 a1 h8 c1 i9 e1 i10 g1", "i8", "a double three"),
        ("d8 a1 f8 c1 h8 e1 j8 g1", "g8", "a double four"),
        ("d8 a1 e8 c1 f8 e1 h8 g1 i8 i1", "g8", "an overline"),
    ] {
        let mut position = game(renju(), moves).position().clone();
        assert_eq!(
            position.play(cell(at)).unwrap_err().to_string(),
            format!("{at} is forbidden: the side that started may not make {foul}")
        );
        assert_eq!(&position, game(renju(), moves).position());
    }
}

#[test]
fn a_three_is_none_if_its_four_would_be_forbidden() {
    // O at e8 leaves j8 as the only way to make the row a straight four.
    let foul = |more| {
        let game = game(renju(), &format!("g8 e8 h8 a1 i9 c1 i10 e1 {more}"));
        game.position().after(cell("i8")).err()
    };
    assert_eq!(
        foul(""),
        Some(MoveError::Forbidden(cell("i8"), Foul::DoubleThree))
    );
    assert_eq!(foul("j5 g1 j6 i1 j7 k1"), None);
}

#[test]
fn only_the_side_that_started_is_restricted_whatever_its_mark() {
    let play = |moves: &str| {
        let mut position = Position::started_by(renju(), Mark::O);
        moves
            .split(' ')
            .try_for_each(|name| position.play(cell(name)))?;
        Ok(position.status())
    };
    assert_eq!(
        play("d8 a1 e8 c1 f8 e1 h8 g1 i8 i1 g8"),
        Err(MoveError::Forbidden(cell("g8"), Foul::Overline))
    );
    assert_eq!(
        play("o1 d8 a1 e8 c1 f8 e1 h8 g1 i8 i1 g8"),
        Ok(Status::Won(Mark::X))
    );
}

#[test]
fn a_starter_with_only_forbidden_cells_left_has_lost() {
    let usual = rules(5, 3, 4);
    let text = "XX.XX/OOXOO/XOOXO";
    assert_eq!(position(usual, text).status(), Status::ToMove(Mark::X));
    let stuck = position(usual.renju(true), text);
    assert_eq!(stuck.status(), Status::Won(Mark::O));
    assert_eq!(stuck.legal_moves().chain(stuck.winning_cells()).count(), 0);
}

#[test]
fn renju_mixes_with_no_other_variant_and_every_variant_survives_a_new_size() {
    let usual = rules(15, 15, 5);
    assert_eq!(
        usual.misere(true).exact(true).caro(true).renju(true),
        renju()
    );
    assert_eq!(renju().caro(true), usual.caro(true));
    let small = renju().with_size("4x3".parse().unwrap());
    assert_eq!(small, rules(4, 3, 4).renju(true));
    assert_eq!(small.with_connect(3), Ok(rules(4, 3, 3).renju(true)));
    assert!(small.with_connect(5).is_err());
}
