//! The screens, driven by keys and clicks. To accept new snapshots, set `SNAPSHOTS=overwrite`.

mod five_in_a_row;
mod variations;
mod window;

use std::time::Duration;

use parlour_tictactoe::{Level, Mark, RecordFile, Rules};

use self::window::{Window, five, game, key, square};
use super::action::Flow;
use super::worker::{Answer, Topic, Worker};
use crate::tictactoe::options::Effort;

#[test]
fn the_start_screen_offers_players_and_a_named_game() {
    Window::form(Rules::default()).looks_like("start");
    for (keys, rules) in [
        ("↑→\n", Rules::new(7, 6, 4).unwrap()),
        ("↑→→\n", five()),
        ("↑←←\n", five().renju(true)),
    ] {
        let window = Window::form(Rules::default()).press(keys);
        assert_eq!(window.game().rules(), rules);
    }
}

#[test]
fn rules_without_a_name_open_as_a_custom_game() {
    Window::form(five().caro(true)).looks_like("custom");
}

#[test]
fn three_by_three_has_large_marks_and_shows_the_last_move_and_the_cursor() {
    square(3, 3).press("51→").looks_like("playing");
}

#[test]
fn the_winning_line_and_the_score_are_shown() {
    square(3, 3).press("14253").looks_like("won");
}

#[test]
fn the_overlay_gives_each_free_cells_value() {
    square(3, 3).press("12v").looks_like("values");
}

#[test]
fn a_review_opens_on_the_first_mistake() {
    square(3, 3).press("12539w").looks_like("review");
}

#[test]
fn fifteen_by_fifteen_is_a_compact_grid() {
    square(15, 5).press("h8\ni9\nh9\nk1").looks_like("compact");
}

#[test]
fn a_small_window_scrolls_to_the_cursor() {
    square(26, 5)
        .resized(40, 16)
        .press("t4\nu5\n←")
        .looks_like("scrolled");
}

#[test]
fn a_tiny_window_says_what_it_needs() {
    square(3, 3)
        .resized(30, 5)
        .shows("Enlarge the window to 34×14");
}

#[test]
fn the_cursor_is_in_view_at_every_size_of_window() {
    for (side, keys) in [(3, "5→"), (7, "g1"), (26, "z26"), (26, "a1")] {
        let mut window = square(side, 3).press(keys);
        let mut form = Window::form(Rules::default()).press("→↑←");
        for width in [0, 1, 33, 34, 35, 55, 56, 57, 80, 81, 200] {
            for height in [0, 1, 13, 14, 15, 16, 20, 23, 24, 70] {
                (window, form) = (window.resized(width, height), form.resized(width, height));
                let (board, start) = (window.text(), form.text());
                let is_in_view = board.contains(['[', '┏']) && start.contains("First move");
                assert_eq!(
                    is_in_view,
                    width >= 34 && height >= 14,
                    "{width}×{height}\n{board}\n{start}"
                );
            }
        }
    }
}

#[test]
fn the_start_screen_sets_up_the_game() {
    let window = Window::form(Rules::default()).press("←↓Zoqq⌫⌫ë↓o↓←↓→→↓→↓←↓ ↓→↓→←↓→\n");
    let game = window.game();
    let rules = Rules::new(5, 4, 3).unwrap().misere(true).exact(true);
    assert_eq!((game.rules(), game.player(Mark::O).name()), (rules, "Zoë"));
    assert_eq!(game.player(Mark::X).level(), Some(Level::Best));
    assert_eq!((game.first(), game.moves().len()), (Mark::X, 1));
}

#[test]
fn digits_arrows_coordinates_and_the_mouse_all_play() {
    let window = square(3, 3).press("1↓\nc3\n").click("9");
    assert_eq!(window.moves(), ["a3", "a2", "c3", "c1"]);
    assert_eq!(window.click("undo").moves().len(), 3);
    assert_eq!(square(4, 4).press("12\n1 ").moves(), ["d2", "a4"]);
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let window = square(3, 3)
        .press("55")
        .shows("Cell 5 is already taken by X");
    window
        .press("0")
        .shows("There is no cell 0")
        .shows("Bo (O) to move");
}

#[test]
fn a_letter_that_names_a_column_starts_a_cell_in_either_case_and_is_a_command_with_enter() {
    let window = square(26, 5).press("u1\nQ2\nH8\n");
    assert_eq!(window.moves(), ["u1", "q2", "h8"]);
    let mut window = window.press("U\nu\nq").shows("press Enter for quit");
    assert_eq!(window.moves(), ["u1"]);
    assert_eq!(window.screen.handle(&key('\n')), Flow::Leave);
    window.press("?").shows("Play ");
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let window = Window::against_the_best().press("1");
    assert_eq!(window.moves(), ["a3", "b2"]);
    let window = window.press("u");
    assert!(window.moves().is_empty());
    assert_eq!(window.press("r").moves(), ["a3", "b2"]);
}

#[test]
fn while_the_computer_thinks_it_can_be_hurried_but_not_played_for() {
    let mut window = Window::against_the_best();
    let flows = ['1', '2', '⎋'].map(|symbol| window.screen.handle(&key(symbol)));
    assert_eq!((flows[2], window.moves().len()), (Flow::Hurry, 1));
    window.shows("Bo is thinking…");
}

#[test]
fn a_worker_with_an_hour_drops_a_stale_question_and_answers_when_hurried() {
    let (time, nodes, seed) = (Some(Duration::from_secs(3_600)), None, None);
    let mut worker = Worker::new(Effort { time, nodes, seed });
    for topic in [Topic::Values, Topic::Turn(Level::Best)] {
        worker.work_on(Some((topic, game(five(), None)))).unwrap();
    }
    worker.hurry();
    let answer = std::iter::repeat_with(|| worker.answer())
        .inspect(|_| std::thread::yield_now())
        .flatten()
        .next();
    assert!(matches!(answer, Some(Answer::Turn(_))) && !worker.is_busy());
}

#[test]
fn a_hint_moves_the_cursor_and_gives_its_reason() {
    let window = square(3, 3)
        .press("1h")
        .shows("Play b2 (cell 5): it is the only move that draws.");
    assert_eq!(window.press("\n").moves(), ["a3", "b2"]);
}

#[test]
fn a_review_can_be_browsed_and_leaves_the_game_as_it_was() {
    let window = square(3, 3).press("12539w←").shows("Review: move 1 of 5");
    window
        .press("↓")
        .shows("Bo played b3")
        .press("⎋")
        .shows("Ada wins!");
}

#[test]
fn a_rematch_keeps_the_score_and_a_new_game_can_be_called_off() {
    let window = square(3, 3).press("14253m").shows("Bo (O) to move");
    assert_eq!(window.game().score().wins(Mark::X), 1);
    assert_eq!(
        window.press("5n").shows("Opponent").press("⎋").moves(),
        ["b2"]
    );
}

#[test]
fn saving_asks_before_it_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    std::fs::write(&path, "precious").unwrap();
    let keys = format!("5s{}{}\n", "⌫".repeat(20), path.display());
    let window = square(3, 3).press(&keys).shows("That file exists");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    let window = window.press("\n").shows("Saved to");
    let file = RecordFile::read(std::fs::read(&path).unwrap()).unwrap();
    assert_eq!(file.game(None), Ok(window.game()));
}
