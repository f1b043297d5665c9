use std::collections::{BTreeSet, HashSet};

use parlour_tictactoe::{Cell, Mark, Position, PositionError, Rules, Setup, Status};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

use crate::{club_variants, rules, successors, variants};

fn judged(rules: Rules, text: &str, first: Option<Mark>) -> Result<Status, PositionError> {
    let position = text.parse::<Setup>()?.position(rules, first)?;
    Ok(position.status())
}

fn reach(position: Position, seen: &mut HashSet<Position>) {
    if seen.insert(position.clone()) {
        successors(&position).for_each(|(_, next)| reach(next, seen));
    }
}

/// Every way to fill the board with X, O or nothing.
fn every_setup(rules: Rules) -> impl Iterator<Item = Setup> {
    (0..3_u32.pow(rules.cell_count() as u32)).map(move |mut code| {
        let mut setup = Setup::new(rules.size());
        for cell in rules.cells() {
            if let Some(mark) = [None, Some(Mark::X), Some(Mark::O)][code as usize % 3] {
                setup.put(cell, mark).unwrap();
            }
            code /= 3;
        }
        setup
    })
}

#[test]
fn a_setup_is_accepted_exactly_when_play_reaches_it() {
    let wide = rules(4, 3, 3).exact(true).misere(true);
    let cases = variants(Rules::default()).map(|rules| (rules, Mark::X));
    for (rules, first) in cases.into_iter().chain([
        (wide, Mark::O),
        (Rules::default().renju(true), Mark::X),
        (rules(4, 3, 3).renju(true), Mark::O),
    ]) {
        let mut played = HashSet::new();
        reach(Position::started_by(rules, first), &mut played);
        let accepted =
            every_setup(rules).filter_map(|setup| setup.position(rules, Some(first)).ok());
        assert!(accepted.collect::<HashSet<_>>() == played, "{rules}");
    }
}

#[test]
fn an_impossible_position_says_why() {
    let error = |text| judged(Rules::default(), text, None).unwrap_err();
    assert_eq!(error("XX./.../..."), PositionError::Counts(2, 0));
    assert_eq!(error("XXX/OOO/..."), PositionError::TwoWinners);
    assert_eq!(error("OOO/XX./XX."), PositionError::PlayAfterEnd(Mark::O));
    assert_eq!(
        error("XXX/OO./O.."),
        PositionError::OtherMustHaveStarted(Mark::X)
    );
    assert_eq!(
        judged(Rules::default(), "X../.../...", Some(Mark::O)),
        Err(PositionError::WrongStarter(Mark::O))
    );
    assert_eq!(
        judged(rules(5, 3, 3), "XXX.O/OO.OO/XXX..", None),
        Err(PositionError::EarlierLine(Mark::X))
    );
}

#[test]
fn either_mark_may_have_started() {
    let status = |text, first| judged(Rules::default(), text, first).unwrap();
    assert_eq!(status("OXO/OXX/XOO", None), Status::Draw);
    assert_eq!(status("XO./.../...", None), Status::ToMove(Mark::X));
    assert_eq!(
        status("XO./.../...", Some(Mark::O)),
        Status::ToMove(Mark::O)
    );
    assert_eq!(status("XXX/OO./O..", Some(Mark::O)), Status::Won(Mark::X));
}

#[test]
fn one_move_can_finish_five_in_a_row_of_threes_but_not_six() {
    let rules = rules(6, 3, 3);
    assert_eq!(
        judged(rules, "XXXXX./....../OO.OO.", None),
        Ok(Status::Won(Mark::X))
    );
    let six = "XXXXXX/O...../OO.OO.";
    assert_eq!(
        judged(rules, six, None),
        Err(PositionError::EarlierLine(Mark::X))
    );
    assert_eq!(
        judged(rules.exact(true), six, None),
        Ok(Status::ToMove(Mark::O))
    );
}

type Marks = BTreeSet<(isize, isize)>;

fn has_exact_three(marks: &Marks) -> bool {
    marks.iter().any(|&(x, y)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(dx, dy)| {
                let held =
                    [-1, 1, 2, 3].map(|step| marks.contains(&(x + step * dx, y + step * dy)));
                held == [false, true, true, false]
            })
    })
}

/// The obvious twin: tries every mark as the last one played.
fn can_be_played(marks: &Marks, tried: &mut HashSet<Marks>) -> bool {
    marks.is_empty()
        || marks.iter().any(|last| {
            let earlier = marks - &Marks::from([*last]);
            !has_exact_three(&earlier)
                && tried.insert(earlier.clone())
                && can_be_played(&earlier, tried)
        })
}

/// These crosses, and one nought fewer, scattered far away.
fn with_noughts(crosses: &Marks, rules: Rules) -> Setup {
    let mut setup = Setup::new(rules.size());
    for &(x, y) in crosses {
        setup
            .put(Cell::new(x as usize, y as usize).unwrap(), Mark::X)
            .unwrap();
    }
    let apart = rules
        .cells()
        .filter(|cell| cell.row() % 2 == 1 && cell.column() % 2 == 1);
    for cell in apart.take(crosses.len().saturating_sub(1)) {
        setup.put(cell, Mark::O).unwrap();
    }
    setup
}

#[test]
fn crowded_long_runs_are_judged_as_trying_every_order_would() {
    let rules = rules(14, 14, 3).exact(true);
    let mut rng = Pcg64::seed_from_u64(1);
    let mut verdicts = [0, 0];
    for _ in 0..1_500 {
        let block = (0..5).flat_map(|x| (0..5).map(move |y| (x, y)));
        let crosses: Marks = block.filter(|_| rng.random_bool(0.75)).collect();
        let expected = can_be_played(&crosses, &mut HashSet::new());
        let found = with_noughts(&crosses, rules)
            .position(rules, None)
            .map(|_| ());
        assert_eq!(
            found,
            expected
                .then_some(())
                .ok_or(PositionError::EarlierLine(Mark::X)),
            "{crosses:?}"
        );
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

/// A game in which each side fills its own half of the board for as long as it can make no line.
fn crowded(rules: Rules, rng: &mut Pcg64) -> Position {
    let mut position = Position::new(rules);
    loop {
        let is_left = position.to_move() == Some(Mark::X);
        let own = |cell: &Cell| (cell.column() < rules.width() / 2) == is_left;
        let quiet =
            successors(&position).filter(|(cell, next)| own(cell) && next.to_move().is_some());
        match quiet.choose(rng) {
            Some((_, next)) => position = next,
            None => return position,
        }
    }
}

#[test]
fn crowded_games_under_exact_rules_are_all_accepted() {
    let mut rng = Pcg64::seed_from_u64(2);
    for (side, connect) in [(10, 3), (16, 4), (26, 3), (26, 5), (26, 8)] {
        let rules = rules(side, side, connect).exact(true);
        let position = crowded(rules, &mut rng);
        assert_eq!(
            judged(rules, &position.to_string(), None),
            Ok(position.status()),
            "{position}"
        );
    }
}

#[test]
fn games_of_renju_and_caro_are_accepted_at_every_move() {
    let mut rng = Pcg64::seed_from_u64(3);
    for rules in [rules(6, 5, 3), rules(9, 9, 5)]
        .into_iter()
        .flat_map(club_variants)
    {
        let mut position = Position::new(rules);
        // A move that ends the game is played only when there is no other.
        let mut order =
            |(_, next): &(Cell, Position)| (next.to_move().is_some(), rng.random::<u32>());
        while let Some((_, next)) = successors(&position).max_by_key(&mut order) {
            position = next;
            let found = judged(rules, &position.to_string(), None);
            assert_eq!(found, Ok(position.status()), "{position} on {rules}");
        }
    }
}

#[test]
fn a_long_run_is_impossible_under_renju_and_a_closed_one_is_possible_under_caro() {
    let six = "XXXXXX./......./OO.OO.O";
    let forbidden = Err(PositionError::ForbiddenMove(Mark::X));
    assert_eq!(judged(rules(7, 3, 5).renju(true), six, None), forbidden);
    let caro = rules(5, 3, 3).caro(true);
    assert_eq!(
        judged(caro, "OXXXO/...../.....", None),
        Ok(Status::ToMove(Mark::O))
    );
}

#[test]
fn a_composed_problem_may_have_any_counts_but_no_line_for_the_mover() {
    let status = |text: &str, to_move| {
        let problem = text.parse::<Setup>()?.problem(Rules::default(), to_move)?;
        Ok(problem.status())
    };
    assert_eq!(status("XX./.X./...", Mark::X), Ok(Status::ToMove(Mark::X)));
    assert_eq!(status("XXX/.../...", Mark::O), Ok(Status::Won(Mark::X)));
    assert_eq!(
        status("XXX/.../...", Mark::X),
        Err(PositionError::LineToMove(Mark::X))
    );
}
