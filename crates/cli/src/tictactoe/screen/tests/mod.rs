//! The screens, driven by keys and clicks. To accept new snapshots, set `SNAPSHOTS=overwrite`.

mod five_in_a_row;
mod variations;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_tictactoe::{Game, Level, Mark, Player, Position, RecordFile, Rules};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::app::{App, Flow};
use super::worker::{self, Answer, Question, Worker};
use crate::tictactoe::start::{NewGame, Start};
use crate::tictactoe::{computer::Computer, files::Files, options::Effort};

const REPEATABLE: Effort = Effort {
    time: None,
    nodes: Some(5_000),
    seed: Some(1),
};

struct Window {
    app: App,
    area: Rect,
}

impl Window {
    fn new(new_game: NewGame) -> Self {
        Self {
            app: App::new(Start::New(new_game), Files::default()),
            area: Rect::new(0, 0, 80, 24),
        }
    }

    /// Ada, who is X, against Bo.
    fn playing(side: usize, connect: usize, level: Option<Level>) -> Self {
        Self::new(NewGame {
            rules: Rules::new(side, side, connect).unwrap(),
            names: ["Ada", "Bo"].map(|name| Some(name.to_owned())),
            mark: Some(Mark::X),
            level,
            ..NewGame::default()
        })
    }

    fn resized(mut self, width: u16, height: u16) -> Self {
        self.area = Rect::new(0, 0, width, height);
        self
    }

    /// Presses keys, with signs for those that have no character, and lets the computer answer each.
    fn press(mut self, keys: &str) -> Self {
        for symbol in keys.chars() {
            self.app.handle(&key(symbol));
            let mut computer = Computer::new(REPEATABLE);
            while let Some(question) = self.app.question() {
                worker::answer(&mut computer, question, &AtomicBool::new(false), |answer| {
                    self.app.receive(answer)
                });
            }
            self.text();
        }
        self
    }

    /// Clicks the start of the first place that shows this text.
    fn click(mut self, text: &str) -> Self {
        let screen = self.text();
        let find =
            |(row, line): (u16, &str)| Some((row, line[..line.find(text)?].chars().count() as u16));
        let (row, column) = (0..).zip(screen.lines()).find_map(find).unwrap();
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.app.handle(&Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }));
        self
    }

    /// The screen without its colours.
    fn text(&mut self) -> String {
        let mut buffer = Buffer::empty(self.area);
        self.app.draw(&mut buffer);
        let rows = buffer.content.chunks(usize::from(self.area.width).max(1));
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn game(&self) -> Game {
        self.app.game().unwrap()
    }

    fn moves(&self) -> Vec<String> {
        self.game()
            .moves()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    #[track_caller]
    fn shows(mut self, text: &str) -> Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn looks_like(mut self, snapshot: &str) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tictactoe/screen/tests");
        let expected = snapbox::Data::read_from(&folder.join(format!("{snapshot}.txt")), None);
        snapbox::assert_data_eq!(self.text(), expected.raw());
    }
}

fn key(symbol: char) -> Event {
    let code = match symbol {
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '\t' => KeyCode::Tab,
        '⌫' => KeyCode::Backspace,
        '⎋' => KeyCode::Esc,
        '\n' => KeyCode::Enter,
        _ => KeyCode::Char(symbol),
    };
    Event::Key(code.into())
}

#[test]
fn the_start_screen_offers_players_and_a_named_game() {
    Window::new(NewGame::default()).looks_like("start");
    for (keys, rules) in [
        ("↑→\n", Rules::new(7, 6, 4).unwrap()),
        ("↑→→\n", Rules::new(15, 15, 5).unwrap()),
        ("↑←←\n", Rules::new(15, 15, 5).unwrap().renju(true)),
    ] {
        assert_eq!(
            Window::new(NewGame::default()).press(keys).game().rules(),
            rules
        );
    }
}

#[test]
fn rules_without_a_name_open_as_a_custom_game() {
    let rules = Rules::new(15, 15, 5).unwrap().caro(true);
    Window::new(NewGame {
        rules,
        ..NewGame::default()
    })
    .looks_like("custom");
}

#[test]
fn three_by_three_has_large_marks_and_shows_the_last_move_and_the_cursor() {
    Window::playing(3, 3, None)
        .press("51→")
        .looks_like("playing");
}

#[test]
fn the_winning_line_and_the_score_are_shown() {
    Window::playing(3, 3, None).press("14253").looks_like("won");
}

#[test]
fn the_overlay_gives_each_free_cells_value() {
    Window::playing(3, 3, None)
        .press("12v")
        .looks_like("values");
}

#[test]
fn a_review_opens_on_the_first_mistake() {
    Window::playing(3, 3, None)
        .press("12539w")
        .looks_like("review");
}

#[test]
fn fifteen_by_fifteen_is_a_compact_grid() {
    Window::playing(15, 5, None)
        .press("h8\ni9\nh9\nk1")
        .looks_like("compact");
}

#[test]
fn a_small_window_scrolls_to_the_cursor() {
    Window::playing(26, 5, None)
        .resized(40, 16)
        .press("t4\nu5\n←")
        .looks_like("scrolled");
}

#[test]
fn a_tiny_window_says_what_it_needs() {
    Window::playing(3, 3, None)
        .resized(30, 5)
        .shows("Enlarge the window to 34×14");
}

#[test]
fn the_cursor_is_in_view_at_every_size_of_window() {
    for (side, keys) in [(3, "5→"), (7, "g1"), (26, "z26"), (26, "a1")] {
        let mut window = Window::playing(side, 3, None).press(keys);
        let mut form = Window::new(NewGame::default()).press("→↑←");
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
    let window = Window::new(NewGame::default()).press("←↓Zoqq⌫⌫ë↓o↓←↓→→↓→↓←↓ ↓→↓→←↓→\n");
    let game = window.game();
    assert_eq!(
        game.rules(),
        Rules::new(5, 4, 3).unwrap().misere(true).exact(true)
    );
    assert_eq!(
        (game.player(Mark::O).name(), game.player(Mark::X).level()),
        ("Zoë", Some(Level::Best))
    );
    assert_eq!((game.first(), game.moves().len()), (Mark::X, 1));
}

#[test]
fn digits_arrows_coordinates_and_the_mouse_all_play() {
    let window = Window::playing(3, 3, None).press("1↓\nc3\n").click("9");
    assert_eq!(window.moves(), ["a3", "a2", "c3", "c1"]);
    assert_eq!(window.click("undo").moves().len(), 3);
    assert_eq!(
        Window::playing(4, 4, None).press("12\n1 ").moves(),
        ["d2", "a4"]
    );
}

#[test]
fn a_refused_move_says_why_and_keeps_the_turn() {
    let window = Window::playing(3, 3, None)
        .press("55")
        .shows("Cell 5 is already taken by X");
    window
        .press("0")
        .shows("There is no cell 0")
        .shows("Bo (O) to move");
}

#[test]
fn a_letter_that_names_a_column_starts_a_cell_in_either_case_and_is_a_command_with_enter() {
    let window = Window::playing(26, 5, None).press("u1\nQ2\nH8\n");
    assert_eq!(window.moves(), ["u1", "q2", "h8"]);
    let mut window = window.press("U\nu\nq").shows("press Enter for quit");
    assert_eq!(window.moves(), ["u1"]);
    assert_eq!(window.app.handle(&key('\n')), Flow::Leave);
    window.press("?").shows("Play ");
}

#[test]
fn the_computer_replies_and_undo_takes_back_both_moves() {
    let window = Window::playing(3, 3, Some(Level::Best)).press("1");
    assert_eq!(window.moves(), ["a3", "b2"]);
    let window = window.press("u");
    assert!(window.moves().is_empty());
    assert_eq!(window.press("r").moves(), ["a3", "b2"]);
}

#[test]
fn while_the_computer_thinks_it_can_be_hurried_but_not_played_for() {
    let mut window = Window::playing(3, 3, Some(Level::Best));
    let flows = ['1', '2', '⎋'].map(|symbol| window.app.handle(&key(symbol)));
    assert_eq!((flows[2], window.moves().len()), (Flow::Hurry, 1));
    window.shows("Bo is thinking…");
}

#[test]
fn a_worker_with_an_hour_drops_a_stale_question_and_answers_when_hurried() {
    let mut worker = Worker::spawn(Effort {
        time: Some(Duration::from_secs(3_600)),
        ..Effort::default()
    })
    .unwrap();
    let rules = Rules::new(15, 15, 5).unwrap();
    let position = Position::new(rules);
    worker.work_on(Some(Question::Values(position)));
    let game = Game::new(rules, ["", ""].map(Player::person), Mark::X);
    worker.work_on(Some(Question::Turn(game.into(), Level::Best)));
    worker.hurry();
    let answer = std::iter::repeat_with(|| worker.answer())
        .inspect(|_| std::thread::yield_now())
        .flatten()
        .next();
    assert!(matches!(answer, Some(Answer::Turn(_))) && !worker.is_busy());
}

#[test]
fn a_hint_moves_the_cursor_and_gives_its_reason() {
    let window = Window::playing(3, 3, None)
        .press("1h")
        .shows("Play b2 (cell 5): it is the only move that draws.");
    assert_eq!(window.press("\n").moves(), ["a3", "b2"]);
}

#[test]
fn a_review_can_be_browsed_and_leaves_the_game_as_it_was() {
    let window = Window::playing(3, 3, None)
        .press("12539w←")
        .shows("Review: move 1 of 5");
    window
        .press("↓")
        .shows("Bo played b3")
        .press("⎋")
        .shows("Ada wins!");
}

#[test]
fn a_rematch_keeps_the_score_and_a_new_game_can_be_called_off() {
    let window = Window::playing(3, 3, None)
        .press("14253m")
        .shows("Bo (O) to move");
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
    let window = Window::playing(3, 3, None)
        .press(&keys)
        .shows("That file exists");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    let window = window.press("\n").shows("Saved to");
    assert_eq!(
        RecordFile::read(std::fs::read(&path).unwrap())
            .and_then(|file| file.record(None)?.game())
            .unwrap(),
        window.game()
    );
}
