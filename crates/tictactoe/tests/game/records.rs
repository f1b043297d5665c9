use parlour_tictactoe::{Game, Level, Mark, Opening, Player, RecordError, Scoreboard};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{rules, variants};

/// Written by the first release. It must always open, so it is never edited.
const VERSION_1: &str = include_str!("version-1.toml");

fn fixture() -> Game {
    let players = [Player::person("Zoë"), Player::computer(Level::Hard)];
    let mut game = Game::new(rules(4, 3, 3).misere(true).exact(true), players, Mark::O)
        .started_by(Mark::X)
        .following(Scoreboard::new(2, 1, 4));
    game.play_moves("b2 a3 d1").unwrap();
    game
}

#[test]
fn a_version_1_file_opens_and_is_written_back_the_same() {
    assert_eq!(Game::from_record(VERSION_1), Ok(fixture()));
    assert!(fixture().to_record().lines().eq(VERSION_1.lines()));
}

#[test]
fn a_version_2_file_opens_and_is_written_back_the_same() {
    let text = include_str!("version-2.toml");
    let players = [Player::person("Ada"), Player::computer(Level::Best)];
    let mut game = Game::new(rules(15, 15, 5).renju(true), players, Mark::X)
        .following(Scoreboard::new(2, 1, 0))
        .with_opening(Opening::Swap2);
    game.play_moves("h8 i9 k10 take-x g7").unwrap();
    assert_eq!(Game::from_record(text).as_ref(), Ok(&game));
    assert!(game.to_record().lines().eq(text.lines()));
    let mixed = Game::from_record(text.replace("exact = false", "exact = true"));
    assert!(
        mixed
            .unwrap_err()
            .to_string()
            .contains("renju cannot be combined")
    );
}

#[test]
fn only_a_new_rule_needs_version_2() {
    let plain = rules(15, 15, 5);
    for (rules, opening, version) in [
        (plain.exact(true).misere(true), Opening::Free, 1),
        (plain.renju(true), Opening::Free, 2),
        (plain.caro(true).exact(true), Opening::Free, 2),
        (plain, Opening::Swap2, 2),
    ] {
        let game = crate::game(rules, "").with_opening(opening);
        assert!(
            game.to_record()
                .contains(&format!("\nversion = {version}\n"))
        );
        assert_eq!(Game::from_record(game.to_record()), Ok(game));
    }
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
        VERSION_1.chars().map(|latin| latin as u8).collect(),
    ] {
        assert_eq!(Game::from_record(bytes), Ok(fixture()));
    }
}

#[test]
fn a_newer_file_is_refused_whatever_else_it_holds() {
    assert_eq!(
        Game::from_record("version = 3\nboard = 'hex'"),
        Err(RecordError::Newer(3))
    );
}

#[test]
fn a_damaged_file_is_refused_with_the_cause() {
    for (sound, damaged, cause) in [
        ("version = 1", "", "lacks the line \"version = 1\""),
        ("width = 4", "width = 40", "cannot be 40×3"),
        ("width = 4", "width = four", "line 7"),
        ("misere", "mizere", "line 10: unknown field `mizere`"),
        ("\"d1\"", "\"b2\"", "at move 3: b2 is already taken"),
        ("\"d1\"", "\"e1\"", "at move 3: e1 is off the board"),
        (
            "mark = \"o\"",
            "mark = \"x\"",
            "both players have the mark X",
        ),
        ("hard", "brutal", "\"brutal\" is not a level"),
        ("draws = 4", "draws = -4", "line 25"),
        (
            "[score]",
            "[[players]]\nname = ''\nmark = 'o'\n[score]",
            "needs 2 players, and has 3",
        ),
    ] {
        let error = Game::from_record(VERSION_1.replace(sound, damaged)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_file_cut_short_is_refused() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(
            Game::from_record(&VERSION_1.as_bytes()[..length]).is_err(),
            "{length}"
        );
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let padded = VERSION_1.to_owned() + &"\n".repeat(Game::MAX_RECORD_BYTES);
    assert_eq!(Game::from_record(padded), Err(RecordError::TooLarge));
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
        prop_assert_eq!(Game::from_record(game.to_record()), Ok(game));
    }
}
