//! Trying moves in a review, and the editor.

use parlour_tictactoe::Mark;

use super::five_in_a_row::{LOST_BY_O, after};
use super::window::{Window, square};

/// The review, after the first two moves.
fn at_move_2() -> Window {
    after(LOST_BY_O)
        .press("w↑↑↑↑↑→→")
        .shows("Review: move 2 of 9")
}

#[test]
fn a_cell_typed_in_a_review_is_played_from_the_position_shown() {
    let window = at_move_2()
        .press("h10\nh11\n")
        .shows("Variation: move 4 of 4");
    let window = window.press("⎋").shows("Ada wins!");
    assert_eq!(
        window.game().notation(),
        "g8,h8,h7,(h10,h11),i8,i6,j8,j5,k8,k4"
    );
}

#[test]
fn enter_tries_the_better_move_in_place_of_a_mistake() {
    let window = square(3, 3).press("12539w\n");
    let window = window.shows("Variation: move 2 of 2").shows("2 O 5");
    assert_eq!(window.game().notation(), "a3,b3,(b2),b2,c3,c1");
}

#[test]
fn a_branch_can_be_entered_left_promoted_and_deleted() {
    let window = at_move_2()
        .press("h10\nh11\nm\n")
        .shows("Review: move 2 of 9")
        .shows("h7+");
    let window = window
        .press("→\t")
        .shows("Variation: move 3 of 4")
        .press("p");
    assert_eq!(
        window.game().notation(),
        "g8,h8,h10,(h7,i8,i6,j8,j5,k8,k4),h11"
    );
    let window = window.press("\td\n⎋").shows("Variation: move 3 of 9");
    let window = window.press("d\n").shows("Delete this move").press("\n⎋");
    assert_eq!(window.game().notation(), "g8,h8,h10,h11");
}

#[test]
fn a_comment_is_written_and_shown_and_play_can_go_on_from_any_move() {
    let window = at_move_2()
        .press("c\nquiet!⌫.")
        .shows("quiet._")
        .press("\n");
    let window = window.press("g\n").shows("Ada (X) to move").shows("quiet.");
    assert_eq!(
        window.game().notation(),
        "g8,h8,{quiet.},*,h7,i8,i6,j8,j5,k8,k4"
    );
}

#[test]
fn on_3x3_an_undo_after_the_end_shows_no_variation() {
    let mut window = square(3, 3).press("14253u96").shows("Bo wins!");
    assert!(!window.text().contains("Variation") && !window.text().contains('+'));
}

#[test]
fn the_editor_sets_a_problem_which_the_computer_then_plays() {
    let window = Window::against_the_best().press("ex↑x↓↓x");
    let window = window.shows("would end the game").click("1").press("t");
    let game = window.shows("Set up: O to move").press("\n").game();
    assert_eq!(game.setup().unwrap().to_string(), "XX./.X./...");
    assert_eq!((game.mover(1), game.moves().len()), (Mark::O, 1));
}

#[test]
fn the_editor_can_be_called_off() {
    let window = square(3, 3).press("51ec ⎋");
    assert_eq!(window.game().notation(), "b2,a3");
}

#[test]
fn every_mode_is_drawn_in_any_window() {
    for keys in [
        "h10\n",
        "h10\nc\nA long comment, which wraps in a narrow window.",
        "e\n",
    ] {
        let mut window = at_move_2().press(keys);
        for (width, height) in [(34, 14), (35, 15), (56, 14), (80, 24), (200, 70)] {
            window = window.resized(width, height).shows("Esc");
        }
    }
}
