use parlour_tictactoe::{
    Game, Level, Mark, Opening, Player, RecordError, RecordFile, Scoreboard, Terms,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{opened, rules, saved, variants};

/// Written by the first release. It must always open, so it is never edited.
const VERSION_1: &str = include_str!("version-1.toml");

fn fixture() -> Game {
    let mut game = Terms {
        rules: rules(4, 3, 3).misere(true).exact(true),
        opening: Opening::Free,
        players: [Player::person("Zoë"), Player::computer(Level::Hard)],
        mark: Mark::O,
        first: Mark::X,
        score: Scoreboard {
            x: 2,
            o: 1,
            draws: 4,
        },
    }
    .game();
    game.play_moves("b2 a3 d1").unwrap();
    game
}

#[test]
fn a_version_1_file_opens_whole() {
    assert_eq!(opened(VERSION_1), Ok(fixture()));
}

#[test]
fn a_comment_that_quotes_the_heading_is_kept() {
    let mut game = fixture().terms().clone().game();
    let text = saved(&game);
    game.set_comment(text.lines().next().unwrap().trim_start_matches("# "));
    assert_eq!(opened(saved(&game)), Ok(game));
}

#[test]
fn a_version_2_file_opens_whole() {
    let text = include_str!("version-2.toml");
    let mut game = Terms {
        rules: rules(15, 15, 5).renju(true),
        opening: Opening::Swap2,
        players: [Player::person("Ada"), Player::computer(Level::Best)],
        score: Scoreboard {
            x: 2,
            o: 1,
            draws: 0,
        },
        ..Terms::default()
    }
    .game();
    game.play_moves("h8 i9 k10 take-x g7").unwrap();
    assert_eq!(opened(text).as_ref(), Ok(&game));
    let mixed = opened(text.replace("exact = false", "exact = true"));
    assert!(
        mixed
            .unwrap_err()
            .to_string()
            .contains("renju does not go with")
    );
}

#[test]
fn a_version_3_file_opens_and_is_written_back_the_same() {
    let text = include_str!("version-3.toml");
    let players = [Player::person("Ada"), Player::computer(Level::Seven)];
    let mut game = Game::new(rules(15, 15, 5).renju(true), players, Mark::X);
    let moves = r"x:h8i8j8 o:g8 turn:o {A problem.\nFrom the club.} k8 (a1 k8 * (l8 {Also.})) h9 {Slow.\n\nVery.} i9 0-1";
    game.play_moves(moves).unwrap();
    assert_eq!(opened(text).as_ref(), Ok(&game));
    assert_eq!(saved(&game), text.replace('\r', ""));
}

#[test]
fn comments_that_were_typed_into_a_file_outlive_the_next_move() {
    let typed = VERSION_1
        .replace("version", "# Sunday, at the club\nversion")
        .replace("\"a3\",", "\"a3\", # my \"best\" move\n")
        .replace("\"hard\"", "\"hard\" #too hard")
        .replace("Zoë", "Zoë # 1");
    let mut game = opened(typed).unwrap();
    game.play_moves("a1").unwrap();
    let text = saved(&game);
    assert!(
        text.contains("\n# Sunday, at the club\n# too hard\nversion = 3\n"),
        "{text}"
    );
    assert!(
        text.contains("\n  \"a3\", # my \"best\" move\n  \"d1\",\n"),
        "{text}"
    );
    assert_eq!(opened(text), Ok(game));
}

#[test]
fn bytes_that_do_not_decode_are_refused_until_the_encoding_is_named() {
    let latin = Vec::from_iter(VERSION_1.chars().map(|latin| latin as u8));
    assert_eq!(
        opened(&latin).unwrap_err().to_string(),
        "line 14 is not valid UTF-8"
    );
    let file = RecordFile::read_as(&latin, "windows-1252").unwrap();
    assert_eq!(file.game(None), Ok(fixture()));
}

#[test]
fn a_file_opens_however_an_editor_saved_it() {
    let with_bom = format!("\u{feff}{VERSION_1}");
    for bytes in [
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        VERSION_1.replace('\n', " \r\r").into_bytes(),
        with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        with_bom.into_bytes(),
    ] {
        assert_eq!(opened(bytes), Ok(fixture()));
    }
}

#[test]
fn a_newer_file_is_refused_whatever_else_it_holds() {
    assert_eq!(
        opened("version = 4\nboard = 'hex'"),
        Err(RecordError::Newer(4))
    );
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    for (sound, damaged, cause) in [
        ("version = 1", "", "lacks its version"),
        ("width = 4", "width = 40", "cannot be 40×3"),
        ("width = 4", "width = four", "line 7"),
        ("misere", "mizere", "line 10: unknown field `mizere`"),
        ("\"d1\"", "\"b2\"", "move 3: b2 is already taken"),
        ("\"d1\"", "\"e1\"", "move 3: e1 is off the board"),
        (
            "mark = \"o\"",
            "mark = \"x\"",
            "both players have the mark X",
        ),
        ("hard", "brutal", "\"brutal\" is not a level"),
        (
            "[rules]",
            "[[variations]]\nafter = 4\nmoves = 'a1'\n[rules]",
            "comes after 4 moves",
        ),
        (
            "[rules]",
            "[[variations]]\nafter = 1\nmoves = 'b2'\n[rules]",
            "move 2: b2 is already taken",
        ),
        ("draws = 4", "draws = -4", "line 25"),
        (
            "[score]",
            "[[players]]\nname = ''\nmark = 'o'\n[score]",
            "needs 2 players, and has 3",
        ),
    ] {
        let error = opened(VERSION_1.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_file_cut_short_is_refused() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(opened(&VERSION_1.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let padded = VERSION_1.to_owned() + &"\n".repeat(4 << 20);
    assert_eq!(opened(padded), Err(RecordError::TooLarge(4)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_comes_back_as_it_was_saved(
        names in [any::<Vec<char>>(), any::<Vec<char>>()],
        (width, height, variant) in (3..=26_usize, 3..=26_usize, 0..4_usize),
        numbers in any::<Vec<usize>>(),
    ) {
        let rules = variants(rules(width, height, 3))[variant];
        let players = names.map(|name| Player::person(&String::from_iter(name)));
        let mut game = Game::new(rules, players, Mark::O);
        for number in numbers {
            // A move that is refused is simply left out.
            let _ = game.play_moves(&(number % rules.cell_count() + 1).to_string());
        }
        prop_assert_eq!(opened(saved(&game)), Ok(game));
    }
}
