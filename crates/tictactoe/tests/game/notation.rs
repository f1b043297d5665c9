use parlour_tictactoe::{Cell, Mark, MoveError, Position, PositionError, Rules, Setup, Size};

use crate::{cell, rules};

#[test]
fn numbers_run_from_the_top_left_and_coordinates_from_the_bottom_left() {
    let rules = rules(4, 3, 3);
    for (number, coordinate) in [("1", "a3"), ("4", "d3"), (" 9 ", "a1"), ("012", "d1")] {
        assert_eq!(rules.parse_cell(number).unwrap().to_string(), coordinate);
    }
    assert_eq!(rules.parse_cell("A1").ok(), Cell::new(0, 0));
    assert_eq!(rules.number(cell("e1")), None);
}

#[test]
fn every_cell_of_the_largest_board_reads_back_both_ways() {
    let rules = rules(26, 26, 5);
    for (number, cell) in (1..).zip(rules.cells()) {
        assert_eq!(rules.number(cell), Some(number));
        assert_eq!(rules.parse_cell(&number.to_string()), Ok(cell));
        assert_eq!(rules.parse_cell(&cell.to_string()), Ok(cell));
    }
}

#[test]
fn each_kind_of_bad_cell_has_its_own_reason() {
    for (text, reason) in [
        ("", "no cell was given"),
        ("0", "there is no cell 0"),
        ("10", "10 is past the last cell"),
        (&"9".repeat(50), "… is past the last cell"),
        ("-1", "-1 is negative"),
        ("2abc", "\"2abc\" is not a cell"),
        ("d1", "d1 is off the board"),
        ("a0", "a0 is off the board"),
        ("a257", "a257 is off the board"),
        ("é\u{1b}", "\"é\\u{1b}\" is not a cell"),
    ] {
        let error = Rules::default().parse_cell(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert!(
            error.ends_with("from 1 to 9, or a coordinate from a1 to c3"),
            "{error}"
        );
    }
}

#[test]
fn a_size_is_one_side_or_two() {
    assert_eq!("15".parse(), Size::new(15, 15));
    assert_eq!("7X6".parse(), Size::new(7, 6));
    for bad in ["2", "27", "3x", "3x3x3", "-3", "259x3", ""] {
        assert!(bad.parse::<Size>().is_err(), "{bad}");
    }
}

#[test]
fn a_line_is_by_default_the_shorter_side_but_at_most_five() {
    let connect = |size: &str| Rules::for_size(size.parse().unwrap()).connect();
    assert_eq!(["3", "7x4", "15"].map(connect), [3, 4, 5]);
}

#[test]
fn a_line_may_be_as_long_as_the_longer_side() {
    let allowed = |connect| Rules::new(7, 3, connect).is_ok();
    assert_eq!([2, 3, 7, 8].map(allowed), [false, true, true, false]);
}

#[test]
fn a_position_is_read_in_either_case_and_written_in_capitals() {
    let position: Position = "xo./.X./..o".parse().unwrap();
    assert_eq!(position.to_string(), "XO./.X./..O");
    assert_eq!(position.at(cell("b3")), Some(Mark::O));
    assert_eq!(position.at(cell("z9")), None);
}

#[test]
fn a_malformed_position_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(error("X0./.../..."), PositionError::Symbol('0'));
    assert_eq!(error("XO..X...O"), PositionError::OneRow);
    assert_eq!(error("XO./../..."), PositionError::Ragged(2, 2, 3));
    assert!(matches!(error("../.."), PositionError::Size(_)));
}

#[test]
fn a_setup_takes_marks_in_any_order_but_one_to_a_cell() {
    let mut setup = Setup::new(Size::default());
    setup.put(cell("a1"), Mark::O).unwrap();
    assert_eq!(
        setup.put(cell("a1"), Mark::X),
        Err(MoveError::Taken(cell("a1"), Mark::O))
    );
    assert_eq!(
        setup.put(cell("d1"), Mark::X),
        Err(MoveError::OffBoard(cell("d1")))
    );
    assert_eq!(Ok(setup), ".../.../O..".parse());
}
