//! Renju, swap2 and the coach on a large board.

use parlour_tictactoe::{Level, Mark, Opening, Rules};

use super::window::{Window, five, game};

/// O has ignored an open three, and X has won.
pub(super) const LOST_BY_O: &str = "g8 h8 h7 i8 i6 j8 j5 k8 k4";

pub(super) fn after(moves: &str) -> Window {
    Window::after(moves, game(five(), None))
}

/// How many of the board's cells show one of these signs.
fn count_on_board(window: &mut Window, is_sign: fn(&char) -> bool) -> usize {
    let text = window.text();
    let rows = text.lines().filter_map(|line| {
        let (number, cells) = line.trim_start().split_once(' ')?;
        number.parse::<u8>().ok().map(|_| cells.chars().take(46))
    });
    rows.flatten().filter(is_sign).count()
}

#[test]
fn a_forbidden_cell_is_marked_and_refused_with_its_reason() {
    let mut window = Window::after("h8a1i8a3g9a5g10a7", game(five().renju(true), None));
    assert_eq!(count_on_board(&mut window, |&sign| sign == '!'), 1);
    let window = window
        .press("g8\n")
        .shows("double three")
        .shows("Ada (X) to move");
    let mut window = window.press("o1\n");
    assert_eq!(count_on_board(&mut window, |&sign| sign == '!'), 0);
}

#[test]
fn two_people_play_a_swap2_opening_by_keys_and_mouse() {
    let window = Window::after("", game(five(), None).with_opening(Opening::Swap2))
        .press("h8\n")
        .shows("Ada to place an O");
    let window = window.press("i9\nj10\n").shows("Bo to choose");
    let window = window
        .press("←\n")
        .shows("Choose a side first")
        .press("ta1\nb1\n");
    let window = window.shows("Ada to choose").click("play as O");
    let window = window
        .shows("Ada is O, and Bo is X.")
        .shows("Ada (O) to move");
    window.press("ux").shows("Bo (O) to move");
}

#[test]
fn the_computer_picks_a_side_and_opens_a_swap2_game() {
    let swap2 = game(five(), Some(Level::Best)).with_opening(Opening::Swap2);
    let window = Window::after("h8 a1", swap2).press("h9\n");
    let window = window.shows("Ada is O, and Bo is X.").press("n\n↑→\n");
    assert_eq!(
        (window.moves().len(), window.game().choices().len()),
        (3, 3)
    );
}

#[test]
fn a_large_board_shows_only_the_best_few_values() {
    let mut window = after("h8 i9").press("v");
    assert_eq!(count_on_board(&mut window, char::is_ascii_digit), 5);
}

#[test]
fn an_analysis_letters_its_moves_and_follows_the_game() {
    let mut window = after("h8 i9").press("a\n").shows("Analysis, depth");
    assert_eq!(
        count_on_board(&mut window, |sign| ('A'..='C').contains(sign)),
        3
    );
    let window = window.press("h9\na1\nh10\na2\n").shows("win in 2");
    window.press("a\n").shows("Moves");
}

#[test]
fn a_review_draws_a_graph_that_can_be_clicked_in_any_window() {
    let window = after(LOST_BY_O).press("w").shows("X's chances: win");
    let mut window = window.press("↓↓↓").shows("Review: move 9 of 9").click("█");
    assert!(!window.text().contains("move 9 of 9"));
    window.resized(40, 24).shows("X's chances").shows("█");
}

#[test]
fn a_large_board_offers_ten_levels_and_a_small_one_four() {
    let level = |keys| {
        let game = Window::form(Rules::default()).press(keys).game();
        game.player(Mark::O).level()
    };
    assert_eq!(level("→→\n"), Some(Level::Medium));
    assert_eq!(level("↑→→↓←←\n"), Some(Level::Nine));
}
